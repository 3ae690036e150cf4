// The address and the history: links come in, and Back closes the screen that is open.

import { tell } from "./frames.js";
import { asksToEmbed, isEmbedded } from "./page.js";

/** How many screens are open over the game: one entry in the history for each. */
let wanted = 0;
/** That number as the current entry has it. A reload keeps the entries. */
let depth = Number(history.state?.depth ?? 0);
/** The page itself is going back, as a screen was closed in some other way. */
let unwinding = false;
/** The part of the address from `#` on, as the game last knew it. */
let fragment = "";

function stampEntry() {
  history.replaceState({ depth }, "", location.pathname + location.search + fragment);
}

function followLink() {
  if (location.hash === fragment) return;
  fragment = location.hash;
  if (fragment) tell({ link: fragment });
}

function catchUp() {
  if (unwinding || isEmbedded) return;
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  if (depth > wanted) {
    unwinding = true;
    history.go(wanted - depth);
  }
}

/** @param {PopStateEvent} event */
function travel(event) {
  if (asksToEmbed(location.hash) !== isEmbedded) return location.reload();
  const reached = event.state?.depth ?? Infinity;
  if (reached < depth) {
    for (; !unwinding && wanted > reached; wanted--) tell("back");
    depth = reached;
  } else {
    // Another link, or Forward to a screen that has since closed: a new start.
    depth = 0;
    followLink();
  }
  stampEntry();
  unwinding = false;
  // After the game's next frame, which may open or close screens.
  requestAnimationFrame(catchUp);
}

export function listenToHistory() {
  addEventListener("popstate", travel);
  followLink();
  stampEntry();
}

/** @type {Services} */
export const historyServices = {
  /** @param {{ depth: number }} request */
  setDepth(request) {
    wanted = request.depth;
    catchUp();
  },

  clearFragment() {
    if (isEmbedded) return;
    fragment = "";
    stampEntry();
  },
};
