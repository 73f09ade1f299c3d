// Loads the game and starts it, or says why it cannot.

import { compileGame } from "./download.js";
import { listenForInput } from "./input.js";
import { startWorkers } from "./jobs.js";
import { showStatus, wakeSoundOnInput } from "./page.js";
import { listenForFiles } from "./sharing.js";
import { openStorage } from "./storage.js";

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

async function start() {
  if (navigator.language.startsWith("ko")) document.documentElement.lang = "ko";
  if (!globalThis.WebAssembly) return showStatus("too-old");
  if (!hasWebGl2()) return showStatus("no-webgl");
  listenForFiles();
  wakeSoundOnInput();
  let module, game, files;
  try {
    const storage = openStorage((isWaiting) => showStatus(isWaiting ? "other-tab" : "loading"));
    const progress = document.querySelector("progress");
    [module, game, files] = await Promise.all([compileGame((bytes) => (progress.value += bytes)), import("./aleator.js"), storage]);
  } catch (error) {
    console.error(error);
    return showStatus(error instanceof WebAssembly.CompileError ? "too-old" : "no-download");
  }
  const stop = () => showStatus("stopped");
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && stop());
  document.getElementById("game").addEventListener("webglcontextlost", stop);
  try {
    startWorkers(module, stop);
    listenForInput();
    await game.default({ module_or_path: module });
    await game.play(files, Boolean(globalThis.aleatorProbe?.wantsMap));
  } catch (error) {
    console.error(error);
    stop();
  }
}

start();
