// All that cannot wait for Python. This runs in <head>, so that the downloads start before the page is parsed.
import { card, startCard, takeUpCard } from "./card.js";
import { takeCarried } from "./card_carrying.js";
import { clatter } from "./clatter.js";
import { draw, mark, redraw } from "./draw.js";
import { startFlicks } from "./flicks.js";
import { showFields } from "./form.js";
import { startKeyboard } from "./keyboard.js";
import { startLabels } from "./labels.js";
import { inItsLanguage } from "./language.js";
import { loader, startPython } from "./loading.js";
import { applyLook, embedded } from "./look.js";
import { rememberSoon, startMemory, takeOver } from "./memory.js";
import { addStep, setSheetDepth, startNavigation } from "./navigation.js";
import { call } from "./promises.js";
import { startSelecting } from "./selecting.js";
import { startSigns } from "./sign.js";
import { startSteppers } from "./steppers.js";
import { startTaps } from "./taps.js";
import { pickUp, stopDice, throwDice } from "./throwing.js";

const parsed = inItsLanguage(new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)));

// What Python and the runtime bundle may call. One string crosses the bridge far sooner than an object's many parts.
window.tussle = {
  ...loader,
  embedded,
  card,
  applyLook,
  call,
  clatter,
  addStep,
  setSheetDepth,
  redraw,
  rememberSoon,
  takeOver,
  stopDice,
  pickUp: (seats) => pickUp(JSON.parse(seats)),
  throwDice: (seats, milliseconds) => throwDice(JSON.parse(seats), milliseconds),
  mark: (json) => mark(JSON.parse(json)),
  draw: (json, anew) => draw(JSON.parse(json), anew),
  readForm: (id) => JSON.stringify(Object.fromEntries(new FormData(document.getElementById(id)))),
  showFields: (json) => showFields(JSON.parse(json)),
};

applyLook();
parsed.then(() => {
  if (embedded) startCard(() => startPython(parsed));
  startLabels();
  const carried = embedded ? takeCarried() : {};
  startMemory(startNavigation(), carried.state);
  if (embedded) takeUpCard(carried.card);
  startSelecting();
  startKeyboard();
  startSteppers();
  startSigns();
  startFlicks();
  startTaps();
});
if (embedded) document.documentElement.dataset.state = "idle";
else startPython(parsed);
