// What the build has written into the page about this version of the site.

/** @type {Release} */
export const release = JSON.parse(document.getElementById("release")?.textContent ?? "");
