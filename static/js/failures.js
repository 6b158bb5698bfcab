// Says why Python did not start, and starts afresh when the cause is that the site has a newer version.
import { words } from "./language.js";
import { carryForm } from "./memory.js";
import { dropOfflinePage } from "./offline.js";

const root = document.documentElement;

// What this page was before it reloaded itself for a newer version, if it did.
export const replaced = history.state?.replaced;

// An error for the player. Its message is the name of its words, which may arrive after it.
export class Failure extends Error {}

export const damaged = () => new Failure("damaged");
export const tooOld = () => new Failure("tooOld");

// In a sandbox with no origin, a browser tells a refusal from a lost connection only by trying the same file both ways.
async function isRefusedToSandbox() {
  const { src } = document.querySelector("script[data-vital]");
  const arrives = (mode) => fetch(src, { mode, method: "HEAD", cache: "no-store" }).then(() => true, () => false);
  return origin === "null" && !(await arrives("cors")) && (await arrives("no-cors"));
}

export async function throwNotDownloaded() {
  throw new Failure((await isRefusedToSandbox()) ? "sandbox" : "notDownloaded");
}

export const refused = (status) => Object.assign(new Failure(status >= 500 || status === 429 ? "busy" : "refused"), { status });

export function checkBrowser() {
  if (!window.WebAssembly) throw new Failure("noWebAssembly");
  if (!window.DecompressionStream || !window.FinalizationRegistry || !WebAssembly.Tag) throw tooOld();
}

const say = (name, status) => (document.getElementById("failure-text").textContent = words.failures[name].replace("{status}", status));

export function showStall(isStalled) {
  root.toggleAttribute("data-stalled", isStalled);
  if (isStalled) say("stalled");
}

async function siteHasMovedOn() {
  const response = await fetch("./", { cache: "reload", signal: AbortSignal.timeout(5000) });
  const version = /data-version="(\w+)"/.exec(await response.text())?.[1];
  return version && version !== root.dataset.version;
}

async function startAfresh() {
  const rolls = document.getElementById("roll").hasAttribute("aria-busy");
  await dropOfflinePage();
  carryForm();
  history.replaceState({ ...history.state, replaced: { version: root.dataset.version, rolls } }, "");
  location.reload();
}

export async function showFailure(error) {
  // Only once for each version, in case the reload brings this same page again.
  const mayBeStale = error instanceof Failure && replaced?.version !== root.dataset.version;
  if (mayBeStale && (await Promise.resolve().then(siteHasMovedOn).catch(() => false))) return startAfresh();
  if (root.dataset.state !== "loading") return;
  console.error(error.cause ?? error);
  showStall(false);
  say(error instanceof Failure ? error.message : "notStarted", error.status);
  root.dataset.state = "failed";
  for (const waiting of document.querySelectorAll("[aria-busy]")) waiting.removeAttribute("aria-busy");
}
