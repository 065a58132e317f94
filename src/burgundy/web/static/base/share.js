/** Copying and sharing. Plain HTTP has neither the clipboard nor the share API, so each falls back. */

import { iconButton } from "./buttons.js";
import { showDialog } from "./dialog.js";
import { element } from "./dom.js";
import { toast } from "./toast.js";
import { say } from "./words.js";

const DOWNLOAD_KEPT_MS = 60_000;

/** On an iPhone's home screen, a download opens with no way back. */
export const isHomeScreenApp = () => Boolean("standalone" in navigator && navigator.standalone);

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = element("textarea", { class: "visually-hidden", readonly: true }, text);
  // Outside an open dialog nothing can be selected.
  (focused?.closest("dialog") ?? document.querySelector("dialog[open]") ?? document.body).append(
    field,
  );
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** @param {string} text */
function offerToCopyByHand(text) {
  const title = say("base.copy");
  const attributes = { class: "input", rows: 6, readonly: true, "aria-label": title };
  const field = element("textarea", attributes, text);
  showDialog(title, element("p", {}, say("base.copy_by_hand")), field);
  field.focus();
  field.select();
}

/**
 * Put text on the clipboard and say so, or else show it ready to be copied by hand.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) {
      offerToCopyByHand(text);
      return;
    }
  }
  toast(say("base.copied"));
}

/**
 * Open the phone's share sheet, or else copy.
 * @param {string} text
 */
export async function shareText(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copyText(text);
  }
}

/**
 * Show a text, to be copied or sent. The clipboard and the share sheet each need a tap of their own.
 * @param {string} title
 * @param {string} about
 * @param {string} text
 * @param {number} rows
 */
export function offerText(title, about, text, rows) {
  const attributes = { class: "input offered-text", rows, readonly: true, "aria-label": title };
  const copy = iconButton("ui-copy", say("base.copy"), () => copyText(text));
  const send =
    "share" in navigator && iconButton("ui-share", say("base.link.share"), () => shareText(text));
  showDialog(
    title,
    element("p", {}, about),
    element("textarea", attributes, text),
    element("div", { class: "dialog-actions" }, copy, send),
  );
}

/**
 * Offer a file to the share sheet or the clipboard. Each needs a tap of its own to be allowed.
 * @param {File} file
 */
async function offerFile(file) {
  const text = await file.text();
  const copy = element("button", { type: "button", class: "button" }, say("base.copy"));
  const send = element("button", { type: "button", class: "button" }, say("base.link.share"));
  copy.addEventListener("click", () => copyText(text));
  send.addEventListener("click", () => navigator.share({ files: [file] }).catch(() => {}));
  const canSend = navigator.canShare?.({ files: [file] });
  const attributes = { class: "input", rows: 8, readonly: true, "aria-label": file.name };
  const actions = element("div", { class: "dialog-actions" }, copy, canSend && send);
  showDialog(file.name, element("textarea", attributes, text), actions);
}

/**
 * Download a file that the page has made, or offer it where downloads do not work.
 * @param {File} file
 */
export async function saveFile(file) {
  if (isHomeScreenApp()) return offerFile(file);
  const address = URL.createObjectURL(file);
  element("a", { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_KEPT_MS);
}
