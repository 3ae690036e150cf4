import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { perform } from "./browser.js";
import { CHROMIUM, PUZZLE, scenario } from "./harness.js";
import { eventually } from "./waiting.js";

/** The light theme's fills for a placed digit and for one that was taken back. */
const GREEN = 0xd3f0da;
const RED = 0xfbd9d7;
const PIXELS_IN_A_CELL = 1500;

/**
 * Counts the calls of a method, in every page that the tab opens from now on.
 * @param {import("./tab.js").Tab} tab
 * @param {string} type
 * @param {string} method
 */
function spy(tab, type, method) {
  tab.host.prepare(
    (type, method) => {
      const { prototype } = Reflect.get(window, type);
      prototype[method] = new Proxy(prototype[method], {
        apply(...call) {
          performance.mark(method);
          return Reflect.apply(...call);
        },
      });
    },
    type,
    method,
  );
  return () => tab.evaluate((name) => performance.getEntriesByName(name).length, method);
}

scenario("Space shows the solver in green and red, and says what it does", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  // Only the signs on the button that leads there.
  assert.ok(Math.max(...(await tab.pixelsOf(GREEN, RED))) < PIXELS_IN_A_CELL / 2);
  await tab.press("Space");
  await eventually(async () => {
    const counts = await tab.pixelsOf(GREEN, RED);
    assert.ok(Math.min(...counts) > PIXELS_IN_A_CELL, `${counts} green and red pixels`);
  });
  await tab.says(/^Step [1-9]\d*\. .* row \d, col \d/);
});

scenario(
  "the live region keeps to a speaking pace while the solver plays",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.press("Space");
    const gap = await tab.evaluate(async () => {
      const region = /** @type {Element} */ (document.querySelector("[role=status]"));
      const nextChange = () =>
        new Promise((resolve) => {
          new MutationObserver(() => resolve(performance.now())).observe(region, {
            childList: true,
          });
        });
      const first = await nextChange();
      return (await nextChange()) - first;
    });
    assert.ok(gap > 1000, `${gap} ms between sentences`);
  },
  CHROMIUM,
);

scenario("hints work", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("h");
  await tab.says(/Revealed: 4.*hint 4/);
  await tab.press("e", "e");
  await tab.says(/Only/);
});

// The others start no sound on a machine with no sound card.
scenario(
  "sound starts with the first gesture",
  async (tab) => {
    const sounds = spy(tab, "AudioBufferSourceNode", "start");
    await tab.open(`#p=${PUZZLE}`);
    assert.equal(await sounds(), 0);
    await tab.press("4");
    await eventually(async () => assert.equal(await sounds(), 1));
  },
  CHROMIUM,
);

scenario(
  "an idle tab draws little more than its clock needs",
  async (tab) => {
    const clears = spy(tab, "WebGLRenderingContext", "clear");
    await tab.open(`#p=${PUZZLE}`);
    await tab.press("p");
    await eventually(async () => {
      const before = await clears();
      await sleep(2000);
      const count = (await clears()) - before;
      // The engine clears twice a frame.
      assert.ok(before > 0 && count <= 8, `${count} clears in two seconds`);
    });
  },
  CHROMIUM,
);

scenario("the mouse selects by dragging, and the wheel scrolls", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  const places = [];
  for (const column of [4, 5, 6]) places.push(await tab.placeOf(await tab.cell(5, column)));
  await tab.drag(...places);
  await tab.comesTo(() => document.querySelectorAll("[aria-selected=true]").length, 3);

  await tab.press("l");
  await tab.says(/Packs/);
  const foot = () => document.querySelector("[aria-label^=Expert]")?.getBoundingClientRect().y ?? 0;
  const before = await tab.evaluate(foot);
  await perform({
    type: "wheel",
    id: "wheel",
    actions: [{ type: "scroll", ...places[0], deltaX: 0, deltaY: 300 }],
  });
  await eventually(async () => assert.ok((await tab.evaluate(foot)) < before - 100));
});
