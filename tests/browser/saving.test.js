import assert from "node:assert/strict";

import { devTools, driver } from "./browser.js";
import { CHROMIUM, OTHER_PUZZLE, PUZZLE, scenario } from "./harness.js";
import { eventually } from "./waiting.js";

function fillStorage() {
  let filler = "";
  for (let size = 1 << 23; size > 0; size >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {
      // Too much: try half.
    }
  }
}

function savedSeconds() {
  const game = Object.keys(localStorage).find((key) => /game-.*json$/.test(key)) ?? "";
  return Math.floor(JSON.parse(localStorage[game]).data.round.elapsed_ms / 1000);
}

scenario("digits and notes are there after a reload", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("4", "ArrowRight", "Shift+7", "Control+8");
  await tab.finds(1, 2, "corner notes 7, centre notes 8");
  await tab.reload();
  await tab.finds(1, 1, "4");
  await tab.finds(1, 2, "corner notes 7, centre notes 8");
  await tab.open();
  await tab.finds(1, 1, "4");
});

scenario(
  "leaving the page saves the clock",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    const [before, after] = await tab.evaluate(() => {
      const elapsed = () => {
        const game = Object.keys(localStorage).find((key) => /game-.*json$/.test(key)) ?? "";
        return JSON.parse(localStorage[game]).data.round.elapsed_ms;
      };
      const before = elapsed();
      // Blocking the page keeps out the frame that saves each whole second.
      for (const until = Date.now() + 20; Date.now() < until;);
      dispatchEvent(new Event("pagehide"));
      return [before, elapsed()];
    });
    assert.ok(after >= before + 15, `${before} ms, then ${after} ms`);
  },
  CHROMIUM,
);

scenario(
  "two tabs each keep their own game",
  async (first, newTab) => {
    await first.open(`#p=${PUZZLE}`);
    await first.press("4");
    const second = await newTab();
    await second.open(`#p=${OTHER_PUZZLE}`);
    await second.select(1, 3);
    await second.press("4");
    await first.press("ArrowRight", "8");
    for (const tab of [first, second]) await tab.visit("elsewhere.html");

    const third = await newTab();
    await third.open(`#p=${PUZZLE}`);
    await third.finds(1, 1, "4");
    await third.finds(1, 2, "8");
    await third.open(`#p=${OTHER_PUZZLE}`);
    await third.says(/Another puzzle/);
    await third.finds(1, 3, "4");
  },
  CHROMIUM,
);

scenario("a game goes on in whichever tab the player is in", async (first, newTab) => {
  await first.open(`#p=${PUZZLE}`);
  await first.press("4");
  await first.says(/48 cells to go/);
  const second = await newTab();
  await second.open();
  await second.hasAdvice(true);
  await second.select(1, 2);
  await second.press("8");

  // WebKit's driver changes tabs without moving the focus.
  await first.press("ArrowDown");
  await first.says(/47 cells to go/);
  await first.select(1, 4);
  await first.press("9");
  await second.press("ArrowDown");
  await second.says(/46 cells to go/);
  await second.comesTo(
    () => Object.keys(localStorage).filter((key) => /game-.*json$/.test(key)).length,
    1,
  );
});

scenario(
  "coming back to a tab makes it the one that saves, with no key pressed",
  async (first, newTab) => {
    await first.open(`#p=${PUZZLE}`);
    const second = await newTab();
    await second.open();
    await second.visit("elsewhere.html");
    const left = await first.evaluate(savedSeconds);
    await eventually(async () => assert.ok((await first.evaluate(savedSeconds)) > left + 1));
  },
  CHROMIUM,
);

scenario(
  "a backup that is restored after the site's data was cleared is there after a reload",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.press("4", "m", "t", "1", "Shift+S", "Escape", "Shift+O");
    const today = await tab.evaluate(() => new Date().toLocaleDateString("sv"));
    const name = `sudoku-lab-backup-${today}.json`;
    const backup = await tab.downloads(() => tab.press("Enter"), name, /"version":\d+}$/);
    await tab.evaluate(() => localStorage.clear());
    await tab.paste(`${backup}`);
    await tab.says(/Backup restored.*1 of your own puzzles/);
    await tab.reload();
    await tab.finds(1, 1, "4");
    await tab.comesTo(() => JSON.parse(localStorage["sudoku-lab/settings.json"]).data.muted, true);
  },
  CHROMIUM,
);

scenario(
  "a win that could not be saved is saved from the win screen",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.evaluate(fillStorage);
    await tab.press(...Array(49).fill("h"));
    await tab.says(/Solved!.*Saving failed/);
    await tab.evaluate(() => localStorage.removeItem("filler"));
    await tab.comesTo(() => /"won"/.test(localStorage["sudoku-lab/statistics.json"]), true);
  },
  CHROMIUM,
);

scenario(
  "a pause outlasts a reload",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.press("p");
    await tab.reload();
    await tab.says(/^Paused/);
  },
  CHROMIUM,
);

scenario("a full store is reported, and saving goes on once there is room", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.evaluate(fillStorage);
  await tab.press("4");
  await tab.says(/column 1: 4\..*Saving failed: no storage space/);
  await tab.evaluate(() => localStorage.removeItem("filler"));
  await tab.reload();
  await tab.finds(1, 1, "4");
});

scenario(
  "with storage switched off, the game says so and plays",
  async (tab) => {
    tab.host.prepare(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      }),
    );
    await tab.open(`#p=${PUZZLE}`);
    await tab.says(/Saving failed: permission denied/);
    await tab.press("4");
    await tab.finds(1, 1, "4");
  },
  CHROMIUM,
);

scenario(
  "a damaged save is set aside, and its spare is used",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.press("4");
    await tab.visit("elsewhere.html");
    await tab.evaluate(() => {
      const games = Object.keys(localStorage).filter((key) => /game-.*json$/.test(key));
      games.forEach((key) => localStorage.setItem(key, "{"));
    });
    await tab.open();
    await tab.says(/was damaged/);
    await tab.finds(1, 1, "4");
    assert.match(await tab.evaluate(() => Object.keys(localStorage).join()), /damaged-1/);
  },
  CHROMIUM,
);

scenario(
  "a browser that will not promise to keep the saves has the player told, once",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.press("4");
    await tab.finds(1, 1, "4");
    await tab.hasAdvice(false);
    await tab.reload();
    await tab.hasAdvice(true);
    const advice = await driver.findElement({ css: "aside" });
    assert.match(await advice.getText(), /Backup.*home screen/);
    await tab.select(1, 2);
    await advice.findElement({ css: "button" }).click();
    await tab.hasAdvice(false);
    await tab.press("8");
    await tab.finds(1, 2, "8");
    await tab.reload();
    await tab.select(9, 9);
    await tab.hasAdvice(false);
  },
  { isPhone: true },
);

scenario(
  "a win asks for the promise, and where it is given nothing is said",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await devTools("Browser.grantPermissions", {
      origin: new URL(tab.host.address).origin,
      permissions: ["durableStorage"],
    });
    await tab.evaluate(() => {
      const { persist } = navigator.storage;
      navigator.storage.persist = async () => {
        const isGranted = await persist.call(navigator.storage);
        document.title = `granted: ${isGranted}`;
        return isGranted;
      };
    });
    await tab.press(...Array(49).fill("h"));
    await tab.comesTo(() => document.title, "granted: true");
    await tab.hasAdvice(false);
  },
  CHROMIUM,
);
