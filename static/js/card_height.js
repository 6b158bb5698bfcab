// A long text is read whole: the card asks for the height that it needs, and where it cannot have it, offers More.
import { tellHost } from "./card_neighbours.js";

const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const words = () => byId("verdict").parentElement;
let needed = 0;
let width;

const report = () => tellHost({ tussleHeight: byId("card-height").offsetHeight });

function showMore() {
  const { scrollHeight, scrollTop, clientHeight } = words();
  byId("more").hidden = scrollHeight - scrollTop - clientHeight < 4;
}

// It only grows, so that Roll stays under the finger from one roll to the next.
function fit() {
  if (innerWidth !== width) [width, needed] = [innerWidth, 0];
  const text = Math.max(byId("verdict").offsetHeight, byId("earlier").offsetHeight);
  const lacking = text - words().clientHeight;
  if (words().clientHeight && lacking > 0) needed = Math.max(needed, document.body.offsetHeight + lacking + 1);
  root.style.setProperty("--needed", `${needed}px`);
  showMore();
}

export function startHeight() {
  const sizes = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const part of [words(), byId("verdict"), byId("earlier")]) sizes.observe(part);
  words().tabIndex = 0; // it scrolls by keyboard too
  words().addEventListener("scroll", showMore);
  byId("more").addEventListener("click", () => words().scrollBy({ top: words().clientHeight * 0.7 }));

  new ResizeObserver(report).observe(byId("card-height"));
  addEventListener("load", report); // a frame that is out of view observes nothing
  addEventListener("message", ({ data }) => data?.tusslePlace && report()); // the host's script may load after the card
}
