// Fetches a language for the game: its words, and any fonts of its own.

import { deliver } from "./bridge.js";
import { drawSoon, tell } from "./frames.js";
import { fetchExtra } from "./offline.js";
import { isEmbedded } from "./page.js";
import { release } from "./release.js";
import { setLanguage, translate } from "./words.js";

/**
 * Resolves to a function that hands it to the game.
 * @param {string} code
 */
async function fetchLanguage(code) {
  const fonts = [`${code}/Regular.otf`, `${code}/Bold.otf`].filter((it) => it in release.extras);
  const files = await Promise.all([`${code}/words.txt`, ...fonts].map(fetchExtra));
  const bytes = new Uint8Array(await new Blob(files).arrayBuffer());
  return () => deliver({ language: [code, files.map((it) => it.length)] }, bytes);
}

/** The page's own, so that the game can start in it. If it fails, the game asks again. */
export function fetchFirstLanguage() {
  const code = document.documentElement.lang;
  return code === "en" ? undefined : fetchLanguage(code).catch(() => undefined);
}

/** @type {Services} */
export const languageServices = {
  listLocales: () => navigator.languages,

  /** @param {{ code: string | null }} request */
  setLanguage: ({ code }) => (isEmbedded ? translate(code) : setLanguage(code)),

  /** @param {{ code: string }} request */
  fetchLanguage({ code }) {
    fetchLanguage(code).then(
      (handOver) => handOver() && drawSoon(),
      () => tell("noLanguage"),
    );
  },
};
