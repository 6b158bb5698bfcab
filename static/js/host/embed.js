// For a wiki or any other host page: turns links to Tussle's cards into frames, and uncovers the author's passages.
// MediaWiki 1.39 refuses a site script that is not ES5, so this folder keeps to what the build can turn into that.
// TUSSLE is the address of Tussle's folder: see script_for in pyapp/formats/wiki/snippets.py.
import { cardIn, cards, findCards, isCardAddress } from "./cards.js";
import { announce, findPassages, startAnnouncer, uncover } from "./passages.js";
import { keepResult, page, readProgress, startOver, undoStart } from "./progress.js";

var LOWEST_PX = 100;
var TALLEST_PX = 4000;

// A card learns which it is, and how it went before: its own storage may be blocked.
function greet(card) {
  var progress = readProgress();
  var greeting = {
    tusslePlace: card.id,
    result: progress.results[card.id] || "",
    since: progress.since,
    at: progress.at,
    before: progress.before ? progress.before.since : null,
  };
  card.frame.contentWindow?.postMessage(greeting, "*");
}

function showProgress() {
  var results = readProgress().results;
  cards.forEach((card) => uncover(card, results[card.id]));
}

function refresh() {
  showProgress();
  cards.forEach(greet);
}

function scan() {
  findCards();
  findPassages(cards);
  showProgress();
}

function takeResult(card, result) {
  if (result === (readProgress().results[card.id] || "")) return;
  keepResult(card.id, result);
  announce(uncover(card, result));
}

function restart(card) {
  startOver();
  refresh();
  if (card === cards[0]) return;
  cards[0].element.scrollIntoView({ block: "center" });
  cards[0].element.focus({ preventScroll: true });
}

// A card is another site's page, so nothing that it says is used but a number and these few words.
function heard(event) {
  var card = cardIn(event.source);
  var said = event.data;
  if (!(card && said)) return;
  if (said.tussleHeight > 0) card.frame.style.height = `${Math.min(Math.max(said.tussleHeight, LOWEST_PX), TALLEST_PX)}px`;
  if (said.tussleHello) greet(card);
  if (said.tussleUsed) card.isUsed = true;
  if (["win", "lose", "draw", ""].indexOf(said.tussleResult) >= 0) takeResult(card, said.tussleResult);
  if (said.tussleStartOver) restart(card);
  if (said.tussleUndoStart) {
    undoStart();
    refresh();
  }
}

// A preview, a tab, or a wiki that changes page without a reload.
function mayMatter(change) {
  var selector = '[href*="embed=1" i], [src*="embed=1" i], [class*="tussle-"]';
  if (change.type === "attributes") return isCardAddress(change.target.href || change.target.src);
  return Array.from(change.addedNodes).some((node) => node.matches?.(selector) || node.querySelector?.(selector));
}

function start() {
  var watched = { subtree: true, childList: true, attributeFilter: ["href", "src"] };
  new MutationObserver((changes) => changes.some(mayMatter) && scan()).observe(document, watched);
  addEventListener("message", heard);
  addEventListener("storage", (event) => event.key === page() && refresh()); // the same page in another tab
  scan();
  cards.forEach(greet); // any that loaded before this script said their hello to nobody
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", startAnnouncer);
  else startAnnouncer();
}

// A wiki may run it twice, as for its mobile view.
if (!window[`tussle:${TUSSLE}`]) {
  window[`tussle:${TUSSLE}`] = true;
  start();
}
