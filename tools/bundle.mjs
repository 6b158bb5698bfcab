// Bundles one entry with esbuild: node tools/bundle.mjs ENTRY FORMAT BUILD_JSON
// Prints JSON with the code, and the folders of the packages that went into it.
import { resolve } from "node:path";
import { build } from "esbuild";

const [entry, format, settings] = process.argv.slice(2);
const { cuts, glue } = JSON.parse(settings);
const isRuntime = entry.endsWith("runtime/runtime.js");
const isGlue = entry.endsWith("runtime/glue.js");
const isForHost = entry.endsWith("host/embed.js"); // an admin reads it before pasting it into a wiki
// As tools/head.py tells the player. Syntax that these lack is rewritten, such as nested rules in CSS.
const OLDEST_BROWSERS = ["safari17", "chrome117", "firefox121"];

// PyScript is bundled from its published source, less its plugins, workers, archives and package cache.
const UNUSED = [/^\.\/stdlib\.js$/, /^\.\/plugins\.js$/, /^@webreflection\/idb-map/, /^\.\/xworker\.js$/];
const NEVER_LOADED = [/3rd-party\//, /plugins\/donkey/, /pyodide_graph/];
const PYSCRIPT_AS_PUBLISHED = { alias: { "@pyscript/core": "./node_modules/@pyscript/core/dist/core.js" } };

// Chromium compiles the whole of a plain script when the offline copy is made, but a module anew at every start.
// static/js/downloads.js calls `run`.
const AS_A_PLAIN_SCRIPT = {
  banner: { js: 'document.currentScript.run = (async function () { "use strict";' },
  footer: { js: "});" },
  define: { BUILD: settings, "import.meta": "{}", "import.meta.url": "location.href" },
  external: ["node:*", "ws"], // for Pyodide in Node
  logLevel: "error", // the warnings are about Emscripten's code
};

const trimPyScript = {
  name: "trim-pyscript",
  setup(bundler) {
    const unmatched = new Set([...UNUSED, ...NEVER_LOADED]);
    const cut = (filter, result) =>
      bundler.onResolve({ filter }, ({ path, importer }) => {
        // Polyscript has two files of this name; only the worker's own code is left out.
        if (path === "./xworker.js" && !/worker.class\.js$/.test(importer)) return null;
        unmatched.delete(filter);
        return result;
      });
    for (const filter of NEVER_LOADED) cut(filter, { external: true });
    for (const filter of UNUSED) cut(filter, { path: resolve("static/js/runtime/unused.js") });
    bundler.onEnd(() => ({ errors: [...unmatched].map((filter) => ({ text: `PyScript no longer imports ${filter}` })) }));
  },
};

const { outputFiles, metafile } = await build({
  entryPoints: [entry],
  bundle: true,
  minify: !isForHost,
  write: false,
  metafile: true,
  format,
  charset: "utf8",
  legalComments: "none",
  define: { BUILD: settings },
  target: isForHost || entry.endsWith("inline.js") ? "es5" : OLDEST_BROWSERS,
  ...((isRuntime || isGlue) && AS_A_PLAIN_SCRIPT),
  ...(isGlue && { alias: { "pyodide.asm.mjs": glue } }),
  ...(isRuntime && { inject: ["static/js/runtime/prefetched.js"] }),
  ...(isRuntime && (cuts ? { plugins: [trimPyScript] } : PYSCRIPT_AS_PUBLISHED)),
});

const { inputs } = Object.values(metafile.outputs)[0];
if (isRuntime && !inputs["static/js/runtime/prefetched.js"]?.bytesInOutput) {
  throw new Error("Pyodide's loader no longer downloads through what prefetched.js replaces");
}
const bundled = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput);
const packages = bundled.flatMap((path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
console.log(JSON.stringify({ code: outputFiles[0].text, packages: [...new Set(packages)] }));
