// How far the reader has got on this page: each card's result, since they last started over. It is in the wiki's storage.
var unsaved = {}; // by page, where that storage is blocked or full

// Of the query, only what names a page counts: not what a chat, or the wiki's own search, adds to an address.
export var page = () => `tussle-page:${location.pathname}${(location.search.match(/[?&](title|id|p|page|page_id)=[^&]*/g) || []).join("")}`;

// It outlasts edits to the rest of the page, and tells the card nothing of where it is.
export function idFor(address, copiesBefore) {
  var text = `${page()} ${address} ${copiesBefore}`;
  return Array.from(text).reduce((hash, sign) => (Math.imul(hash, 31) + sign.codePointAt(0)) >>> 0, 0).toString(36);
}

export function readProgress() {
  var progress = { since: 0, results: {} };
  try {
    return unsaved[page()] || Object.assign(progress, JSON.parse(localStorage.getItem(page())));
  } catch (blocked) {
    return progress;
  }
}

function keep(progress) {
  try {
    localStorage.setItem(page(), JSON.stringify(progress));
    delete unsaved[page()];
  } catch (blockedOrFull) {
    unsaved[page()] = progress;
  }
}

export function keepResult(id, result) {
  var progress = readProgress();
  progress.results[id] = result;
  delete progress.before;
  keep(progress);
}

// What was there `before` is kept until the next result.
export function startOver() {
  var progress = readProgress();
  keep({ since: Date.now(), results: {}, before: { since: progress.since, results: progress.results } });
}

// `at` tells the cards that this is later than the start that it undoes.
export function undoStart() {
  var before = readProgress().before;
  if (before) keep({ since: before.since, results: before.results, at: Date.now() });
}
