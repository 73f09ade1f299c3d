// Files in and out, and the fragment of the page's address.

// One more than the game reads, so that it refuses a larger file without the page loading all of it.
const MAX_BYTES = 32 * 2 ** 20 + 1;
const DOWNLOAD_MS = 60_000;

const received = [];
let link;

async function receive(files) {
  for (const file of [...files]) {
    // A folder cannot be read. The game refuses it by its name, or as empty.
    const bytes = await file.slice(0, MAX_BYTES).arrayBuffer().catch(() => []);
    received.push({ path: file.name, bytes: new Uint8Array(bytes) });
  }
}

export function listenForFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer.files);
  });
  // A page that is not on https has no clipboard, and bevy_egui does not check.
  navigator.clipboard ??= { writeText: async (text) => void prompt("Aleator", text) };
  const readLink = () => (link = location.hash.slice(1) || undefined);
  addEventListener("hashchange", readLink);
  readLink();
}

export function pickFiles() {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".zip,.json", multiple: true });
  input.onchange = () => receive(input.files);
  input.click();
}

export const takeFile = () => received.shift();

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function takeLink() {
  const taken = link;
  link = undefined;
  return taken;
}

export function showLink(fragment) {
  const address = Object.assign(new URL(location), { hash: fragment ?? "" });
  history.replaceState(null, "", address);
  // A page in another's frame may have neither the clipboard nor the address bar.
  if (fragment) navigator.clipboard.writeText(address).catch(() => prompt("Aleator", address));
}
