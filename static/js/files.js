// The addresses and sizes of Python, the app and the libraries. The page names them, so that an update to one of them
// leaves this script as it is.
export const FILES = JSON.parse(document.querySelector("[name=tussle-files]").content);
