// Keeps the table over a reload and for Back. A state is { table, early }: the table as Python last wrote it down, and
// the moves that were made before Python was up, for it to replay.
import { carry } from "./card_carrying.js";
import { afterMove, setupIn, showFields, shownFields } from "./form.js";
import { languageKeys } from "./language.js";
import { keysOf, linkIsInSearch, linkKeys, linkQuery } from "./links.js";
import { embedded } from "./look.js";
import { recall, recallForm, recallStep, rememberForm, rememberStep } from "./stored.js";

const LOOK_KEYS = ["embed", "theme", "lang"];
const steps = new Map(); // where the tab has no storage
const OTHER_TAB_MS = 200;
let step, state, python, timer, listening, isNews, lastHeard;

const lookKeys = (wanted = LOOK_KEYS) => Object.fromEntries(Object.entries(linkKeys()).filter(([key]) => wanted.includes(key)));
const show = () => showFields(state.early.reduce(afterMove, state.table));

// Whether it will outlast a reload. A card starts from its author's link again.
function keep() {
  steps.set(step, state);
  return !embedded && rememberStep(step, state);
}

function takeDown(text) {
  const { table, isOwn } = JSON.parse(text);
  state = { table, early: [] };
  if (isOwn && isNews && !embedded) rememberForm((lastHeard = String(new URLSearchParams(table))));
  keep();
}

function catchUp() {
  if (timer) takeDown(python.asText());
  timer = clearTimeout(timer);
}

// After the tap, which has more pressing things to do.
export function rememberSoon() {
  isNews = true;
  timer ??= setTimeout(catchUp);
}

// What follows from another tab's table is no news to it, or the two would answer each other for ever.
function hearOtherTab() {
  catchUp();
  const theirs = recallForm();
  if (!theirs || theirs === lastHeard) return;
  lastHeard = theirs;
  python.onOtherTab(JSON.stringify({ table: keysOf(theirs), early: [] }));
  isNews = false;
}

function listenSoon() {
  clearTimeout(listening);
  listening = setTimeout(hearOtherTab, OTHER_TAB_MS);
}

export function noteEarly(...move) {
  const [kind, key] = state.early.at(-1) ?? [];
  const isSameField = kind === "type" && move[0] === "type" && key === move[1];
  state = { ...state, early: [...(isSameField ? state.early.slice(0, -1) : state.early), move] };
  show();
  keep();
}

// As if the reader had typed it. Python hears of it in ui/embed/card.py.
export function typeIn(key, text) {
  if (python) dispatchEvent(new CustomEvent("tussle:typed", { detail: JSON.stringify([key, text]) }));
  else noteEarly("type", key, text);
}

export function currentState() {
  catchUp();
  return state;
}

// Only before Python is up.
export function restoreState(earlier) {
  state = earlier;
  show();
}

export const addSeat = () => document.documentElement.dataset.seats < BUILD.maxSeats && noteEarly("add");

function setAddress(keys) {
  const fragment = String(new URLSearchParams(keys));
  const search = linkIsInSearch() ? "" : location.search;
  history.replaceState(history.state, "", location.pathname + search + (fragment && `#${fragment}`));
}

// A link's language would win over the one just picked. Where that could not be stored, the address carries it.
export function nameLanguage(setting) {
  setAddress({ ...lookKeys(["embed", "theme"]), ...(recall("lang") !== setting && setting !== "auto" && { lang: setting }) });
}

// A link with no set-up key leaves the set-up alone, but Python still looks at it for slips and gifts.
export function followLink() {
  const keys = linkKeys();
  if (!embedded && Object.keys(keys).every((key) => LOOK_KEYS.includes(key))) return;
  const link = linkQuery();
  // In a tab that can keep nothing, the address is the only way to have it again after a reload.
  if (("give" in keys || Object.keys(setupIn(keys)).length) && keep()) setAddress({ ...lookKeys(["theme"]), ...languageKeys() });
  if (python) python.onLink(link);
  else noteEarly("link", link);
}

// The table is about to be replaced, and this step of the tab's history keeps it: as it is, or as Python has it here.
export function leaveStep(next, text) {
  if (text) takeDown(text);
  else catchUp();
  steps.set(step, state);
  step = next;
}

export function returnToStep(next) {
  leaveStep(next);
  state = steps.get(step) ?? recallStep(step) ?? state;
  if (python) python.onReturn(JSON.stringify(state));
  else show();
}

// Before a reload: where the tab can keep nothing, the address carries the set-up. A card's address stays the author's.
export function carryForm() {
  catchUp();
  if (embedded) carry({ state });
  else if (!keep()) setAddress({ ...lookKeys(), ...shownFields() });
}

export const isTakenOver = () => Boolean(python);

export function takeOver(onLink, onReturn, onOtherTab, asText) {
  python = { onLink, onReturn, onOtherTab, asText };
  if (state.early.length) rememberSoon();
  if (!embedded) {
    addEventListener("storage", ({ key }) => key?.startsWith("tussle:form") && listenSoon());
    document.addEventListener("visibilitychange", listenSoon); // a tab that the phone had frozen has heard nothing
    if (recallForm() !== lastHeard) listenSoon();
  }
  return JSON.stringify(state);
}

// A card that has reloaded itself has `carried` its state.
export function startMemory(firstStep, carried) {
  step = firstStep;
  state = carried ?? (embedded ? undefined : recallStep(step)) ?? { table: keysOf((!embedded && recallForm()) || ""), early: [] };
  lastHeard = String(new URLSearchParams(state.table));
  show();
  if (!carried) followLink();
  addEventListener("pagehide", catchUp);
  document.getElementById("setup").addEventListener("input", ({ target }) => python || !target.name || noteEarly("type", target.name, target.value));
}
