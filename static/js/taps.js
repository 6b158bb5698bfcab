// What every tap and key goes through first: a double tap does one thing, and taps wait in order for Python.
import { addSeat } from "./memory.js";

const DOUBLE_TAP_MS = 400;
const SAME_BUTTON_MS = 300;
const DOUBLE_TAP_PX = 24;
const root = document.documentElement;
const held = [];
let last, isMouse, rolledAt = -Infinity;

// What a tap there would do. A list that is redrawn keeps its elements, so the element alone does not say.
function controlAt(target) {
  const control = target.closest("button, a, input, select, textarea, label, summary, dialog");
  return control?.dataset.action ? `${control.dataset.action} ${control.dataset.with}` : control;
}

// The second half of a double tap, on something that the first half put under the finger.
const isStray = ({ detail, timeStamp, clientX, clientY, target }) =>
  detail > 0 && last?.control && timeStamp - last.time < DOUBLE_TAP_MS &&
  Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE_TAP_PX &&
  controlAt(target) !== last.control && !last.control.contains?.(target);

// The second half of a double tap on one button. A mouse says so itself, and the keys of a keypad are meant to repeat.
const isRepeat = ({ detail, timeStamp, target }) =>
  detail > (isMouse ? 1 : 0) &&
  last && timeStamp - last.time < SAME_BUTTON_MS && controlAt(target) === last.control &&
  target.closest("[data-action]") && !target.closest("[data-repeats]");

// However it is pressed, Roll twice in a row is one contest.
function isSecondRoll({ target, timeStamp }) {
  if (!target.closest("#roll")) return forgetRoll();
  if (timeStamp - rolledAt < SAME_BUTTON_MS) return true;
  if (root.dataset.state === "ready" && !document.querySelector(".tumbling")) rolledAt = timeStamp;
}

const forgetRoll = () => void (rolledAt = -Infinity);

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function hold(button) {
  if (button.dataset.action === "add_seat" && !held.length) return addSeat(); // so that the form can be filled meanwhile
  if (button.id === "roll" && held.at(-1) === button) return; // an impatient second tap
  if (button.id === "roll" && root.hasAttribute("data-shared")) return; // it would hide a result that nobody has seen yet
  held.push(button);
  button.setAttribute("aria-busy", "true");
  // Not :has() in the CSS: on anything that holds the dice, that has every face styled again at each change.
  if (button.id === "roll") root.toggleAttribute("data-roll-waits", true);
}

export function releaseTaps() {
  root.removeAttribute("data-roll-waits");
  for (const button of held.splice(0)) {
    button.removeAttribute("aria-busy");
    button.click();
  }
}

function tapped(event) {
  if (isStray(event) || isRepeat(event) || isSecondRoll(event)) return drop(event);
  const { detail, timeStamp: time, clientX: x, clientY: y, target } = event;
  if (detail > 0) last = { time, x, y, control: controlAt(target) };
  const button = target.closest("[data-action]");
  if (button && (held.length || root.dataset.state !== "ready")) {
    drop(event);
    if (root.dataset.state !== "failed") hold(button);
  }
}

// Enter in a field stands for the main button. Holding it down presses nothing twice.
function pressed(event) {
  const { key, target, isComposing, repeat } = event;
  if (key !== "Enter" || isComposing || target.matches("textarea, [data-step]")) return;
  if (repeat) return event.preventDefault();
  if (!target.matches("input:not([type=file]), select")) return;
  event.preventDefault();
  (target.closest("dialog")?.querySelector(".primary") ?? (target.closest("main") && document.getElementById("roll")))?.click();
}

export function startTaps() {
  addEventListener("mousedown", (event) => isStray(event) && drop(event), true); // or a field would take the focus
  addEventListener("click", tapped, true);
  addEventListener("keydown", pressed);
  addEventListener("pointerdown", ({ pointerType }) => (isMouse = pointerType === "mouse"), true);
  for (const change of ["input", "popstate"]) addEventListener(change, forgetRoll, true);
  addEventListener("submit", (event) => event.preventDefault()); // a sandbox may forbid submitting, so nothing does
}
