// The encounter card: the same table as the app's, with a few elements of its own. It looks finished without Python.
import { startHeight } from "./card_height.js";
import { freeFormerNeighbours } from "./card_neighbours.js";
import { showPresets } from "./card_presets.js";
import { preview } from "./card_preview.js";
import { guardTheTry, played, startProgress, undoChanges } from "./card_progress.js";
import { startReader } from "./card_reader.js";
import { kept, resumeCard, startResting } from "./card_resting.js";
import { draw } from "./draw.js";
import { setupIn, shownFields, watchFields } from "./form.js";
import { words } from "./language.js";
import { linkKeys, linkQuery } from "./links.js";
import { isTakenOver } from "./memory.js";
import { hasCharacters } from "./stored.js";

const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const icon = (name) => `<svg aria-hidden="true"><use href="#i-${name}"/></svg>`;

function addElements() {
  const open = byId("open-app");
  const part = (id) => byId("card-parts").content.getElementById(id);
  open.before(part("encounter"));
  open.innerHTML = `${icon("open")}<span class="unseen">${open.textContent}</span>`;
  open.title = open.textContent;
  byId("terms").before(byId("rule-name"), " ", byId("rule-line"), " ");
  byId("roll").before(part("unlocked"), part("card-tools"));
  byId("roll").after(document.querySelector('[data-action="help"]'), byId("after"));
  byId("verdict").after(part("earlier"));
  byId("verdict").parentElement.after(part("more"));
  document.body.insertAdjacentHTML("beforeend", '<div id="card-height"></div>');
}

function unlock(isWanted) {
  root.toggleAttribute("data-unlocked", isWanted);
  byId("unlock").setAttribute("aria-pressed", isWanted);
}

function bindControls() {
  byId("unlock").addEventListener("click", () => unlock(!root.hasAttribute("data-unlocked")));
  byId("reset").addEventListener("click", undoChanges);
  // Unlocked, the settings lie where the dice land.
  addEventListener("click", ({ target }) => {
    if (!target.closest("#roll, #unlocked button")) return;
    if (target.closest("#unlocked")) byId("unlock").focus({ preventScroll: true });
    unlock(false);
  }, true);
}

// Until Python has its own to say.
function advise({ won }, anyBlank) {
  const { blank, ready, shared } = words.advice;
  draw({ hint: won ? `<button type="button">${shared}</button>` : `<p class="advice">${anyBlank ? blank : ready}</p>` });
}

function formChanged(values) {
  const blanks = showPresets(values);
  byId("open-app").hash = new URLSearchParams(values.won ? setupIn(linkKeys()) : values);
  byId("pick").hidden = !(blanks.length && hasCharacters());
  if (!isTakenOver()) advise(values, blanks.some((key) => !values[key]));
}

// Neither scrolling past nor tabbing through counts: only a card that is used costs a Python.
function onEachUse(use) {
  const counts = ({ target, isTrusted }) =>
    !target.closest("#open-app, #more, #start-over, #undo-start") && (isTrusted || root.dataset.state !== "ready"); // not a held tap, again
  for (const kind of ["pointerup", "click", "input"]) addEventListener(kind, (event) => counts(event) && use(), true);
}

// Before the form is filled. `start` starts Python, and may be called again.
export function startCard(start) {
  addElements();
  bindControls();
  watchFields(formChanged);
  startHeight();
  guardTheTry();
  const noteUse = startResting();
  onEachUse(() => {
    noteUse();
    start();
  });
  // A result link that is the whole page has been asked for already.
  queueMicrotask(() => parent === self && shownFields().won && start());
}

// After the form is filled. A card that has reloaded itself has `carried` what it showed.
export function takeUpCard(carried) {
  if (carried) resumeCard(carried);
  startProgress();
  startReader();
  freeFormerNeighbours();
}

// What ui/embed and ui/share use, as window.tussle.card.
export const card = { kept, played, link: linkQuery, preview, hostScript: BUILD.hostScript };
