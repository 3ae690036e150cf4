// Calls for a frame when there is news or the game has asked for one, and at no other time.

import { deliver } from "./bridge.js";
import { canvas, showMessage } from "./page.js";

/** A shorter rest, in milliseconds, is over by the screen's next refresh. */
const SHORTEST_REST = 12;

let timer = 0;
let animationFrame = 0;
let stopped = false;
let isDrawing = false;

/** Gives the canvas one pixel for each of the screen's. */
function fitCanvas() {
  const box = canvas.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map((side) =>
    Math.max(1, Math.round(side * devicePixelRatio)),
  );
  if (canvas.width !== width || canvas.height !== height) {
    [canvas.width, canvas.height] = [width, height];
    wasm_exports.resize(width, height);
  }
}

export function drawNow() {
  if (stopped) return;
  // Moving the focus in a frame sets off events, and the game cannot be entered twice.
  if (isDrawing) return drawSoon();
  clearTimeout(timer);
  cancelAnimationFrame(animationFrame);
  animationFrame = 0;
  fitCanvas();
  isDrawing = true;
  try {
    wasm_exports.frame();
  } catch (error) {
    stop("page-stopped");
    throw error;
  } finally {
    isDrawing = false;
  }
}

export function drawSoon() {
  animationFrame ||= requestAnimationFrame(drawNow);
}

/**
 * Ends the game, and says why.
 * @param {string} id of one of the page's messages
 */
export function stop(id) {
  stopped = true;
  showMessage(id);
}

/**
 * Passes a message on. Returns whether the game has a use for it.
 * @param {Message} message
 * @param {Bytes} [file]
 */
export function tell(message, file) {
  const used = !stopped && deliver(message, file);
  if (used) drawSoon();
  return used;
}

/**
 * Like `tell`, but the game has acted by the time that this returns. A browser opens the clipboard
 * and the file dialog only during a gesture, and gives a hidden page no more frames.
 * @param {Message} message
 */
export function tellNow(message) {
  const used = tell(message);
  if (used) drawNow();
  return used;
}

/** @type {Services} */
export const frameServices = {
  /** @param {{ milliseconds: number }} request */
  rest({ milliseconds }) {
    if (milliseconds < SHORTEST_REST) drawSoon();
    else timer = window.setTimeout(drawSoon, milliseconds);
  },
};
