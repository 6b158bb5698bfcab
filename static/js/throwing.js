// Moves the dice that Python has drawn. Each path ends where its die already lies, so no motion can change a result.
// All of it is transforms, worked out once and then left to the compositor.
const EDGE = 0.08; // of a die's size: a solid's corners reach that far out of its box as it spins
const SLOWING = "cubic-bezier(0.2, 0.55, 0.35, 1)";
const EXTRA_DICE_WAIT = 0.4; // of the throw: dice that join after an explosion or a reroll
const MOST_BOUNCES = 8;
const aims = new Map(); // by seat: the direction of a flick
const moving = [];

const between = (low, high) => low + Math.random() * (high - low);
const eitherWay = (size) => (Math.random() < 0.5 ? -size : size);
const boxOf = (seat) => document.querySelector(`#outcome-${seat} .dice`);
const move = (element, frames, timing) => moving.push(element.animate(frames, timing));

export const aim = (seat, angle) => aims.set(seat, angle);

export function stopDice() {
  for (const animation of moving.splice(0)) animation.cancel();
}

// In the tap itself. Drawing new dice takes longer than a frame, so those that are there are gathered up meanwhile.
export function pickUp(seats) {
  const gathered = { transform: ["none", "translateY(6%) scale(0.6)"] };
  for (const box of seats.map(boxOf)) if (box) move(box, gathered, { duration: 160, easing: "ease-out", fill: "forwards" });
}

// How far a die at `place` can go this `way` along one axis. Where there is no room to speak of, it slides along.
const toEdge = ([low, high], place, way) => (high - low < 6 || !way ? Infinity : ((way > 0 ? high : low) - place) / way);

// A ball on a billiard table, from its resting place backwards: the points at which it turns, each with its distance.
function bounces(room, angle, length) {
  const way = [Math.cos(angle), Math.sin(angle)];
  const points = [{ at: [0, 0], gone: 0 }];
  while (points.at(-1).gone < length && points.length < MOST_BOUNCES) {
    const { at, gone } = points.at(-1);
    const distances = room.map((ends, axis) => toEdge(ends, at[axis], way[axis]));
    const step = Math.min(length - gone, ...distances);
    const next = room.map(([low, high], axis) => Math.min(Math.max(at[axis] + way[axis] * step, low), high));
    points.push({ at: next, gone: gone + step });
    for (const axis of [0, 1]) if (distances[axis] === step) way[axis] *= -1;
  }
  return points;
}

function pathOn(felt, die, angle) {
  const edge = EDGE * die.height;
  const room = [[felt.left - die.left, felt.right - die.right], [felt.top - die.top, felt.bottom - die.bottom]]
    .map(([low, high]) => [Math.min(low + edge, 0), Math.max(high - edge, 0)]);
  const [across, down] = room.map(([low, high]) => high - low);
  const backwards = angle ?? eitherWay(between(0.15, 0.45)) * Math.PI * (down > across / 3 ? 1 : 0.3) + (Math.random() < 0.5 ? Math.PI : 0);
  const points = bounces(room, backwards, (across + down) * between(1.3, 1.9) + 1);
  const whole = points.at(-1).gone || 1;
  return points.reverse().map(({ at: [x, y], gone }) => ({ offset: 1 - gone / whole, x, y }));
}

function throwOne(die, path, duration) {
  const wait = die.matches(".explosion, .reroll") ? EXTRA_DICE_WAIT * duration : 0;
  // It holds its last frame until all have landed, or each die's end would cost a layout.
  const timing = { delay: wait, duration: (duration - wait) * between(0.85, 1), easing: SLOWING, fill: "both" };
  const twirl = die.firstElementChild ? 0 : eitherWay(between(300, 700)); // a flat die has only the one way to turn
  // It leaves the hand small, and grows to its size by the first bounce.
  const frames = path.map(({ offset, x, y }, at) => ({
    offset,
    transform: `translate(${x}px, ${y}px) rotate(${twirl * (1 - offset)}deg) scale(${at ? 1 : wait ? 0 : 0.6})`,
  }));
  move(die, frames, timing);
  // Both ends list the same functions, or the spin would take the shortest way round.
  const turned = (x, y) => `var(--camera) rotateX(${x}deg) rotateY(${y}deg) var(--tilt) var(--landing)`;
  for (const solid of die.children) {
    move(solid, { transform: [turned(eitherWay(between(450, 800)), eitherWay(between(350, 650))), turned(0, 0)] }, timing);
  }
}

export function throwDice(seats, duration) {
  // Everything is measured before anything moves, so that the page is laid out once.
  const paths = seats.flatMap((seat) => {
    const felt = document.querySelector(`#outcome-${seat} .felt`).getBoundingClientRect();
    const angle = aims.get(seat);
    aims.delete(seat);
    const dice = [...boxOf(seat).querySelectorAll(":scope > .die:not(.still)")];
    return dice.map((die) => [die, pathOn(felt, die.getBoundingClientRect(), angle === undefined ? angle : angle + between(-0.3, 0.3))]);
  });
  for (const [die, path] of paths) throwOne(die, path, duration);
}
