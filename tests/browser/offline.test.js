// The site as an app: installing, starting with no network, updates and extras.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";

import { devTools } from "./browser.js";
import { CHROMIUM, PUZZLE, scenario } from "./harness.js";
import { buildVersion } from "./host.js";
import { eventually } from "./waiting.js";

/** @import { Host } from "./host.js" */
/** @import { Tab } from "./tab.js" */

const NO_NETWORK = /ERR_EMPTY_RESPONSE|ERR_CONNECTION_RESET|when fetching the script/;

/**
 * A version with a file and extras that tell its name.
 * @param {string} name
 */
const version = (name) =>
  buildVersion({
    "edition.txt": name,
    "extras/de/game.ftl": `German of ${name}`,
    "extras/fr/game.ftl": `French of ${name}`,
    "extras/font.otf": "The same in all",
  }).site;

/** @param {Tab} tab */
const edition = (tab) =>
  tab.evaluate(async () => {
    const main = /** @type {HTMLScriptElement} */ (document.querySelector("[src$='main.js']"));
    return (await fetch(new URL("edition.txt", main.src))).text();
  });

/**
 * @param {Tab} tab
 * @param {string} name
 */
const extra = (tab, name) => tab.callsModule("offline.js", "fetchExtra", name);

/** @param {Tab} tab */
const isKept = (tab) =>
  tab.comesTo(async () => (await navigator.serviceWorker.ready).active?.state, "activated");

/**
 * Changes the host, and comes back to the tab. Returns what became of the new version.
 * It waits for the end, as a reload in the instant of the change-over can hang Chromium's driver.
 * @param {Tab} tab
 * @param {Partial<Host>} changes
 */
async function update(tab, changes) {
  await tab.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    registration.onupdatefound = () => {
      const worker = /** @type {ServiceWorker} */ (registration.installing);
      worker.onstatechange = () => (document.body.dataset.update = worker.state);
      document.body.dataset.update = worker.state;
    };
  });
  Object.assign(tab.host, changes);
  return eventually(async () => {
    const state = await tab.evaluate(() => {
      const { update = "" } = document.body.dataset;
      if (!update) document.dispatchEvent(new Event("visibilitychange"));
      return update;
    });
    assert.match(state, /activated|redundant/);
    return state;
  });
}

scenario(
  "Chromium finds it fit to install",
  async (tab) => {
    const objections = async () =>
      (await devTools("Page.getInstallabilityErrors")).installabilityErrors;
    await tab.visit("elsewhere.html");
    assert.notDeepEqual(await objections(), []);
    await tab.open();
    assert.deepEqual((await devTools("Page.getAppManifest")).errors, []);
    assert.deepEqual(await objections(), []);
  },
  CHROMIUM,
);

// WebKit under WebDriver has no disk cache, so its service worker fetches everything again.
scenario(
  "a first visit downloads no more than the build counts, and no extra",
  async (tab) => {
    const { site, firstLoad } = buildVersion({ "extras/font.otf": "A font" });
    tab.host.site = site;
    await tab.open();
    await isKept(tab);
    const names = tab.host.sent.map(({ name }) => name);
    assert.deepEqual(
      names.filter((name) => /^extras|licences/.test(name)),
      [],
    );
    const bytes = tab.host.sent.reduce((sum, { body }) => sum + gzipSync(body).length, 0);
    // The tests add a script to the page, and two gzips differ a little.
    assert.ok(Math.abs(bytes - firstLoad) < 2000, `${bytes} bytes, not ${firstLoad}: ${names}`);
  },
  { only: ["chromium", "firefox"] },
);

scenario(
  "after one visit it starts with no network, also from a link",
  async (tab, newTab) => {
    await tab.open();
    await isKept(tab);
    await tab.visit("elsewhere.html");
    tab.host.isReachable = false;
    const later = await newTab();
    await later.open(`?from=a-friend#p=${PUZZLE}`);
    await later.press("4");
    await later.finds(1, 1, "4");
    await later.reload();
    await later.finds(1, 1, "4");
  },
  { expected: NO_NETWORK },
);

scenario(
  "an update leaves an open game alone, and the next start has all of it",
  async (tab) => {
    const { host } = tab;
    host.site = version("May");
    await tab.open(`#p=${PUZZLE}`);
    // Before the service worker is in charge.
    assert.equal(await extra(tab, "de/game.ftl"), "German of May");
    assert.equal(await extra(tab, "font.otf"), "The same in all");
    await isKept(tab);
    await tab.reload();
    await tab.press("4", "ArrowRight");
    const loadedAt = await tab.evaluate(() => performance.timeOrigin);

    assert.equal(await update(tab, { site: version("June"), sent: [] }), "activated");
    const extras = host.sent.map(({ name }) => name).filter((name) => name.startsWith("extras/"));
    assert.deepEqual(extras, ["extras/de/game.ftl"]);
    await tab.press("8");
    await tab.finds(1, 2, "8");
    assert.ok(
      Math.abs((await tab.evaluate(() => performance.timeOrigin)) - loadedAt) < 100,
      "reloaded",
    );
    assert.deepEqual(
      [await edition(tab), await extra(tab, "de/game.ftl")],
      ["May", "German of May"],
    );
    await assert.rejects(extra(tab, "fr/game.ftl"), "June's French must not reach May's game");

    host.isReachable = false;
    await tab.reload();
    await tab.finds(1, 2, "8");
    assert.deepEqual(
      [await edition(tab), await extra(tab, "de/game.ftl")],
      ["June", "German of June"],
    );
    assert.equal(await extra(tab, "font.otf"), "The same in all");
    await assert.rejects(extra(tab, "fr/game.ftl"));
  },
  { expected: new RegExp(`${NO_NETWORK.source}|integrity`) },
);

scenario(
  "an update that is only half uploaded is not taken, and old versions are dropped",
  async (tab) => {
    const { host } = tab;
    host.site = version("May");
    await tab.open();
    await isKept(tab);

    const { tamper } = host;
    const broken = await update(tab, {
      site: version("June"),
      tamper: (name, body) => (name.endsWith(".lzma") ? body.subarray(0, 1000) : body),
    });
    assert.equal(broken, "redundant");
    host.isReachable = false;
    await tab.reload();
    assert.equal(await edition(tab), "May");

    for (const name of ["June", "July"]) {
      const whole = { site: version(name), isReachable: true, tamper };
      assert.equal(await update(tab, whole), "activated");
      await tab.reload();
      assert.equal(await edition(tab), name);
    }
    await tab.comesTo(async () => (await caches.keys()).length, 2);
  },
  { expected: new RegExp(`${NO_NETWORK.source}|does not have version`) },
);
