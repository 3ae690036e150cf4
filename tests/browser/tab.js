// One tab, as a player knows it. Controls are found by the names that a screen reader says.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { PNG } from "pngjs";
import { By, Key } from "selenium-webdriver";

import { downloads, driver, perform } from "./browser.js";
import { clipboard, fillClipboard, scratch } from "./desktop.js";
import { eventually } from "./waiting.js";

/** @import { WebElement } from "selenium-webdriver" */
/** @typedef {{ x: number, y: number }} Place */
/** @typedef {string | RegExp} Name */

/** The game takes two presses this close, in milliseconds and pixels, for a double click. */
const DOUBLE_CLICK = { time: 550, distance: 24 };

/** @param {string} name a character, or one such as `ArrowLeft` */
function keyOf(name) {
  if (name.length === 1) return name;
  const constant = name.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toUpperCase();
  return Reflect.get(Key, constant) ?? assert.fail(`no key is called ${name}`);
}

export class Tab {
  /** @type {Tab | undefined} */
  static #inFront;
  #lastPress = { x: 0, y: 0, time: 0 };

  /**
   * @param {import("./host.js").Host} host
   * @param {string} handle
   * @param {"mouse" | "touch"} pointerType
   */
  constructor(host, handle, pointerType) {
    this.host = host;
    this.handle = handle;
    this.pointerType = pointerType;
  }

  async bringToFront() {
    if (Tab.#inFront !== this) await driver.switchTo().window(this.handle);
    Tab.#inFront = this;
  }

  /**
   * Runs a function in the page.
   * @template T
   * @param {(...values: any[]) => T} script
   * @param {unknown[]} values
   * @returns {Promise<Awaited<T>>}
   */
  async evaluate(script, ...values) {
    await this.bringToFront();
    return /** @type {Awaited<T>} */ (await driver.executeScript(script, ...values));
  }

  /**
   * Waits until a function in the page gives this.
   * @template T
   * @param {() => T} script
   * @param {Awaited<T>} expected
   */
  comesTo(script, expected) {
    return eventually(async () => assert.deepEqual(await this.evaluate(script), expected));
  }

  /**
   * Calls a function of one of the page's modules. Bytes come back as text.
   * @param {string} file
   * @param {string} name
   * @param {unknown[]} values
   */
  callsModule(file, name, ...values) {
    const call = async (/** @type {any[]} */ ...[file, name, values]) => {
      const main = /** @type {HTMLScriptElement} */ (document.querySelector("[src$='main.js']"));
      const result = await (await import(new URL(file, main.src).href))[name](...values);
      return result instanceof Uint8Array ? new TextDecoder().decode(result) : result;
    };
    return this.evaluate(call, file, name, values);
  }

  /** @param {string} path from the site's address */
  async visit(path = "") {
    await this.bringToFront();
    await driver.get(this.host.address + path);
  }

  async open(fragment = "") {
    await this.visit(fragment);
    await this.says(/./);
  }

  async reload() {
    // Not WebDriver's own, which in Firefox goes past the service worker.
    await this.evaluate(() => {
      document.body.dataset.stale = "yes";
      setTimeout(() => location.reload());
    });
    await this.comesTo(() => "stale" in document.body.dataset, false);
    await this.says(/./);
  }

  /** @param {string} path from the site's address */
  isAt(path) {
    return this.comesTo(() => location.href, this.host.address + path);
  }

  /** @param {string[]} chords such as `Control+z` */
  async press(...chords) {
    const actions = chords.flatMap((chord) => {
      const keys = chord.split(/\+(?=.)/).map(keyOf);
      const down = keys.map((value) => ({ type: "keyDown", value }));
      return [...down, ...keys.reverse().map((value) => ({ type: "keyUp", value }))];
    });
    await this.bringToFront();
    await perform({ type: "key", id: "keyboard", actions });
  }

  narration() {
    return this.evaluate(() => document.querySelector("[role=status]")?.textContent ?? "");
  }

  /**
   * Waits for the live region to say something.
   * @param {RegExp} pattern
   */
  says(pattern) {
    return eventually(async () => assert.match(await this.narration(), pattern));
  }

  /** @param {boolean} isShown the page's own message, above the game */
  hasAdvice(isShown) {
    return this.comesTo(() => !document.querySelector("aside")?.hidden, isShown);
  }

  /**
   * Waits for a control. The name is all of its own, or the part before a comma.
   * @param {Name} name
   * @returns {Promise<WebElement>}
   */
  control(name, roles = ["button", "switch", "slider"]) {
    const selector = roles.map((role) => `[role=${role}]:not([aria-disabled])`).join();
    return eventually(async () => {
      /** @type {string[]} */
      const names = await this.evaluate(
        (selector) =>
          [...document.querySelectorAll(selector)].map((it) => it.getAttribute("aria-label") ?? ""),
        selector,
      );
      const fits = (/** @type {string} */ it) =>
        name instanceof RegExp ? name.test(it) : it === name || it.startsWith(`${name}, `);
      const found = names.find(fits) ?? assert.fail(`no ${name} among: ${names.join(" | ")}`);
      return driver.findElement(By.css(`:is(${selector})[aria-label=${JSON.stringify(found)}]`));
    });
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  async cell(row, column) {
    await this.bringToFront();
    const selector = `[role=row]:nth-child(${row}) > [role=gridcell]:nth-child(${column})`;
    return eventually(() => driver.findElement(By.css(selector)));
  }

  /**
   * Waits for a cell to hold something, in a screen reader's words.
   * @param {number} row
   * @param {number} column
   * @param {string} content
   */
  finds(row, column, content) {
    return eventually(async () => {
      assert.equal(await (await this.cell(row, column)).getAttribute("aria-label"), content);
    });
  }

  /**
   * A point at a share of an element's width. The focus brings a control into sight.
   * @param {WebElement} element
   * @returns {Promise<Place>}
   */
  placeOf(element, across = 0.5) {
    return this.evaluate(
      (element, across) => {
        element.focus();
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: Math.round(x + width * across), y: Math.round(y + height / 2) };
      },
      element,
      across,
    );
  }

  /**
   * Presses at the first place, and lets go at the last.
   * @param {Place[]} places
   */
  async drag(...places) {
    const [{ x, y }, last] = [places[0], this.#lastPress];
    if (Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK.distance) {
      await sleep(Math.max(0, last.time + DOUBLE_CLICK.time - Date.now()));
    }
    const [first, ...rest] = places.map((place) => ({
      type: "pointerMove",
      duration: 0,
      ...place,
    }));
    const actions = [
      first,
      { type: "pointerDown", button: 0 },
      ...rest,
      { type: "pointerUp", button: 0 },
    ];
    const { pointerType } = this;
    await perform({ type: "pointer", id: pointerType, parameters: { pointerType }, actions });
    this.#lastPress = { x, y, time: Date.now() };
  }

  /** @param {Name[]} names */
  async tap(...names) {
    for (const name of names) await this.drag(await this.placeOf(await this.control(name)));
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  async select(row, column) {
    await this.drag(await this.placeOf(await this.cell(row, column)));
    await this.says(new RegExp(`Row ${row}, column ${column}`));
  }

  /** @param {string} text */
  async paste(text) {
    await fillClipboard(text);
    await this.press("Control+v");
  }

  /**
   * Returns what it put on the system's clipboard.
   * @param {() => Promise<void>} gesture
   */
  async copies(gesture) {
    const before = "nothing yet";
    await fillClipboard(before);
    await gesture();
    return eventually(async () => {
      const text = await clipboard();
      assert.notEqual(text, before);
      return text;
    });
  }

  /**
   * WebDriver cannot work a file dialog. So this checks that one is asked for while the browser
   * would allow it, and then answers in its place.
   * @param {() => Promise<void>} gesture
   * @param {string} name
   * @param {string | Buffer} content
   */
  async opensFile(gesture, name, content) {
    const picker = await driver.findElement(By.css("input[type=file]"));
    await this.evaluate((/** @type {HTMLElement} */ picker) => {
      delete picker.dataset.asked;
      const catchClick = (/** @type {Event} */ event) => {
        event.preventDefault();
        picker.dataset.asked = `${navigator.userActivation.isActive}`;
      };
      picker.addEventListener("click", catchClick, { once: true });
    }, picker);
    await gesture();
    await eventually(async () => assert.equal(await picker.getAttribute("data-asked"), "true"));
    writeFileSync(join(scratch, name), content);
    await picker.sendKeys(join(scratch, name));
  }

  /**
   * Returns the file that it saved, once that has the ending that a whole one has.
   * @param {() => Promise<void>} gesture
   * @param {string} name
   * @param {RegExp} whole
   */
  async downloads(gesture, name, whole) {
    rmSync(join(downloads, name), { force: true });
    await gesture();
    return eventually(() => {
      const file = readFileSync(join(downloads, name));
      assert.match(file.toString("latin1"), whole);
      return file;
    });
  }

  /**
   * How many pixels of a screenshot have each of these colours.
   * @param {number[]} colours
   */
  async pixelsOf(...colours) {
    await this.bringToFront();
    const { data } = PNG.sync.read(Buffer.from(await driver.takeScreenshot(), "base64"));
    return colours.map((rgb) => {
      let count = 0;
      for (let at = 0; at < data.length; at += 4) count += Number(data.readUIntBE(at, 3) === rgb);
      return count;
    });
  }
}
