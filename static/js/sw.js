// The offline copy. Every file but the page is named by its content, so versions share one cache
// without mixing, and a file that did not change is never fetched again.
const SCOPE = registration.scope;
const CACHE = `tussle:${SCOPE}`;
const PAGE = `${SCOPE}?version=${BUILD.version}`;
const byAddress = (hashes) => new Map(Object.entries(hashes).map(([path, sha256]) => [SCOPE + path, sha256]));
const FILES = byAddress(BUILD.files);
const LANGUAGES = byAddress(BUILD.languages);
const LIBRARIES = BUILD.libraries.map((path) => SCOPE + path); // the page keeps each once it has needed it

async function isGenuine(key, response) {
  if (!response?.ok) return false;
  // Some hosts add their own markup to a page, so it is known by its version and its end, not by a hash.
  if (key === PAGE) return new RegExp(`data-version="${BUILD.version}"[^]*</html>`).test(await response.clone().text());
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === (FILES.get(key) ?? LANGUAGES.get(key));
}

async function keep(cache, key) {
  if (await isGenuine(key, await cache.match(key, { ignoreVary: true }))) return;
  for (const mode of ["force-cache", "reload"]) {
    const response = await fetch(key === PAGE ? SCOPE : key, { cache: mode });
    if (!(await isGenuine(key, response))) continue;
    // A redirected response cannot answer a navigation; a copy of it can.
    return cache.put(key, response.redirected ? new Response(response.body, response) : response);
  }
  await cache.delete(key);
  throw new Error(`${key} is not of version ${BUILD.version}`);
}

// The page goes in last: it is never there without the files that it needs.
async function fill(isWanted = () => true) {
  const cache = await caches.open(CACHE);
  await Promise.all([...FILES.keys()].filter(isWanted).map((key) => keep(cache, key)));
  if (isWanted(PAGE)) await keep(cache, PAGE);
}

async function cachedKeys() {
  return (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
}

// The player's language must go on working offline, so its files are fetched with each new version.
async function renewLanguages() {
  const stem = (url) => url.replace(/-\w+\.\w+$/, "");
  const inUse = (await cachedKeys()).map(stem);
  const cache = await caches.open(CACHE);
  await Promise.all([...LANGUAGES.keys()].filter((key) => inUse.includes(stem(key))).map((key) => keep(cache, key)));
}

// If any file fails, so does the install, and the old version stays in charge.
addEventListener("install", (event) => event.waitUntil(renewLanguages().then(() => fill()).then(() => skipWaiting())));

addEventListener("activate", (event) =>
  event.waitUntil(
    (async () => {
      const cache = await caches.open(CACHE);
      const stale = (await cachedKeys()).filter((key) => key !== PAGE && !FILES.has(key) && !LIBRARIES.includes(key));
      await Promise.all(stale.map((key) => cache.delete(key, { ignoreVary: true })));
      await clients.claim();
    })(),
  ),
);

// A running page asks whether the copy is whole. What the browser has evicted is fetched again.
addEventListener("message", (event) =>
  event.waitUntil(
    (async () => {
      const kept = await cachedKeys();
      const whole = await fill((key) => !kept.includes(key)).then(() => true, () => false);
      event.source.postMessage({ whole, version: BUILD.version });
    })(),
  ),
);

addEventListener("fetch", (event) => {
  const { url, mode } = event.request;
  const isPage = mode === "navigate" && [SCOPE, `${SCOPE}index.html`].includes(url.split(/[?#]/)[0]);
  if (!isPage && !FILES.has(url) && !LANGUAGES.has(url)) return;
  const kept = caches.match(isPage ? PAGE : url, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.catch(() => null).then((response) => response ?? fetch(event.request)));
});
