// The page's own words, from text/*/page.ftl.

import { release } from "./release.js";

/** Not one of the game's files, which have a slash in place of the colon. */
const CHOICE = "sudoku-lab:language";

/** @param {readonly string[]} tags in order of preference */
function bestOf(tags) {
  const wanted = tags.flatMap((tag) => [tag, tag.split("-")[0]]);
  return wanted.find((tag) => Object.hasOwn(release.words, tag)) ?? "en";
}

/** @param {string} id */
export const say = (id) => release.words[document.documentElement.lang][id] ?? release.words.en[id];

/** @param {string | null} choice */
export function translate(choice) {
  document.documentElement.lang = bestOf(choice ? [choice] : navigator.languages);
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
}

/**
 * Changes the page's language, now and for later visits.
 * @param {string | null} tag none for the browser's
 */
export function setLanguage(tag) {
  translate(tag);
  try {
    if (tag) localStorage.setItem(CHOICE, tag);
    else localStorage.removeItem(CHOICE);
  } catch {
    // The game tells the player when storage does not work.
  }
}

try {
  translate(localStorage.getItem(CHOICE));
} catch {
  translate(null);
}
