// Languages are fetched only when they are chosen, and kept.

import assert from "node:assert/strict";

import { devTools } from "./browser.js";
import { CHROMIUM, PUZZLE, scenario } from "./harness.js";

/** @import { Tab } from "./tab.js" */

const NO_NETWORK = /ERR_EMPTY_RESPONSE|ERR_CONNECTION_RESET|when fetching the script/;

/** @param {Tab} tab */
const fetched = (tab) =>
  tab.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap((it) => /extras\/([^?]*)/.exec(it.name)?.[1] ?? [])
      .sort(),
  );

scenario("a language and its font come when chosen, and the page follows", async (tab) => {
  await tab.open(`#p=${PUZZLE}`);
  await tab.press("o");
  assert.deepEqual(await fetched(tab), []);
  await tab.tap("日本語");
  await tab.says(/設定/);
  await tab.comesTo(() => document.documentElement.lang, "ja");
  assert.deepEqual(await fetched(tab), ["ja/Bold.otf", "ja/Regular.otf", "ja/words.txt"]);
  await tab.reload();
  await tab.control("ヒント");
});

scenario(
  "with no network a language that was chosen is there, and another says why it is not",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.comesTo(async () => (await navigator.serviceWorker.ready).active?.state, "activated");
    await tab.press("o");
    await tab.tap("Deutsch");
    await tab.says(/Optionen/);
    tab.host.isReachable = false;
    await tab.reload();
    await tab.press("o");
    await tab.tap("English");
    await tab.says(/Settings/);
    await tab.tap("Français");
    await tab.says(/The language did not load/);
    await tab.comesTo(
      () => JSON.parse(localStorage["sudoku-lab/settings.json"]).data.language,
      "en",
    );
    tab.host.isReachable = true;
    await tab.tap("Français");
    await tab.control("Retour");
  },
  { ...CHROMIUM, expected: NO_NETWORK },
);

scenario(
  "a first visit is in the browser's language",
  async (tab) => {
    const userAgent = await tab.evaluate(() => navigator.userAgent);
    await devTools("Emulation.setUserAgentOverride", { userAgent, acceptLanguage: "sv,es-MX,de" });
    await tab.open();
    await tab.control("Pista");
    assert.deepEqual(await fetched(tab), ["es/words.txt"]);
  },
  CHROMIUM,
);
