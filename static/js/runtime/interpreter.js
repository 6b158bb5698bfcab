// What PyScript imports as its interpreter, which must be a module. The rest is in runtime.js.
export const version = BUILD.version;
export const loadPyodide = (options) => window.tussle.loadPyodide(options);
