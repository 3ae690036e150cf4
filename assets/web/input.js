// Passes on the keyboard and the pointer, in the order that things happened.

import { drawNow, drawSoon, tell, tellNow } from "./frames.js";
import { hasFocus, isTyping, takeFocus } from "./mirror.js";
import { canvas, find, isEmbedded } from "./page.js";

/** Points to each of the wheel's units: a pixel, a line and a page. */
const WHEEL_UNITS = [1, 20, 400];

function listenToKeys() {
  let afterEscape = false;
  addEventListener("keydown", (event) => {
    if (find("#advice").contains(document.activeElement)) return;
    const { key, code, repeat, shiftKey: shift, metaKey: meta } = event;
    const leavesField = ["Tab", "Enter", "Escape", "ArrowDown"].includes(key);
    if (isTyping() && (event.isComposing || !leavesField)) return;
    // Tab is the game's, so Escape and then Shift+Tab is the way out of it.
    const leaving = afterEscape && shift;
    if (key !== "Shift") afterEscape = key === "Escape";
    if (key === "Tab" && (leaving || !hasFocus())) return;

    // AltGr types a sign, whatever else is on its key. Windows also calls it Ctrl+Alt.
    const keys = event.getModifierState("AltGraph")
      ? { code: "", ctrl: false, alt: false }
      : { code, ctrl: event.ctrlKey, alt: event.altKey };
    const numLock = event.getModifierState("NumLock");
    const message = { key: { key, repeat, shift, meta, numLock, ...keys } };
    if (repeat ? tell(message) : tellNow(message)) event.preventDefault();
  });
}

/**
 * @param {PointerEvent} event
 * @returns {[number, number]}
 */
function position(event) {
  const { left, top } = canvas.getBoundingClientRect();
  return [(event.clientX - left) * devicePixelRatio, (event.clientY - top) * devicePixelRatio];
}

function listenToPointer() {
  /** @param {PointerEvent} event */
  const isMainButton = (event) => event.isPrimary && event.button === 0;
  // It would take the focus from the game and give it to nothing.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    takeFocus();
    if (event.button === 2) tell({ secondary: position(event) });
    if (!isMainButton(event)) return;
    canvas.setPointerCapture(event.pointerId);
    tell({ press: [...position(event), event.shiftKey || event.ctrlKey || event.metaKey] });
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.isPrimary) tell({ move: position(event) });
  });
  canvas.addEventListener("pointerup", (event) => {
    if (isMainButton(event)) tellNow({ release: position(event) });
  });
  // This also comes when a finger is lifted, or its touch is cancelled.
  canvas.addEventListener("pointerleave", (event) => {
    if (event.isPrimary) tell("leave");
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      // Ctrl leaves it to the browser's zoom. In another page it scrolls that, but for with Ctrl.
      if (event.ctrlKey !== isEmbedded) return;
      tell({ wheel: event.deltaY * WHEEL_UNITS[event.deltaMode] });
      if (isEmbedded) event.preventDefault();
    },
    { passive: !isEmbedded },
  );
  // A long press, and Ctrl and a click on a Mac, would open the browser's menu.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

function listenToPinches() {
  /** @type {Map<number, [number, number]>} */
  const fingers = new Map();
  const span = () => {
    const [[x1, y1], [x2, y2]] = fingers.values();
    return { x: (x1 + x2) / 2, y: (y1 + y2) / 2, length: Math.hypot(x2 - x1, y2 - y1) || 1 };
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") fingers.set(event.pointerId, position(event));
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = fingers.size === 2 && span();
    fingers.set(event.pointerId, position(event));
    if (before) {
      const { x, y, length } = span();
      tell({ pinch: [x, y, length / before.length, x - before.x, y - before.y] });
    }
  });
  canvas.addEventListener("pointerleave", (event) => fingers.delete(event.pointerId));
}

function listenToWindow() {
  const leave = () => tellNow("focusLost");
  const come = () => tellNow("focusGained");
  addEventListener("blur", leave);
  addEventListener("focus", come);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : come()));
  addEventListener("resize", drawNow);
  // The room also changes with the margins round a notch, and with the page's advice.
  new ResizeObserver(drawSoon).observe(canvas);
}

function listenToSystem() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const report = () => tell({ system: [dark.matches, still.matches] });
  for (const query of [dark, still]) query.addEventListener("change", report);
  report();
}

export function listenToInput() {
  listenToKeys();
  listenToPointer();
  listenToPinches();
  listenToWindow();
  listenToSystem();
}
