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

function passOn(event) {
  if (event.type === "keydown") {
    if (isText(event)) return;
    if (isForTheGame(event)) event.preventDefault();
  }
  canvas.dispatchEvent(new KeyboardEvent(event.type, event));
}

function tap(key) {
  for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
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
  field.onkeydown = field.onkeyup = passOn;
  field.addEventListener("compositionupdate", ({ data }) => typed.push({ kind: "composing", text: data }));
  field.addEventListener("compositionend", ({ data }) => typed.push({ kind: "composed", text: data }));
  field.addEventListener("beforeinput", (event) => {
    if (event.isComposing || event.inputType.includes("Composition")) return;
    event.preventDefault();
    // An on-screen keyboard may send these with no key.
    if (event.inputType === "insertText") typed.push({ kind: "text", text: event.data ?? "" });
    if (event.inputType === "insertLineBreak") tap("Enter");
    if (event.inputType === "deleteContentBackward") tap("Backspace");
  });
}
