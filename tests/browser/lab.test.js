import assert from "node:assert/strict";

import { PNG } from "pngjs";

import { driver, perform } from "./browser.js";
import { CHROMIUM, OTHER_PUZZLE, PUZZLE, scenario } from "./harness.js";

const MOMENT = `#p=${PUZZLE}&strategy=plain&step=2217&show=board,stack,tree&code=rust`;

scenario("a link carries the lab's panels, and a step downloads as a picture", async (tab) => {
  await tab.open(MOMENT);
  await tab.says(/^Step 2217\. Erase 3/);
  assert.equal(await tab.copies(() => tab.press("k")), tab.host.address + MOMENT);
  await tab.press("e");
  const file = await tab.downloads(() => tab.tap(/Save as PNG/), "step-2217.png", /IEND.{4}$/s);
  assert.ok(PNG.sync.read(file).width > 500);
});

scenario("an embedded search leaves the visitor's saves and history alone", async (tab) => {
  await tab.open(`#p=${OTHER_PUZZLE}`);
  await tab.select(1, 3);
  await tab.press("4");
  await tab.open(MOMENT);
  await tab.says(/^Step 2217/);
  await tab.press("e");
  const frame = await tab.copies(() => tab.tap(/Copy embed code/));

  tab.host.pages["course.html"] = `<h1>Week 3</h1>${frame}`;
  await tab.evaluate(() => localStorage.setItem("sudoku-lab:language", "en"));
  await tab.visit("course.html");
  // Without the clock, which the page before may still be saving.
  const state = () =>
    JSON.stringify([Object.entries(localStorage).sort(), history.length]).replace(
      /elapsed_ms\W+\d+/g,
      "",
    );
  const before = await tab.evaluate(state);
  await tab.comesTo(
    () => /^Step 2217/.test(frames[0].document.querySelector("[role=status]")?.textContent ?? ""),
    true,
  );
  assert.equal(await tab.evaluate(() => document.activeElement?.tagName), "BODY");

  await driver.switchTo().frame(0);
  await tab.drag(await tab.placeOf(await tab.cell(1, 3)));
  await tab.press("+", "m", "y", "1", "Escape", "Escape", "End");
  await tab.says(/Step 3362\. Solved/);
  await driver.switchTo().defaultContent();
  assert.equal(await tab.evaluate(() => localStorage.getItem("sudoku-lab:language")), "en");
  assert.equal(await tab.evaluate(state), before);
  await tab.open();
  await tab.finds(1, 3, "4");
});

scenario(
  "an embedded search fits a phone's page, and lets the wheel and a finger scroll it",
  async (tab) => {
    await tab.open(MOMENT);
    await tab.says(/^Step 2217/);
    await tab.press("e");
    const frame = await tab.copies(() => tab.tap(/Copy embed code/));
    const viewport = '<meta name="viewport" content="width=device-width">';
    tab.host.pages["course.html"] = `${viewport}${frame}<p style="height: 3000px">Week 3`;
    await tab.visit("course.html");
    await tab.comesTo(() => frames[0].document.getElementById("cover")?.hidden, true);
    assert.equal(await tab.evaluate(() => document.documentElement.scrollWidth), 390);

    const turn = { type: "scroll", x: 200, y: 300, deltaX: 0, deltaY: 120 };
    await perform({ type: "wheel", id: "wheel", actions: [turn] });
    await tab.comesTo(() => scrollY > 0, true);
    await tab.evaluate(() => scrollTo(0, 0));
    await tab.drag({ x: 200, y: 500 }, { x: 200, y: 400 }, { x: 200, y: 200 });
    await tab.comesTo(() => scrollY > 0, true);
  },
  { ...CHROMIUM, isPhone: true },
);
