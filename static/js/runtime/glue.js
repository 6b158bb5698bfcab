// Pyodide's own JavaScript, for runtime.js to start it with. The build says which copy of it.
import createPyodideModule from "pyodide.asm.mjs";

window.tussle.createPyodideModule = createPyodideModule;
