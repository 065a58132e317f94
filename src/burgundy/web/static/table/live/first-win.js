/** A player's first win at a difficulty is marked on the final screen, and suggests the next. */

import { icon } from "../../art/card.js";
import { openTable } from "../../base/actions.js";
import { button } from "../../base/buttons.js";
import { getJson, RequestError } from "../../base/fetch.js";
import { html, nothing } from "../../base/html.js";

/** @typedef {{difficulty: string, label: string}} Suggestion */
/** @typedef {{text: string, next: Suggestion | null}} FirstWin */

/**
 * @param {string} tableId
 * @returns {Promise<FirstWin | null>}
 */
export function fetchFirstWin(tableId) {
  return getJson(`/web/tables/${tableId}/first-win`).catch((error) => {
    if (!(error instanceof RequestError)) throw error;
    return null; // The map marks it too.
  });
}

/** @param {Suggestion} next */
const suggestion = ({ difficulty, label }) =>
  button({ label, look: "gold", action: () => openTable("/web/solo", { difficulty }) });

/**
 * It comes late, so it lies on the landscape, where it moves no button away under a finger.
 * @param {FirstWin} firstWin
 */
export const firstWinMark = ({ text, next }) =>
  html`<div class="first-win">
    ${icon("first-triple")}<strong role="status">${text}</strong>${next ? suggestion(next) : nothing}
  </div>`;
