// Puts the site together: node pack.js BOUND SITE, where BOUND holds what wasm-bindgen wrote.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";

const [bound, site] = process.argv.slice(2);
const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const font = (name) => here(`node_modules/pretendard/dist/${name}`);

const wasm = deflateSync(fs.readFileSync(path.join(bound, "aleator_bg.wasm")), { level: 9 });
const copied = [
  path.join(bound, "aleator.js"),
  ...fs.readdirSync(here("page")).map((name) => here(`page/${name}`)),
  here("../assets/art/prop/emblem.svg"),
  font("public/static/Pretendard-Regular.otf"),
  font("public/static/Pretendard-Bold.otf"),
];
const files = [["aleator.wasm.deflate", wasm], ...copied.map((file) => [path.basename(file), fs.readFileSync(file)])];

// Named after its contents, so that no cache mixes the files of two builds.
const hash = files.reduce((sum, [, bytes]) => sum.update(bytes), createHash("sha256"));
const game = `game-${hash.digest("hex").slice(0, 12)}`;

for (const name of fs.readdirSync(site).filter((name) => /^game-[0-9a-f]{12}$/.test(name))) {
  fs.rmSync(path.join(site, name), { recursive: true });
}
fs.mkdirSync(path.join(site, game));
for (const [name, bytes] of files) fs.writeFileSync(path.join(site, game, name), bytes);
fs.cpSync(font("LICENSE.txt"), path.join(site, "licences/fonts/Pretendard.txt"));
const page = fs.readFileSync(here("index.html"), "utf8");
fs.writeFileSync(path.join(site, "index.html"), page.replaceAll("{{game}}", game).replace("{{size}}", wasm.length));
