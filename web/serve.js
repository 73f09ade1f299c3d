// Serves a folder to this machine alone, with none but the usual headers: node serve.js SITE PORT

import { once } from "node:events";
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };

export async function serve(site, port) {
  const server = http.createServer(async (request, response) => {
    try {
      // Parsing takes out every `..`, and nothing is decoded after it.
      const { pathname } = new URL(request.url, "http://localhost");
      const file = path.join(site, pathname === "/" ? "index.html" : pathname);
      const bytes = await fs.readFile(file);
      response.writeHead(200, { "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, address: `http://localhost:${server.address().port}/` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [site, port] = process.argv.slice(2);
  try {
    console.log(`Aleator is at ${(await serve(site, Number(port))).address} (Ctrl+C stops it)`);
  } catch (error) {
    console.error(`error: cannot serve on port ${port}: ${error.message}. Choose another with --port.`);
    process.exitCode = 1;
  }
}
