// Sets up the offline copy once the app is running, and offers an update when one has arrived whole.
import { FILES } from "./files.js";
import { carryForm } from "./memory.js";
import { embedded } from "./look.js";

const workers = (() => {
  try {
    return navigator.serviceWorker; // missing on plain http, and throws in a sandbox
  } catch {
    return undefined;
  }
})();
const fetched = new Map();
const IDLE_MS = 1000;
const KEEPING_CODE_MS = 5000; // for the browser to finish compiling what ran hot, and to store it
const openCache = () => caches.open(`tussle:${new URL(".", location)}`);

export const servedOffline = () => Boolean(workers?.controller);
const startedOffline = servedOffline();

// The worker checks and keeps these, so that it need not count on the HTTP cache for the large files.
export function keepForOffline(url, response) {
  if (workers) fetched.set(url, response);
}

// For a file that most visits never need. A sandbox has no cache, which only means that it is fetched each time.
export const keptCopy = async (url) => workers && (await openCache()).match(url, { ignoreVary: true });
export const keepCopy = async (url, response) => workers && (await openCache()).put(url, response);

// Firefox asks the user, so there the permission must already be granted. The others decide silently.
async function askToPersist() {
  const asksUser = CSS.supports("-moz-appearance", "none");
  if (asksUser && (await navigator.permissions.query({ name: "persistent-storage" })).state !== "granted") return;
  await navigator.storage?.persist?.();
}

const whenIdle = () =>
  new Promise((resolve) => {
    let timer;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, IDLE_MS);
    };
    for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, wait, true);
    wait();
  });

// See pyapp/ui/warm_up.py. The worker clears the mark with each new version.
async function warmUp() {
  if (!navigator.userAgentData) return; // only Chromium has this, and only there does it pay
  // Each update of the browser throws its compiled code away.
  const browser = JSON.stringify(await navigator.userAgentData.getHighEntropyValues(["fullVersionList"]));
  const cache = await openCache();
  if ((await (await cache.match("warmed-up"))?.text()) === browser) return;
  if (!startedOffline) await tieCodeToOfflineCopy();
  await whenIdle();
  await new Promise((done) => dispatchEvent(new CustomEvent("tussle:warm-up", { detail: done })));
  // A short visit leaves it to the next. So does a first one, whose code may have been stored before it was tied.
  if (startedOffline) setTimeout(() => cache.put("warmed-up", new Response(browser)), KEEPING_CODE_MS);
}

// Compiled code is stored with the response that it came from. Later visits use the worker's, but a first visit did not.
// This compiles nothing: the browser sees that the same bytes are running, and ties their code to this response too.
async function tieCodeToOfflineCopy() {
  if (!servedOffline()) await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  await WebAssembly.compileStreaming(fetch(FILES.wasm.url));
}

async function install() {
  if (fetched.size) {
    const cache = await openCache();
    await Promise.allSettled([...fetched].map(([url, response]) => cache.put(url, response)));
    fetched.clear();
  }
  const registration = await workers.register("sw.js");
  if (embedded) return;
  workers.addEventListener("message", ({ data }) => {
    document.documentElement.dataset.offline = data.whole ? "ready" : "";
    document.getElementById("update").hidden = data.version === document.documentElement.dataset.version;
  });
  const ask = async () => (await workers.ready).active.postMessage("whole?");
  workers.addEventListener("controllerchange", ask);
  // A game night is one long visit: look for a new version whenever the app comes back into view.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  await ask();
  warmUp().catch(() => {});
  await askToPersist();
}

export function keepOffline() {
  if (workers) install().catch((error) => console.warn("No offline copy:", error));
}

export function update() {
  carryForm();
  location.reload();
}

// So that the next load of the page comes from the site. The files that are still good stay in the cache.
export async function dropOfflinePage() {
  if (workers?.controller) await (await workers.getRegistration())?.unregister();
}
