// Serves dist/web, opens it in headless Chromium, and fails any test that dirties the console or
// makes the page reach for another host.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

/** @import { BrowserContext, BrowserContextOptions, Page } from "playwright-core" */

export const PUZZLE =
  "003020600900305001001806400008102900700000008006708200002609500800203009005010300";
export const OTHER_PUZZLE =
  "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

/** Only a failing test waits this many milliseconds. */
const PATIENCE = 30_000;
/** Software rendering's remarks on its own speed, and on a screenshot. */
const DRIVER_CHATTER = /GL Driver Message \(OpenGL, Performance/;

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = folders.map((folder) => join(folder, "chromium")).find(existsSync);
  return process.env.CHROMIUM ?? onPath ?? assert.fail("install chromium, or set CHROMIUM");
}

const built = new URL("../../dist/web/index.html", import.meta.url);
assert.ok(existsSync(built), "run scripts/web.py build first");

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
const script = fileURLToPath(new URL("../../scripts/web.py", import.meta.url));
const server = spawn("python3", [script, "serve", "--port=0"], {
  stdio: ["ignore", "pipe", "ignore"],
});
after(() => {
  server.kill();
  return browser.close();
});

const [greeting] = await once(server.stdout, "data");
export const SITE = /http:\S+/.exec(greeting)?.[0] ?? assert.fail(`no address in: ${greeting}`);

/**
 * Waits until `check` stops throwing.
 * @param {() => Promise<void>} check
 */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

/** One tab, as a player knows it. */
export class Tab {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    // Catching file dialogs takes a moment to begin, so it begins now.
    page.on("filechooser", () => {});
  }

  async open(fragment = "") {
    await this.page.goto(SITE + fragment);
    await this.says(/./);
  }

  async reload() {
    await this.page.reload();
    await this.says(/./);
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async narration() {
    return (await this.page.getByRole("status").textContent()) ?? "";
  }

  /**
   * Waits for the live region to say something.
   * @param {RegExp} pattern
   */
  says(pattern) {
    return eventually(async () => assert.match(await this.narration(), pattern));
  }

  /**
   * Walks to a cell with the arrow keys.
   * @param {number} row
   * @param {number} column
   */
  async select(row, column) {
    const [, ...from] = /Row (\d), column (\d)/.exec(await this.narration()) ?? assert.fail();
    /** @type {(steps: number, back: string, on: string) => string[]} */
    const walk = (steps, back, on) => Array(Math.abs(steps)).fill(steps < 0 ? back : on);
    await this.press(
      ...walk(row - Number(from[0]), "ArrowUp", "ArrowDown"),
      ...walk(column - Number(from[1]), "ArrowLeft", "ArrowRight"),
    );
    await this.says(new RegExp(`Row ${row}, column ${column}`));
  }

  /**
   * Checks what a cell holds, in the narration's words.
   * @param {number} row
   * @param {number} column
   * @param {string} content
   */
  async finds(row, column, content) {
    await this.select(row, column);
    await this.says(new RegExp(`column ${column}: ${content}\\.`));
  }

  /** @param {string} text */
  fillClipboard(text) {
    return this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  }

  /** @param {string} text */
  async paste(text) {
    await this.fillClipboard(text);
    await this.press("Control+v");
  }

  /** @param {() => Promise<void>} gesture what should open it */
  async fileDialog(gesture) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), gesture()]);
    return chooser;
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async screenshot() {
    return PNG.sync.read(await this.page.screenshot());
  }
}

/**
 * A test in a new browser profile, with one blank tab.
 * @param {string} name
 * @param {(tab: Tab, context: BrowserContext) => Promise<void>} body
 * @param {BrowserContextOptions} [options]
 */
export function scenario(name, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 1000, height: 700 },
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(PATIENCE);
    /** @type {string[]} */
    const complaints = [];
    context.on("console", (message) => {
      if (!DRIVER_CHATTER.test(message.text())) complaints.push(message.text());
    });
    context.on("weberror", (error) => complaints.push(String(error.error())));
    context.on("request", (request) => {
      if (!request.url().replace("blob:", "").startsWith(SITE)) complaints.push(request.url());
    });
    try {
      await body(new Tab(await context.newPage()), context);
    } finally {
      await context.close();
      assert.deepEqual(complaints, []);
    }
  });
}
