/** Modal dialogs on the browser's own <dialog>, which keeps and returns the focus. */

import { icon } from "../art/card.js";
import { element } from "./dom.js";
import { say } from "./words.js";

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
 * Show a dialog with a title and a close button. It leaves the page when it closes.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function showDialog(title, ...content) {
  const close = element(
    "button",
    { type: "button", class: "button quiet", "aria-label": say("base.close") },
    icon("ui-close"),
  );
  const head = element("div", { class: "dialog-head" }, element("h2", {}, title), close);
  const body = element("div", { class: "flow" }, head, ...content);
  const dialog = element("dialog", { class: "dialog", "aria-label": title }, body);
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  closeOnBackdrop(dialog);
  document.body.append(dialog);
  dialog.showModal();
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
  const tone = danger ? "danger" : "primary";
  const refuse = element("button", { class: "button", "data-answer": "no", autofocus: true }, no);
  const accepting = { class: `button ${tone}`, "data-answer": "yes", "data-move": move };
  const accept = element("button", accepting, yes);
  const actions = element("div", { class: "dialog-actions" }, refuse, accept);
  const dialog = showDialog(title, element("p", {}, text), actions);
  refuse.addEventListener("click", () => dialog.close());
  accept.addEventListener("click", () => dialog.close("yes"));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
