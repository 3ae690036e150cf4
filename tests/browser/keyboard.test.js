import assert from "node:assert/strict";

import { PUZZLE, eventually, scenario } from "./harness.js";

/**
 * Presses a key of any layout. Returns whether the game kept it from the browser.
 * @param {import("./harness.js").Tab} tab
 * @param {Omit<KeyboardEventInit, "view">} key
 */
function strike(tab, key) {
  return tab.page.locator("canvas").evaluate((canvas, key) => {
    const event = new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...key });
    return !canvas.dispatchEvent(event);
  }, key);
}

scenario("the game takes its own shortcuts and leaves the browser the rest", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  const withCtrl = (/** @type {string} */ key) => ({ key, ctrlKey: true });
  const plain = (/** @type {string} */ key) => ({ key });
  for (const key of [...[..."z1sp"].map(withCtrl), ...["F1", "F10", "Tab", "/"].map(plain)]) {
    assert.ok(await strike(tab, key), JSON.stringify(key));
  }
  const back = { key: "ArrowLeft", altKey: true };
  for (const key of [...[..."rl0+v", "Tab"].map(withCtrl), ...["F5", "F12"].map(plain), back]) {
    assert.ok(!(await strike(tab, key)), JSON.stringify(key));
  }
});

scenario("each key acts once, and Command counts as Ctrl", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("Numpad4", "ArrowRight", "8", "Meta+z");
  await tab.finds(1, 2, "empty");
  await tab.finds(1, 1, "4");
  await tab.press("Meta+Shift+Z");
  await tab.finds(1, 2, "8");
});

scenario("AZERTY and Russian keyboards give the keys that were meant", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await strike(tab, { key: "4", code: "Digit4", shiftKey: true });
  await tab.finds(1, 1, "4");
  await strike(tab, { key: "z", code: "KeyW", ctrlKey: true });
  await tab.finds(1, 1, "empty");
  await strike(tab, { key: "[", code: "Digit5", modifierAltGraph: true });
  await tab.finds(1, 1, "empty");
  await strike(tab, { key: "н", code: "KeyY", ctrlKey: true });
  await tab.finds(1, 1, "4");
});

scenario("Tab stays in the game, and Escape then Shift+Tab leaves it", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  const focused = () => tab.page.evaluate(() => document.activeElement?.tagName);
  await tab.press("Tab", "Shift+Tab", "Escape", "Tab");
  assert.equal(await focused(), "CANVAS");
  await tab.press("Escape", "Shift+Tab");
  assert.equal(await focused(), "BODY");
  await tab.press("Tab");
  assert.equal(await focused(), "CANVAS");
});

scenario("F11 fills the screen, also after the browser has left it by itself", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  const setting = () => JSON.parse(localStorage["sudoku-lab/settings.json"]).data.full_screen;
  const becomes = (/** @type {boolean} */ on) =>
    eventually(async () => {
      assert.equal(await tab.page.evaluate(() => Boolean(document.fullscreenElement)), on);
      assert.equal(await tab.page.evaluate(setting), on);
    });
  await tab.press("F11");
  await becomes(true);
  await tab.page.evaluate(() => document.exitFullscreen());
  await becomes(false);
  await tab.press("F11");
  await becomes(true);
});
