// Puzzles in and out: the clipboard, chosen and dropped files, and downloads.

import { tell } from "./frames.js";
import { isTyping } from "./mirror.js";
import { asksToEmbed } from "./page.js";
import { scanPicture } from "./scanner.js";

/** How long a download has to start before its address is withdrawn, in milliseconds. */
const DOWNLOAD_TIME = 60_000;

/** @param {string} text */
function openText(text) {
  if (text) tell({ opened: null }, new TextEncoder().encode(text));
  else tell({ failed: "noText" });
}

/** @param {File} file */
async function openFile(file) {
  try {
    const bytes = await file.slice(0, wasm_exports.sudoku_file_limit()).arrayBuffer();
    tell({ opened: file.name }, new Uint8Array(bytes));
  } catch {
    tell({ failed: "open" });
  }
}

/** @param {DataTransfer | null} data */
function openTransfer(data) {
  const [file, text] = [data?.files[0], data?.getData("text/plain") ?? ""];
  // Copying cells from a spreadsheet gives a picture of them as well as their text.
  if (file && !(file.type.startsWith("image/") && text && text !== file.name)) openFile(file);
  else openText(text);
}

/**
 * The older way, and the only one on a page that came by plain HTTP. Returns whether it worked.
 * @param {string} text
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyByCommand(text)) tell({ failed: "copy" });
  }
}

async function paste() {
  try {
    const text = await navigator.clipboard.readText();
    const items = text ? [] : await navigator.clipboard.read();
    const picture = await items.find((it) => it.types.includes("image/png"))?.getType("image/png");
    if (picture) tell({ opened: null }, new Uint8Array(await picture.arrayBuffer()));
    else openText(text);
  } catch {
    tell({ failed: "paste" });
  }
}

const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });

export function listenToTransfers() {
  addEventListener("paste", (event) => isTyping() || openTransfer(event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) openFile(file);
    else openTransfer(event.dataTransfer);
  });
  // Safari can lose the answer to a picker that is not in the page.
  document.body.append(picker);
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) openFile(picker.files[0]);
  });
}

/** @type {Services} */
export const transferServices = {
  /** @param {{ text: string }} request */
  copy: ({ text }) => void copy(text),

  /** @param {{ preface: string, fragment: string }} request */
  copyLink({ preface, fragment }) {
    const link = new URL(fragment, location.href).href;
    const source = link.replaceAll("&", "&amp;");
    const size = 'width="1000" height="680" style="max-width: 100%; box-sizing: border-box"';
    const frame = `<iframe src="${source}" title="Sudoku Lab" ${size}></iframe>`;
    void copy(asksToEmbed(fragment) ? frame : preface + link);
  },

  paste: () => void paste(),

  /** @param {{ accept: string }} request */
  pickFile({ accept }) {
    // For pictures a phone offers its camera too.
    picker.accept = accept;
    // Or choosing the same file again would be no change.
    picker.value = "";
    picker.click();
  },

  /** @type {(request: { ticket: number, corners: number[] | null }, file: Bytes) => void} */
  scan({ ticket, corners }, file) {
    void scanPicture(file, corners ?? undefined)
      .catch(() => undefined)
      .then((found) => tell({ scanned: ticket }, found));
  },

  /** @type {(request: { name: string }, file: Bytes) => void} */
  download({ name }, file) {
    const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
  },
};
