// The built site in real Chromium. Every test also fails on any error in the console.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { desktop, Game, launch, scratch, simulate } from "./game.js";

const site = await launch();
after(() => site.browser.close());

const project = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const filesIn = (stored, folder) => Object.keys(stored).filter((path) => path.startsWith(folder));

// `play` is given a function that makes a new player, with a browser profile of their own. `flags` are Chromium's.
function playing(name, play, flags) {
  test(name, async () => {
    const [games, host] = [[], flags ? await launch(flags) : site];
    try {
      await play(async (options) => games[games.push(await Game.create(host, options)) - 1]);
      assert.deepEqual(games.flatMap((game) => game.errors), []);
    } finally {
      for (const game of games) await game.close();
      if (flags) await host.browser.close();
    }
  });
}

async function hurry(game) {
  await game.click("Settings > Instant > Reduced motion > Back");
}

async function setUpDuel(game, seed) {
  await game.click("Play > Scenarios > Duel");
  await game.typeInto("Seed", seed);
}

playing("a duel is played to its end with sound, is reviewed, and its replay holds on the desktop", async (player) => {
  const game = await player();
  await game.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      globalThis.isHeard ||= this.context.state === "running" && this.buffer.getChannelData(0).some((it) => it !== 0);
      start.apply(this, args);
    };
  });
  await game.open();
  await hurry(game);
  await setUpDuel(game, "5");
  await game.click("Start the battle");
  await game.playToTheResult();
  assert.ok(await game.page.evaluate(() => globalThis.isHeard));
  await game.click("Was it the dice or me?");
  await game.waitFor("Chance to win");
  await game.screenshot("review");
  await game.click("Back > Title screen > Play > Saves and replays");
  const replay = await game.download("Export: Duel");
  assert.ok(JSON.parse(fs.readFileSync(replay)).outcome);
  desktop("replay", "--verify", replay);
  assert.deepEqual(game.requests.filter((url) => url.endsWith(".otf")), []);
});

playing("a reload in the middle of a roll loses nothing", async (player) => {
  const game = await player();
  await game.open();
  await setUpDuel(game, "5");
  await game.click("Start the battle");
  await game.step(() => game.click("enemy *"));
  const place = await game.pointAt("Move + Sword*");
  // The page reloads itself in the very frame that takes the strike, after the move, while its dice are still to be shown.
  await game.page.evaluate(() => {
    const before = Number(JSON.parse(aleatorProbe.map).facts.commands);
    aleatorProbe.frameUpdated = () => queueMicrotask(() => {
      const { commands } = JSON.parse(aleatorProbe.map).facts;
      if (commands < before + 2) return;
      aleatorProbe.frameUpdated = undefined;
      sessionStorage.commands = commands;
      location.reload();
    });
  });
  await Promise.all([game.page.waitForEvent("load"), game.page.mouse.click(...place)]);
  await game.started();
  const [stored, commands] = [await game.stored(), await game.page.evaluate(() => Number(sessionStorage.commands))];
  const save = JSON.parse(stored[filesIn(stored, "saves/")[0]]);
  assert.match(JSON.stringify(save.steps[commands]), /"AttackRolled".*"faces"/);
  await game.click("Continue");
  await game.wait("the battle", (view) => view.facts.commands >= commands);
});

playing("a Workshop spell is written, measured, kept, cast, and shared by a link that installs nothing unasked", async (player) => {
  const maker = await player({ viewport: { width: 1280, height: 900 } });
  await maker.open();
  await hurry(maker);
  await maker.click("Create > Workshop > Firebolt");
  await maker.typeInto("A new name", "Zap");
  await maker.click("Copy > The file's text");
  await maker.page.evaluate(() => navigator.clipboard.writeText(" pasted"));
  // Faster than frames come, so text and keys have to keep their order.
  for (const key of ["Control+End", "/", "/", "Enter", "/", "/", "x", "Backspace", "Control+v"]) await maker.page.keyboard.press(key);
  await maker.waitForText("//\n// pasted");
  await maker.reload();
  assert.match((await maker.stored())["mods/workshop/spells/zap.spell.ron"], /"Zap".*\n\/\/\n\/\/ pasted$/s);
  // Stopping a trial ends its worker, and the next must start with no network.
  await maker.page.context().setOffline(true);
  await maker.click("Create > Workshop > Run the trial > Stop > Run the trial > Stop > Run the trial > Stop > Run the trial");
  await maker.waitForText("in 200 games");
  await maker.page.context().setOffline(false);
  await maker.screenshot("workshop");
  const link = await maker.copyLink();
  await maker.click("Try it in a battle");
  await maker.step(() => maker.click("enemy *"));
  await maker.step(() => maker.click("Zap 3+*"));
  await maker.click("Log");
  await maker.wait("the cast", (view) => view.texts.some(([text]) => /casts Zap/.test(text)));
  await maker.page.goto("about:blank");

  const friend = await player();
  await friend.open(link);
  await friend.waitForText("Zap 3+");
  await friend.screenshot("spell link");
  await friend.click("Not now");
  assert.deepEqual(filesIn(await friend.stored(), "mods/"), []);
  await friend.page.goto(link.slice(0, -40));
  await friend.waitForText("cut short");
  await friend.page.goto(link);
  await friend.click("Install it > Create > Workshop");
  await friend.waitFor("Zap");
});

playing("a battle's link opens the same battle for a friend", async (player) => {
  const maker = await player();
  await maker.open();
  await setUpDuel(maker, "77");
  await maker.click("Who plays: Red > Human");
  const link = await maker.copyLink();
  await maker.page.goto("about:blank");
  const friend = await player();
  await friend.open(link);
  await friend.waitForText("Seed 77");
  await friend.screenshot("battle link");
  await friend.click("Start the battle");
  const sides = [(await friend.asked()).facts.asked, (await friend.step(() => friend.click("End turn"))).facts.asked];
  assert.deepEqual(sides.sort(), ["Blue", "Red"]);
  assert.equal(friend.page.url(), site.address);
});

playing("the desktop's zips, saves and runs go in, and come out as files that it reads", async (player) => {
  const [game, zip] = [await player(), path.join(scratch, "bog.zip")];
  desktop("export", project("example-mod"), zip);
  await game.open();
  await game.click("Create > Mods");
  await game.pick("Install a zip", zip);
  await game.waitFor("Load: *");
  await game.screenshot("mods");
  await game.reload();
  const exported = await game.download("Create > Mods > Export a zip");
  assert.equal(path.basename(exported), "bog.zip");
  desktop("sim", "bog-ambush", "--mods", exported, "--seats", "easy,easy", "--games", "1");

  await game.click("Back > Back > Play > Saves and replays");
  await game.pick("Import a file", [project("README.md"), project("tests/fixtures/format-1/classic-replay.json")]);
  await game.wait("both notices", (view) => view.says("this is not a mod's .zip") && view.says("Imported classic-replay.json"));
  for (const [name, button] of [["tournament-save.json", "Export: *"], ["run.json", "Back > Gauntlet > Export: *"]]) {
    const file = project(`tests/fixtures/format-1/${name}`);
    await game.drop(file);
    await game.waitForText(`Imported ${name}`);
    await game.screenshot(name);
    assert.deepEqual(fs.readFileSync(await game.download(button)), fs.readFileSync(file));
  }
});

playing("a second tab waits for the first to close, and then has its files", async (player) => {
  const first = await player();
  await first.open();
  const second = new Game(await first.page.context().newPage(), site.address);
  await second.page.goto(site.address);
  await second.page.getByText("open in another tab").waitFor();
  await second.screenshot("second tab");
  await first.page.bringToFront();
  await hurry(first);
  await first.page.close();
  await second.started();
  await second.click("Play > Scenarios");
  await second.wait("the settings", async () => /Instant.*tutorial_answered: true|tutorial_answered: true.*Instant/s.test((await second.stored())["settings.ron"]));
  assert.deepEqual(second.errors, []);
});

playing("full storage is told of and overwrites nothing, and saving goes on once there is room", async (player) => {
  const game = await player();
  const session = await game.page.context().newCDPSession(game.page);
  const limitTo = (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.address).origin, quotaSize });
  await limitTo(200_000);
  await game.open();
  await hurry(game);
  const before = await game.stored();
  const [folder, zip] = ["large", "large.zip"].map((name) => path.join(scratch, name));
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, "mod.ron"), `// ${randomBytes(400_000).toString("base64")}\n(format: 1)`);
  desktop("export", folder, zip);
  await game.drop(zip);
  await game.waitForText("storage is full");
  await game.click("Play > Scenarios");
  await game.screenshot("full");
  assert.deepEqual(await game.stored(), before);
  await limitTo(undefined);
  await game.wait("the notice to go", (view) => !view.says("storage is full"));
  assert.deepEqual(Object.keys(await game.stored()), ["mods/large.zip", "settings.ron"]);
});

playing("forbidden storage is told of, and the game still plays", async (player) => {
  const game = await player();
  await game.page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await game.open();
  await game.waitForText("does not let the game save");
  await game.click("Done > Play > Tactics*");
  await game.takeAHint();
});

playing("on a tablet a duel is played by touch alone, and the game follows the screen", async (player) => {
  const game = await player({ viewport: { width: 600, height: 375 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
  const pixels = () => game.page.$eval("canvas", (canvas) => String([canvas.width, canvas.height]));
  await game.open();
  await hurry(game);
  await setUpDuel(game, "5");
  await game.click("Start the battle");
  const cellWidth = (view) => view.placeOf("cell 6,7")[0] - view.placeOf("cell 5,7")[0];
  const before = cellWidth(await game.asked());
  await game.pinchIn();
  await game.wait("the zoom", (view) => cellWidth(view) < before * 0.8);
  let attacks = 0;
  await game.playToTheResult(async (view) => {
    if (view.facts.question !== "Act" || attacks > 0) return game.takeAHint();
    const card = await game.step(() => game.click("enemy *"));
    const [attack] = card.controls.find(([name]) => name.includes("Sword, ")) ?? [];
    if (!attack) return game.click("Close").then(game.takeAHint);
    attacks++;
    await game.click(attack);
    // Unless it was the choice that the card had marked, the first tap only shows what it means.
    if ((await game.view()).facts.commands === view.facts.commands) await game.step(() => game.click(attack));
  });
  assert.equal(attacks, 1);
  await game.page.setViewportSize({ width: 400, height: 560 });
  await game.wait("the canvas to follow", async () => (await pixels()) === "800,1120");
  await game.click("Title screen");
  await game.screenshot("portrait");
  // An emulated pixel ratio alone does not reach a canvas.
}, ["--force-device-scale-factor=2"]);

playing("Korean is read in a font that is fetched for it, and typed through an input method", async (player) => {
  const game = await player({ locale: "ko-KR" });
  await game.open();
  assert.equal(game.requests.filter((url) => url.endsWith(".otf")).length, 2);
  await game.click("플레이 > 2인 대전 > 플레이어 1");
  await game.page.waitForSelector("#typing:focus", { state: "attached" });
  const session = await game.page.context().newCDPSession(game.page);
  for (const syllable of [["ㅎ", "하", "한"], ["ㄱ", "겨", "결"]]) {
    for (const text of syllable) await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await session.send("Input.insertText", { text: syllable.at(-1) });
  }
  await game.wait("the name", (view) => view.texts.some(([text]) => text === "한결"));
  await game.screenshot("korean");
});

playing("the lessons, the builder, the gauntlet and a series all play, and a run lasts", async (player) => {
  const game = await player();
  await game.open();
  await hurry(game);
  await game.click("Create > Fighter builder > Roll stats > Save");
  await game.waitFor("Your roster (1)");
  await game.click("Back > Back > Play > First lesson");
  await game.wait("the lesson", (view) => view.facts.screen === "Battle");
  await game.reload();
  await game.click("Play > Two players > Ready-made > Start");
  await game.takeAHint();
  await game.reload();
  await game.click("Play > Gauntlet > Begin a run > Choose for me > To the bout");
  const { commands } = (await game.takeAHint()).facts;
  await game.reload();
  await game.click("Continue > Back to the bout");
  assert.equal((await game.asked()).facts.commands, commands);
});

playing("one seed gives the same match as on the desktop", async (player) => {
  const { page } = await player();
  // Any page of the site will do, and this one draws nothing.
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(site.address);
  const seats = [["random", 20], ["novice", 4], ["normal", 4], ["hard", 4], ["master", 1]];
  const series = ["classic", "tournament", "tactics"].flatMap((rules) => seats.map((seat) => ["skirmish", rules, ...seat]));
  series.push(["war", "classic", "normal", 2], ["escort", "classic", "hard", 2]);
  const onDesktop = series.map(([scenario, rules, seat, games]) =>
    JSON.parse(desktop("sim", scenario, "--rules", rules, "--seats", `${seat},${seat}`, "--games", games, "--seed", 0, "--json")).checksum);
  assert.deepEqual((await simulate(page, ...series)).map((it) => it.checksum), onDesktop);
});

playing("a browser with no WebGL2 is told so, and downloads nothing", async (player) => {
  const game = await player();
  await game.page.goto(game.address);
  await game.page.getByText("needs WebGL2").waitFor();
  assert.deepEqual(game.requests.filter((url) => url.includes(".wasm")), []);
}, ["--disable-webgl2"]);
