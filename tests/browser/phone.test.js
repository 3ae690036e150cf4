import assert from "node:assert/strict";

import { allowClipboard, devTools, perform } from "./browser.js";
import { fillClipboard } from "./desktop.js";
import { CHROMIUM, PHONE, PUZZLE, scenario } from "./harness.js";
import { eventually } from "./waiting.js";

const isPhone = true;

scenario(
  "it plays on a narrow screen with no keyboard",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.select(2, 2);
    await tab.tap("6");
    await tab.finds(2, 2, "6");
    await tab.tap("Undo");
    await tab.finds(2, 2, "empty");
  },
  { isPhone },
);

scenario(
  "a drag along the timeline scrubs the search",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}&strategy=plain&step=3362`);
    await tab.says(/^Step 3362\./);
    const timeline = await tab.control("Timeline");
    const places = [];
    for (const share of [0.8, 0.6, 0.3]) places.push(await tab.placeOf(timeline, share));
    await tab.drag(...places);
    await eventually(async () => {
      const step = Number(/^Step (\d+)/.exec(await tab.narration())?.[1]);
      assert.ok(Math.abs(step / 3362 - 0.3) < 0.1, `step ${step}`);
    });
  },
  { isPhone },
);

// WebKit asks with a menu of its own, which WebDriver cannot answer.
scenario(
  "a tap reaches the clipboard",
  async (tab) => {
    await tab.open();
    await allowClipboard();
    await fillClipboard(PUZZLE);
    await tab.press("n");
    await tab.tap(/^Open or paste/, /^Paste/);
    await tab.finds(1, 3, "given 3");
    await tab.says(/49 cells to go/);
  },
  { isPhone, only: ["chromium", "firefox"] },
);

scenario(
  "a tap reaches the file dialog",
  async (tab) => {
    await tab.open();
    await tab.tap("Puzzles", /^Open or paste/);
    await tab.opensFile(() => tab.tap(/^Open a file/), "a.txt", "Hi");
    await tab.says(/a.txt was not opened/);
  },
  { isPhone },
);

scenario(
  "two fingers magnify the board",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    const middle = await tab.cell(5, 5);
    const [{ x, y }, before] = [await tab.placeOf(middle), await middle.getRect()];
    const finger = (/** @type {number} */ side) => ({
      type: "pointer",
      id: `finger ${side}`,
      parameters: { pointerType: "touch" },
      actions: [
        { type: "pointerMove", x: x + side * 40, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerMove", x: x + side * 100, y },
        { type: "pointerUp", button: 0 },
      ],
    });
    await perform(finger(-1), finger(1));
    await eventually(async () => assert.ok((await middle.getRect()).width > before.width * 2));
    await tab.select(4, 4);
  },
  { isPhone, only: ["chromium", "firefox"] },
);

scenario(
  "a lesson opens",
  async (tab) => {
    await tab.open();
    await tab.tap("Puzzles", "Learn", "Start");
    await tab.says(/A Sudoku is a grid/);
  },
  { isPhone, ...CHROMIUM },
);

scenario(
  "the canvas has the screen's pixels, clear of a notch, and fingers do not move the page",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    const topAndPixels = () => {
      const canvas = document.querySelector("canvas");
      return [canvas?.getBoundingClientRect().top, canvas?.width, canvas?.height];
    };
    await tab.comesTo(topAndPixels, [0, 780, 1520]);

    const pinch = { x: 195, y: 480, scaleFactor: 1.5, gestureSourceType: "touch" };
    await devTools("Input.synthesizePinchGesture", pinch);
    await tab.comesTo(() => [visualViewport?.scale, visualViewport?.pageTop], [1, 0]);

    await devTools("Emulation.setSafeAreaInsetsOverride", { insets: { top: 50, bottom: 30 } });
    await tab.comesTo(topAndPixels, [50, 780, 1360]);
    await devTools("Emulation.setDeviceMetricsOverride", { ...PHONE, width: 760, height: 390 });
    await devTools("Emulation.setSafeAreaInsetsOverride", {
      insets: { top: 0, left: 50, right: 50, bottom: 20 },
    });
    await tab.comesTo(topAndPixels, [0, 1320, 740]);
    await tab.select(5, 5);
  },
  { isPhone, ...CHROMIUM },
);
