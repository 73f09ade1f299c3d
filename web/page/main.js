// Loads the game and starts it, or says why it cannot.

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

// The file is compressed already and is given its type here, so a host needs no settings.
async function compileGame() {
  const response = await fetch(new URL("aleator.wasm.deflate", import.meta.url));
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  const progress = document.querySelector("progress");
  const count = new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  const wasm = response.body.pipeThrough(count).pipeThrough(new DecompressionStream("deflate"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

async function start() {
  if (navigator.language.startsWith("ko")) document.documentElement.lang = "ko";
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) return showStatus("too-old");
  if (!hasWebGl2()) return showStatus("no-webgl");
  listenForFiles();
  wakeSoundOnInput();
  let module, game, files;
  try {
    const storage = openStorage((isWaiting) => showStatus(isWaiting ? "other-tab" : "loading"));
    [module, game, files] = await Promise.all([compileGame(), import("./aleator.js"), storage]);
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
