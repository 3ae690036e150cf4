// An unseen copy of the screen over the canvas, for screen readers and voice control. A pointer
// goes through it, so a click that reaches it comes from one of those.

import { tellNow } from "./frames.js";
import { find } from "./page.js";

const mirror = find("#mirror");

/** @type {WeakMap<Element, { node: OutlineNode, identity: string }>} */
const shown = new WeakMap();

/**
 * Where the game's focus is. It alone is in the browser's order for Tab.
 * @type {HTMLElement | undefined}
 */
let focusHolder;

/** @param {number} notch */
const stepsOf = (notch) => Math.min(Math.max(Math.round(1 / notch), 1), 1000);

/**
 * Null for one that it must not have.
 * @param {OutlineNode} node
 * @returns {Record<string, string | number | boolean | null>}
 */
function attributesOf({ role, name, description, key, on, disabled, focused, slide }) {
  const isWords = role === "text" || role === "heading";
  const takesFocus = key !== null && ["button", "switch", "slider", "textbox"].includes(role);
  return {
    role: role === "text" ? "paragraph" : role,
    tabindex: focused ? 0 : takesFocus ? -1 : null,
    "aria-label": isWords ? null : name || null,
    "aria-description": description || null,
    "aria-disabled": disabled || null,
    ...(role === "heading" && { "aria-level": 2 }),
    ...(role === "button" && { "aria-current": on || null }),
    ...(role === "switch" && { "aria-checked": on }),
    ...(role === "grid" && { "aria-multiselectable": true, "aria-describedby": "keys" }),
    ...(role === "gridcell" && { "aria-selected": on }),
    ...(role === "textbox" && { type: "text", maxlength: 200, enterkeyhint: "next" }),
    ...(slide && {
      type: "range",
      max: stepsOf(slide[1]),
      "aria-valuetext": slide[0].toLocaleString(document.documentElement.lang, {
        style: "percent",
      }),
    }),
  };
}

/**
 * @param {HTMLElement} element
 * @param {OutlineNode} node
 * @param {number[]} origin its parent's corner
 * @param {number} zoom
 */
function update(element, node, [left, top], zoom) {
  const [x, y, width, height] = node.rect.map((points) => points * zoom);
  // Only what has changed, as a screen reader hears of every change.
  const style = `left:${x - left}px;top:${y - top}px;width:${width}px;height:${height}px`;
  for (const [name, value] of Object.entries({ ...attributesOf(node), style })) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, `${value}`);
  }
  if (node.focused) focusHolder = element;

  if (node.slide && element instanceof HTMLInputElement) {
    element.valueAsNumber = Math.round(node.slide[0] * stepsOf(node.slide[1]));
  } else if (element instanceof HTMLInputElement) {
    // While it has the focus it is ahead of the game.
    if (element !== document.activeElement) element.value = node.value;
  } else if (["main", "dialog", "grid", "row", "figure"].includes(node.role)) {
    updateChildren(element, node.children, [x, y], zoom);
  } else if (element.textContent !== node.name) {
    element.textContent = node.name;
  }
}

/**
 * Keeps the element of each node that was there before, and so a screen reader's place.
 * @param {HTMLElement} parent
 * @param {OutlineNode[]} nodes
 * @param {number[]} origin
 * @param {number} zoom
 */
function updateChildren(parent, nodes, origin, zoom) {
  // A node with no key of its own is known by its place after the last that has one.
  let [lastKey, since] = ["", 0];
  const identities = nodes.map(({ key, role, name }) => {
    [lastKey, since] = key === null ? [lastKey, since + 1] : [key, 0];
    return role === "grid" ? role : `${role} ${role === "dialog" ? name : lastKey} ${since}`;
  });
  /** @type {Map<string, HTMLElement>} */
  const reusable = new Map();
  for (const child of [...parent.children]) {
    const identity = shown.get(child)?.identity ?? "";
    if (identities.includes(identity) && !reusable.has(identity)) {
      reusable.set(identity, /** @type {HTMLElement} */ (child));
    } else child.remove();
  }
  nodes.forEach((node, index) => {
    const identity = identities[index];
    // A phone opens its keyboard only for a real input, and its screen reader moves only those.
    const isInput = node.slide || node.role === "textbox";
    const element = reusable.get(identity) ?? document.createElement(isInput ? "input" : "div");
    reusable.delete(identity);
    shown.set(element, { node, identity });
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index]);
    update(element, node, origin, zoom);
  });
}

export const hasFocus = () => mirror.contains(document.activeElement);

/** The browser does the editing in a field, with its own keys, clipboard and input methods. */
export const isTyping = () => Boolean(document.activeElement?.matches("#mirror [type=text]"));

export const takeFocus = () => focusHolder?.focus({ preventScroll: true });

export function listenToMirror() {
  /** @type {(type: string, touch: (key: string, element: HTMLInputElement) => MirrorTouch) => void} */
  const relay = (type, touch) =>
    mirror.addEventListener(type, (event) => {
      const element = /** @type {HTMLInputElement} */ (event.target);
      const key = shown.get(element)?.node.key;
      const isEcho = type === "focusin" && element === focusHolder;
      if (key && !isEcho) tellNow({ mirror: touch(key, element) });
    });
  relay("focusin", (key) => ({ focus: key }));
  relay("click", (key) => ({ click: key }));
  relay("input", (key, input) => input.type === "text" ? { fill: [key, input.value] } : { slide: [key, input.valueAsNumber / Number(input.max)] });
}

/** @type {Services} */
export const mirrorServices = {
  /** @param {{ tree: OutlineNode, zoom: number }} request */
  describe({ tree, zoom }) {
    // A frame can keep its active element while the page round it has the focus.
    const hadFocus = hasFocus() && (window === parent || document.hasFocus());
    updateChildren(mirror, [tree], [0, 0], zoom);
    if (hadFocus) takeFocus();
  },
};
