// Starts Python, and moves <html data-state> from loading to ready or failed.
import { prepareClatter } from "./clatter.js";
import { catalogueOf, startDownloads } from "./downloads.js";
import { checkBrowser, replaced, showFailure } from "./failures.js";
import { languageOf } from "./language.js";
import { carryForm, nameLanguage } from "./memory.js";
import { keepOffline, update } from "./offline.js";
import { releaseTaps } from "./taps.js";

const AFTER_START_MS = 1000; // by when a Roll that waited has landed
const root = document.documentElement;
const downloads = {}; // for runtime.js
let started;

export async function startPython(parsed) {
  if (started) return;
  started = true;
  if (root.dataset.state === "idle") root.dataset.state = "loading";
  parsed.then(() => document.getElementById("retry").addEventListener("click", carryForm));
  // Only the first error counts: the others follow from it.
  new Promise((resolve) => (downloads.fail = resolve)).then(async (error) => {
    await parsed;
    if (root.dataset.state === "loading") showFailure(error);
  });
  try {
    checkBrowser();
    await Promise.all(Object.values(Object.assign(downloads, startDownloads(parsed))));
  } catch (error) {
    downloads.fail(error);
  }
}

function ready() {
  if (root.dataset.state !== "loading") return;
  root.dataset.state = "ready";
  setTimeout(releaseTaps);
  setTimeout(prepareClatter, AFTER_START_MS);
  keepOffline();
}

// The Roll that the older version was asked for, before it had to make way for this one.
if (replaced?.rolls) {
  history.replaceState({ ...history.state, replaced: { version: replaced.version } }, "");
  addEventListener("load", () => {
    startPython(Promise.resolve());
    document.getElementById("roll").click();
  });
}

const fetchLanguage = (setting, done, failed) => void catalogueOf(languageOf(setting)).then(() => done(), () => failed());

function restartIn(setting) {
  nameLanguage(setting);
  update();
}

// What Python and the runtime bundle call, as part of window.tussle.
export const loader = { downloads, ready, update, fetchLanguage, restartIn };
