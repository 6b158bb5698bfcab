// Runs freeze.py inside the Pyodide that trim.mjs wrote to OUTPUT: node freeze.mjs OUTPUT FOLDER_WITH_PYAPP [LIBRARIES]
// Bytecode must come from the very Python that will load it.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Left to itself, Node prints the whole minified line that threw.
process.on("uncaughtException", ({ message }) => {
  console.error(message);
  process.exit(1);
});

const [output, app, libraries] = process.argv.slice(2);
const pyodide = await loadPyodide({
  indexURL: output,
  stdLibURL: "node_modules/pyodide/python_stdlib.zip",
  lockFileURL: "node_modules/pyodide/pyodide-lock.json",
  env: { PYTHONPATH: "/project/tools/runtime:/project", PYTHONHASHSEED: "0" }, // the same bytes from every build
  async fsInit(files) {
    for (const [inside, root] of [["/project", "."], ["/app", app], ["/output", output], ["/libraries", libraries]]) {
      if (!root) continue;
      files.mkdir(inside);
      files.mount(files.filesystems.NODEFS, { root }, inside);
    }
  },
});
pyodide.runPython(readFileSync("tools/runtime/freeze.py", "utf8"));
