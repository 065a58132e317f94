/** The sheet that says how a try at a puzzle went, and offers what to do next. */

import { icon } from "../art/card.js";
import { attempting } from "../base/actions.js";
import { find } from "../base/dom.js";
import { html, render } from "../base/html.js";
import { say } from "../base/words.js";
import { guardControls } from "../table/live/controls.js";

/** @import {Verdict} from "../types.js" */
/** @typedef {Record<"again" | "solution" | "share" | "next", () => unknown>} Deeds */

/** @type {Record<string, string>} */
const PICTURES = { solved: "trophy", failed: "aaron", shown: "ui-eye" };
const DEED_PICTURES = {
  again: "ui-refresh",
  solution: "ui-eye",
  share: "ui-share",
  next: "ui-right",
};
/** @type {Record<string, (keyof Deeds)[]>} */
const OFFERED = {
  solved: ["again", "share", "next"],
  failed: ["again", "solution", "next"],
  shown: ["again", "next"],
};

const sheet = find("#verdict", HTMLElement);

export const hasVerdict = () => !sheet.hidden;

/**
 * @param {Verdict} verdict
 * @param {Deeds} deeds
 */
function content({ outcome, headline, text, facts }, deeds) {
  const leading = outcome === "failed" ? "again" : "next";
  const buttons = OFFERED[outcome].map(
    (name) => html`<button
      type="button"
      class="button ${name === leading ? "primary" : ""}"
      id="puzzle-${name}"
      data-puzzle=${name}
      @click=${attempting(deeds[name])}
    >${icon(DEED_PICTURES[name])}${say(`puzzles.${name}`)}</button>`,
  );
  return html`<div class="verdict-head">
      ${icon(PICTURES[outcome])}
      <div>
        <h2 id="verdict-title" tabindex="-1" aria-describedby="verdict-text">${headline}</h2>
        <p id="verdict-text">${text}</p>
      </div>
    </div>
    <p class="cluster">${facts.map((fact) => html`<span class="tag">${fact}</span>`)}</p>
    <div class="verdict-actions">${buttons}</div>`;
}

/**
 * @param {Verdict} verdict
 * @param {Deeds} deeds What its buttons do.
 */
export function showVerdict(verdict, deeds) {
  render(content(verdict, deeds), sheet);
  sheet.dataset.outcome = verdict.outcome;
  sheet.hidden = false;
  find("#verdict-title", HTMLElement).focus();
  guardControls(true);
}

export function hideVerdict() {
  const hadFocus = sheet.contains(document.activeElement);
  sheet.hidden = true;
  if (hadFocus) find("#table .prompt p", HTMLElement).focus();
}
