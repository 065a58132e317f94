/** A position on its way out, as a link or as text, and on its way in. */

import { icon } from "../art/card.js";
import { showDialog } from "../base/dialog.js";
import { element, find } from "../base/dom.js";
import { postJson, RequestError } from "../base/fetch.js";
import { copyText, shareText } from "../base/share.js";
import { say } from "../base/words.js";
import { onSubmit } from "../pages/actions.js";
import { NumberedBox } from "../pages/numbered-box.js";
import { plan } from "./plan.js";

/** @import {Layout, Position} from "./types.js" */

const LINK_ROWS = 3;
const TEXT_ROWS = 12;

/** @param {Position} position */
export function showLink({ link }) {
  const about = plan.links_reach_others ? "editor.send.about" : "editor.send.unreachable";
  offer(say("editor.send"), say(about), link, LINK_ROWS);
}

/** @param {Position} position */
export function showText({ text }) {
  offer(say("editor.show_text"), say("editor.show_text.about"), text, TEXT_ROWS);
}

/**
 * The clipboard and the share sheet each need a tap of their own to be allowed.
 * @param {string} title
 * @param {string} about
 * @param {string} text
 * @param {number} rows
 */
function offer(title, about, text, rows) {
  const attributes = { class: "input offered", rows, readonly: true, "aria-label": title };
  const copy = button("ui-copy", say("base.copy"), () => copyText(text));
  const send =
    "share" in navigator && button("ui-share", say("base.link.share"), () => shareText(text));
  showDialog(
    title,
    element("p", {}, about),
    element("textarea", attributes, text),
    element("div", { class: "dialog-actions" }, copy, send),
  );
}

/**
 * @param {string} picture
 * @param {string} label
 * @param {() => void} action
 */
function button(picture, label, action) {
  const control = element("button", { type: "button", class: "button" }, icon(picture), label);
  control.addEventListener("click", action);
  return control;
}

/**
 * A refused text stays in its box, with the faulty line marked.
 * @param {(layout: Layout) => void} open
 */
export function onPaste(open) {
  const dialog = find("#pasting", HTMLDialogElement);
  const box = new NumberedBox(find(".numbered-box", HTMLElement, dialog));
  find("#paste", HTMLElement).addEventListener("click", () => dialog.showModal());
  onSubmit(find("form", HTMLFormElement, dialog), async () => {
    try {
      const layout = await postJson("/web/position/read", { text: box.text });
      box.text = "";
      dialog.close();
      open(layout);
    } catch (error) {
      if (error instanceof RequestError && error.params.line) box.showFault(error.params.line);
      throw error;
    }
  });
}
