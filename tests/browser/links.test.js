import assert from "node:assert/strict";

import { CHROMIUM, OTHER_PUZZLE, PUZZLE, scenario } from "./harness.js";

scenario("a link opens its puzzle, at the start and in an open tab", async (tab) => {
  await tab.open(`#p=${PUZZLE.replaceAll("0", "%2E")}`);
  await tab.finds(1, 3, "given 3");
  await tab.open(`#p=${OTHER_PUZZLE}`);
  await tab.says(/51 cells to go/);
  await tab.finds(1, 1, "given 5");
});

scenario("after a link, a reload leads to the game that the player is on", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("4");
  await tab.isAt(`#p=${PUZZLE}`);
  await tab.paste(OTHER_PUZZLE);
  await tab.isAt("");
  await tab.reload();
  await tab.finds(1, 1, "given 5");
});

scenario(
  "a bad link gives a message and leaves the saved game alone",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.press("4");
    for (const fragment of ["#p=123", `#p=${OTHER_PUZZLE}&step=soon`, "#p=%E0%A4%A"]) {
      await tab.visit("elsewhere.html");
      await tab.open(fragment);
      await tab.says(/That link does not work/);
      await tab.finds(1, 1, "4");
    }
  },
  CHROMIUM,
);

scenario("Copy link makes a link to the puzzle", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  assert.equal(await tab.copies(() => tab.press("k")), `${tab.host.address}#p=${PUZZLE}`);
  await tab.says(/Copied/);
});

scenario("a link points at one moment of a search", async (teacher, newTab) => {
  await teacher.open(`#p=${PUZZLE}&strategy=fewest&step=12`);
  await teacher.says(/^Step 12\./);
  await teacher.reload();
  await teacher.says(/^Step 12\./);
  await teacher.press("ArrowRight");
  await teacher.says(/^Step 13\./);
  const sentence = await teacher.narration();
  const link = await teacher.copies(() => teacher.press("k"));
  assert.equal(link, `${teacher.host.address}#p=${PUZZLE}&strategy=fewest&step=13`);

  const pupil = await newTab();
  await pupil.open(new URL(link).hash);
  await pupil.says(/^Step 13\./);
  assert.equal(await pupil.narration(), sentence);
  await pupil.press("Escape");
  await pupil.says(/^Row \d/);
  await pupil.isAt("");
  await pupil.reload();
  await pupil.says(/^Row \d/);
});

scenario(
  "a puzzle with rules has a link of its own, which keeps them",
  async (tab, newTab) => {
    const cages = [{ cells: ["R1C1", "R1C2"], value: "3" }];
    await tab.open();
    await tab.paste(JSON.stringify({ size: 4, killercage: cages }));
    await tab.says(/several solutions/);
    const { hash } = new URL(await tab.copies(() => tab.press("Enter", "k")));
    assert.match(hash, /^#f=/);

    await tab.visit("elsewhere.html");
    await tab.evaluate(() => localStorage.clear());
    const friend = await newTab();
    await friend.open(hash);
    await friend.says(/several solutions/);
    await friend.press("Enter");
    await friend.says(/Cage of 3 in 2 cells/);
  },
  CHROMIUM,
);
