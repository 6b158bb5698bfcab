// How this card went for the reader. It tells the host page, shows the result again after a reload, and under
// once=1 takes no second roll until the page is started over. Python says what the ending is: ui/embed/card.py.
import { isPreview, shareWithNeighbours, tellHost, tellOfNews } from "./card_neighbours.js";
import { showPresets } from "./card_presets.js";
import { fillBlanks } from "./card_reader.js";
import { kept, resumeCard, snapshot } from "./card_resting.js";
import { plain } from "./card_seats.js";
import { shownFields } from "./form.js";
import { words } from "./language.js";
import { linkKeys, linkQuery } from "./links.js";
import { currentState, followLink, restoreState } from "./memory.js";
import { recallForCards, rememberForCards } from "./stored.js";

const ROOM = 150_000; // characters, for the latest results of all cards: the history needs the rest
const root = document.documentElement;
const byId = (id) => document.getElementById(id);
let place = ""; // the host script's name for this card; none without the script
let startedOverAt = 0;

const hasOneTry = () => plain(linkKeys().once) === "1";
const key = () => place || linkQuery();

function store(entry) {
  const { [key()]: _, ...others } = recallForCards("results");
  const entries = [...Object.entries(others), ...(entry ? [[key(), entry]] : [])].sort(([, one], [, other]) => one.at - other.at);
  while (JSON.stringify(entries).length > ROOM) entries.shift();
  rememberForCards("results", Object.fromEntries(entries));
}

// Where the frame has no storage, all that is left of a try is its ending, from the host page.
function showEnding() {
  const { ending } = kept;
  const isSpent = hasOneTry() && Boolean(ending);
  const link = linkKeys();
  root.toggleAttribute("data-begun", hasOneTry() && kept.playedAt > 0); // or undoing a series would be a second try
  root.toggleAttribute("data-spent", isSpent);
  byId("roll").ariaDisabled = isSpent || null;
  byId("earlier-ending").textContent = isSpent ? words.endings[ending] : "";
  byId("earlier-text").textContent = (isSpent && (link[ending] || (ending === "draw" && link.lose))) || "";
  showPresets(shownFields());
}

function setEnding(ending, at) {
  Object.assign(kept, { ending, playedAt: at });
  showEnding();
}

// After each roll. In the midst of a series there is no ending.
export function played(ending) {
  setEnding(ending || kept.ending, Date.now());
  if (ending) tellHost({ tussleResult: ending });
  if (place || hasOneTry()) setTimeout(() => kept.playedAt && store({ at: kept.playedAt, state: currentState(), card: snapshot() }));
}

// Back to what the author set.
function reset() {
  if (kept.playedAt) store(null);
  setEnding("", 0);
  followLink();
  fillBlanks();
}

export function undoChanges() {
  reset();
  tellHost({ tussleResult: "" });
}

function learnOfStart(at) {
  startedOverAt = Math.max(startedOverAt, at);
  if (kept.playedAt && kept.playedAt <= startedOverAt) reset();
}

function startOver() {
  byId("roll").focus({ preventScroll: true });
  learnOfStart(Math.max(Date.now(), kept.playedAt));
  tellOfNews("start");
  tellHost({ tussleStartOver: true });
}

function showStored() {
  const entry = recallForCards("results")[key()];
  if (kept.playedAt || root.dataset.state !== "idle" || !(entry?.at > startedOverAt)) return;
  restoreState(entry.state);
  // What it showed is in the language of that day. In another, only its ending is told.
  resumeCard(entry.card.lang === root.lang ? entry.card : { ...entry.card, parts: [], hooks: {} });
  showEnding();
}

function greeted({ tusslePlace, result, since }) {
  place = String(tusslePlace);
  learnOfStart(Number(since));
  showStored();
  if (kept.ending && !result) tellHost({ tussleResult: kept.ending });
  if (!kept.ending && Object.hasOwn(words.endings, result)) setEnding(result, Number(since) + 1);
}

function holdBackRoll(event) {
  if (root.hasAttribute("data-spent") && (event.type !== "click" || event.target.closest("#roll"))) event.stopImmediatePropagation();
}

// Before anything else listens for taps.
export function guardTheTry() {
  for (const kind of ["click", "tussle:flick"]) addEventListener(kind, holdBackRoll, true);
}

// After the fields are shown.
export function startProgress() {
  if (isPreview) return;
  byId("start-over").addEventListener("click", startOver);
  addEventListener("message", ({ data, source }) => source === parent && data?.tusslePlace && greeted(data));
  addEventListener("hashchange", () => {
    setEnding("", 0); // it is another card now
    showStored();
  });
  shareWithNeighbours("start", () => startedOverAt, learnOfStart);
  showEnding();
  showStored();
  tellHost({ tussleHello: true });
}
