// Loads the game and joins it to the page. Of the engine's gl.js, only its WebGL is used.

import { imports } from "./bridge.js";
import { fetchServices } from "./fetch.js";
import { drawNow, frameServices, stop, tell } from "./frames.js";
import { historyServices, listenToHistory } from "./history.js";
import { listenToInput } from "./input.js";
import { fetchFirstLanguage, languageServices } from "./language.js";
import { listenToMirror, mirrorServices, takeFocus } from "./mirror.js";
import { fetchModule } from "./module.js";
import { keepOffline } from "./offline.js";
import { canvas, isEmbedded, pageServices, showGame } from "./page.js";
import { persistenceServices } from "./persistence.js";
import { listenForGestures, soundServices } from "./sound.js";
import { listenToStorage, storageServices } from "./storage.js";
import { listenToTransfers, transferServices } from "./transfer.js";

/** The engine cannot do without these. */
const EXTENSIONS = ["OES_vertex_array_object", "ANGLE_instanced_arrays"];

/** The engine is later given this same context. The game smooths its own edges. */
function hasWebGl() {
  const gl = canvas.getContext("webgl", { alpha: false, antialias: false });
  return EXTENSIONS.every((name) => gl?.getExtension(name));
}

/**
 * The engine raises an alert if there are no depth textures, as in WebKitGTK. The game uses none.
 * @param {number} version
 */
function startWebGl(version) {
  const { alert } = window;
  window.alert = () => {};
  /** @type {Function} */ (importObject.env.init_webgl)(version);
  window.alert = alert;
}

/** @param {number} on */
async function setFullScreen(on) {
  if (Boolean(on) === Boolean(document.fullscreenElement)) return;
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    tell({ fullScreen: !on });
    tell({ failed: "fullScreen" });
  }
}

async function load() {
  const language = fetchFirstLanguage();
  const { instance } = await WebAssembly.instantiate(await fetchModule(), {
    env: {
      ...importObject.env,
      // This would listen to the input and draw without rest.
      run_animation_loop: () => {},
      init_webgl: startWebGl,
      sapp_set_fullscreen: setFullScreen,
    },
    page: imports({
      ...fetchServices,
      ...frameServices,
      ...historyServices,
      ...languageServices,
      ...mirrorServices,
      ...pageServices,
      ...persistenceServices,
      ...soundServices,
      ...storageServices,
      ...transferServices,
    }),
  });
  wasm_exports = /** @type {GameExports & WebAssembly.Exports} */ (instance.exports);
  wasm_memory = wasm_exports.memory;
  (await language)?.();
}

function start() {
  wasm_exports.main();
  listenForGestures();
  listenToInput();
  listenToHistory();
  listenToMirror();
  listenToStorage();
  listenToTransfers();
  document.addEventListener("fullscreenchange", () =>
    tell({ fullScreen: Boolean(document.fullscreenElement) }),
  );
  // A phone takes the graphics away from a page in the background, and every move is saved.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    stop("page-lost-graphics");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  showGame();
  drawNow();
  if (!isEmbedded) takeFocus();
  // Only now, so that it finds the files in the browser's cache.
  keepOffline();
}

if (!("WebAssembly" in window)) {
  stop("page-needs-webassembly");
} else if (!hasWebGl()) {
  stop("page-needs-webgl");
} else {
  load()
    .then(start)
    .catch((error) => {
      stop("page-did-not-load");
      throw error;
    });
}
