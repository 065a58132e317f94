/** A position on its way out, as a link or as text, and on its way in. */

import { onSubmit } from "../base/actions.js";
import { find } from "../base/dom.js";
import { postJson, RequestError } from "../base/fetch.js";
import { offerText } from "../base/share.js";
import { say } from "../base/words.js";
import { NumberedBox } from "../pages/numbered-box.js";
import { plan } from "./plan.js";

/** @import {Layout, WrittenPosition} from "../types.js" */

const LINK_ROWS = 3;
const TEXT_ROWS = 12;

/** @param {WrittenPosition} position */
export function showLink({ link }) {
  const about = plan.links_reach_others ? "editor.send.about" : "editor.send.unreachable";
  offerText(say("editor.send"), say(about), link, LINK_ROWS);
}

/** @param {WrittenPosition} position */
export function showText({ text }) {
  offerText(say("editor.show_text"), say("editor.show_text.about"), text, TEXT_ROWS);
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
