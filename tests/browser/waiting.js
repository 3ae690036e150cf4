import { setTimeout as sleep } from "node:timers/promises";

/** Only a failing test waits this many milliseconds. */
export const PATIENCE = 30_000;

/**
 * Waits until `check` stops throwing.
 * @template T
 * @param {() => T | Promise<T>} check
 */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}
