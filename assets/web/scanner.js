// Reads a puzzle from a picture. The scanner is a module of its own, which is fetched when it is
// first wanted, and runs in worker/scan-worker.js. src/scan/web is its source.

import { fetchExtra } from "./offline.js";

/**
 * Gives what `Scan::from_bytes` reads, which may be a refusal. It fails only if the scanner cannot
 * be fetched or run.
 * @param {Bytes} picture a JPEG, a PNG or a WebP
 * @param {number[]} [corners] x and y for each of the grid's four, if the player has placed them
 * @returns {Promise<Bytes>}
 */
export async function scanPicture(picture, corners) {
  // A copy at once, as the bytes may be a view of the game's memory.
  const copy = picture.slice();
  const module = await fetchExtra("scanner.wasm");
  const worker = new Worker(new URL("scan-worker.js", import.meta.url));
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.scan ? resolve(data.scan) : reject(Error(data.fault)));
      worker.onerror = () => reject(Error("The scanner did not start"));
      worker.postMessage({ module, picture: copy, corners }, [module.buffer, copy.buffer]);
    });
  } finally {
    // The picture goes with it.
    worker.terminate();
  }
}
