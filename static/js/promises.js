// For pyapp/browser/promises.py. Python can raise only an Error, and a browser may reject with anything.
const asError = (reason) => (reason instanceof Error ? reason : new Error(reason));

export function call(owner, method, settle, ...given) {
  new Promise((resolve) => resolve(owner[method](...given))).then(
    (value) => settle(false, value),
    (reason) => settle(true, asError(reason)),
  );
}
