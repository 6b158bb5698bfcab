// Puts a set-up's raw strings on the cards. It checks nothing: Python does.
import { keysOf } from "./links.js";

const SEAT_KEY = new RegExp(`^(?:${BUILD.seatKeys.join("|")})([1-9][0-9]*)$`);
const watchers = [];
let shown = {};

const isSetupKey = (key) => SEAT_KEY.test(key) || BUILD.setupKeys.includes(key);
const seatsIn = (values) =>
  Math.min(BUILD.maxSeats, Object.keys(values).reduce((most, key) => Math.max(most, SEAT_KEY.exec(key)?.[1] ?? 0), 2));

export const setupIn = (keys) => Object.fromEntries(Object.entries(keys).filter(([key]) => isSetupKey(key)));
export const shownFields = () => shown;
export const watchFields = (watcher) => watchers.push(watcher);

function setSeats(count) {
  const seats = document.getElementById("seats");
  while (seats.children.length > count) seats.lastElementChild.remove();
  while (seats.children.length < count) {
    seats.insertAdjacentHTML("beforeend", document.getElementById("seat").innerHTML.replaceAll("@", seats.children.length + 1));
  }
  if (document.documentElement.dataset.seats === String(count)) return;
  document.documentElement.dataset.seats = count;
  seats.dataset.atLeast = Array.from(seats.children, (_, place) => place + 1).join(" ");
}

export function showFields(values) {
  shown = setupIn(values);
  setSeats(seatsIn(shown));
  for (const field of document.querySelectorAll("#seats input[name]")) {
    const value = shown[field.name] ?? "";
    if (field.value !== value) field.value = value; // the same value again would move the caret
    field.toggleAttribute("data-long", value.length > 3);
  }
  document.documentElement.toggleAttribute("data-shared", Boolean(shown.won?.trim()));
  for (const watcher of watchers) watcher(shown);
}

// How the fields look after one early move. What it means is for pyapp/table/remembering.py to say.
export function afterMove(values, [kind, first, second]) {
  if (kind === "type") return { ...values, [first]: second, won: "" };
  if (kind === "add") return { [`score${seatsIn(values) + 1}`]: "", ...values, won: "" };
  const setup = first.length > BUILD.maxLink ? {} : setupIn(keysOf(first));
  return Object.keys(setup).length ? setup : values;
}
