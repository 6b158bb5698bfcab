// Shows what the card's link has set as text, and leaves the reader only the blanks. It judges nothing: Python does.
import { hidesScores, plain, seatsOf } from "./card_seats.js";
import { gameIn } from "./labels.js";
import { words } from "./language.js";
import { linkKeys } from "./links.js";

const root = document.documentElement;
const byId = (id) => document.getElementById(id);

const span = (className, textContent = "") => Object.assign(document.createElement("span"), { className, textContent });

// labels.js keeps it in step with the form.
function shows(key, className) {
  const text = Object.assign(document.createElement("bdi"), { className });
  text.dataset.shows = key;
  return text;
}

function addText(seat, number) {
  const line = span("brings");
  const changes = byId(`bonus-set-${number}`);
  line.append(byId(`badge-${number}`), shows(`stat${number}`, ""), " ", byId(`origin-under-${number}`), " ", shows(`roll${number}`, "their-dice"), " ", changes);
  seat.querySelector(".name").after(shows(`name${number}`, "preset-name"));
  seat.querySelector("[data-score]").after(shows(`score${number}`, "preset-score"));
  seat.querySelector(".stepper").after(line);
}

function terms(values, seats) {
  const isMoot = { need: plain(values.mode) !== "sides", tie: plain(values.tie) === gameIn(values)?.tie };
  const said = Object.entries(words.terms).map(([key, byValue]) => !isMoot[key] && byValue[plain(values[key])]);
  const hasDice = !values.won && seats.some((_, index) => values[`dice${index + 1}`]);
  return [...said, hasDice && words.marks.realDice].filter((one) => typeof one === "string" && one);
}

// Returns the keys that the reader has to fill in.
export function showPresets(values) {
  const link = linkKeys();
  const seats = [...byId("seats").children];
  const isOpen = !root.hasAttribute("data-spent");
  const isSet = (key) => Boolean(plain(link[key]));
  const blanks = [];
  byId("encounter-title").textContent = values.title ?? "";
  byId("terms").replaceChildren(...terms(values, seats).flatMap((term) => [span("term", term), " "]));
  root.style.setProperty("--seats", seats.length);
  root.toggleAttribute("data-hides", hidesScores(link));
  root.toggleAttribute("data-sides", plain(values.mode) === "sides");
  seatsOf(link, seats.length).forEach(({ number, needs, isBlank, isOwn, isSecret }) => {
    const seat = seats[number - 1];
    if (!seat.querySelector(".brings")) addText(seat, number);
    const fills = [!isSet(`name${number}`) && !isSecret && "name", isBlank && needs];
    seat.dataset.fills = isOpen ? fills.filter(Boolean).join(" ") : "";
    seat.toggleAttribute("data-secret", isSecret);
    const unnamed = seat.querySelector(".called bdi").dataset.blank;
    seat.querySelector(".preset-name").dataset.blank = unnamed;
    seat.querySelector(".name").placeholder = isOwn ? words.yourName : unnamed;
    if (isBlank && !isSet("auto")) blanks.push(needs + number);
  });
  return blanks;
}
