// The author's own outcomes: elements after a card, each covered until the card gives its result.
import { isBeingEdited } from "./cards.js";

var SPOKEN_MS = 10000; // after which a reader who goes through the page should not meet the words twice
var announcer = document.createElement("div");
var covered = new WeakMap(); // each with the `display` that its author gave it
var silence;

// DokuWiki's Wrap plugin writes wrap_ before a class.
var selectorFor = (result) => `.tussle-${result}, .wrap_tussle-${result}`;
var PASSAGE = ["win", "lose", "draw"].map(selectorFor).join();

// The last card before it, leaving out any that lie in a passage which has ended by then.
function ownerOf(passage, cards) {
  var before = cards.filter((card) => {
    var around = card.element.parentElement.closest(PASSAGE);
    var precedes = card.element.compareDocumentPosition(passage) === Node.DOCUMENT_POSITION_FOLLOWING;
    return precedes && (!around || around.contains(passage));
  });
  return before.pop();
}

export function findPassages(cards) {
  cards.forEach((card) => (card.passages = []));
  document.querySelectorAll(PASSAGE).forEach((passage) => isBeingEdited(passage) || ownerOf(passage, cards)?.passages.push(passage));
}

// Not the `hidden` attribute, which any rule of the wiki's style sheet would outweigh.
function setCovered(passage, isCovered) {
  if (isCovered === covered.has(passage)) return;
  if (isCovered) {
    covered.set(passage, passage.style.display);
    passage.style.setProperty("display", "none", "important");
  } else {
    passage.style.setProperty("display", covered.get(passage));
    covered.delete(passage);
  }
}

// Covers the card's other passages, and returns those that show. A draw with none of its own shows the loss.
export function uncover(card, result) {
  var passagesFor = (kind) => card.passages.filter((passage) => kind && passage.matches(selectorFor(kind)));
  var shown = passagesFor(result === "draw" && !passagesFor("draw").length ? "lose" : result);
  card.passages.forEach((passage) => setCovered(passage, shown.indexOf(passage) < 0));
  return shown;
}

// A screen reader follows only a live region that was there before it changed.
export function startAnnouncer() {
  announcer.setAttribute("role", "status");
  announcer.setAttribute("aria-live", "polite");
  announcer.style.cssText = "position:fixed;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)";
  document.body.append(announcer);
}

export function announce(passages) {
  announcer.textContent = passages.map((passage) => passage.innerText).join("\n");
  clearTimeout(silence);
  silence = setTimeout(() => (announcer.textContent = ""), SPOKEN_MS);
}
