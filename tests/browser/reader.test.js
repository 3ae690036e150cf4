// What a screen reader meets. It clicks on an element itself, with no pointer.

import assert from "node:assert/strict";

import { devTools, driver } from "./browser.js";
import { CHROMIUM, PUZZLE, scenario } from "./harness.js";
import { eventually } from "./waiting.js";

/** @typedef {{ role: string, name: string, states: Record<string, unknown>, children: Spoken[] }} Spoken */

/**
 * Chromium's accessibility tree.
 * @returns {Promise<Spoken>}
 */
async function accessibilityTree() {
  /** @type {{ nodes: any[] }} */
  const { nodes } = await devTools("Accessibility.getFullAXTree");
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  /** @type {(node: any) => Spoken[]} */
  const convert = (node) => {
    const children = (node?.childIds ?? []).flatMap((/** @type {string} */ id) =>
      convert(byId.get(id)),
    );
    if (!node || node.ignored) return children;
    const states = Object.fromEntries(
      node.properties.map((/** @type {any} */ it) => [it.name, it.value.value]),
    );
    return [{ role: node.role.value, name: node.name?.value ?? "", states, children }];
  };
  return convert(nodes[0])[0];
}

/** @type {(node: Spoken, ...roles: string[]) => Spoken[]} */
const all = (node, ...roles) => [
  ...(roles.includes(node.role) ? [node] : []),
  ...node.children.flatMap((child) => all(child, ...roles)),
];

/** @param {HTMLElement} element */
const click = (element) => element.click();

/**
 * Waits for the focus, as the browser itself describes it.
 * @param {string} role
 * @param {string} name
 */
const focusIsOn = (role, name) =>
  eventually(async () => {
    const element = await driver.switchTo().activeElement();
    assert.deepEqual(
      [await element.getAriaRole(), await element.getAccessibleName()],
      [role, name],
    );
  });

scenario(
  "the accessibility tree has the board as a grid, with its values and selection",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.press("5", "ArrowRight", "Shift+7", "Shift+ArrowDown");
    await tab.finds(1, 2, "corner notes 7");
    const [grid, ...others] = all(await accessibilityTree(), "grid");
    assert.deepEqual([grid.name, others], ["Board", []]);
    const rows = all(grid, "row").map((row) => all(row, "gridcell"));
    assert.deepEqual(
      rows.map((row) => row.length),
      Array(9).fill(9),
    );
    const givens = [...PUZZLE].map((digit) => (digit === "0" ? "empty" : `given ${digit}`));
    const cells = rows.flat();
    assert.deepEqual(
      cells.map((cell) => cell.name),
      ["5, wrong", "corner notes 7", ...givens.slice(2)],
    );
    const placesOf = (/** @type {string} */ state) =>
      cells.flatMap((cell, place) => (cell.states[state] ? [place] : []));
    assert.deepEqual([placesOf("selected"), placesOf("focused")], [[1, 10], [10]]);
  },
  CHROMIUM,
);

scenario(
  "the accessibility tree has a name for each control of the main screens",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    for (const key of ["F10", "n", "l", "s", "o", "t", "Control+p", "Space"]) {
      await tab.press(key);
      await tab.comesTo(() => history.state.depth, 1);
      const tree = await accessibilityTree();
      const controls = all(tree, "button", "switch", "slider");
      assert.ok(controls.length > 2 && all(tree, "heading").length > 0, `after ${key}`);
      assert.deepEqual(
        controls.filter((control) => !/[\p{L}\d]/u.test(control.name)),
        [],
        `after ${key}`,
      );
      await tab.press("Escape");
      await tab.comesTo(() => history.state.depth, 0);
    }
  },
  CHROMIUM,
);

scenario("the browser's focus follows the game's", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await focusIsOn("gridcell", "empty");
  await tab.press("ArrowRight", "ArrowRight");
  await focusIsOn("gridcell", "given 3");
  await tab.press("F10");
  await focusIsOn("dialog", "More");
  await tab.press("Escape");
  await focusIsOn("gridcell", "given 3");
});

scenario(
  "a screen reader plays, and works a switch and a slider",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.evaluate(click, await tab.cell(2, 2));
    await tab.evaluate(click, await tab.control("6"));
    await tab.finds(2, 2, "6");
    await focusIsOn("gridcell", "6");

    await tab.press("o");
    const [mute, volume] = [await tab.control("Mute"), await tab.control("Volume")];
    await tab.evaluate((element) => element.focus(), mute);
    await focusIsOn("switch", "Mute");
    await tab.press("Enter");
    await eventually(async () => assert.equal(await mute.getAttribute("aria-checked"), "true"));
    await tab.evaluate(click, mute);
    await eventually(async () => assert.equal(await mute.getAttribute("aria-checked"), "false"));

    await tab.evaluate((slider) => {
      slider.focus();
      slider.stepDown();
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }, volume);
    await focusIsOn("slider", "Volume");
    await tab.press("ArrowLeft");
    await tab.comesTo(() => JSON.parse(localStorage["sudoku-lab/settings.json"]).data.volume, 50);
    assert.equal(await volume.getAttribute("aria-valuetext"), "50%");
  },
  { isPhone: true },
);
