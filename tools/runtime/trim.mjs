// Writes Pyodide's wasm and its JavaScript without what only native packages need: node trim.mjs FOLDER
//
// Pyodide can link such packages at run time, so its wasm exports 8,500 symbols, and its JavaScript holds all of
// Emscripten's library (OpenGL, SDL, audio) and registers every symbol at each start. Tussle links nothing.
// No code or data of the wasm changes, only its list of exports.
import { readFileSync, writeFileSync } from "node:fs";
import { transform } from "esbuild";

const [output] = process.argv.slice(2);
const pyodideFile = (name) => readFileSync(`node_modules/pyodide/${name}`);
const wasm = pyodideFile("pyodide.asm.wasm");
const loader = pyodideFile("pyodide.mjs").toString();

const OPENING = "async function _createPyodideModule(moduleArg={}){";
const CLOSING = "return moduleRtn}export default _createPyodideModule;";
// Found by its name as a string; counted by the benchmark.
const ALSO_USED = "_main ___main_argc_argv __hiwire_num_refs _hiwire_num_refs";

function patch(text, pattern, replacement) {
  const patched = text.replace(pattern, replacement);
  if (patched === text) throw new Error(`Pyodide's JavaScript no longer holds ${pattern}`);
  return patched;
}

const namesIn = (text, pattern) => new Set(text.match(pattern));

// Of the functions offered to the wasm, those that it imports. It takes the address of every OpenGL function too.
function withOwnImportsOnly(code) {
  const imported = new Set(WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name));
  const kept = new Set();
  code = patch(code, /(?<=var wasmImports=\{)[^}]*/, (list) =>
    list.split(",").flatMap((entry) => {
      const [name, variable = name] = entry.split(":");
      if (!imported.has(name)) return [];
      if (name.startsWith("emscripten_gl")) return `${name}:noOpenGL`;
      kept.add(variable);
      return entry;
    }),
  );
  code = patch(code, /(?<=[;}])([\w$]+)\.sig="\w+";/g, (statement, variable) => (kept.has(variable) ? statement : ";"));
  return `var noOpenGL=()=>abort("Tussle is built without OpenGL");noOpenGL.sig="v";${code}`;
}

// The names that the code holds on `Module` for others to use, less those that nothing reads as a property.
function withUsedPropertiesOnly(code) {
  const SHARING = /(?<=[;}])Module\["([\w$]+)"\]=\1;/g;
  const read = namesIn(code.replace(SHARING, "") + loader, /(?<=\.|Module\[")[\w$]+/g);
  return patch(code, SHARING, (statement, name) => (read.has(name) ? statement : ";"));
}

// esbuild drops unused declarations only at the top level, so the function's body stands there meanwhile.
async function withoutUnusedCode(body) {
  const options = { format: "esm", treeShaking: true, minifyWhitespace: true, legalComments: "none" };
  const { code } = await transform(`${body}RESULT(moduleRtn)`, options);
  return patch(code, /RESULT\(moduleRtn\);\s*$/, "");
}

async function trimJavaScript(code) {
  code = patch(patch(code, OPENING, ""), CLOSING, "");
  code = patch(code, "updateGOT(origExports);", "");
  code = patch(code, "updateTableMap(0,wasmTable.length)", "");
  code = patch(code, /(?<=[=;]|return )eval\(/g, "(0,eval)("); // a direct eval would keep every name alive
  let assignments;
  code = patch(code, /(?<=function assignWasmExports\(wasmExports\)\{)[^}]*/, (list) => {
    assignments = list.split(";");
    return "ASSIGN_EXPORTS(wasmExports)";
  });
  code = await withoutUnusedCode(withUsedPropertiesOnly(withOwnImportsOnly(code)));

  const used = namesIn(`${code} ${loader} ${ALSO_USED}`, /[\w$]+/g);
  const isUsed = (assignment) => assignment.match(/[\w$]+(?=(?:"\])?=)/g).some((name) => used.has(name));
  const kept = assignments.filter(isUsed).join(";");
  // A variable that was dropped as unused is not assigned either.
  const declared = kept.replace(/(?<=^|;)([\w$]+)=/g, (assignment, name) => (isDeclared(code, name) ? assignment : ""));
  code = patch(code, /ASSIGN_EXPORTS\((\w+)\)/, (_, exports) => declared.replaceAll("wasmExports", exports));
  return OPENING + code + CLOSING;
}

const isDeclared = (code, name) => new RegExp(`(?:var |,)${name}[,;]`).test(code);

function leb128(number) {
  return number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >>> 7)];
}

// https://webassembly.github.io/spec/core/binary/modules.html#export-section
function withExportsOnly(wanted) {
  const EXPORT_SECTION = 7;
  let at = 8;
  const number = () => (wasm[at] < 128 ? wasm[at++] : (wasm[at++] & 127) + 128 * number());
  const skipSized = () => {
    const size = number();
    at += size;
    return wasm.subarray(at - size, at);
  };
  while (wasm[at++] !== EXPORT_SECTION) skipSized();
  const before = wasm.subarray(0, at);
  number(); // the section's size
  const kept = [];
  for (let left = number(); left--; ) {
    const start = at;
    const name = skipSized().toString();
    at++; // its kind
    number(); // its index
    if (wanted.has(name)) kept.push(wasm.subarray(start, at));
  }
  const section = Buffer.concat([Buffer.from(leb128(kept.length)), ...kept]);
  return Buffer.concat([before, Buffer.from(leb128(section.length)), section, wasm.subarray(at)]);
}

const code = await trimJavaScript(pyodideFile("pyodide.asm.mjs").toString());
writeFileSync(`${output}/pyodide.asm.mjs`, code);
writeFileSync(`${output}/pyodide.asm.wasm`, withExportsOnly(namesIn(code, /(?<=wasmExports\d?(?:\.|\["))[\w$]+/g)));
