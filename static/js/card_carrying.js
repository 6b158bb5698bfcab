// What a card takes with it over a reload, since its address stays the author's. No one place serves everywhere:
// a frame's storage may be blocked, and history.state is lost in a sandbox and in WebKit's frames.
const MARK = "tussle:carried:";

// The host page can write a frame's name, so only a card with no origin, which has nothing to protect, reads it.
const inName = {
  get: () => window.name.split(MARK)[1],
  set: (text) => (window.name = window.name.split(MARK)[0] + (text && MARK + text)),
};

const inHistory = {
  get: () => history.state?.carried,
  set(carried) {
    const state = { ...history.state, carried };
    history.replaceState(Object.values(state).some(Boolean) ? state : null, "");
  },
};

// Reading sessionStorage throws where it is blocked. A frame's name outlasts a reload, and tells like cards apart.
function inSession(storage = sessionStorage) {
  window.name ||= `tussle:${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  const key = `${MARK}${window.name}${location.hash}`;
  return { get: () => storage.getItem(key), set: (text) => (text ? storage.setItem(key, text) : storage.removeItem(key)) };
}

function somewhere() {
  try {
    return origin === "null" ? inName : inSession();
  } catch {
    return inHistory;
  }
}

// Once, so that it cannot go stale.
export function takeCarried() {
  const text = somewhere().get();
  if (text) somewhere().set("");
  return JSON.parse(text || "{}");
}

export function carry(more) {
  const text = JSON.stringify({ ...takeCarried(), ...more });
  somewhere().set(text);
}
