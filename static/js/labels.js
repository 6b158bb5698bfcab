// Fills in the table's labels until Python takes over, from the form's raw strings and the build's table of games.
import { draw } from "./draw.js";
import { watchFields } from "./form.js";
import { words } from "./language.js";
import { embedded } from "./look.js";
import { isTakenOver } from "./memory.js";

const root = document.documentElement;

const ruleIn = ({ rule = "" }) => rule.trim().toLowerCase() || BUILD.defaultRule;
export const gameIn = (values) => (Object.hasOwn(words.games, ruleIn(values)) ? words.games[ruleIn(values)] : undefined);

function say(id, text) {
  document.getElementById(id).textContent = text ?? "";
}

function showEarly(values) {
  const game = gameIn(values);
  say("rule-name", (ruleIn(values) === "house" && values.house) || game?.name || values.rule);
  say("rule-line", game?.line);
  root.toggleAttribute("data-early-hide", Boolean(values.hide)); // until Python says whose scores are secret
  for (let seat = 1; seat <= root.dataset.seats; seat++) {
    const [bonus, edge, fixed] = ["bonus", "edge", "fixed"].map((key) => (values[key + seat] ?? "").trim());
    const marks = [bonus.replace(/^(?=[\dd])/i, "+"), game?.edges[Number(edge)], fixed && words.marks.fixed, Number(values.auto) === seat && words.marks.auto];
    for (const id of ["bonus-set", "bonus-short"]) say(`${id}-${seat}`, marks.filter(Boolean).join(" · "));
    say(`score-label-${seat}`, (game ?? words.games[BUILD.defaultRule]).scoreLabel);
    say(`bonus-name-${seat}`, (game ?? words.games[BUILD.defaultRule]).bonusName);
    draw({ [`outcome-${seat}`]: (!values.won && game?.[embedded ? "flatDice" : "blankDice"]) || "" });
  }
}

export function startLabels() {
  watchFields((values) => {
    if (root.dataset.rule !== ruleIn(values)) root.dataset.rule = ruleIn(values);
    root.toggleAttribute("data-strip", BUILD.stripKeys.some((key) => values[key]));
    for (const label of document.querySelectorAll("[data-shows]")) {
      const text = values[label.dataset.shows] ?? "";
      if (label.textContent !== text) label.textContent = text;
    }
    if (!isTakenOver()) showEarly(values);
  });
}
