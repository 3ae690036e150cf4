// The browser that SUDOKU_BROWSER names, driven by WebDriver. All that differs between them is here.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";

import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { Command } from "selenium-webdriver/lib/command.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { endPrograms, launch, scratch, startDesktop } from "./desktop.js";
import { PATIENCE, eventually } from "./waiting.js";

const DOWNLOADS = join(scratch, "Downloads");

const BROWSERS = {
  chromium: {
    driver: "chromedriver",
    downloads: DOWNLOADS,
    hasTouch: true,
    capabilities: {
      "goog:loggingPrefs": { browser: "ALL" },
      "goog:chromeOptions": {
        args: [
          "--use-angle=swiftshader",
          "--enable-unsafe-swiftshader",
          "--disable-component-update",
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
        prefs: { "download.default_directory": DOWNLOADS },
      },
    },
  },
  firefox: {
    driver: "geckodriver",
    downloads: DOWNLOADS,
    hasTouch: true,
    capabilities: {
      "moz:firefoxOptions": {
        prefs: {
          "webgl.force-enabled": true,
          "browser.download.folderList": 2,
          "browser.download.dir": DOWNLOADS,
          "browser.download.alwaysOpenPanel": false,
          "pdfjs.disabled": true,
          // These answer its questions: yes to the Paste button, and no to keeping the saves.
          "dom.events.testing.asyncClipboard": true,
          "dom.storageManager.prompt.testing": true,
          "dom.storageManager.prompt.testing.allow": false,
        },
      },
    },
  },
  // It saves into the home folder.
  webkit: { driver: "WebKitWebDriver", downloads: scratch, hasTouch: false, capabilities: {} },
};

export const BROWSER = /** @type {keyof typeof BROWSERS} */ (
  process.env.SUDOKU_BROWSER ?? "chromium"
);
const setup = BROWSERS[BROWSER] ?? assert.fail(`SUDOKU_BROWSER is one of ${Object.keys(BROWSERS)}`);
export const { downloads, hasTouch } = setup;

/** @type {WebDriver} */
export let driver;

export async function startBrowser() {
  mkdirSync(DOWNLOADS);
  await startDesktop();
  const port = await findFreePort("127.0.0.1");
  await launch(setup.driver, `--port=${port}`);
  const address = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${address}/status`));
  const executor = new Executor(new HttpClient(address));
  executor.defineCommand("devTools", "POST", "/session/:sessionId/goog/cdp/execute");
  driver = WebDriver.createSession(executor, setup.capabilities);
  await driver.manage().setTimeouts({ script: PATIENCE, pageLoad: PATIENCE });
}

export async function stopBrowser() {
  try {
    await driver?.quit();
  } finally {
    endPrograms();
  }
}

/**
 * A command of Chromium's own protocol, for the present tab.
 * @param {string} cmd
 * @param {object} params
 * @returns {Promise<any>}
 */
export const devTools = (cmd, params = {}) =>
  driver.execute(new Command("devTools").setParameters({ cmd, params }));

/**
 * WebDriver's actions, in a list for each key or pointer.
 * @param {object[]} actions
 */
export const perform = (...actions) =>
  driver.execute(new Command("actions").setParameter("actions", actions));

/** Software rendering's remarks on its own speed, and on a screenshot. */
const DRIVER_CHATTER = /GL Driver Message \(OpenGL, Performance/;

/** What the browser itself has put on the console since the last call. Only Chromium tells. */
export async function consoleOutput() {
  const entries = BROWSER === "chromium" ? await driver.manage().logs().get("browser") : [];
  return entries.map((entry) => entry.message).filter((line) => !DRIVER_CHATTER.test(line));
}

/** Says yes to the present site's reading the clipboard, where the browser would ask. */
export async function allowClipboard() {
  if (BROWSER !== "chromium") return;
  const { origin } = new URL(await driver.getCurrentUrl());
  await devTools("Browser.grantPermissions", { origin, permissions: ["clipboardReadWrite"] });
}
