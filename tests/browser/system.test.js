// Following the system's dark mode and reduced motion.

import assert from "node:assert/strict";

import { devTools } from "./browser.js";
import { CHROMIUM, scenario } from "./harness.js";
import { eventually } from "./waiting.js";

/** @import { Tab } from "./tab.js" */

const WINDOW = { light: 0xf6f5f0, dark: 0x14161c };

/**
 * @param {keyof typeof WINDOW} scheme
 * @param {boolean} reducesMotion
 */
const setSystem = (scheme, reducesMotion) =>
  devTools("Emulation.setEmulatedMedia", {
    features: [
      { name: "prefers-color-scheme", value: scheme },
      { name: "prefers-reduced-motion", value: reducesMotion ? "reduce" : "no-preference" },
    ],
  });

/**
 * Waits for the settings screen to look so.
 * @param {Tab} tab
 * @param {keyof typeof WINDOW} scheme
 * @param {boolean} reducesMotion
 */
const looks = (tab, scheme, reducesMotion) =>
  eventually(async () => {
    const motion = await tab.control("Reduce motion");
    assert.equal(await motion.getAttribute("aria-checked"), `${reducesMotion}`);
    const [light, dark] = await tab.pixelsOf(WINDOW.light, WINDOW.dark);
    assert.equal(light > dark ? "light" : "dark", scheme);
  });

scenario(
  "the game follows the system until the player chooses",
  async (tab) => {
    await setSystem("dark", true);
    await tab.open();
    await tab.press("m", "o");
    await looks(tab, "dark", true);
    await setSystem("light", false);
    await looks(tab, "light", false);
    await setSystem("dark", true);
    await tab.reload();
    await tab.press("o");
    await looks(tab, "dark", true);

    await tab.tap("Light", "Reduce motion");
    await tab.reload();
    await tab.press("o");
    await looks(tab, "light", false);
    await tab.tap("System");
    await looks(tab, "dark", false);
  },
  CHROMIUM,
);

scenario(
  "settings of version 1 keep their meaning",
  async (tab) => {
    await setSystem("dark", true);
    await tab.visit("elsewhere.html");
    const settings = JSON.stringify({
      version: 1,
      data: { theme: "light", reduced_motion: false },
    });
    await tab.evaluate((text) => localStorage.setItem("sudoku-lab/settings.json", text), settings);
    await tab.open();
    await tab.press("o");
    await looks(tab, "light", false);

    await tab.tap("System");
    await looks(tab, "dark", false);
    const { version, data } = JSON.parse(
      await tab.evaluate(() => localStorage["sudoku-lab/settings.json"]),
    );
    assert.deepEqual([version, data.theme], [3, "light"], "it must know the version and the theme");
  },
  CHROMIUM,
);
