// Tells keyboard.css what an on-screen keyboard leaves in view, and puts the keyboard away for a roll.
// On iOS only the visual viewport shrinks, and it may slide down the page. On Android the whole page shrinks.
const root = document.documentElement;
const LEAST_KEYBOARD_PX = 120; // more than a browser's bars, or the strip that goes with a real keyboard
const tallest = new Map(); // the page's height with no keyboard, by its width

const isTyping = () => document.activeElement.matches("textarea, input:not([type=checkbox], [type=file])");
const isUp = () => root.hasAttribute("data-keyboard");

function fullHeight() {
  const { clientWidth, clientHeight } = root;
  if (!matchMedia("(pointer: coarse)").matches) return clientHeight; // there, a lower page is a smaller window
  tallest.set(clientWidth, Math.max(clientHeight, tallest.get(clientWidth) ?? 0));
  return tallest.get(clientWidth);
}

function fit() {
  const { height, offsetTop, scale } = visualViewport;
  const isCovered = fullHeight() - height > LEAST_KEYBOARD_PX && scale < 1.01; // a pinch shrinks it too
  // It lasts until the keyboard has gone, not just the focus, or a button would move away in the middle of a tap.
  root.toggleAttribute("data-keyboard", isCovered && (isUp() || isTyping()));
  if (!isUp()) return;
  root.style.setProperty("--view-top", `${offsetTop}px`);
  root.style.setProperty("--view-height", `${height}px`);
}

function fitAndReveal() {
  fit();
  if (isUp() && isTyping()) document.activeElement.scrollIntoView({ block: "nearest" });
}

// Safari gives a tapped button no focus, and nor does the Go key, so the keyboard would stay over the dice.
function leaveFieldForRoll({ target, detail }) {
  if (isTyping() && (detail > 0 || isUp())) target.closest("#roll")?.focus({ preventScroll: true });
}

export function startKeyboard() {
  addEventListener("click", leaveFieldForRoll, true);
  if (parent !== self) return; // a frame is told nothing of the keyboard
  // A frame later, since WebKit can send the event before it has the new size.
  const soon = (action) => () => requestAnimationFrame(action);
  visualViewport.addEventListener("resize", soon(fitAndReveal));
  visualViewport.addEventListener("scroll", soon(fit));
  addEventListener("focusin", () => isTyping() && requestAnimationFrame(fitAndReveal));
}
