import { OTHER_PUZZLE, PUZZLE, scenario } from "./harness.js";

const back = () => history.back();
const depth = () => history.state?.depth;

scenario("Back closes one screen at a time, and then leaves the site", async (tab) => {
  await tab.visit("elsewhere.html");
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("4", "Space", "g");
  await tab.comesTo(depth, 2);
  await tab.evaluate(back);
  await tab.says(/^Step \d/);
  await tab.evaluate(back);
  await tab.says(/^Row 1, column 1: 4/);
  await tab.evaluate(back);
  await tab.isAt("elsewhere.html");
});

scenario("a screen that is closed in another way leaves nothing for Back", async (tab) => {
  await tab.visit("elsewhere.html");
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("l", "Escape", "o", "Escape", "n");
  await tab.paste(OTHER_PUZZLE);
  await tab.says(/51 cells to go/);
  await tab.comesTo(depth, 0);
  await tab.isAt("");
  await tab.evaluate(back);
  await tab.isAt("elsewhere.html");
});

scenario("Back from a linked solver leads to its puzzle", async (tab) => {
  await tab.open(`#p=${PUZZLE}&strategy=plain&step=40`);
  await tab.comesTo(depth, 1);
  await tab.reload();
  await tab.says(/^Step 40\./);
  await tab.evaluate(back);
  await tab.says(/49 cells to go/);
  await tab.finds(1, 3, "given 3");
});

scenario("Back that only ends a presentation still leaves one for the solver", async (tab) => {
  await tab.open(`#p=${PUZZLE}&strategy=plain&step=40`);
  await tab.comesTo(depth, 1);
  await tab.press("s");
  await tab.evaluate(back);
  await tab.control(/^Look inside/);
  await tab.comesTo(depth, 1);
  await tab.evaluate(back);
  await tab.says(/49 cells to go/);
});
