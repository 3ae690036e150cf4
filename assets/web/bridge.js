// The only calls between the page and the game. src/app/platform/web/bridge.rs is the other end.

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const NOTHING = new Uint8Array();

/**
 * Byte strings that wait for the game to make room for them. Each call replaces them, as Firefox
 * can cut a call short when its tab closes, and then still send events.
 * @type {Bytes[]}
 */
let held = [];

/**
 * @param {number} address
 * @param {number} length
 */
function memory(address, length) {
  return new Uint8Array(wasm_memory.buffer, address >>> 0, length);
}

/**
 * The functions that the game imports.
 * @param {Services} services
 * @returns {WebAssembly.ModuleImports}
 */
export function imports(services) {
  return {
    running: () => performance.now(),
    epoch: () => Date.now(),
    /** @param {number} epoch */
    to_local: (epoch) => epoch - new Date(epoch).getTimezoneOffset() * 60_000,
    screen_scale: () => devicePixelRatio,
    random: () => crypto.getRandomValues(new Uint32Array(1))[0],

    /** @type {(json: number, jsonLength: number, file: number, fileLength: number) => number} */
    request(json, jsonLength, file, fileLength) {
      const request = JSON.parse(decoder.decode(memory(json, jsonLength)));
      const answer = services[request.type](request, memory(file, fileLength).slice());
      const bytes = encoder.encode(JSON.stringify(answer));
      held = [bytes];
      return bytes.length;
    },

    /** @type {(buffer: number, length: number) => void} */
    take: (buffer, length) => memory(buffer, length).set(held.shift() ?? NOTHING),
  };
}

/**
 * Queues a message for the game's next frame. Returns whether the game has a use for it.
 * @param {Message} message
 * @param {Bytes} [file]
 */
export function deliver(message, file = NOTHING) {
  const json = encoder.encode(JSON.stringify(message));
  held = [json, file];
  return wasm_exports.sudoku_deliver(json.length, file.length) !== 0;
}
