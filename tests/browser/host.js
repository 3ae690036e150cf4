// A web host for one test. Its port is its own, so the browser has nothing stored for it.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

import { scratch } from "./desktop.js";

/** @import { IncomingMessage, ServerResponse } from "node:http" */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const FOLDER = "/games/sudoku/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};
const ONLY_THIS_HOST = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:";

/** The system hands a port out again once it is free. @type {Set<number>} */
const usedPorts = new Set();

/** Runs first in each page. */
function reportTrouble() {
  /** @param {unknown[]} words */
  const complain = (...words) => void navigator.sendBeacon("/complaint", words.join(" "));
  Object.assign(console, { log: complain, info: complain, warn: complain, error: complain });
  addEventListener("error", (event) => complain(event.message, event.error?.stack));
  addEventListener("unhandledrejection", (event) => complain(event.reason));
  addEventListener("securitypolicyviolation", (event) => complain("asked for", event.blockedURI));
}

/**
 * Builds another version of the site.
 * @param {Record<string, string>} changes parts to add or replace
 */
export function buildVersion(changes) {
  const folder = mkdtempSync(join(scratch, "version-"));
  const [parts, site] = [join(folder, "parts"), join(folder, "site")];
  cpSync(join(ROOT, "dist/web-parts"), parts, { recursive: true });
  for (const [name, content] of Object.entries(changes)) {
    mkdirSync(dirname(join(parts, name)), { recursive: true });
    writeFileSync(join(parts, name), content);
  }
  const firstLoad = Number(execFileSync(join(ROOT, "scripts/web_site.py"), [parts, site]));
  return { site, firstLoad };
}

export class Host {
  /** The folder that it serves. */
  site = join(ROOT, "dist/web");
  address = "";
  isReachable = true;
  /** What the pages have reported, and the files that they asked for in vain. @type {string[]} */
  complaints = [];
  /** Each file that it has sent in full. @type {{ name: string, body: Buffer }[]} */
  sent = [];
  /** Pages beside the game's. @type {Record<string, string>} */
  pages = { "elsewhere.html": "<h1>Elsewhere</h1>" };
  /** Can delay or replace a file. @type {(name: string, body: Buffer) => Promise<Buffer> | Buffer} */
  tamper = (_name, body) => body;

  #scripts = [`(${reportTrouble})()`];
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    while (!this.address) {
      await once(this.#server.listen(0, "127.0.0.1"), "listening");
      const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
      if (usedPorts.has(port)) await once(this.#server.close(), "close");
      else this.address = `http://127.0.0.1:${port}${FOLDER}`;
      usedPorts.add(port);
    }
  }

  stop() {
    this.#server.close().closeAllConnections();
  }

  /**
   * Has each page from now on run this before its own scripts.
   * @template {unknown[]} A
   * @param {(...values: A) => unknown} script
   * @param {A} values
   */
  prepare(script, ...values) {
    this.#scripts.push(`(${script})(...${JSON.stringify(values)})`);
  }

  /** @param {string} name */
  #read(name) {
    if (name in this.pages)
      return Buffer.from(`<link rel="icon" href="data:,">${this.pages[name]}`);
    const file = readFileSync(join(this.site, name));
    if (name !== "index.html") return file;
    return Buffer.from(
      `${file}`.replace("<title>", `<script>${this.#scripts.join(";")}</script>$&`),
    );
  }

  /**
   * @param {IncomingMessage} request
   * @param {ServerResponse} response
   */
  async #answer(request, response) {
    const { pathname } = new URL(request.url ?? "", this.address);
    if (pathname === "/complaint") {
      this.complaints.push(await text(request));
      return response.writeHead(204).end();
    }
    if (!this.isReachable) return response.destroy();
    // Some browsers look for it whatever the page says.
    if (pathname === "/favicon.ico") return response.writeHead(204).end();
    const name = pathname.replace(FOLDER, "") || "index.html";
    let body;
    try {
      body = await this.tamper(name, this.#read(name));
    } catch (error) {
      this.complaints.push(`${error}`);
      return response.writeHead(404).end();
    }
    // As most hosts do, it lets the browser keep a file for a while without asking again.
    const ETag = `"${createHash("sha1").update(body).digest("hex")}"`;
    const headers = {
      ETag,
      "Cache-Control": "max-age=600",
      "Content-Security-Policy": ONLY_THIS_HOST,
    };
    if (request.headers["if-none-match"] === ETag) return response.writeHead(304, headers).end();
    this.sent.push({ name, body });
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { ...headers, "Content-Type": type }).end(body);
  }
}
