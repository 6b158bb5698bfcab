// A quick drag over a card's dice is a flick, which Python hears of as "tussle:flick". A tap stays a tap.
import { aim } from "./throwing.js";

const LEAST_PX = 18;
let touch, hasFlicked;

const isWithin = ({ left, right, top, bottom }, x, y) => left <= x && x <= right && top <= y && y <= bottom;

function pressed({ target, clientX: x, clientY: y, button }) {
  const card = target.closest(".seat");
  const felt = card?.querySelector(".felt")?.getBoundingClientRect();
  touch = button === 0 && felt && isWithin(felt, x, y) && { x, y, seat: [...card.parentElement.children].indexOf(card) + 1 };
  hasFlicked = false;
}

function moved({ clientX, clientY, pointerType }) {
  if (!touch) return;
  const [across, down] = [clientX - touch.x, clientY - touch.y];
  if (Math.hypot(across, down) < LEAST_PX) return;
  const { seat } = touch;
  touch = null;
  // Where the cards or a wiki's page scroll, a finger that goes up or down is scrolling.
  const scrolls = getComputedStyle(document.querySelector(`#seat-${seat} .felt`) ?? document.body).touchAction !== "none";
  if (document.documentElement.dataset.state !== "ready" || (pointerType === "touch" && scrolls && Math.abs(down) > Math.abs(across))) return;
  hasFlicked = true;
  aim(seat, Math.atan2(down, across));
  dispatchEvent(new CustomEvent("tussle:flick", { detail: seat }));
}

export function startFlicks() {
  addEventListener("pointerdown", pressed);
  addEventListener("pointermove", moved);
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (touch = null));
  // A mouse clicks at the end of a drag, which would land the dice.
  addEventListener("click", (event) => {
    if (hasFlicked && event.detail) event.stopImmediatePropagation();
    hasFlicked = false;
  }, true);
}
