import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { CHROMIUM, OTHER_PUZZLE, PUZZLE, scenario } from "./harness.js";
import { ROOT } from "./host.js";

scenario("Ctrl+V pastes a puzzle, and refuses what is not one", async (tab) => {
  await tab.open();
  await tab.paste(OTHER_PUZZLE);
  await tab.finds(1, 1, "given 5");
  await tab.says(/51 cells to go/);
  await tab.paste("Dear Zoë, no puzzle today.");
  await tab.says(/Nothing was pasted/);
  await tab.finds(1, 1, "given 5");
});

scenario("Ctrl+C copies the position, also without the newer clipboard", async (tab) => {
  const position = PUZZLE.replaceAll("0", ".");
  await tab.open(`#p=${PUZZLE}`);
  assert.equal(await tab.copies(() => tab.press("Control+c")), position);

  await tab.evaluate(() => Reflect.deleteProperty(Clipboard.prototype, "writeText"));
  const { puzzle, progress } = JSON.parse(await tab.copies(() => tab.press("4", "Control+c")));
  assert.deepEqual([puzzle, progress], [position, "4".padEnd(81, ".")]);
});

scenario("Ctrl+O opens a file, and refuses one that is too large", async (tab) => {
  await tab.open();
  const ask = () => tab.press("Control+o");
  await tab.opensFile(ask, "énigme.txt", OTHER_PUZZLE.replace(/.{9}/g, "$&\r\n"));
  await tab.says(/51 cells to go/);
  await tab.opensFile(ask, "énigme.txt", Buffer.alloc(17 << 20, "0"));
  await tab.says(/énigme.txt was not opened. It is over 16 MB/);
  await tab.finds(1, 1, "given 5");
});

scenario("a dropped file of several puzzles becomes a pack", async (tab) => {
  await tab.open();
  await tab.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "Homework.txt"));
    document
      .querySelector("canvas")
      ?.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
  }, `${PUZZLE}\n${OTHER_PUZZLE}\n`);
  await tab.says(/Homework/);
});

scenario("printing downloads a PDF", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.downloads(() => tab.press("Control+p", "Enter"), "sudoku.pdf", /^%PDF-.*%%EOF\s*$/s);
});

scenario(
  "a shared result links to the puzzle, and pastes back",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.press(...Array(49).fill("h"));
    await tab.says(/Solved!/);
    const result = await tab.copies(() => tab.press("Shift+S"));
    assert.match(result, /49 hints\.\nhttp:.*#p=[.0]{2}3[.0]2/);
    await tab.paste(OTHER_PUZZLE);
    await tab.says(/51 cells to go/);
    await tab.paste(result);
    await tab.says(/49 cells to go/);
  },
  CHROMIUM,
);

scenario(
  "a title is typed and pasted in the browser's own field, and reaches the PDF",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.press("Control+p");
    await tab.drag(await tab.placeOf(await tab.control("Title", ["textbox"])));
    await tab.press("m", "k", "x", "BackSpace", " ");
    await tab.paste("Łódź");
    await tab.comesTo(
      () => /** @type {HTMLInputElement} */ (document.activeElement).value,
      "mk Łódź",
    );
    const title = /\/Title <FEFF006D006B0020014100F30064017A>.*%%EOF\s*$/s;
    await tab.downloads(() => tab.tap("Save as PDF…"), "sudoku.pdf", title);
  },
);

scenario("the desktop's backup is restored, and goes back out whole", async (tab) => {
  const backup = readFileSync(join(ROOT, "tests/saves/backup-1.json"));
  await tab.open();
  await tab.press("Shift+O");
  await tab.opensFile(() => tab.tap("Restore a backup…"), "backup.json", backup);
  await tab.says(
    /Added 1 finished game, 1 unfinished game, 1 pack, 1 of your own puzzles and 1 draft/,
  );
  await tab.reload();
  const name = `sudoku-lab-backup-${new Date().toLocaleDateString("sv")}.json`;
  const saved = await tab.downloads(() => tab.press("Shift+O", "Enter"), name, /"version":2}$/);
  const [before, after] = [backup, saved].map((it) => JSON.parse(it.toString()).data);
  for (const part of ["statistics", "packs", "own", "pasts"]) {
    assert.deepEqual(after[part], before[part]);
  }
});

scenario("a short link is fetched once the player agrees, from a stand-in", async (tab) => {
  await tab.open();
  await tab.evaluate(
    (puzzle) => {
      const usual = fetch;
      window.fetch = async (address, options) => {
        if (!String(address).startsWith("https://sudokupad.app/")) return usual(address, options);
        const isKnown = address === "https://sudokupad.app/api/puzzle/known";
        return new Response(`scf${puzzle}`, { status: isKnown ? 200 : 404 });
      };
    },
    OTHER_PUZZLE.replaceAll(".", "0"),
  );
  await tab.paste("https://sudokupad.app/unknown");
  await tab.says(/Fetch this puzzle/);
  await tab.press("Enter");
  await tab.says(/no puzzle with that id/);
  await tab.press("Escape");
  await tab.paste("https://sudokupad.app/known");
  await tab.says(/Fetch this puzzle/);
  await tab.press("Enter");
  await tab.says(/51 cells to go/);
});
