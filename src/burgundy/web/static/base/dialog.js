/** Modal dialogs on the browser's own <dialog>, which keeps and returns the focus. */

import { icon } from "../art/card.js";
import { guardFinger } from "./double-tap.js";
import { html, nothing, render, toElement } from "./html.js";
import { say } from "./words.js";

/** @import {Content} from "./html.js" */

/**
 * Close a dialog when the page around it is tapped.
 * @param {HTMLDialogElement} dialog
 */
export function closeOnBackdrop(dialog) {
  dialog.addEventListener("click", (event) => {
    if (event.target !== dialog) return;
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const { clientX, clientY } = event;
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) dialog.close();
  });
}

/**
 * Draw an open dialog's content again.
 * @param {HTMLDialogElement} dialog
 * @param {Content[]} content
 */
export function redrawDialog(dialog, ...content) {
  const body = html`<div class="flow">
    <div class="dialog-head">
      <h2>${dialog.getAttribute("aria-label")}</h2>
      <button
        type="button"
        class="button quiet"
        aria-label=${say("base.close")}
        @click=${() => dialog.close()}
      >${icon("ui-close")}</button>
    </div>
    ${content}
  </div>`;
  render(body, dialog);
}

/**
 * Show a dialog with a title. Any control with `data-close-dialog` closes it, and it then leaves
 * the page.
 * @param {string} title
 * @param {Content[]} content
 */
export function showDialog(title, ...content) {
  const frame = html`<dialog class="dialog" aria-label=${title}></dialog>`;
  const dialog = /** @type {HTMLDialogElement} */ (toElement(frame));
  redrawDialog(dialog, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  closeOnBackdrop(dialog);
  document.body.append(dialog);
  dialog.showModal();
  guardFinger("dialog :is(a, button)");
  return dialog;
}

/**
 * Ask a yes-or-no question. The buttons carry `data-answer="yes"` and `"no"`.
 * @param {object} question
 * @param {string} question.title
 * @param {string} question.text
 * @param {string} question.yes
 * @param {string} [question.no]
 * @param {boolean} [question.danger]
 * @param {string} [question.move] The move that a yes makes, if it makes one.
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, text, yes, no = say("base.cancel"), danger = false, move }) {
  const dialog = showDialog(
    title,
    html`<p>${text}</p>
      <div class="dialog-actions">
        <button class="button" data-answer="no" data-close-dialog autofocus>${no}</button>
        <button
          class="button ${danger ? "danger" : "primary"}"
          data-answer="yes"
          data-move=${move ?? nothing}
          @click=${() => dialog.close("yes")}
        >${yes}</button>
      </div>`,
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
