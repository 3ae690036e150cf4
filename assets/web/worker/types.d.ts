/** What scripts/web_site.py writes into the service worker. Files map to their SHA-256. */
interface Contents {
  version: string;
  files: Record<string, string>;
  extras: Record<string, string>;
}

/** What ../scanner.js sends to scan-worker.js. */
interface ScanRequest {
  module: Uint8Array<ArrayBuffer>;
  picture: Uint8Array<ArrayBuffer>;
  corners?: number[];
}

/** The exports of src/scan/web/lib.rs. */
interface Scanner {
  memory: WebAssembly.Memory;
  resize(length: number): number;
  scan(): number;
  scan_within(...corners: number[]): number;
}
