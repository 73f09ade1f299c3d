// Keeps the browser from acting on input that is the game's, and takes typing through a hidden field.

const typed = [];
let canvas, field;
let isTyping = false;

export const isMac = () => /Mac|iPad|iPhone/.test(navigator.userAgent);

export const takeTyping = () => typed.shift();

// With no place, nothing is being typed.
export function placeCaret(x, y) {
  isTyping = x !== undefined;
  if (!isTyping) {
    if (document.activeElement === field) canvas.focus();
    return;
  }
  Object.assign(field.style, { left: `${x}px`, top: `${y}px` });
  if (document.activeElement === canvas) field.focus({ preventScroll: true });
}

// Reloading, the clipboard, tabs and the function keys stay the browser's.
function isForTheGame({ key, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey) return /^(a|y|z| |Arrow.*|Backspace|Delete|Home|End)$/i.test(key);
  return !altKey && !/^F([2-9]|1\d)$/.test(key);
}

// The field turns these into text by itself.
function isText(event) {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  const isComposed = event.isComposing || event.keyCode === 229 || event.key === "Dead";
  return isComposed || ([...event.key].length === 1 && !isShortcut);
}

function typeKey({ key, code = "", shiftKey = false, ctrlKey = false, altKey = false, metaKey = false }) {
  // Under a layout with no Latin letters, a shortcut goes by the key's place.
  const text = code.startsWith("Key") && !/^[ -~]$/.test(key) ? code.at(-1) : key;
  typed.push({ kind: "key", text, shiftKey, ctrlKey, altKey, metaKey });
}

// Keys join the text in one queue, so that neither overtakes the other.
function onKey(event) {
  if (event.type === "keyup" || /^(Shift|Control|Alt|Meta)$/.test(event.key)) {
    canvas.dispatchEvent(new KeyboardEvent(event.type, event));
  } else if (!isText(event) && (event.altKey || isForTheGame(event))) {
    event.preventDefault();
    typeKey(event);
  }
}

function onClipboard(event) {
  event.preventDefault();
  // Or bevy_egui would pass it on as well.
  event.stopPropagation();
  typed.push({ kind: event.type, text: event.clipboardData.getData("text/plain").replaceAll("\r\n", "\n") });
}

export function listenForInput() {
  [canvas, field] = ["game", "typing"].map((id) => document.getElementById(id));
  canvas.addEventListener("keydown", (event) => isForTheGame(event) && event.preventDefault());
  for (const type of ["contextmenu", "wheel"]) canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });

  // To the game, the canvas and the field are one window.
  for (const type of ["focus", "blur"]) {
    const hide = (event) => {
      if ([canvas, field].includes(event.relatedTarget)) event.stopImmediatePropagation();
      else if (event.target === field) canvas.dispatchEvent(new FocusEvent(type));
    };
    addEventListener(type, hide, { capture: true });
  }
  // Some tablets show their keyboard only if the focus comes during a tap.
  canvas.addEventListener("click", () => isTyping && field.focus({ preventScroll: true }));
  field.onkeydown = field.onkeyup = onKey;
  field.oncopy = field.oncut = field.onpaste = onClipboard;
  field.addEventListener("compositionupdate", ({ data }) => typed.push({ kind: "composing", text: data }));
  field.addEventListener("compositionend", ({ data }) => typed.push({ kind: "composed", text: data }));
  // An on-screen keyboard would take up old words again. Emptying it sooner would cut into the next syllable.
  field.addEventListener("keyup", (event) => event.isComposing || (field.value = ""));
  field.addEventListener("beforeinput", (event) => {
    if (event.isComposing || event.inputType.includes("Composition")) return;
    event.preventDefault();
    // An on-screen keyboard may send these with no key.
    if (event.inputType === "insertText") typed.push({ kind: "text", text: event.data ?? "" });
    if (event.inputType === "insertLineBreak") typeKey({ key: "Enter" });
    if (event.inputType === "deleteContentBackward") typeKey({ key: "Backspace" });
  });
}
