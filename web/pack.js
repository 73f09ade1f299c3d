// Puts the site together: node pack.js BOUND SITE, where BOUND holds what wasm-bindgen wrote.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants } from "node:zlib";

const [bound, site] = process.argv.slice(2);
const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const font = (name) => here(`node_modules/pretendard/dist/${name}`);
const decoder = (name) => here(`node_modules/brotli-dec-wasm/${name}`);

// The highest quality takes much longer.
const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };
const wasm = brotliCompressSync(fs.readFileSync(path.join(bound, "aleator_bg.wasm")), { params });
const copied = [
  path.join(bound, "aleator.js"),
  ...fs.readdirSync(here("page")).map((name) => here(`page/${name}`)),
  decoder("pkg/brotli_dec_wasm.js"),
  decoder("pkg/brotli_dec_wasm_bg.wasm"),
  font("public/static/Pretendard-Regular.otf"),
  font("public/static/Pretendard-Bold.otf"),
];
// Some hosts would add a header to a name that ends in .br.
const files = [["aleator.wasm.packed", wasm], ...copied.map((file) => [path.basename(file), fs.readFileSync(file)])];

// Named after its contents, so that no cache mixes the files of two builds.
const hash = files.reduce((sum, [, bytes]) => sum.update(bytes), createHash("sha256"));
const game = `game-${hash.digest("hex").slice(0, 12)}`;

for (const name of fs.readdirSync(site).filter((name) => /^game-[0-9a-f]{12}$/.test(name))) {
  fs.rmSync(path.join(site, name), { recursive: true });
}
fs.mkdirSync(path.join(site, game));
for (const [name, bytes] of files) fs.writeFileSync(path.join(site, game, name), bytes);
fs.cpSync(font("LICENSE.txt"), path.join(site, "licences/fonts/Pretendard.txt"));
fs.cpSync(decoder("LICENSE-MIT.txt"), path.join(site, "licences/brotli-dec-wasm.txt"));
const emblem = `data:image/svg+xml;base64,${fs.readFileSync(here("../assets/art/prop/emblem.svg"), "base64")}`;
const fields = { game, emblem, size: wasm.length };
const page = fs.readFileSync(here("index.html"), "utf8");
fs.writeFileSync(path.join(site, "index.html"), page.replace(/{{(\w+)}}/g, (_, name) => fields[name]));
