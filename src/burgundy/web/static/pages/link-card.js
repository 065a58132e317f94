/** A link for another device: its QR code, its text, and buttons to send it. */

import { icon } from "../art/card.js";
import { element } from "../base/dom.js";
import { copyText, shareText } from "../base/share.js";
import { say } from "../base/words.js";

/** @typedef {{url: string, svg: string, reachable: boolean}} Link */

/**
 * @param {string} symbol
 * @param {string} label
 * @param {() => void} action
 */
function button(symbol, label, action) {
  const control = element("button", { type: "button", class: "button" }, icon(symbol), label);
  control.addEventListener("click", action);
  return control;
}

/** @param {string} svg */
function qrCode(svg) {
  const code = element("div", { class: "qr-code", role: "img", "aria-label": say("base.link.qr") });
  code.innerHTML = svg; // Our own server drew it, and it holds no text.
  code.firstElementChild?.setAttribute("aria-hidden", "true");
  return code;
}

/** @param {Link} link */
export function linkCard({ url, svg, reachable }) {
  const field = element("input", {
    class: "input",
    readonly: true,
    value: url,
    "aria-label": say("base.link"),
    "data-link": true,
  });
  field.addEventListener("focus", () => field.select());
  const copy = button("ui-copy", say("base.link.copy"), () => copyText(url));
  const row = element("div", { class: "link-row" }, field, copy);
  const send =
    "share" in navigator && button("ui-share", say("base.link.share"), () => shareText(url));
  const command = element("code", {}, "burgundy serve --share");
  const warning = element("p", { class: "notice" }, say("base.link.unreachable"), " ", command);
  return element("div", { class: "flow" }, !reachable && warning, qrCode(svg), row, send);
}
