// The page's side of playing with no network. worker/service-worker.js is the other.

import { isEmbedded } from "./page.js";
import { release } from "./release.js";

/** Has the site kept for offline use, and looks for a new version whenever the player comes back. */
export async function keepOffline() {
  if (isEmbedded) return;
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch {
    // Plain HTTP, or storage that is switched off: the game plays all the same.
  }
}

/** This version's cache, as the service worker names it, if there can be one. */
async function openCache() {
  try {
    return await caches.open(
      `${new URL(".", location.href).pathname} sudoku-lab ${release.version}`,
    );
  } catch {
    return undefined;
  }
}

/**
 * A file from the site's extras folder, which is then kept for offline use. It fails if the file
 * is not kept and the host is out of reach, or has by now another version's.
 * @param {string} name its path within the folder
 * @returns {Promise<Bytes>}
 */
export async function fetchExtra(name) {
  const hash = release.extras[name];
  if (!hash) throw new Error(`extras/${name} is not part of the site`);
  const [address, cache] = [`extras/${name}?${hash}`, await openCache()];
  let response = await cache?.match(address);
  if (!response) {
    // Past the browser's own cache, which may hold a wrong answer from the middle of an upload.
    response = await fetch(address, { integrity: `sha256-${hash}`, cache: "no-cache" });
    // With no room to keep it, it still serves for now.
    await cache?.put(address, response.clone()).catch(() => {});
  }
  return new Uint8Array(await response.arrayBuffer());
}
