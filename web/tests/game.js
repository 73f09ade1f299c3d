// Plays the built site in Chromium, by the names of its controls. The game lists them as it does for `--ui-map`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { serve } from "../serve.js";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
// Far more than any battle needs: a player who gets this far is stuck.
const MOST_CHOICES = 600;
const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
// With no graphics card, WebGL is drawn in software.
const SOFTWARE = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

const { ALEATOR_SITE, ALEATOR_PROGRAM, CHROMIUM, SCREENSHOTS } = process.env;

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "aleator-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

// The desktop's program, with a home of its own.
export const desktop = (...args) =>
  execFileSync(ALEATOR_PROGRAM, args, { encoding: "utf8", env: { ...process.env, ALEATOR_HOME: scratch } });

export async function launch(flags = []) {
  const { server, address } = await serve(ALEATOR_SITE, 0);
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: [...QUIET, ...SOFTWARE, ...flags] });
  browser.on("disconnected", () => server.close());
  return { browser, address };
}

// A name that ends in `*` stands for any that begins so.
const matches = (pattern, name) => (pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern);

class View {
  constructor(json) {
    Object.assign(this, { controls: [], texts: [], facts: {} }, JSON.parse(json ?? "{}"));
  }
  all = (pattern) => this.controls.filter(([name]) => matches(pattern, name));
  placeOf = (pattern) => this.all(pattern).at(-1)?.[1];
  has = (pattern) => this.all(pattern).length > 0;
  says = (words) => this.texts.some(([text]) => text.includes(words));
  isOver = () => this.facts.overlay === "Result";
}

export class Game {
  errors = [];
  requests = [];

  // A new browser profile. `options` are Playwright's, for the screen and the language.
  static async create({ browser, address }, options = {}) {
    const context = await browser.newContext({ viewport: { width: 1024, height: 640 }, locale: "en-GB", ...options });
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await context.addInitScript(() => (globalThis.aleatorProbe = { wantsMap: true }));
    return new Game(await context.newPage(), address, options);
  }

  constructor(page, address, { hasTouch = false, deviceScaleFactor = 1 } = {}) {
    Object.assign(this, { page, address, hasTouch, scale: deviceScaleFactor });
    page.on("console", (message) => message.type() === "error" && this.errors.push(`${message.text()} ${message.location().url}`));
    // Bevy writes its errors as ordinary lines.
    page.on("console", (message) => message.text().startsWith("%cERROR") && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error.stack ?? String(error)));
    page.on("request", (request) => this.requests.push(request.url()));
  }

  async open(address = this.address) {
    await this.page.goto(address);
    return this.started();
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  async started() {
    return this.wait("the first screen", async (view) => view.controls.length > 0 && this.page.isHidden("#status"));
  }

  async view() {
    return new View(await this.page.evaluate(() => aleatorProbe.map));
  }

  async wait(forWhat, isReady) {
    for (const started = Date.now(); ; await sleep(20)) {
      const view = await this.view();
      if (await isReady(view)) return view;
      if (Date.now() - started > PATIENCE_MS) {
        await this.screenshot("failure");
        assert.fail(`waited for ${forWhat}\n${JSON.stringify(view)}\n${[...new Set(this.errors)].join("\n")}`);
      }
    }
  }

  waitFor = (control) => this.wait(control, (view) => view.has(control));
  waitForText = (words) => this.wait(words, (view) => view.says(words));
  asked = () => this.wait("a prompt or the result", (view) => view.facts.asked || view.isOver());

  // What was asked for in one frame is on screen in the frame after next.
  after = (earlier) => this.wait("its effect", (view) => view.facts.frames - earlier.facts.frames > 1);

  // Follows the control until it has stopped moving. Returns its place on the page.
  async pointAt(control) {
    for (;;) {
      const before = await this.waitFor(control);
      const place = before.placeOf(control);
      // The game ignores a quick second click if the pointer has not moved.
      this.nudge = 1 - (this.nudge ?? 0);
      const [x, y] = [place[0] / this.scale + this.nudge, place[1] / this.scale];
      if (!this.hasTouch) await this.page.mouse.move(x, y);
      const now = this.hasTouch && before.facts.lively === "false" ? before : await this.after(before);
      if (String(now.placeOf(control)) === String(place)) return [x, y];
    }
  }

  // Each of several controls, with ` > ` between, in turn.
  async click(controls) {
    for (const control of controls.split(" > ")) {
      const [x, y] = await this.pointAt(control);
      const { clicks } = (await this.view()).facts;
      await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.after(await this.wait("the click to arrive", (view) => view.facts.clicks !== clicks));
    }
  }

  async typeInto(field, text) {
    await this.click(field);
    await this.page.waitForSelector("#typing:focus", { state: "attached" });
    await this.page.keyboard.type(text);
    await this.waitForText(text);
  }

  // Does something, and waits for the battle to go on to its next step.
  async step(act) {
    const { stage } = (await this.asked()).facts;
    await act();
    return this.wait("the next step", (view) => view.isOver() || (view.facts.asked && view.facts.stage !== stage));
  }

  // Takes the game's own hint, which needs no key.
  takeAHint = () => this.step(() => this.click("Hint > Do it*"));

  async playToTheResult(choose = this.takeAHint) {
    for (let nth = 0; nth < MOST_CHOICES; nth++) {
      const view = await this.asked();
      if (view.isOver()) return view;
      await choose(view);
    }
    assert.fail("the battle did not end");
  }

  async download(controls) {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: PATIENCE_MS }), this.click(controls)]);
    const file = path.join(fs.mkdtempSync(path.join(scratch, "download-")), download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  async pick(controls, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser", { timeout: PATIENCE_MS }), this.click(controls)]);
    await chooser.setFiles(file);
  }

  async drop(file) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 500, y: 300, data });
  }

  // One finger rests for a second, and then the other comes towards it.
  async pinchIn() {
    const session = await this.page.context().newCDPSession(this.page);
    const touch = async (type, ...xs) => {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 150, id })) });
      await this.after(await this.view());
    };
    await touch("touchStart", 250, 450);
    await sleep(1000);
    for (const x of [440, 400, 360]) await touch("touchMove", 250, x);
    await touch("touchEnd");
  }

  async copyLink() {
    await this.click("Copy a link");
    await this.waitForText("The link is copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  // What IndexedDB holds, as text by path.
  stored() {
    return this.page.evaluate(async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("aleator"));
      const store = database.transaction("files").objectStore("files");
      const [paths, contents] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      database.close();
      return Object.fromEntries(paths.map((path, nth) => [path, new TextDecoder().decode(contents[nth])]));
    });
  }

  async screenshot(name) {
    if (SCREENSHOTS) await this.page.screenshot({ path: path.join(SCREENSHOTS, `${name}.png`) });
  }

  close = () => this.page.context().close();
}

// Plays `games` matches in a worker, as `aleator sim` would. Returns the checksum, and the seconds that it took.
export function simulate(page, ...args) {
  return page.evaluate(async (args) => {
    const url = (name) => new URL(name, document.querySelector("script[src]").src).href;
    const script = `
      import init, { simulate } from "${url("aleator.js")}";
      import { compileGame } from "${url("download.js")}";
      onmessage = async ({ data }) => {
        await init({ module_or_path: await compileGame(() => {}) });
        postMessage(data.map((args) => {
          const started = performance.now();
          return { checksum: simulate(...args).toString(16).padStart(16, "0"), seconds: (performance.now() - started) / 1000 };
        }));
      };`;
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
    worker.postMessage(args);
    return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data))).finally(() => worker.terminate());
  }, args);
}
