// Asks the browser never to delete the saves. Where it will not promise, the player is told once.

import { drawNow } from "./frames.js";
import { takeFocus } from "./mirror.js";
import { find, isEmbedded } from "./page.js";
import { say } from "./words.js";

const ADVISED = "sudoku-lab:advised";
/** Firefox puts the question to the player, who may never answer. In milliseconds. */
const ANSWER_TIME = 15_000;

/** @param {string} id */
function advise(id) {
  const [advice, words] = [find("#advice"), find("#advice p")];
  advice.hidden = false;
  words.setAttribute("data-say", id);
  words.textContent = say(id);
  find("#advice button").addEventListener("click", () => {
    advice.hidden = true;
    takeFocus();
  });
  // At once, as the game has less room.
  drawNow();
}

async function protect() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  // Firefox would ask at every visit. Being installed is the one thing that changes the answer.
  if (localStorage.getItem(ADVISED) && !isInstalled) return;
  const isGranted = await Promise.race([
    navigator.storage?.persist?.().catch(() => false),
    new Promise((resolve) => setTimeout(resolve, ANSWER_TIME, false)),
  ]);
  if (isGranted || localStorage.getItem(ADVISED)) return;
  localStorage.setItem(ADVISED, "yes");
  advise(isInstalled ? "page-back-up" : "page-install-or-back-up");
}

/** @type {Services} */
export const persistenceServices = {
  protectSaves() {
    // The game tells the player when storage does not work at all.
    if (!isEmbedded) protect().catch(() => {});
  },
};
