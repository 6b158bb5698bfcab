// The host's page, and the other cards on it.
export const isPreview = window.name === "tussle:preview"; // in the Embed sheet, where it is as a new reader finds it
export const isAmongOthers = parent !== self && !isPreview;

// For the script in static/js/host/. Any page can hear it, so it is never a name, a score or a text.
export const tellHost = (message) => parent !== self && parent.postMessage(message, "*");

function* otherFrames(holder = top) {
  for (let index = 0; index < holder.length; index++) {
    if (holder[index] !== self) yield holder[index];
    yield* otherFrames(holder[index]);
  }
}

// A message reaches even a sandboxed card, and no other tab's.
export function tellNeighbours(message) {
  for (const frame of otherFrames()) frame.postMessage(message, "*");
}

// Cards keep one another up to date on a `topic`, with no storage and past the host's page. All frames hear that there
// is news, but only those of Tussle's own origin are told it when they ask. A sandbox's origin is "null".
export function shareWithNeighbours(topic, tell, hear) {
  addEventListener("message", (event) => {
    const { data, source } = event;
    if (event.origin !== origin || !source || source === parent || data?.tussleTopic !== topic) return;
    const reply = (message) => source.postMessage({ tussleTopic: topic, ...message }, origin === "null" ? "*" : origin);
    if (data.hasNews) reply({ asks: true });
    else if (data.asks) reply({ tells: tell() });
    else hear(data.tells);
  });
  tellNeighbours({ tussleTopic: topic, asks: true });
}

export const tellOfNews = (topic) => tellNeighbours({ tussleTopic: topic, hasNews: true });

function interpreterIn(frame) {
  try {
    return frame.document.documentElement.dataset.version === document.documentElement.dataset.version && frame.tussle.downloads.wasm;
  } catch {
    return undefined; // another site's frame, or a sandbox
  }
}

// The interpreter that a neighbour has downloaded and compiled: a private window's cache is too small to keep it.
// A clone shares the code, and lets the neighbour's page be freed.
export function neighboursInterpreter() {
  const compiled = [...otherFrames()].map(interpreterIn).find(Boolean);
  return compiled && new Promise((resolve, reject) => compiled.then(resolve, reject)).then((module) => structuredClone(module));
}

// Chromium takes half a minute to free the frames that the host's script has put away, but collects them at once
// when this much is asked for. The bytes are never written, so they take no memory themselves.
export function freeFormerNeighbours() {
  if (isAmongOthers && navigator.userAgentData) new ArrayBuffer(64 * 2 ** 20);
}
