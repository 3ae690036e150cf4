// The page's own elements.

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));

/** @param {string} fragment */
export const asksToEmbed = (fragment) => /[#&]embed=1(&|$)/.test(fragment);

/** In another site's page, the game leaves the visitor's saves, history and focus alone. */
export const isEmbedded = asksToEmbed(location.hash);

export function showGame() {
  find("#cover").hidden = true;
  canvas.inert = false;
  if (!isEmbedded) canvas.focus();
}

/**
 * Shows a plain message in place of the game.
 * @param {string} text
 */
export function showMessage(text) {
  canvas.hidden = true;
  find("#cover").hidden = false;
  find("#message").textContent = text;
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
    find("meta[name=theme-color]").setAttribute("content", colour);
  },
};
