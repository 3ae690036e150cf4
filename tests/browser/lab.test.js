import assert from "node:assert/strict";
import { buffer } from "node:stream/consumers";

import { OTHER_PUZZLE, PUZZLE, SITE, eventually, scenario } from "./harness.js";

const MOMENT = `#p=${PUZZLE}&strategy=plain&step=2217&show=board,stack,tree&code=rust`;

scenario("a link carries the lab's panels, and a step downloads as a picture", async (tab) => {
  await tab.open(MOMENT);
  await tab.says(/^Step 2217\. Erase 3/);
  await tab.press("k");
  assert.equal(await tab.clipboard(), SITE + MOMENT);
  await tab.press("e", "Tab", "Tab");
  await tab.says(/Save as PNG/);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Enter")]);
  assert.equal(download.suggestedFilename(), "step-2217.png");
  assert.equal((await buffer(await download.createReadStream())).toString("latin1", 1, 4), "PNG");
});

scenario("an embedded search leaves the visitor's saves and history alone", async (tab) => {
  await tab.open(`#p=${OTHER_PUZZLE}`);
  await tab.select(1, 3);
  await tab.press("4");
  await tab.open(MOMENT);
  await tab.says(/^Step 2217/);
  await tab.press("e", "Shift+Tab", "Shift+Tab");
  await tab.says(/Copy embed code/);
  await tab.press("Enter");
  await tab.says(/HTML that shows/);
  const frame = await tab.clipboard();

  const course = `${SITE}course.html`;
  const body = `<link rel="icon" href="data:,"><h1>Week 3</h1>${frame}`;
  await tab.page.route(course, (route) => route.fulfill({ contentType: "text/html", body }));
  await tab.page.goto(course);
  const state = () =>
    tab.page.evaluate(() => JSON.stringify([{ ...localStorage }, history.length]));
  const before = await state();
  const inner = tab.page.frameLocator("iframe");
  /** @param {RegExp} pattern */
  const says = (pattern) =>
    eventually(async () =>
      assert.match((await inner.locator("#narration").textContent()) ?? "", pattern),
    );
  await says(/^Step 2217/);
  assert.equal(await tab.page.evaluate(() => document.activeElement?.tagName), "BODY");

  await inner.locator("canvas").focus();
  await tab.press("+", "m", "y", "1", "Escape", "Escape", "End");
  await says(/Step 3362\. Solved/);
  assert.equal(await state(), before);
  await tab.open();
  await tab.finds(1, 3, "4");
});
