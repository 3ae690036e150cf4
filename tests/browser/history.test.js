import assert from "node:assert/strict";

import { OTHER_PUZZLE, PUZZLE, SITE, eventually, scenario } from "./harness.js";

/** @param {import("./harness.js").Tab} tab */
const back = (tab) => tab.page.evaluate(() => history.back());

/**
 * @param {import("./harness.js").Tab} tab
 * @param {number} depth
 */
const hasDepth = (tab, depth) =>
  eventually(async () => assert.equal(await tab.page.evaluate(() => history.state?.depth), depth));

scenario("Back closes one screen at a time, and then leaves the site", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("4", "Space", "g");
  await hasDepth(tab, 2);
  await back(tab);
  await tab.says(/^Step \d/);
  await back(tab);
  await tab.says(/^Row 1, column 1: 4/);
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

scenario("a screen that is closed in another way leaves nothing for Back", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("l", "Escape", "o", "Escape", "n");
  await tab.paste(OTHER_PUZZLE);
  await tab.says(/51 cells to go/);
  await hasDepth(tab, 0);
  await eventually(async () => assert.equal(tab.page.url(), SITE));
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

scenario("Back from a linked solver leads to its puzzle", async (tab) => {
  await tab.open(`#p=${PUZZLE}&strategy=plain&step=40`);
  await hasDepth(tab, 1);
  await tab.reload();
  await tab.says(/^Step 40\./);
  await back(tab);
  await tab.says(/49 cells to go/);
  await tab.finds(1, 3, "given 3");
});
