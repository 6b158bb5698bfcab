// In a sandbox, or with storage blocked, even naming localStorage throws. Python tells the player.
export function recall(key) {
  try {
    return localStorage.getItem(`tussle:${key}`);
  } catch {
    return null;
  }
}

export function hasCharacters() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("tussle:character:"));
  } catch {
    return false;
  }
}

const LONGEST_FORM = 40_000; // more than any real table: junk must not use up the history's room
const WHOLE_FORM = /^v=[123]&(.*)&end$/;

// A value that is torn, or from a newer version, is left as it is, and the form takes the next key.
function formKey(key = "form") {
  const value = recall(key);
  return value === null || WHOLE_FORM.test(value) ? key : formKey(`${key}+`);
}

export const recallForm = () => recall(formKey())?.match(WHOLE_FORM)[1];

function put(storageName, key, value) {
  try {
    window[storageName].setItem(`tussle:${key}`, value);
    return true;
  } catch {
    return false;
  }
}

// For the next visit, and for new tabs.
export const rememberForm = (query) => String(query).length <= LONGEST_FORM && put("localStorage", formKey(), `v=3&${query}&end`);

// For this tab, by the step of its history.
export const rememberStep = (step, state) => put("sessionStorage", `step:${step}`, JSON.stringify(state));

export function recallStep(step) {
  try {
    return JSON.parse(sessionStorage.getItem(`tussle:step:${step}`));
  } catch {
    return null;
  }
}

// What a wiki's cards know of their reader. Its keys are not the app's, so it is no part of a backup.
export function rememberForCards(name, value) {
  try {
    localStorage.setItem(`tussle-cards:${name}`, JSON.stringify(value));
  } catch {
    // the card itself, its neighbours and the host page still know
  }
}

export function recallForCards(name) {
  try {
    return JSON.parse(localStorage.getItem(`tussle-cards:${name}`)) ?? {};
  } catch {
    return {};
  }
}
