// A short link's puzzle, which the player has agreed to fetch from sudokupad.app.

import { tell } from "./frames.js";

/** In milliseconds. */
const TIME_LIMIT = 15_000;

/**
 * @param {string} address
 * @param {number} most
 * @returns {Promise<[Fetch, Bytes?]>}
 */
async function ask(address, most) {
  const signal = AbortSignal.timeout(TIME_LIMIT);
  try {
    // A redirection could lead anywhere, and the site need not learn who asks.
    const answer = await fetch(address, {
      signal,
      redirect: "error",
      credentials: "omit",
      referrerPolicy: "no-referrer",
    });
    if (!answer.ok || !answer.body) return [{ status: answer.status }];
    const [reader, bytes] = [answer.body.getReader(), new Uint8Array(most)];
    for (let length = 0; ;) {
      const { value } = await reader.read();
      if (!value) return ["done", bytes.slice(0, length)];
      if (length + value.length > most) return reader.cancel().then(() => ["tooLarge"]);
      bytes.set(value, length);
      length += value.length;
    }
  } catch {
    return [signal.aborted ? "tooSlow" : "unreachable"];
  }
}

/** @type {Services} */
export const fetchServices = {
  /** @param {{ address: string, most: number }} request */
  fetchPuzzle({ address, most }) {
    void ask(address, most).then(([how, bytes]) => tell({ fetched: [address, how] }, bytes));
  },
};
