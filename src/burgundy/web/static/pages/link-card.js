/** A link for another device: its QR code, its text, and buttons to send it. */

import { iconButton } from "../base/buttons.js";
import { element } from "../base/dom.js";
import { postJson } from "../base/fetch.js";
import { copyText, shareText } from "../base/share.js";
import { say } from "../base/words.js";
import { attempt } from "./actions.js";

/** @typedef {{url: string, svg: string | null}} Link It has no code if only this computer can open it. */

/** @param {string} svg */
function qrCode(svg) {
  const code = element("div", { class: "qr-code", role: "img", "aria-label": say("base.link.qr") });
  code.innerHTML = svg; // Our own server drew it, and it holds no text.
  code.firstElementChild?.setAttribute("aria-hidden", "true");
  return code;
}

/**
 * In place of a code that no phone could open, the button that mends that.
 * @param {string} url
 * @param {HTMLElement} row
 */
function closedCard(url, row) {
  const join = iconButton("ui-qr", say("base.link.let_phones_join"), () => attempt(join, open));
  join.classList.add("primary");
  const about = element("p", { class: "notice" }, say("base.link.unreachable"));
  const card = element("div", { class: "flow" }, about, join, row);
  async function open() {
    const home = await postJson("/web/phones");
    const { pathname, hash } = new URL(url);
    const text = new URL(pathname + hash, home.url).href;
    card.replaceWith(linkCard(await postJson("/web/qr", { text })));
  }
  return card;
}

/**
 * @param {Link} link
 * @returns {HTMLElement}
 */
export function linkCard({ url, svg }) {
  const field = element("input", {
    class: "input",
    readonly: true,
    value: url,
    "aria-label": say("base.link"),
    "data-link": true,
  });
  field.addEventListener("focus", () => field.select());
  const copy = iconButton("ui-copy", say("base.link.copy"), () => copyText(url));
  const row = element("div", { class: "link-row" }, field, copy);
  const send =
    "share" in navigator && iconButton("ui-share", say("base.link.share"), () => shareText(url));
  // The link stays: another browser on this computer can open it.
  if (svg === null) return closedCard(url, row);
  return element("div", { class: "flow" }, qrCode(svg), row, send);
}
