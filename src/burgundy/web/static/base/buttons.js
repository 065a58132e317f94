/** Buttons that scripts draw. */

import { icon } from "../art/card.js";
import { attempting } from "./actions.js";
import { html, nothing } from "./html.js";

/**
 * @param {object} button
 * @param {string} button.label
 * @param {() => unknown} button.action Is run once at a time, and a refusal is shown.
 * @param {string} [button.picture]
 * @param {string} [button.look] Further classes, such as "primary".
 * @param {string} [button.link] The link that it sends, if it sends one.
 */
export function button({ label, action, picture, look = "", link }) {
  return html`<button
    type="button"
    class="button ${look}"
    data-link=${link ?? nothing}
    @click=${attempting(action)}
  >${picture ? icon(picture) : nothing}${label}</button>`;
}
