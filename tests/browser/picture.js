// Has the page draw a puzzle and scan it.

import { PUZZLE } from "./harness.js";

/** @import { Tab } from "./tab.js" */

/**
 * @typedef {object} Shot
 * @property {string} type the picture's media type
 * @property {number} width its height is three quarters of this
 * @property {number[]} [corners]
 * @property {number} [length] how many of its bytes are kept
 */

/**
 * Runs in the page.
 * @param {string} puzzle
 * @param {Shot} shot
 */
async function drawAndScan(puzzle, { type, width, corners, length }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height: width * 0.75 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const paper = pen.createImageData(canvas.width, canvas.height);
  for (let at = 0; at < paper.data.length; at += 4) {
    const grey = 190 + (Math.imul(Math.imul(at, at >> 7) ^ at, 0x9e3779b1) >>> 28);
    paper.data.set([grey, grey, grey - 20, 255], at);
  }
  pen.putImageData(paper, 0, 0);
  pen.setTransform(
    width / 1600,
    width / 32000,
    -width / 32000,
    width / 1600,
    width / 4,
    width / 12,
  );
  for (let line = 0; line <= 9; line++) {
    const weight = line % 3 ? 2 : 6;
    pen.fillRect(line * 100 - weight / 2, 0, weight, 900);
    pen.fillRect(0, line * 100 - weight / 2, 900, weight);
  }
  Object.assign(pen, { font: "70px sans-serif", textAlign: "center" });
  [...puzzle].forEach((digit, at) => {
    if (Number(digit)) pen.fillText(digit, (at % 9) * 100 + 50, Math.floor(at / 9) * 100 + 75);
  });
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, type, 0.9));
  const picture = new Uint8Array(await blob.slice(0, length).arrayBuffer());

  const main = /** @type {HTMLScriptElement} */ (document.querySelector("[src$='main.js']"));
  const { scanPicture } = await import(new URL("scanner.js", main.src).href);
  const start = performance.now();
  const scan = await scanPicture(picture, corners);
  const milliseconds = performance.now() - start;

  // As src/scan/wire.rs writes it.
  const view = new DataView(scan.buffer);
  const at = scan[32] ? 37 + 4 * view.getUint16(33, true) * view.getUint16(35, true) : 33;
  const given = (/** @type {number} */ cell) => scan[at + 3 + 4 * cell];
  const givens = scan[at] ? null : Array.from({ length: 81 }, (_, cell) => given(cell)).join("");
  return { givens, milliseconds, bytes: picture.length };
}

/**
 * @param {Tab} tab
 * @param {Shot} shot
 */
export const scans = (tab, shot) => tab.evaluate(drawAndScan, PUZZLE, shot);

export const GIVENS = PUZZLE.replaceAll(".", "0");
