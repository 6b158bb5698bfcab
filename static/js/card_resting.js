// A Python costs tens of megabytes, so only the cards used last keep theirs. Any other reloads, and is idle again
// with its result still showing. A reload adds nothing to the host's history.
import { carry } from "./card_carrying.js";
import { tellHost, tellNeighbours } from "./card_neighbours.js";
import { draw } from "./draw.js";
import { watchFields } from "./form.js";
import { carryForm, isTakenOver } from "./memory.js";

const MOST_PYTHONS = 2;
const LOOK_AGAIN_MS = 300;
const TABLE = '[id^="chance-"], [id^="bonus-set-"], [id^="called-"], [id^="origin-"], #rule-line, #modes';
const RESULT = `${TABLE}, [id^="outcome-"], #verdict, #hint, #after`;
const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const usedSince = new Set(); // the other cards' windows
let timer;

// `unsaved` is for Python: as JSON, all that storage could not keep. The rest is card_progress.js's.
export const kept = { unsaved: "{}", ending: "", playedAt: 0, setAside: null };

export function snapshot() {
  const { roll, winner } = byId("verdict").dataset;
  const parts = [...document.querySelectorAll(winner ? RESULT : TABLE)].map(({ id, innerHTML }) => [id, innerHTML]);
  return {
    parts,
    lang: root.lang,
    hooks: { ...(roll && { roll }), ...(winner && { winner }) },
    looks: [...byId("seats").children].map(({ dataset }) => ({ ...dataset })),
    count: byId("history").dataset.count,
    ...kept,
  };
}

const shouldRest = () => usedSince.size >= MOST_PYTHONS && ["loading", "ready"].includes(root.dataset.state);
const isBusy = () => root.dataset.state !== "ready" || document.querySelector(".tumbling, [data-action][aria-busy]");

// With no connection, a reload would leave the browser's error page in place of the result.
const canReload = () => fetch("./").then(({ ok }) => ok, () => false);

async function restIfUnused() {
  clearTimeout(timer);
  if (!(shouldRest() && (isBusy() || (await canReload())) && shouldRest())) return;
  if (isBusy()) return void (timer = setTimeout(restIfUnused, LOOK_AGAIN_MS));
  carryForm();
  carry({ card: snapshot() });
  location.reload();
}

// A running Python cannot be handed an earlier result, but a card that starts afresh can.
export async function reloadAs({ state, card }) {
  if (!(await canReload())) return;
  carry({ state, card });
  location.reload();
}

function forgetResult() {
  if (isTakenOver()) return;
  delete byId("verdict").dataset.winner;
  for (const part of document.querySelectorAll('[id^="chance-"], #modes, #verdict, #after')) draw({ [part.id]: "" });
}

// After the fields are shown.
export function resumeCard({ parts, hooks, looks, count, lang, ...more }) {
  draw(Object.fromEntries(parts.filter(([id]) => byId(id))), true); // the site may be of a newer version by now
  Object.assign(byId("verdict").dataset, hooks);
  looks.forEach((look, index) => Object.assign(byId(`seat-${index + 1}`).dataset, look));
  byId("history").dataset.count = count;
  Object.assign(kept, more);
  watchFields(forgetResult);
}

// Returns what to call whenever this card is used.
export function startResting() {
  addEventListener("message", ({ data, source }) => {
    if (data !== "tussle:used") return;
    usedSince.add(source);
    restIfUnused();
  });
  let isLatest = false;
  // The host's script puts away only untouched cards. It asks each once it has loaded.
  addEventListener("message", ({ data }) => data?.tusslePlace && isLatest && tellHost({ tussleUsed: true }));
  return () => {
    if (isLatest && !usedSince.size) return;
    isLatest = true;
    usedSince.clear();
    tellNeighbours("tussle:used");
    tellHost({ tussleUsed: true });
  };
}
