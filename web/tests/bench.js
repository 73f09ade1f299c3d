// Prints the browser's figures in docs/performance.md.

import fs from "node:fs";
import path from "node:path";
import { desktop, Game, launch, scratch, simulate } from "./game.js";

const [GAMES, RUNS, REPLAYS] = [60, 3, 200];
const site = await launch();
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

// A task's time up to the end of the game's update. What follows that is drawing.
function watchTasks() {
  const updates = [];
  aleatorProbe.frameUpdated = () => updates.push(performance.now());
  aleatorProbe.tasks = [];
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) {
      const end = updates.find((time) => time >= startTime && time <= startTime + duration + 1);
      aleatorProbe.tasks.push({ outsideDrawing: end ? end - startTime : duration, duration });
    }
  }).observe({ type: "longtask" });
}

async function measureTasks() {
  const game = await Game.create(site, { viewport: { width: 1280, height: 900 } });
  await game.page.addInitScript(watchTasks);
  const stage = async (name, act) => {
    await act();
    await game.page.waitForTimeout(500);
    const tasks = await game.page.evaluate(() => aleatorProbe.tasks.splice(0));
    // A browser reports no task under 50 ms.
    const longest = (key) => Math.max(50, ...tasks.map((it) => it[key])).toFixed(0).padStart(6);
    console.log(`${name.padEnd(44)}${longest("outsideDrawing")}${longest("duration")}`);
  };
  const watch = async (choices, commands) => {
    await game.click(`Play > Scenarios > ${choices} > Who plays: Blue > Master* > Who plays: Red > Master* > Start the battle`);
    await game.wait("the battle", (view) => view.isOver() || view.facts.commands > commands);
  };
  console.log("The longest task in ms, at most: outside drawing, and with it");
  await stage("Loading", () => game.open());
  const sizes = await game.page.evaluate(() => ["navigation", "resource"].flatMap((it) => performance.getEntriesByType(it)).map((it) => it.encodedBodySize));
  await stage("The title and the settings", () => game.click("Settings > Instant > Back"));
  await stage("A skirmish between two masters", () => watch("Skirmish", Infinity));
  await stage("Its review", () => game.click("Was it the dice or me?").then(() => game.waitFor("Chance to win")));
  await game.click("Back > Title screen");
  await stage("A war between two masters", async () => {
    await game.click("Play > Scenarios > War > Start the battle");
    await game.wait("the battle", (view) => view.facts.commands > 40);
  });
  await game.click("Menu > Leave for the title screen");
  await stage("A player's cards and hints", async () => {
    await game.click("Play > Skirmish");
    for (let nth = 0; nth < 4; nth++) {
      if ((await game.asked()).facts.question === "Act") await game.click("enemy *");
      await game.takeAHint();
    }
  });
  await game.click("Menu > Leave for the title screen");
  await stage("The Workshop and its trial", async () => {
    await game.click("Create > Workshop > Firebolt > Copy > The file's text");
    await game.page.keyboard.press("Control+End");
    await game.after(await game.view());
    await game.page.keyboard.type("   ", { delay: 300 });
    await game.click("Run the trial");
    await game.waitForText("in 200 games");
  });
  await stage("The builder", () => game.click("Back > Fighter builder > More: STR > Add a weapon > Mace > Save > Back > Back"));
  await stage("The rulebook", () => game.click("Learn > Rulebook > Back > Back"));
  await stage("The gauntlet's camp", () => game.click("Play > Gauntlet > Begin a run > Choose for me > Back > Back"));
  const replay = Object.entries(await game.stored()).find(([path]) => path.startsWith("replays/"))[1];
  const copies = Array.from({ length: REPLAYS }, (_, nth) => path.join(scratch, `${nth}.json`));
  for (const copy of copies) fs.writeFileSync(copy, replay);
  await stage(`Importing and listing ${REPLAYS} replays`, async () => {
    await game.click("Saves and replays > Replays");
    await game.pick("Import a file", copies);
    await game.waitForText(`Imported ${REPLAYS - 1}.json`);
    await game.waitFor("Watch: *");
  });
  await stage("Changing to Korean", () => game.click("Back > Back > Settings > Korean").then(() => game.waitFor("뒤로")));
  console.log(`\nDownloaded to reach the title: ${megabytes(sizes.reduce((sum, size) => sum + size))}`);
  await game.close();
}

async function measureThinking() {
  const { page } = await Game.create(site);
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(site.address);
  console.log(`\n${GAMES} skirmishes between two \`normal\` seats, the best of ${RUNS} runs: browser, desktop, ratio`);
  for (const rules of ["classic", "tournament", "tactics"]) {
    const runs = Array(RUNS).fill(["skirmish", rules, "normal", GAMES]);
    const inBrowser = Math.min(...(await simulate(page, ...runs)).map((it) => it.seconds));
    const onDesktop = Math.min(...runs.map(() => {
      const started = performance.now();
      desktop("sim", "skirmish", "--rules", rules, "--seats", "normal,normal", "--games", GAMES, "--seed", 0, "--threads", 1);
      return (performance.now() - started) / 1000;
    }));
    console.log(`${rules.padEnd(12)}${inBrowser.toFixed(2)} s   ${onDesktop.toFixed(2)} s   ${(inBrowser / onDesktop).toFixed(2)}`);
  }
}

try {
  await measureTasks();
  await measureThinking();
} finally {
  await site.browser.close();
}
