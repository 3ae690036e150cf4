// Runs the scanner once for ../scanner.js, away from the page's thread.

/** @param {ScanRequest} request */
async function scan({ module, picture, corners }) {
  const { instance } = await WebAssembly.instantiate(module);
  const scanner = /** @type {Scanner & WebAssembly.Exports} */ (instance.exports);
  /** @param {number} length */
  const buffer = (length) => {
    // First, as growing the memory replaces it.
    const address = scanner.resize(length);
    return new Uint8Array(scanner.memory.buffer, address, length);
  };
  buffer(picture.length).set(picture);
  return buffer(corners ? scanner.scan_within(...corners) : scanner.scan()).slice();
}

self.onmessage = ({ data }) =>
  scan(data).then(
    (scan) => self.postMessage({ scan }, [scan.buffer]),
    (error) => self.postMessage({ fault: String(error) }),
  );
