// PyScript and Pyodide's loader as one file.
import { hooks } from "@pyscript/core";
import { loadPyodide as load } from "pyodide";
import { renderSVG } from "uqr";

const { downloads } = window.tussle;

// Here, not in a file of its own, which might be out of reach or replaced by the time that it is wanted.
window.tussle.qrSvg = (text) => renderSVG(text, { border: 4 });

hooks.worker.onBeforeRunAsync.clear(); // there is no worker, and this hook would need unsafe-eval
hooks.main.codeBeforeRun.clear(); // it only replaces input()

// PyScript logs a Python error and carries on, so a script that ends without `ready` has failed.
addEventListener("py:done", () => downloads.fail(new Error("Python stopped before the app was ready")), true);

// Starting is half a second of unbroken work on a phone's one thread, so it stops now and then for taps and frames.
const pause = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel(); // a timer would be slowed in a tab that is not in front
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

// The larger parts of what pyapp.main imports, each in a step of its own.
const IMPORTED_AHEAD = ["pyapp.browser.language", "pyapp.storage.store", "pyscript", "pyapp.ui.table.cards"];

async function importAhead({ interpreter }) {
  for (const name of IMPORTED_AHEAD) {
    await pause().then(() => interpreter._api.importlib.import_module(name).destroy()).catch(downloads.fail);
  }
  await pause();
}

if (BUILD.cuts) hooks.main.onReady.add(importAhead);

async function createPyodideModule(settings) {
  await downloads.glue;
  const module = await window.tussle.createPyodideModule(settings);
  await pause();
  return module;
}

window.tussle.loadPyodide = async (options) => {
  try {
    return await load({
      ...options,
      lockFileContents: BUILD.lockFile,
      createPyodideModule,
      fsInit: async (files) => {
        files.mkdir("/app");
        (await downloads.app).forEach((part, number) => files.writeFile(`/app/${number}`, new Uint8Array(part)));
        const catalogue = await downloads.catalogue;
        if (catalogue) files.writeFile("/catalogue.mo", new Uint8Array(catalogue));
      },
    });
  } catch (error) {
    downloads.fail(error);
    throw error;
  }
};
