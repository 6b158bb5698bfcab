// Makes Back work. The tab's history has a step for each set-up that replaced another, and above it an entry for each
// open sheet. A frame adds none, since its entries would join its host's.
import { wantsOtherLanguage } from "./language.js";
import { applyLook, embedded, wantsOtherView } from "./look.js";
import { followLink, leaveStep, returnToStep } from "./memory.js";

const LONGEST_MOVE_MS = 500; // a move that another navigation cancels never arrives
const ownsHistory = parent === self;
let wanted, moving, isFollowing;
let address = location.href;

const nextStep = () => ({ step: crypto.getRandomValues(new Uint32Array(1))[0], depth: 0 });
const closeSheetsAbove = (depth) => dispatchEvent(new CustomEvent("tussle:back", { detail: depth }));

// Going back takes a while, so `wanted` may change on the way. This runs again on arrival.
function settle() {
  if (moving || !ownsHistory || !history.state) return;
  const { step, depth } = history.state;
  const lowest = step === wanted.step ? wanted.depth : 0;
  if (depth > lowest) {
    moving = setTimeout(arrive, LONGEST_MOVE_MS);
    history.go(lowest - depth);
    return;
  }
  for (let next = step === wanted.step ? depth + 1 : 0; next <= wanted.depth; next++) {
    history.pushState({ step: wanted.step, depth: next }, "");
  }
}

function arrive() {
  clearTimeout(moving);
  moving = undefined;
  settle();
}

export function setSheetDepth(depth) {
  wanted.depth = depth;
  queueMicrotask(settle); // one tap may close a sheet and open another
}

// So that Back brings back the table that has just been replaced. For a link, the browser has made the step.
export function addStep(leftBehind) {
  if (isFollowing || !ownsHistory) return;
  wanted = nextStep();
  leaveStep(wanted.step, leftBehind);
  queueMicrotask(settle);
}

function markThisEntry() {
  if (ownsHistory) history.replaceState({ ...history.state, ...wanted }, "");
}

function following(move) {
  isFollowing = true;
  move();
  isFollowing = false;
}

function navigated({ state }) {
  if (embedded && !ownsHistory && address === location.href) return; // WebKit says so of a frame that is put back
  address = location.href;
  if (wantsOtherView() || wantsOtherLanguage()) return location.reload();
  applyLook();
  if (!state) {
    // A link, followed on the open page.
    closeSheetsAbove(0);
    if (ownsHistory) wanted = nextStep();
    leaveStep(wanted.step);
    markThisEntry();
    following(followLink);
  } else if (moving) {
    arrive();
  } else if (state.step === wanted.step) {
    closeSheetsAbove(state.depth);
    settle();
  } else {
    closeSheetsAbove(0);
    wanted = { step: state.step, depth: 0 };
    following(() => (embedded ? followLink() : returnToStep(state.step))); // a card is whatever its address says
    settle();
  }
}

// Returns the step that the page has opened at.
export function startNavigation() {
  wanted = { step: history.state?.step ?? (ownsHistory ? nextStep().step : 0), depth: 0 };
  markThisEntry();
  addEventListener("popstate", navigated);
  return wanted.step;
}
