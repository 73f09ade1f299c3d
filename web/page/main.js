// Loads the game and starts it, or says why it cannot.

import { compileGame, keepScript } from "./download.js";
import * as input from "./input.js";
import * as jobs from "./jobs.js";
import * as page from "./page.js";
import * as sharing from "./sharing.js";
import * as storage from "./storage.js";

// What the game calls. It does not import them, as its workers have no use for them.
globalThis.aleatorPage = { ...input, ...jobs, ...page, ...sharing, ...storage };

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

async function play([module, bindings, worker, files]) {
  const stop = () => page.showStatus("stopped");
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && stop());
  document.getElementById("game").addEventListener("webglcontextlost", stop);
  try {
    jobs.startWorkers(module, { bindings, worker }, stop);
    input.listenForInput();
    const game = await import(bindings);
    await game.default({ module_or_path: module });
    await game.play(files, Boolean(globalThis.aleatorProbe?.wantsMap));
  } catch (error) {
    console.error(error);
    stop();
  }
}

function start() {
  if (navigator.language.startsWith("ko")) document.documentElement.lang = "ko";
  if (!globalThis.WebAssembly) return page.showStatus("too-old");
  if (!hasWebGl2()) return page.showStatus("no-webgl");
  sharing.listenForFiles();
  page.wakeSoundOnInput();
  const progress = document.querySelector("progress");
  Promise.all([
    compileGame((bytes) => (progress.value += bytes)),
    keepScript("aleator.js"),
    keepScript("worker.js"),
    storage.openStorage((isWaiting) => page.showWaiting(isWaiting)),
  ]).then(play, (error) => {
    console.error(error);
    page.showStatus(error instanceof WebAssembly.CompileError ? "too-old" : "no-download");
  });
}

start();
