// An X display of the tests' own, with a window manager, a clipboard and a keyboard.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

import { eventually } from "./waiting.js";

/** @import { ChildProcess } from "node:child_process" */

const FIRST_DISPLAY = 91;

/** A folder that goes when the tests end. */
export const scratch = mkdtempSync(join(tmpdir(), "sudoku-lab-"));

/** @type {ChildProcess[]} */
const started = [];

/** The browsers leave their profiles and caches in the scratch folder. */
const env = {
  ...process.env,
  HOME: scratch,
  TMPDIR: scratch,
  DISPLAY: "",
  WAYLAND_DISPLAY: undefined,
};

/**
 * Starts a program that runs until the tests end.
 * @param {string} program
 * @param {string[]} options
 */
export async function launch(program, ...options) {
  const child = spawn(program, options, {
    env,
    detached: true,
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  await once(child, "spawn");
  started.unshift(child);
  return child;
}

/**
 * Returns what a program prints.
 * @param {string} program
 * @param {string[]} options
 */
export async function run(program, ...options) {
  return (await promisify(execFile)(program, options, { env })).stdout;
}

export async function startDesktop() {
  for (let number = FIRST_DISPLAY; !env.DISPLAY; number++) {
    if (existsSync(`/tmp/.X11-unix/X${number}`)) continue;
    const screen = ["-screen", "0", "1280x1000x24", "-nolisten", "tcp", "-noreset"];
    const server = await launch("Xvfb", `:${number}`, "-displayfd", "3", ...screen);
    const ready = once(/** @type {import("node:stream").Readable} */ (server.stdio[3]), "data");
    // Another run may have taken the number in the meantime.
    await Promise.race([ready, once(server, "exit")]);
    if (server.exitCode === null) env.DISPLAY = `:${number}`;
    else if (!existsSync(`/tmp/.X11-unix/X${number}`)) throw new Error("Xvfb does not start");
  }
  await launch("openbox");
  await eventually(() => run("xdotool", "get_num_desktops"));
  // Out of the way of WebDriver's pointer.
  await run("xdotool", "mousemove", "1279", "999");
}

/** Each has a process group of its own, which holds whatever it started in turn. */
export function endPrograms() {
  for (const child of started.splice(0)) {
    if (child.pid && child.exitCode === null) process.kill(-child.pid);
    child.stdio[3]?.destroy();
  }
}

process.on("exit", () => {
  endPrograms();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export const clipboard = () => run("xclip", "-out", "-selection", "clipboard");

/** @param {string} text */
export async function fillClipboard(text) {
  const owner = spawn("xclip", ["-selection", "clipboard"], {
    env,
    stdio: ["pipe", "ignore", "ignore"],
  });
  owner.stdin.end(text);
  await eventually(async () => {
    if ((await clipboard()) !== text) throw new Error("the clipboard was not filled");
  });
}
