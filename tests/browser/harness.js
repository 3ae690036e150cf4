// Runs a scenario on dist/web, and fails it if the page dirties the console, misses a file or
// reaches for another host.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import {
  BROWSER,
  consoleOutput,
  devTools,
  driver,
  hasTouch,
  startBrowser,
  stopBrowser,
} from "./browser.js";
import { Host, ROOT } from "./host.js";
import { Tab } from "./tab.js";

export const PUZZLE =
  "003020600900305001001806400008102900700000008006708200002609500800203009005010300";
export const OTHER_PUZZLE =
  "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

const DESK = { width: 1100, height: 880 };
/** About as narrow as a desktop's browser goes. */
const NARROW = { width: 520, height: 880 };
export const PHONE = { width: 390, height: 760, deviceScaleFactor: 2, mobile: true };

assert.ok(existsSync(join(ROOT, "dist/web/index.html")), "run scripts/web.py build first");
after(stopBrowser);
await startBrowser();
/** It stays open, as closing the last tab would end the browser. */
const firstTab = await driver.getWindowHandle();

/**
 * @param {Host} host
 * @param {boolean} isPhone
 */
async function newTab(host, isPhone) {
  // WebKit's driver does not bring a tab to the front.
  await driver.switchTo().newWindow(BROWSER === "webkit" ? "window" : "tab");
  const isEmulated = isPhone && BROWSER === "chromium";
  await driver
    .manage()
    .window()
    .setRect(isPhone && !isEmulated ? NARROW : DESK);
  if (isEmulated) {
    await devTools("Emulation.setDeviceMetricsOverride", PHONE);
    await devTools("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 2 });
  }
  return new Tab(host, await driver.getWindowHandle(), isPhone && hasTouch ? "touch" : "mouse");
}

async function closeTabs() {
  for (const handle of await driver.getAllWindowHandles()) {
    if (handle === firstTab) continue;
    await driver.switchTo().window(handle);
    await driver.close();
  }
  await driver.switchTo().window(firstTab);
}

/**
 * @typedef {object} Options
 * @property {(typeof BROWSER)[]} [only] the browsers that it runs in, if not all
 * @property {boolean} [isPhone] a narrow screen, and a finger where the browser has one
 * @property {RegExp} [expected] the complaints that it provokes
 */

/** For what only Chromium lets a test arrange, and for the game's logic, which is the same in all. */
export const CHROMIUM = /** @type {Options} */ ({ only: ["chromium"] });

/**
 * A test with a blank tab, on a site that the browser has never seen.
 * @param {string} name
 * @param {(tab: Tab, newTab: () => Promise<Tab>) => Promise<void>} body
 * @param {Options} options
 */
export function scenario(name, body, { only, isPhone = false, expected } = {}) {
  /** @param {Host} host */
  const attempt = async (host) => {
    await host.start();
    try {
      await body(await newTab(host, isPhone), () => newTab(host, isPhone));
    } finally {
      await closeTabs();
      host.complaints.push(...(await consoleOutput()));
      host.stop();
      assert.deepEqual(
        host.complaints.filter((line) => !expected?.test(line)),
        [],
      );
    }
  };
  test(name, { skip: only && !only.includes(BROWSER) && `only in ${only}` }, (context) => {
    const host = new Host();
    return attempt(host).catch((error) => {
      const trap = host.complaints.find((line) => line.startsWith("RuntimeError"));
      // WebKitGTK now and then runs WebAssembly wrongly: see docs/browser.md.
      if (BROWSER !== "webkit" || !trap) throw error;
      context.diagnostic(`second try, after: ${trap}`);
      return attempt(new Host());
    });
  });
}
