import assert from "node:assert/strict";
import { buffer } from "node:stream/consumers";

import { OTHER_PUZZLE, PUZZLE, scenario } from "./harness.js";

/**
 * @param {import("./harness.js").Tab} tab
 * @param {Buffer} buffer
 */
async function openFile(tab, buffer) {
  const chooser = await tab.fileDialog(() => tab.press("Control+o"));
  await chooser.setFiles({ name: "énigme.txt", mimeType: "text/plain", buffer });
}

scenario("Ctrl+V pastes a puzzle, and refuses what is not one", async (tab) => {
  await tab.open();
  await tab.paste(OTHER_PUZZLE);
  await tab.says(/51 cells to go/);
  await tab.paste("Dear Zoë, no puzzle today.");
  await tab.says(/Nothing was pasted/);
  await tab.finds(1, 1, "given 5");
});

scenario("Ctrl+C copies the position, also without the newer clipboard", async (tab) => {
  const position = PUZZLE.replaceAll("0", ".");
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("Control+c");
  assert.equal(await tab.clipboard(), position);

  await tab.page.evaluate(() => Reflect.deleteProperty(Clipboard.prototype, "writeText"));
  await tab.press("4", "Control+c");
  const { puzzle, progress } = JSON.parse(await tab.clipboard());
  assert.deepEqual([puzzle, progress], [position, "4".padEnd(81, ".")]);
});

scenario("Ctrl+O opens a file, and refuses one that is too large", async (tab) => {
  await tab.open();
  await openFile(tab, Buffer.from(OTHER_PUZZLE.replace(/.{9}/g, "$&\r\n")));
  await tab.says(/51 cells to go/);
  await openFile(tab, Buffer.alloc(17 << 20, "0"));
  await tab.says(/énigme.txt was not opened. It is over 16 MB/);
  await tab.finds(1, 1, "given 5");
});

scenario("a dropped file of several puzzles becomes a pack", async (tab) => {
  await tab.open();
  const dataTransfer = await tab.page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "Homework.txt"));
    return data;
  }, `${PUZZLE}\n${OTHER_PUZZLE}\n`);
  await tab.page.dispatchEvent("canvas", "drop", { dataTransfer });
  await tab.says(/Levels: Homework/);
});

scenario("printing downloads a PDF", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("Control+p");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Enter")]);
  assert.equal(download.suggestedFilename(), "sudoku.pdf");
  assert.match((await buffer(await download.createReadStream())).toString(), /^%PDF-.*%%EOF\s*$/s);
});

scenario("a shared result links to the puzzle, and pastes back", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press(...Array.from({ length: 49 }, () => "h"));
  await tab.says(/Solved!/);
  await tab.press("Shift+S");
  await tab.says(/Copied/);
  const result = await tab.clipboard();
  assert.match(result, /49 hints\.\nhttp:.*#p=[.0]{2}3[.0]2/);
  await tab.paste(OTHER_PUZZLE);
  await tab.says(/51 cells to go/);
  await tab.paste(result);
  await tab.says(/49 cells to go/);
});
