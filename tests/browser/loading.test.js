import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { join } from "node:path";

import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { driver } from "./browser.js";
import { launch } from "./desktop.js";
import { CHROMIUM, PUZZLE, scenario } from "./harness.js";
import { ROOT, buildVersion } from "./host.js";
import { eventually } from "./waiting.js";

/** @import { Tab } from "./tab.js" */

/**
 * Waits for the page to show words, and no game.
 * @param {Tab} tab
 * @param {RegExp} pattern
 */
async function shows(tab, pattern) {
  await eventually(async () =>
    assert.match(await tab.evaluate(() => document.body.innerText), pattern),
  );
  await tab.comesTo(() => document.elementFromPoint(50, 200)?.id, "cover");
}

function removeWebGl() {
  HTMLCanvasElement.prototype.getContext = () => null;
}

scenario(
  "an indicator shows until the game has loaded",
  async (tab) => {
    const gate = new EventEmitter();
    const opened = once(gate, "open");
    tab.host.tamper = (name, body) =>
      name.endsWith("unpack.wasm") ? opened.then(() => body) : body;
    await tab.visit();
    const indicator = await driver.findElement({ css: "progress" });
    assert.equal(await indicator.getAccessibleName(), "Loading");
    assert.ok(await indicator.isDisplayed());
    gate.emit("open");
    await tab.says(/^Row/);
    assert.ok(!(await indicator.isDisplayed()));
  },
  CHROMIUM,
);

scenario(
  "a download that was cut short gives a plain message",
  async (tab) => {
    tab.host.tamper = (name, body) => (name.endsWith(".lzma") ? body.subarray(0, 100_000) : body);
    await tab.visit();
    await shows(tab, /did not load/);
  },
  { ...CHROMIUM, expected: /CompileError/ },
);

scenario(
  "without WebGL there is a plain message",
  async (tab) => {
    tab.host.prepare(removeWebGl);
    await tab.visit();
    await shows(tab, /needs WebGL/);
  },
  CHROMIUM,
);

scenario(
  "the page speaks the browser's language, or the chosen one, before the game loads",
  async (tab) => {
    tab.host.site = buildVersion({
      "text/de/page.ftl": "page-needs-webgl =\n    Das Spiel\n    braucht <WebGL>.\n",
      "text/fr/page.ftl": "# Une note\npage-needs-webgl = Il faut WebGL.\n",
    }).site;
    tab.host.prepare(removeWebGl);
    tab.host.prepare(() =>
      Object.defineProperty(navigator, "languages", { value: ["nl", "de-CH"] }),
    );
    await tab.visit();
    await shows(tab, /Das Spiel braucht <WebGL>\./);
    await tab.comesTo(
      () => [document.documentElement.lang, document.querySelector("button")?.textContent],
      ["de", "OK"],
    );
    await tab.callsModule("words.js", "setLanguage", "fr");
    await driver.navigate().refresh();
    await shows(tab, /Il faut WebGL/);
  },
  CHROMIUM,
);

scenario(
  "a script that does not come gives a message in the browser's language",
  async (tab) => {
    tab.host.site = buildVersion({
      "text/de/page.ftl": "page-scripts-did-not-load = Das Spiel wurde nicht geladen.",
      "sound.js": 'import "./missing.js";',
    }).site;
    tab.host.prepare(() => Object.defineProperty(navigator, "languages", { value: ["de"] }));
    await tab.visit();
    await shows(tab, /nicht geladen/);
  },
  { ...CHROMIUM, expected: /missing\.js/ },
);

scenario(
  "when the graphics are taken away and given back, the game goes on",
  async (tab) => {
    await tab.open(`#p=${PUZZLE}`);
    await tab.press("4");
    await tab.evaluate(() => {
      const gl = document.querySelector("canvas")?.getContext("webgl");
      const graphics = gl?.getExtension("WEBGL_lose_context");
      graphics?.loseContext();
      addEventListener("restore", () => graphics?.restoreContext());
    });
    await shows(tab, /taken the graphics away/);
    await tab.evaluate(() => dispatchEvent(new Event("restore")));
    await tab.comesTo(() => document.getElementById("cover")?.hidden, true);
    await tab.finds(1, 1, "4");
  },
  CHROMIUM,
);

scenario(
  "scripts/web.py serves a game that plays",
  async (tab) => {
    const port = await findFreePort("127.0.0.1");
    await launch(join(ROOT, "scripts/web.py"), "serve", `--port=${port}`);
    await eventually(() => fetch(`http://127.0.0.1:${port}/`));
    await driver.get(`http://127.0.0.1:${port}/#p=${PUZZLE}`);
    await tab.finds(1, 3, "given 3");
  },
  CHROMIUM,
);
