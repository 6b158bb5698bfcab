// Fetches Python and the app side by side, with real progress.
import { neighboursInterpreter } from "./card_neighbours.js";
import { Failure, damaged, refused, showStall, throwNotDownloaded, tooOld } from "./failures.js";
import { FILES } from "./files.js";
import { language } from "./language.js";
import { keepCopy, keepForOffline, keptCopy, servedOffline } from "./offline.js";

const STALL_MS = 8000;
const { wasm, stdlib, app, interpreter, runtime, glue, libraries } = FILES;
const totalSize = [wasm, stdlib, ...app].reduce((sum, { size }) => sum + size, 0);
const received = new Map();
let stallTimer;

function expectMore(isExpected = true) {
  clearTimeout(stallTimer);
  showStall(false);
  stallTimer = isExpected && setTimeout(showStall, STALL_MS, true);
}

async function showProgress(url, { body }) {
  const reader = body.getReader();
  for (let chunk, bytes = 0; (chunk = (await reader.read()).value); ) {
    received.set(url, (bytes += chunk.length));
    const total = [...received.values()].reduce((sum, each) => sum + each);
    document.getElementById("progress")?.setAttribute("value", total / totalSize);
    if (stallTimer) expectMore();
  }
}

async function fetched(url, cache) {
  const response = await fetch(url, { cache }).catch(throwNotDownloaded);
  if (!response.ok) throw refused(response.status);
  return response;
}

// Why a file that was served could not be used: it broke off, it is not ours, or else the browser is to blame.
async function explain({ url, size }, cause, cache) {
  const file = await (await fetched(url, cache)).blob().catch(throwNotDownloaded);
  const isBrowsersFault = cause instanceof SyntaxError || cause instanceof WebAssembly.CompileError;
  throw Object.assign(file.size === size && isBrowsersFault ? tooOld() : damaged(), { cause });
}

// A host may cache an error for as long as it would the file, so a second try goes past the cache.
function download(file, use) {
  const attempt = async (cache) => {
    const response = await fetched(file.url, cache);
    if (!servedOffline()) {
      showProgress(file.url, response.clone()).catch(() => {}); // whoever reads the original reports the break
      keepForOffline(file.url, response.clone());
    }
    return use(response);
  };
  return attempt("default")
    .catch(() => attempt("reload"))
    .catch((error) => (error instanceof Failure ? Promise.reject(error) : explain(file, error, "default")));
}

// Compiling needs this type, which not every host sends; the browser caches code only for the original.
const typed = (response, type) =>
  response.headers.get("content-type") === type ? response : new Response(response.body, { headers: { "content-type": type } });

const compiled = (response) => WebAssembly.compileStreaming(typed(response, "application/wasm"));
const unzipped = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

// The file only hands its code to its own element (see tools/bundle.mjs), to be run once `before` has happened.
function script(file, before) {
  const element = Object.assign(document.createElement("script"), { src: file.url, crossOrigin: "anonymous" });
  const loaded = new Promise((onload, onerror) => document.head.append(Object.assign(element, { onload, onerror })));
  const run = () => element.run?.() ?? Promise.reject(new SyntaxError(`${file.url} could not be read`));
  return Promise.all([loaded, before]).then(run).catch((error) => explain(file, error, "reload"));
}

function module(file) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: file.url }));
  return import(new URL(file.url, location)).catch((error) => explain(file, error, "reload"));
}

// A file that not everyone needs: a language, or a library for some pastes. It is kept only once it has been `read` whole.
async function library(name, read = unzipped) {
  const { url } = libraries[name];
  const attempt = async (response) => {
    const bytes = await read(response.clone());
    await keepCopy(url, response).catch(() => {});
    return bytes;
  };
  return keptCopy(url)
    .then(read)
    .catch(() => fetched(url, "default").then(attempt))
    .catch(() => fetched(url, "reload").then(attempt));
}

// With callbacks, for pyapp/browser/libraries.py.
const fetchLibrary = (name, done, failed) => void library(name).then(done, () => failed());

// Its catalogue for Python, once that and the page's words are both kept for offline use. English has neither.
export async function catalogueOf(language) {
  if (language === "en") return undefined;
  return (await Promise.all([library(language), library(`${language}-page`, (response) => response.text())]))[0];
}

// Promises of the compiled interpreter, the library, the app's parts and the scripts, and the way to get a library later.
export function startDownloads(parsed) {
  const downloads = {
    wasm: neighboursInterpreter()?.catch(() => download(wasm, compiled)) ?? download(wasm, compiled),
    stdlib: download(stdlib, unzipped),
    app: Promise.all(app.map((part) => download(part, unzipped))),
    catalogue: catalogueOf(language).catch(() => undefined), // English is better than no start
    interpreter: module(interpreter),
    runtime: script(runtime, parsed), // PyScript looks for its <script> as soon as it runs
    glue: script(glue),
  };
  expectMore();
  const stop = () => expectMore(false);
  Promise.all(Object.values(downloads)).then(stop, stop);
  return { ...downloads, fetchLibrary };
}
