// Number fields, with their − and + buttons. Holding one repeats it.
import { shownFields } from "./form.js";
import { gameIn } from "./labels.js";

const HOLD_MS = 400;
const REPEAT_MS = 70;

// From a blank score, start at what is usual in this game rather than count up from 0.
function nextNumber(typed, by, game) {
  if (!typed && game?.usualScore) return game.usualScore;
  if (/^([+-]?\d+)?$/.test(typed)) return Number(typed) + by;
}

// Past the largest die or the smallest, a number goes with it: 10, 12, 12+1, 12+2.
function nextDie(typed, by, choices) {
  const [, sides, number = "0"] = /^(\d+)([-+ ]\d+)?$/.exec(typed) ?? [];
  if (!sides) return;
  const further = choices.filter((choice) => (choice - sides) * by > 0).at(by > 0 ? 0 : -1);
  if (further && !Number(number)) return further;
  const plus = Number(number) + by;
  return plus ? `${sides}${plus > 0 ? "+" : ""}${plus}` : sides;
}

function step(button) {
  const input = button.parentElement.querySelector("input");
  const typed = input.value.normalize("NFKC").replace("−", "-").replace(/^\s*d/i, "").trim();
  const game = "score" in input.dataset ? gameIn(shownFields()) : undefined;
  const by = Number(button.dataset.step);
  const next = game?.scoreChoices.length && typed ? nextDie(typed, by, game.scoreChoices) : nextNumber(typed, by, game);
  if (next === undefined) return; // left as it is, for Python to explain
  input.value = next > 0 && "signed" in input.dataset ? `+${next}` : next;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

export function startSteppers() {
  let timer, held;
  const repeat = (button) => {
    held = button;
    step(button);
    timer = setTimeout(repeat, REPEAT_MS, button);
  };
  addEventListener("pointerdown", ({ target, button: mouseButton }) => {
    clearTimeout(timer);
    held = null;
    if (target.dataset.step && mouseButton === 0) timer = setTimeout(repeat, HOLD_MS, target);
  });
  for (const end of ["pointerup", "pointercancel", "pointerout"]) addEventListener(end, () => clearTimeout(timer));
  addEventListener("click", ({ target }) => {
    if (target.dataset.step && target !== held) step(target);
    held = null;
  });
}
