// Puts Python's markup on the page. It changes only what differs, so focus, carets and scrolling stay.
import morphdom from "morphdom";

// #seats has each attribute while a card holds such a thing. cards.css says why these are not a :has().
const HELD = { "data-many-dice": '.boxes, [data-count="some"], [data-count="many"]', "data-places": ".place" };

function keepState(before, after) {
  before.drawn = undefined;
  if (before.tagName === "DETAILS") after.open = before.open;
}

export function redraw(element, markup) {
  const wanted = element.cloneNode();
  wanted.innerHTML = markup;
  morphdom(element, wanted, { childrenOnly: true, onBeforeElUpdated: keepState });
  element.drawn = markup;
}

// Markup by element id. `anew` makes new elements even for the same markup, which restarts their animations.
export function draw(parts, anew) {
  for (const [id, markup] of Object.entries(parts)) {
    const element = document.getElementById(id);
    const hadFocus = element.contains(document.activeElement);
    if (anew) element.innerHTML = element.drawn = markup;
    else if (element.drawn !== markup) redraw(element, markup);
    // A keyboard must not lose its place when a control gives way to another.
    if (hadFocus && !element.contains(document.activeElement)) element.querySelector("button")?.focus({ preventScroll: true });
  }
  const seats = document.getElementById("seats");
  for (const [name, selector] of Object.entries(HELD)) seats.toggleAttribute(name, Boolean(seats.querySelector(selector)));
}

// Attributes by element id. Null takes one off.
export function mark(attributes) {
  for (const [id, values] of Object.entries(attributes)) {
    const element = document.getElementById(id);
    for (const [name, value] of Object.entries(values)) {
      if (value === null) element.removeAttribute(name);
      else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
    }
  }
}
