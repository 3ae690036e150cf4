// The page's own elements.

import { say } from "./words.js";

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));

/** @param {string} fragment */
export const asksToEmbed = (fragment) => /[#&]embed=1(&|$)/.test(fragment);

/** In another site's page, the game leaves the visitor's saves, history and focus alone. */
export const isEmbedded = asksToEmbed(location.hash);
document.documentElement.classList.toggle("embedded", isEmbedded);

export function showGame() {
  find("#cover").hidden = true;
  find("#game").inert = false;
}

/**
 * Shows a plain message in place of the game.
 * @param {string} id
 */
export function showMessage(id) {
  find("#game").hidden = true;
  find("#cover").hidden = false;
  find("#message").textContent = say(id);
}

/** @type {Services} */
export const pageServices = {
  /** @param {{ text: string }} request */
  narrate({ text }) {
    find("#narration").textContent = text;
  },

  /** @param {{ rgb: number[] }} request */
  paintMargins({ rgb }) {
    const colour = `rgb(${rgb.join(" ")})`;
    document.documentElement.style.background = colour;
    for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
      meta.setAttribute("content", colour);
    }
  },
};
