// Fetches the game's module. It is compressed already and is given its type here, so a host needs no settings.

import initDecoder, { BrotliDecStream, BrotliStreamResultCode } from "./brotli_dec_wasm.js";
import { pause } from "./jobs.js";

const STEP_BYTES = 1 << 20;

export async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response;
}

// A URL for a copy of a script, so that a worker can start after the network has gone.
export async function keepScript(name) {
  return URL.createObjectURL(new Blob([await (await download(name)).text()], { type: "text/javascript" }));
}

// Browsers unpack Brotli only if a header says so, and gzip would be much larger.
function unpacker(onBytes) {
  const decoder = new BrotliDecStream();
  let code;
  return new TransformStream({
    async transform(chunk, stream) {
      do {
        const result = decoder.dec(chunk, STEP_BYTES);
        stream.enqueue(result.buf);
        onBytes(result.input_offset);
        [chunk, code] = [chunk.subarray(result.input_offset), result.code];
        result.free();
        await pause();
      } while (code === BrotliStreamResultCode.NeedsMoreOutput);
    },
    flush() {
      if (code !== BrotliStreamResultCode.ResultSuccess) throw new Error("the download was cut short");
    },
  });
}

// `onBytes` is told how many more bytes have come.
export async function compileGame(onBytes) {
  const [packed, decoder] = await Promise.all(["aleator.wasm.packed", "brotli_dec_wasm_bg.wasm"].map(download));
  await initDecoder({ module_or_path: await decoder.arrayBuffer() });
  const wasm = packed.body.pipeThrough(unpacker(onBytes));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}
