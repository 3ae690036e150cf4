// The game's saved files, as entries in local storage.

import { tell } from "./frames.js";
import { isEmbedded } from "./page.js";

/** Other pages on the same host share the storage. */
const PREFIX = "sudoku-lab/";

/** Counts other tabs' changes. */
let changes = 0;
/** The latest change to each key, and the latest that may have been to any. */
const changedAt = new Map();
let allChangedAt = 0;

/** @param {string | null} key */
function changed(key) {
  if (key === null) allChangedAt = ++changes;
  else if (key.startsWith(PREFIX)) changedAt.set(key, ++changes);
  else return;
  tell("stored");
}

/** @type {Map<string, string>} */
const memory = new Map();

/** An embedded game keeps its files only until the page is closed. */
const shelf = () =>
  isEmbedded
    ? {
        getItem: (/** @type {string} */ key) => memory.get(key),
        setItem: (/** @type {string} */ key, /** @type {string} */ text) =>
          void memory.set(key, text),
        removeItem: (/** @type {string} */ key) => void memory.delete(key),
      }
    : localStorage;

export function listenToStorage() {
  if (isEmbedded) return;
  addEventListener("storage", (event) => changed(event.key));
  // A page that was frozen in the history has missed those events.
  addEventListener("pageshow", (event) => event.persisted && changed(null));
}

/** @param {() => unknown} use */
function attempt(use) {
  try {
    return { done: use() ?? null };
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "denied";
  }
}

/** @type {Services} */
export const storageServices = {
  listFiles: () =>
    attempt(() =>
      Object.fromEntries(
        (isEmbedded ? [...memory.keys()] : Object.keys(localStorage))
          .filter((key) => key.startsWith(PREFIX))
          .map((key) => [
            key.slice(PREFIX.length),
            Math.max(allChangedAt, changedAt.get(key) ?? 0),
          ]),
      ),
    ),

  /** @param {{ name: string }} request */
  readFile: ({ name }) => attempt(() => shelf().getItem(PREFIX + name)),

  /** @param {{ name: string, text: string }} request */
  writeFile: ({ name, text }) => attempt(() => shelf().setItem(PREFIX + name, text)),

  /** @param {{ name: string }} request */
  removeFile: ({ name }) => attempt(() => shelf().removeItem(PREFIX + name)),
};
