// How this card went for the reader. It tells the host page, shows the result again after a reload, and under
// once=1 takes no second roll until the page is started over. Python says what the ending is: ui/embed/card.py.
import { isPreview, shareWithNeighbours, tellHost, tellOfNews } from "./card_neighbours.js";
import { showPresets } from "./card_presets.js";
import { fillBlanks } from "./card_reader.js";
import { kept, reloadAs, resumeCard, snapshot } from "./card_resting.js";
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
// The latest word on starting over, given `at` that time: only rolls after `since` count. `before` is the `since`
// that Undo brings back, until the next roll.
let start = { at: 0, since: 0 };

const hasOneTry = () => plain(linkKeys().once) === "1";
const key = () => place || linkQuery();
const canUndo = () => Number.isFinite(start.before);
const asEntry = () => ({ at: kept.playedAt, state: currentState(), card: snapshot() });
const storedEntry = () => recallForCards("results")[key()];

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
  byId("undo-start").hidden = !canUndo() || kept.playedAt > 0;
  byId("roll").ariaDisabled = isSpent || null;
  byId("earlier-ending").textContent = isSpent ? words.endings[ending] : "";
  byId("earlier-text").textContent = (isSpent && (link[ending] || (ending === "draw" && link.lose))) || "";
  showPresets(shownFields());
}

function setEnding(ending, at) {
  Object.assign(kept, { ending, playedAt: at, setAside: null });
  showEnding();
}

// After each roll. In the midst of a series there is no ending.
export function played(ending) {
  setEnding(ending || kept.ending, Date.now());
  if (ending) tellHost({ tussleResult: ending });
  if (canUndo()) decide({ since: start.since });
  if (place || hasOneTry()) setTimeout(() => kept.playedAt && store(asEntry()));
}

// Back to what the author set.
function reset() {
  setEnding("", 0);
  followLink();
  fillBlanks();
}

export function undoChanges() {
  if (kept.playedAt) store(null);
  reset();
  tellHost({ tussleResult: "" });
}

// What it showed is in the language of that day. In another, only its ending is told.
const readable = (card) => (card.lang === root.lang ? card : { ...card, parts: [], hooks: {} });

function showEntry({ state, card }) {
  restoreState(state);
  resumeCard(readable(card));
  showEnding();
}

function showStored() {
  const entry = storedEntry();
  if (!kept.playedAt && root.dataset.state === "idle" && entry?.at > start.since) showEntry(entry);
}

function setAside() {
  const entry = asEntry();
  if (!place) store(null); // only the script remembers over a reload that the page was started over
  reset();
  kept.setAside = entry;
}

// It counts as rolled just now, so that it also stands on a page whose pasted script knows no Undo.
function bringBack() {
  const old = kept.setAside ?? storedEntry();
  if (kept.playedAt || !(old?.at > start.since)) return;
  const at = Date.now();
  const entry = { at, state: old.state, card: { ...readable(old.card), playedAt: at } };
  if (place || hasOneTry()) store(entry);
  setEnding(entry.card.ending, at);
  tellHost({ tussleResult: kept.ending });
  if (root.dataset.state === "idle") showEntry(entry);
  else reloadAs(entry);
}

function learnOfStart(news) {
  if (!(news.at > start.at)) return;
  const isUndone = news.since < start.since;
  start = news;
  if (isUndone) bringBack();
  else if (kept.playedAt && kept.playedAt <= start.since) setAside();
  showEnding();
}

function decide(news) {
  learnOfStart({ ...news, at: Math.max(Date.now(), start.at + 1) });
  tellOfNews("start");
}

function startOver() {
  byId("roll").focus({ preventScroll: true });
  decide({ since: Math.max(Date.now(), kept.playedAt), before: start.since });
  tellHost({ tussleStartOver: true });
}

function undoStart() {
  byId("roll").focus({ preventScroll: true });
  tellHost({ tussleUndoStart: true });
  decide({ since: start.before });
}

// A pasted script may be too old to send `at` and `before`.
function greeted({ tusslePlace, result, since, at = since, before = start.before }) {
  place = String(tusslePlace);
  learnOfStart({ at: Number(at), since: Number(since), before });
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
  byId("undo-start").addEventListener("click", undoStart);
  addEventListener("message", ({ data, source }) => source === parent && data?.tusslePlace && greeted(data));
  addEventListener("hashchange", () => {
    setEnding("", 0); // it is another card now
    showStored();
  });
  shareWithNeighbours("start", () => start, learnOfStart);
  showEnding();
  showStored();
  tellHost({ tussleHello: true });
}
