// Dice on a table, without a recording: one knock, played at each bounce of each die. And a tick of vibration.
import { recall } from "./stored.js";

const MOST_DICE = 6; // more sound no different
const BOUNCES = [0.04, 0.32, 0.54, 0.7, 0.82, 0.9]; // as parts of the throw, each sooner than the last
const KNOCK_SECONDS = 0.06;
// Hertz, loudness, and the seconds in which it fades to a third: the table's thud, then the die's own ring.
const TONES = [[190, 0.3, 0.012], [1150, 0.25, 0.006], [2300, 0.2, 0.004], [3900, 0.1, 0.003]];
const TICK_MS = 15;
const REST_MS = 30_000;
let audio, knock, resting;

const between = (low, high) => low + Math.random() * (high - low);

function makeKnock() {
  const buffer = audio.createBuffer(1, KNOCK_SECONDS * audio.sampleRate, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) {
    const time = at / audio.sampleRate;
    samples[at] = between(-0.3, 0.3) * Math.exp(-time / 0.002); // the click of the first touch
    for (const [hertz, loudness, fade] of TONES) {
      samples[at] += loudness * Math.sin(2 * Math.PI * hertz * time) * Math.exp(-time / fade);
    }
  }
  return buffer;
}

function playKnock(time, pitch, gain) {
  const source = new AudioBufferSourceNode(audio, { buffer: knock, playbackRate: pitch });
  source.connect(new GainNode(audio, { gain })).connect(audio.destination);
  source.start(time);
}

function playBounces(dice, seconds) {
  knock ??= makeKnock();
  for (let die = 0; die < dice; die++) {
    const pitch = between(0.8, 1.25);
    BOUNCES.forEach((part, bounce) => {
      const time = audio.currentTime + seconds * (part + between(-0.04, 0.06));
      playKnock(time, pitch * between(0.93, 1.07), (0.7 ** bounce * between(0.5, 0.7)) / Math.sqrt(dice));
    });
  }
}

// Opening the speaker holds the page up for several frames, which the first throw of a visit should not pay.
export function prepareClatter() {
  if (audio || !window.AudioContext || recall("clatter") !== "on") return;
  audio = new AudioContext();
  audio.suspend();
}

export function clatter(dice, milliseconds) {
  navigator.vibrate?.(TICK_MS);
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {}); // in the tap, for Safari. With no speaker the dice roll all the same.
  // The rest waits until the dice have begun to move.
  requestAnimationFrame(() => setTimeout(playBounces, 0, Math.min(dice, MOST_DICE), milliseconds / 1000));
  // A running context keeps the speaker powered, also while it is silent.
  clearTimeout(resting);
  resting = setTimeout(() => audio.suspend(), REST_MS);
}
