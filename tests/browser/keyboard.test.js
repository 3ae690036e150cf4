import assert from "node:assert/strict";

import { run } from "./desktop.js";
import { CHROMIUM, PUZZLE, scenario } from "./harness.js";

/**
 * Presses a key of any layout. Returns whether the game kept it from the browser.
 * @param {import("./tab.js").Tab} tab
 * @param {Omit<KeyboardEventInit, "view">} key
 */
function strike(tab, key) {
  return tab.evaluate((key) => {
    const event = new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...key });
    // WebKit does not take the rarer modifiers from the constructor.
    event.getModifierState = (name) => Boolean(key[`modifier${name}`]);
    return !document.activeElement?.dispatchEvent(event);
  }, key);
}

scenario(
  "the game takes its own shortcuts and leaves the browser the rest",
  async (tab) => {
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
  },
  CHROMIUM,
);

scenario(
  "each key acts once, and Command counts as Ctrl",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.press("Numpad4", "ArrowRight", "8", "Meta+z");
    await tab.finds(1, 1, "4");
    await tab.finds(1, 2, "empty");
    await tab.press("Meta+Shift+Z");
    await tab.finds(1, 2, "8");
  },
  CHROMIUM,
);

scenario("Shift and the numpad make a note", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  // A new tab has the real focus in its address bar. This click is beside the rail, where it does nothing.
  const game = ["search", "--sync", "--onlyvisible", "--name", "Sudoku Lab"];
  await run(
    "xdotool",
    ...game,
    "windowactivate",
    "--sync",
    "mousemove",
    "--window",
    "%1",
    "96",
    "500",
  );
  await run("xdotool", "click", "1");
  await run("xdotool", "mousemove", "1279", "999");
  // The X server's own keys, by their codes: the numpad's 4 and 5, with NumLock off and then on.
  await run("xdotool", "key", "Shift_L+83", "Num_Lock", "Shift_L+84", "Num_Lock");
  await tab.finds(1, 1, "corner notes 4 5");
  const onWindows = { key: "Home", code: "Numpad7", modifierNumLock: true };
  const onMac = { key: "8", code: "Numpad8", shiftKey: true };
  for (const key of [onWindows, onMac]) await strike(tab, key);
  await tab.finds(1, 1, "corner notes 4 5 7 8");
  await run("xdotool", "key", "Num_Lock", "83", "Num_Lock");
  await tab.finds(1, 1, "4");
});

scenario(
  "AZERTY and Russian keyboards give the keys that were meant",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await strike(tab, { key: "4", code: "Digit4", shiftKey: true });
    await tab.finds(1, 1, "4");
    await strike(tab, { key: "z", code: "KeyW", ctrlKey: true });
    await tab.finds(1, 1, "empty");
    await strike(tab, { key: "[", code: "Digit5", modifierAltGraph: true });
    await tab.finds(1, 1, "empty");
    await strike(tab, { key: "н", code: "KeyY", ctrlKey: true });
    await tab.finds(1, 1, "4");
  },
  CHROMIUM,
);

scenario("Tab stays in the game, and Escape then Shift+Tab leaves it", async (tab) => {
  tab.host.prepare(() =>
    addEventListener("DOMContentLoaded", () =>
      document.body.prepend(document.createElement("input")),
    ),
  );
  await tab.open(`#p=${PUZZLE}`);
  const isInGame = () => Boolean(document.activeElement?.closest("[role=main]"));
  await tab.press("Tab", "Shift+Tab", "Escape", "Tab");
  await tab.comesTo(isInGame, true);
  await tab.press("Escape", "Shift+Tab");
  await tab.comesTo(isInGame, false);
  await tab.press("Tab");
  await tab.comesTo(isInGame, true);
});

scenario(
  "F11 fills the screen, also after the browser has left it by itself",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    const pageAndSetting = () => [
      Boolean(document.fullscreenElement),
      JSON.parse(localStorage["sudoku-lab/settings.json"]).data.full_screen,
    ];
    for (let times = 0; times < 2; times++) {
      await tab.press("F11");
      await tab.comesTo(pageAndSetting, [true, true]);
      await tab.evaluate(() => document.exitFullscreen());
      await tab.comesTo(pageAndSetting, [false, false]);
    }
  },
  CHROMIUM,
);

scenario("Find takes typing, and does what is chosen", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("Control+k");
  await tab.control(/^Any action/, ["textbox"]);
  await tab.press(..."reveal");
  await tab.says(/^Reveal/);
  await tab.press("Enter");
  await tab.finds(1, 1, "hint 4");
});
