import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { PUZZLE, eventually, scenario } from "./harness.js";

/** @import { Tab } from "./harness.js" */

/** The light theme's fills for a placed digit and for one that was taken back. */
const GREEN = 0xd3f0da;
const RED = 0xfbd9d7;
const PIXELS_IN_A_CELL = 1500;

/**
 * @param {import("pngjs").PNG} picture
 * @param {number} rgb
 */
function pixelsOf({ data }, rgb) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += Number(data.readUIntBE(at, 3) === rgb);
  return count;
}

/**
 * Counts the calls of a method from now on, in every page that the tab opens.
 * @param {Tab} tab
 * @param {string} type
 * @param {string} method
 */
async function spy(tab, type, method) {
  await tab.page.addInitScript(
    ([type, method]) => {
      const { prototype } = Reflect.get(window, type);
      prototype[method] = new Proxy(prototype[method], {
        apply(...call) {
          performance.mark(method);
          return Reflect.apply(...call);
        },
      });
    },
    [type, method],
  );
  return () => tab.page.evaluate((name) => performance.getEntriesByName(name).length, method);
}

scenario("Space shows the solver in green and red, and says what it does", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  const before = await tab.screenshot();
  assert.deepEqual([pixelsOf(before, GREEN), pixelsOf(before, RED)], [0, 0]);
  await tab.press("Space");
  await eventually(async () => {
    const picture = await tab.screenshot();
    assert.ok(pixelsOf(picture, GREEN) > PIXELS_IN_A_CELL, "a green cell");
    assert.ok(pixelsOf(picture, RED) > PIXELS_IN_A_CELL, "a red cell");
  });
  await tab.says(/^Step [1-9]\d*\. .* row \d, col \d/);
});

scenario("the live region keeps to a speaking pace while the solver plays", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("Space");
  const gap = await tab.page.getByRole("status").evaluate(async (region) => {
    const nextChange = () =>
      new Promise((resolve) => {
        new MutationObserver(() => resolve(performance.now())).observe(region, { childList: true });
      });
    const first = await nextChange();
    return (await nextChange()) - first;
  });
  assert.ok(gap > 1000, `${gap} ms between sentences`);
});

scenario("hints work", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("h");
  await tab.says(/hint 4\. Revealed: 4/);
  await tab.press("e", "e");
  await tab.says(/single/i);
});

scenario("sound starts with the first gesture", async (tab) => {
  const sounds = await spy(tab, "AudioBufferSourceNode", "start");
  await tab.open(`#p=${PUZZLE}`);
  assert.equal(await sounds(), 0);
  await tab.press("4");
  await eventually(async () => assert.equal(await sounds(), 1));
});

scenario("an idle tab draws little more than its clock needs", async (tab) => {
  const clears = await spy(tab, "WebGLRenderingContext", "clear");
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("p");
  await sleep(1000);
  const [before, since] = [await clears(), Date.now()];
  await sleep(2000);
  const perSecond = (((await clears()) - before) * 1000) / (Date.now() - since);
  // The engine clears twice a frame.
  assert.ok(before > 0 && perSecond <= 4, `${perSecond} clears a second`);
});

scenario("the mouse selects, and the wheel scrolls", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.page.mouse.click(295, 345);
  await tab.says(/Row 5, column 5/);
  await tab.press("F1");
  const top = await tab.screenshot();
  await tab.page.mouse.wheel(0, 300);
  await eventually(async () => assert.ok(!top.data.equals((await tab.screenshot()).data)));
});
