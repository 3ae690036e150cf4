import assert from "node:assert/strict";

import { PUZZLE, SITE, eventually, scenario } from "./harness.js";

/**
 * @param {import("./harness.js").Tab} tab
 * @param {RegExp} pattern
 */
async function shows(tab, pattern) {
  await tab.page.getByRole("alert").filter({ hasText: pattern }).waitFor();
  assert.ok(await tab.page.locator("canvas").isHidden());
}

scenario("an indicator shows until the game has loaded", async (tab) => {
  const indicator = tab.page.getByRole("progressbar", { name: "Loading" });
  await tab.page.route("**/*.lzma", async (route) => {
    await indicator.waitFor();
    await route.continue();
  });
  await tab.open();
  assert.ok(await indicator.isHidden());
});

scenario("without WebGL there is a plain message", async (tab) => {
  await tab.page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await tab.page.goto(SITE);
  await shows(tab, /needs WebGL/);
});

scenario("when the graphics are taken away and given back, the game goes on", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("4");
  const graphics = await tab.page.evaluateHandle(() =>
    document.querySelector("canvas")?.getContext("webgl")?.getExtension("WEBGL_lose_context"),
  );
  await graphics.evaluate((extension) => extension?.loseContext());
  await shows(tab, /taken the graphics away/);
  const reloaded = tab.page.waitForEvent("load");
  await graphics.evaluate((extension) => extension?.restoreContext());
  await reloaded;
  await eventually(() => tab.finds(1, 1, "4"));
});
