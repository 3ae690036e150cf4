// Keeps the site for offline use. A version is stored whole or not at all, in a cache of its own.
// The next start then gets it; a game that is open goes on with the version that it has.

/** @type {Contents} */
const { version, files, extras } = JSON.parse("{{contents}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(".", location.href);
/** Other sites on the same host share the caches. ../offline.js uses the same name. */
const PREFIX = `${root.pathname} sudoku-lab `;
const CACHE = PREFIX + version;
const PAGE = "./";

/** The oldest first. */
const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} address */
const pathOf = (address) => new URL(address).pathname.slice(root.pathname.length);

/** @param {string} hash */
const hashesTo = (hash) => async (/** @type {ArrayBuffer} */ body) => {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return btoa(String.fromCharCode(...digest)) === hash;
};

/**
 * Some hosts add to a page, so it is known by the version that it names.
 * @param {ArrayBuffer} body
 */
const isThisPage = async (body) => new TextDecoder().decode(body).includes(version);

/**
 * A file of this version, from the nearest place that has it.
 * @param {string} address
 * @param {(body: ArrayBuffer) => Promise<boolean>} isRight
 */
async function obtain(address, isRight) {
  const sources = [
    () => caches.match(address),
    () => fetch(address, { cache: "force-cache" }),
    () => fetch(address, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    const body = await response?.arrayBuffer();
    if (response?.ok && body && (await isRight(body))) {
      // A new response, as one that was redirected cannot answer for a page.
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      return { address, response: new Response(body, { headers }) };
    }
  }
  throw new Error(`The host does not have version ${version} of ${address}`);
}

/** The extras of this version that the player has fetched, in any version. */
async function keptExtras() {
  const kept = new Set();
  for (const name of await cacheNames()) {
    for (const { url } of await (await caches.open(name)).keys()) kept.add(decodeURI(pathOf(url)));
  }
  return Object.entries(extras).filter(([name]) => kept.has(`extras/${name}`));
}

async function install() {
  const kept = await keptExtras();
  const obtained = await Promise.all([
    obtain(PAGE, isThisPage),
    ...Object.entries(files).map(([path, hash]) => obtain(path, hashesTo(hash))),
    ...kept.map(([name, hash]) => obtain(`extras/${name}?${hash}`, hashesTo(hash))),
  ]);
  const cache = await caches.open(CACHE);
  await Promise.all(obtained.map(({ address, response }) => cache.put(address, response)));
  await worker.skipWaiting();
}

/** The version before this one stays, for a page that is still loading it or wants its extras. */
async function dropOldVersions() {
  const others = (await cacheNames()).filter((name) => name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
function kept(request) {
  const path = pathOf(request.url);
  if (["", "index.html"].includes(path)) return caches.match(PAGE, { cacheName: CACHE });
  if (Object.hasOwn(files, path)) return caches.match(path, { cacheName: CACHE });
  // Another version's folder.
  if (/^[0-9a-f]{12}\//.test(path)) return caches.match(path);
  return undefined;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const answer = request.method === "GET" && request.url.startsWith(root.href) && kept(request);
  if (answer) event.respondWith(answer.catch(() => null).then((it) => it ?? fetch(request)));
});
