/** The sheet that says how a try at a puzzle went, and offers what to do next. */

import { element, find } from "../base/dom.js";
import { guardFinger } from "../table/live/double-tap.js";

/** @import {Verdict} from "../types.js" */

const sheet = find("#verdict", HTMLElement);
const title = find("#verdict-title", HTMLElement);

export const hasVerdict = () => !sheet.hidden;

/** @param {Verdict} verdict */
export function showVerdict({ outcome, headline, text, facts }) {
  const tags = facts.map((fact) => element("span", { class: "tag" }, fact));
  sheet.dataset.outcome = outcome;
  title.textContent = headline;
  find("#verdict-text", HTMLElement).textContent = text;
  find("#verdict-facts", HTMLElement).replaceChildren(...tags);
  find("#puzzle-again", HTMLElement).classList.toggle("primary", outcome === "failed");
  find("#puzzle-next", HTMLElement).classList.toggle("primary", outcome !== "failed");
  sheet.hidden = false;
  title.focus();
  guardFinger(true);
}

export function hideVerdict() {
  const hadFocus = sheet.contains(document.activeElement);
  sheet.hidden = true;
  if (hadFocus) find("#table .prompt p", HTMLElement).focus();
}
