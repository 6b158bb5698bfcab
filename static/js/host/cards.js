// The page's cards. A frame takes megabytes, so one that is untouched and far out of view is a link of the same size.
import { idFor } from "./progress.js";

var FRAME_STYLE = "display:block;border:0;border-radius:12px;width:400px;max-width:100%;height:320px;margin:0.5em 0";
var NEAR = "100px";
var FEW = 5; // no more than a long page has near the view, so these can all stay frames
var LINGER_MS = 300; // a reader who turns round finds the frame still there, and a card has time to say that it is in use

// In the page's order. Each has its `frame`, the `link` that stands in for it, and the `element` of the two that shows.
export var cards = [];

var watcher = new IntersectionObserver((entries) => entries.forEach(moved), { rootMargin: NEAR });
var cardAt = (element) => cards.find((card) => card.element === element);

export var cardIn = (source) => source && cards.find((card) => card.frame.contentWindow === source);

// In a visual editor the markup is the page's source, and what is done to it would be saved.
export var isBeingEdited = (element) => element.isContentEditable || element.parentElement.closest("[contenteditable]");

export function isCardAddress(address) {
  var parts = String(address).split(/[?#]/);
  return (parts[0] === TUSSLE || parts[0] === `${TUSSLE}index.html`) && /(^|[&;/])embed=1(&|$)/i.test(parts.slice(1).join("&"));
}

function show(card, element) {
  if (card.element === element) return;
  var hadFocus = document.activeElement === card.element;
  watcher.unobserve(card.element);
  card.element.replaceWith(element);
  card.element = element;
  watcher.observe(element);
  if (hadFocus) element.focus({ preventScroll: true });
}

// The link takes the frame's room, so that nothing on the page moves.
function putAway(card) {
  if (card.isUsed || card.element !== card.frame || !card.frame.isConnected) return;
  var style = getComputedStyle(card.frame);
  var room = { display: style.display === "inline" ? "inline-block" : style.display, overflow: "hidden" };
  ["width", "height", "margin", "padding", "border", "boxSizing", "cssFloat", "verticalAlign"].forEach((name) => (room[name] = style[name]));
  Object.assign(card.link.style, room, { maxWidth: "100%" });
  show(card, card.link);
}

function moved(entry) {
  var card = cardAt(entry.target);
  if (!card) return;
  clearTimeout(card.leaving);
  var isOneOfFew = cards.length <= FEW && card.element.getClientRects().length > 0; // and not in a covered passage
  if (entry.isIntersecting || isOneOfFew) show(card, card.frame);
  else card.leaving = setTimeout(putAway, LINGER_MS, card);
}

function fromLink(link) {
  var title = new URLSearchParams(link.hash.slice(1)).get("title") || link.textContent;
  var frame = Object.assign(document.createElement("iframe"), { loading: "lazy", src: link.href, title: title, allow: "clipboard-write" });
  frame.style.cssText = link.style.cssText = FRAME_STYLE;
  return { link: link, frame: frame, element: link };
}

function fromFrame(frame) {
  var link = Object.assign(document.createElement("a"), { href: frame.src, textContent: frame.title || "Tussle" });
  return { link: link, frame: frame, element: frame };
}

export function findCards() {
  var added = [];
  var elements = Array.from(document.querySelectorAll('a[href*="embed=1" i], iframe'));
  var found = elements.filter((one) => isCardAddress(one.href || one.src) && !isBeingEdited(one)).map((element) => {
    var card = cardAt(element);
    if (card && card.address === (element.href || element.src)) return card;
    card = element.matches("iframe") ? fromFrame(element) : fromLink(element);
    card.address = card.frame.src;
    added.push(card);
    return card;
  });
  cards.filter((card) => found.indexOf(card) < 0).forEach((card) => watcher.unobserve(card.element));
  // A page that is still loading may have seemed to have few, so those are looked at again.
  if (cards.length <= FEW && found.length > FEW) {
    cards.forEach((card) => watcher.unobserve(card.element));
    found.forEach((card) => watcher.observe(card.element));
  }
  cards = found;
  added.forEach((card) => {
    card.id = idFor(card.address, cards.filter((other) => other.address === card.address).indexOf(card));
    watcher.observe(card.element);
  });
}
