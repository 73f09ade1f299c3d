// The page round the canvas: its status screen, its sound and the Korean font.

import { download } from "./download.js";

// The first frames only set up fonts and compile shaders.
const BLANK_FRAMES = 4;

let frames = 0;
const fonts = new Map();

export function showStatus(id) {
  const status = document.getElementById("status");
  for (const message of status.querySelectorAll(":scope > div")) message.hidden = message.id !== id;
  status.hidden = false;
}

// For another tab. It hides no failure that has been shown meanwhile.
export function showWaiting(isWaiting) {
  const [from, to] = isWaiting ? ["loading", "other-tab"] : ["other-tab", "loading"];
  if (!document.getElementById(from).hidden) showStatus(to);
}

// `aleatorProbe` is set only by the tests and the benchmark.
export function frameUpdated() {
  if (++frames === BLANK_FRAMES) {
    document.getElementById("status").hidden = true;
    document.getElementById("game").focus();
  }
  globalThis.aleatorProbe?.frameUpdated?.();
}

export function showUiMap(json) {
  globalThis.aleatorProbe.map = json;
}

// A browser keeps sound suspended until the player does something, and the audio library never resumes it.
export function wakeSoundOnInput() {
  globalThis.AudioContext &&= class extends AudioContext {
    constructor(options) {
      super(options);
      const wake = () => this.state !== "running" && this.resume();
      for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });
    }
  };
}

export function hangulFont(isBold) {
  const load = async () => {
    const bytes = await (await download(`Pretendard-${isBold ? "Bold" : "Regular"}.otf`)).arrayBuffer();
    // Some hosts answer with a page for a file that they lack.
    if (new TextDecoder().decode(bytes.slice(0, 4)) !== "OTTO") throw new Error("this is not the font");
    return bytes;
  };
  if (!fonts.has(isBold)) fonts.set(isBold, load());
  return fonts.get(isBold);
}
