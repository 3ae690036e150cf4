import assert from "node:assert/strict";

import { OTHER_PUZZLE, PUZZLE, Tab, scenario } from "./harness.js";

scenario("digits and notes are there after a reload", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("4", "ArrowRight", "Shift+Digit7", "Control+8");
  await tab.reload();
  await tab.finds(1, 1, "4");
  await tab.finds(1, 2, "notes 7 8");
  await tab.open();
  await tab.finds(1, 1, "4");
});

scenario("leaving the page saves the clock", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  const [before, after] = await tab.page.evaluate(() => {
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
});

scenario("two tabs each keep their own game", async (first, context) => {
  await first.open(`#p=${PUZZLE}`);
  await first.press("4");
  const second = new Tab(await context.newPage());
  await second.open(`#p=${OTHER_PUZZLE}`);
  await second.select(1, 3);
  await second.press("4");
  await first.press("ArrowRight", "8");
  await Promise.all([first.page.close(), second.page.close()]);

  const third = new Tab(await context.newPage());
  await third.open(`#p=${PUZZLE}`);
  await third.finds(1, 1, "4");
  await third.finds(1, 2, "8");
  await third.open(`#p=${OTHER_PUZZLE}`);
  await third.says(/: empty\. Another puzzle/);
  await third.finds(1, 3, "4");
});

scenario("a game goes on in whichever tab the player is in", async (first, context) => {
  await first.open(`#p=${PUZZLE}`);
  await first.press("4");
  const second = new Tab(await context.newPage());
  await second.open();
  await second.select(1, 2);
  await second.press("8");

  await first.page.bringToFront();
  await first.says(/47 cells to go/);
  await first.select(1, 4);
  await first.press("9");
  await second.page.bringToFront();
  await second.says(/46 cells to go/);
  const games = () => Object.keys(localStorage).filter((key) => /game-.*json$/.test(key));
  assert.equal((await second.page.evaluate(games)).length, 1);
});

scenario("a pause outlasts a reload", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("p");
  await tab.reload();
  await tab.says(/^Paused/);
});

scenario("a full store is reported, and saving goes on once there is room", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  await tab.press("4");
  await tab.says(/column 1: 4\..*Saving failed: no storage space/);
  await tab.page.evaluate(() => localStorage.removeItem("filler"));
  await tab.reload();
  await tab.finds(1, 1, "4");
});

scenario("with storage switched off, the game says so and plays", async (tab) => {
  await tab.page.addInitScript(() =>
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
});

scenario("a damaged save is set aside, and its spare is used", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("4");
  await tab.page.addInitScript(() => {
    const games = Object.keys(localStorage).filter((key) => /game-.*json$/.test(key));
    games.forEach((key) => localStorage.setItem(key, "{"));
  });
  await tab.open();
  await tab.says(/was damaged/);
  await tab.finds(1, 1, "4");
  const names = await tab.page.evaluate(() => Object.keys(localStorage).join());
  assert.match(names, /damaged-1/);
});
