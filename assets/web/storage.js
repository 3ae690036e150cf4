// The game's saved files, as entries in local storage.

/** Other pages on the same host share the storage. */
const PREFIX = "sudoku-lab/";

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
      Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length)),
    ),

  /** @param {{ name: string }} request */
  readFile: ({ name }) => attempt(() => localStorage.getItem(PREFIX + name)),

  /** @param {{ name: string, text: string }} request */
  writeFile: ({ name, text }) => attempt(() => localStorage.setItem(PREFIX + name, text)),

  /** @param {{ name: string }} request */
  removeFile: ({ name }) => attempt(() => localStorage.removeItem(PREFIX + name)),
};
