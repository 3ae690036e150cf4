// A 12-megapixel photo against two seconds, from the call to the answer:
//
//     node tests/browser/scanner.bench.js

import assert from "node:assert/strict";

import { scenario } from "./harness.js";
import { GIVENS, scans } from "./picture.js";

const TARGET = 2000;

scenario("a 12-megapixel photo", async (tab) => {
  await tab.open();
  const times = [];
  for (let round = 0; round < 5; round++) {
    const { givens, milliseconds, bytes } = await scans(tab, { type: "image/jpeg", width: 4000 });
    assert.equal(givens, GIVENS);
    console.log(`${(bytes / 1e6).toFixed(1)} MB in ${milliseconds.toFixed(0)} ms`);
    times.push(milliseconds);
  }
  const share = Math.min(...times) / TARGET;
  console.log(`the best is ${share.toFixed(2)} of the target`);
  assert.ok(share <= 1);
});
