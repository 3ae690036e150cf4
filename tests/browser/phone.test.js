import assert from "node:assert/strict";

import { PUZZLE, eventually, scenario } from "./harness.js";

const viewport = { width: 390, height: 760 };
const PHONE = { viewport, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/**
 * Where things are on that screen.
 * @satisfies {Record<string, [number, number]>}
 */
const PLACES = {
  "row 2, column 2": [77, 123],
  6: [43, 676],
  Watch: [322, 732],
  Menu: [362, 28],
  "New game": [107, 604],
  Levels: [282, 604],
  Lessons: [50, 78],
  "first lesson": [100, 230],
  Paste: [195, 675],
  "Open a file": [312, 675],
};

/**
 * @param {import("./harness.js").Tab} tab
 * @param {(keyof typeof PLACES)[]} names
 */
async function tap(tab, ...names) {
  for (const name of names) await tab.page.touchscreen.tap(...PLACES[name]);
}

scenario(
  "it plays by touch",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tap(tab, "row 2, column 2", 6);
    await tab.says(/Row 2, column 2: 6\./);
    await tap(tab, "Watch");
    await tab.says(/^Step \d+/);
  },
  PHONE,
);

scenario(
  "a tap reaches the clipboard",
  async (tab) => {
    await tab.open();
    await tab.fillClipboard(PUZZLE);
    await tap(tab, "Menu", "New game", "Paste");
    await tab.says(/49 cells to go/);
    await tab.finds(1, 3, "given 3");
  },
  PHONE,
);

scenario(
  "a tap reaches the file dialog",
  async (tab) => {
    await tab.open();
    const chooser = await tab.fileDialog(() => tap(tab, "Menu", "New game", "Open a file"));
    await chooser.setFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("Hi") });
    await tab.says(/a.txt was not opened/);
  },
  PHONE,
);

scenario(
  "two fingers magnify the board",
  async (tab, context) => {
    await tab.open(`#p=${PUZZLE}`);
    const device = await context.newCDPSession(tab.page);
    /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...xs: number[]) => Promise<unknown>} */
    const touch = (type, ...xs) =>
      device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: 240, id })),
      });
    await touch("touchStart", 155, 235);
    await touch("touchMove", 95, 295);
    await touch("touchEnd");
    await eventually(async () => {
      await tap(tab, "row 2, column 2");
      assert.match(await tab.narration(), /Row 4, column 4/);
    });
  },
  PHONE,
);

scenario(
  "a lesson opens",
  async (tab) => {
    await tab.open();
    await tap(tab, "Menu", "Levels", "Lessons");
    await tab.says(/Levels: Lessons/);
    await tap(tab, "first lesson");
    await tab.says(/Full House|single/i);
  },
  PHONE,
);

scenario(
  "the canvas has the screen's pixels, clear of a notch, and fingers do not move the page",
  async (tab, context) => {
    await tab.open(`#p=${PUZZLE}`);
    const hasPixels = (/** @type {number[]} */ size) =>
      eventually(async () => {
        const measure = (/** @type {HTMLCanvasElement} */ { width, height }) => [width, height];
        assert.deepEqual(await tab.page.locator("canvas").evaluate(measure), size);
      });
    await hasPixels([780, 1520]);

    const device = await context.newCDPSession(tab.page);
    await device.send("Input.synthesizePinchGesture", {
      x: 195,
      y: 480,
      scaleFactor: 1.5,
      gestureSourceType: "touch",
    });
    const view = () => [visualViewport?.scale, visualViewport?.pageTop];
    assert.deepEqual(await tab.page.evaluate(view), [1, 0]);

    await device.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 50, bottom: 30 } });
    await hasPixels([780, 1360]);
    await tab.page.setViewportSize({ width: 760, height: 390 });
    await hasPixels([1520, 620]);
  },
  PHONE,
);
