/** A link for another device: its QR code, its text, and buttons to send it. */

import { button } from "./buttons.js";
import { postJson } from "./fetch.js";
import { html, nothing, render, toElement, unsafeHTML } from "./html.js";
import { copyText, shareText } from "./share.js";
import { say } from "./words.js";

/** @import {LinkCard} from "../types.js" */

/** @param {string} url */
function linkRow(url) {
  const copy = () => copyText(url);
  const select = (/** @type {{target: HTMLInputElement}} */ { target }) => target.select();
  return html`<div class="link-row">
    <input
      class="input"
      readonly
      value=${url}
      data-link=${url}
      aria-label=${say("base.link")}
      @focus=${select}
    >
    ${button({ picture: "ui-copy", label: say("base.link.copy"), link: url, action: copy })}
  </div>`;
}

/**
 * @param {string} url
 * @param {string} svg Our own server drew it, and it holds no text.
 */
function openCard(url, svg) {
  const action = () => shareText(url);
  const send = button({ picture: "ui-share", label: say("base.link.share"), link: url, action });
  return html`<div class="qr-code" role="img" aria-label=${say("base.link.qr")}>
      <div aria-hidden="true">${unsafeHTML(svg)}</div>
    </div>
    ${linkRow(url)}
    ${"share" in navigator ? send : nothing}`;
}

/**
 * In place of a code that no phone could open, the button that mends that. The link stays:
 * another browser on this computer can open it.
 * @param {string} url
 * @param {(link: LinkCard) => void} show
 */
function closedCard(url, show) {
  async function action() {
    /** @type {LinkCard} */
    const home = await postJson("/web/phones");
    const { pathname, hash } = new URL(url);
    show(await postJson("/web/qr", { text: new URL(pathname + hash, home.url).href }));
  }
  const label = say("base.link.let_phones_join");
  return html`<p class="notice">${say("base.link.unreachable")}</p>
    ${button({ picture: "ui-qr", label, look: "primary", action })}
    ${linkRow(url)}`;
}

/**
 * An element that keeps itself up to date: make it once.
 * @param {LinkCard} link
 */
export function linkCard(link) {
  const card = toElement(html`<div class="flow"></div>`);
  /** @param {LinkCard} shown */
  function show({ url, svg }) {
    render(svg === null ? closedCard(url, show) : openCard(url, svg), card);
  }
  show(link);
  return card;
}
