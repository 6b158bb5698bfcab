// The reader says who they are once: what they type into their seat of one card fills the same blank in the others.
import { isAmongOthers, shareWithNeighbours, tellOfNews } from "./card_neighbours.js";
import { plain, seatsOf } from "./card_seats.js";
import { shownFields, watchFields } from "./form.js";
import { linkKeys } from "./links.js";
import { typeIn } from "./memory.js";
import { recallForCards, rememberForCards } from "./stored.js";

const MOST_ANSWERS = 100;
const root = document.documentElement;
let answers = {}; // by what was asked: { text, at }
let shown = {}; // this card's blanks as they stand, by field

// This card's blanks, each with what it asks. A seat that names no ability is known by the one that it meets.
function blanks() {
  const link = linkKeys();
  const seats = seatsOf(link, Number(root.dataset.seats));
  const own = seats.find(({ isOwn }) => isOwn);
  if (!own || link.won) return [];
  const met = plain(link[`stat${seats.find((seat) => seat !== own).number}`]);
  const ability = plain(link[`stat${own.number}`]) || (met && `against:${met}`);
  const asked = [[`name${own.number}`, "name"], [own.needs + own.number, ability && `${own.needs}:${ability}`]];
  return asked.filter(([field, question]) => question && !plain(link[field]));
}

// The latest answer to each question counts.
function learn(more) {
  const all = [...Object.entries(answers), ...Object.entries(more)].sort(([, one], [, other]) => one.at - other.at);
  answers = Object.fromEntries(Object.entries(Object.fromEntries(all)).slice(-MOST_ANSWERS));
}

function answer(question, text) {
  learn({ ...recallForCards("reader"), [question]: { text, at: Date.now() } });
  rememberForCards("reader", answers);
  tellOfNews("reader");
}

// A card that has been rolled stays as it was rolled.
export function fillBlanks() {
  const isRolled = root.hasAttribute("data-spent") || document.querySelector("[data-winner], .tumbling");
  if (isRolled || !isAmongOthers) return;
  for (const [field, question] of blanks()) {
    const text = answers[question]?.text;
    if (typeof text === "string" && text !== (shownFields()[field] ?? "")) typeIn(field, (shown[field] = text));
  }
}

// A blank that the reader has not emptied by hand is the author's link come back, and no answer.
function fieldsChanged(values) {
  for (const [field, question] of blanks()) {
    const text = values[field] ?? "";
    const isNews = text !== (shown[field] ?? "") && (text || document.activeElement.name === field);
    shown[field] = text;
    if (isNews && root.dataset.state !== "idle") answer(question, text);
  }
}

// After the fields are shown.
export function startReader() {
  if (!isAmongOthers) return;
  shown = { ...shownFields() };
  learn(recallForCards("reader"));
  fillBlanks();
  watchFields(fieldsChanged);
  shareWithNeighbours("reader", () => answers, (theirs) => {
    learn(theirs);
    fillBlanks();
  });
}
