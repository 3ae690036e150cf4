// Fetches the game's module, which comes packed. unpack/ is the source of unpack.wasm.

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function fetchModule() {
  const [packed, { instance }] = await Promise.all([
    download("sudoku-lab.wasm.lzma"),
    // Not by streaming, which needs the host to know the file's type.
    download("unpack.wasm").then((bytes) => WebAssembly.instantiate(bytes)),
  ]);
  const unpacker = /** @type {Unpacker & WebAssembly.Exports} */ (instance.exports);
  /** @param {number} length */
  const buffer = (length) => {
    // First, as growing the memory replaces it.
    const address = unpacker.resize(length);
    return new Uint8Array(unpacker.memory.buffer, address, length);
  };
  buffer(packed.length).set(packed);
  return buffer(unpacker.unpack());
}
