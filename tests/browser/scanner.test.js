// The scanner's own module.

import assert from "node:assert/strict";

import { scenario } from "./harness.js";
import { GIVENS, scans } from "./picture.js";

const SHOT = { type: "image/jpeg", width: 800 };

scenario(
  "the scanner is fetched when it is first wanted, and then works with no network",
  async (tab) => {
    const fetches = () => tab.host.sent.filter(({ name }) => name.endsWith("scanner.wasm")).length;
    await tab.open();
    await tab.comesTo(async () => (await navigator.serviceWorker.ready).active?.state, "activated");
    assert.equal(fetches(), 0);
    assert.equal((await scans(tab, SHOT)).givens, GIVENS);

    tab.host.isReachable = false;
    await tab.reload();
    assert.equal((await scans(tab, { ...SHOT, type: "image/webp" })).givens, GIVENS);
    assert.equal(fetches(), 1);
  },
  { expected: /ERR_EMPTY_RESPONSE|ERR_CONNECTION_RESET|when fetching the script/ },
);

scenario(
  "the scanner reads within the corners that it is given, and refuses damage",
  async (tab) => {
    await tab.open();
    const corners = [0.25, 0.11, 0.81, 0.15, 0.78, 0.9, 0.22, 0.86];
    assert.equal((await scans(tab, { ...SHOT, corners })).givens, GIVENS);
    const beside = [0, 0, 0.2, 0, 0.2, 0.3, 0, 0.3];
    assert.equal((await scans(tab, { ...SHOT, corners: beside })).givens, null);
    assert.equal((await scans(tab, { ...SHOT, length: 5000 })).givens, null);
  },
);
