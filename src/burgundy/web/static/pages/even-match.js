/** The level that would be an even match, with a button that starts a game against it. */

import { element } from "../base/dom.js";
import { RequestError, streamJson } from "../base/fetch.js";
import { attempt, openTable } from "./actions.js";

/** @typedef {{text: string, label: string, order: unknown}} EvenMatch */

/**
 * @param {HTMLElement} place
 * @param {EvenMatch | null} match Null if the seat played too little to tell.
 */
export function showEvenMatch(place, match) {
  if (!match) return;
  const button = element("button", { type: "button", class: "button" }, match.label);
  button.addEventListener("click", () =>
    attempt(button, () => openTable("/web/new-game", match.order)),
  );
  place.replaceChildren(element("p", { "data-even-match": true }, match.text), button);
}

/**
 * Have a finished game reviewed, which also puts it on History's chart, and fill a place with the
 * suggestion. The place stays empty if that fails, since nobody asked for it.
 * @param {HTMLElement} place
 * @param {string} tableId
 */
export async function suggestEvenMatch(place, tableId) {
  try {
    for await (const news of streamJson(`/web/tables/${tableId}/review`)) {
      if (news.html) showEvenMatch(place, news.even_match);
    }
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
  }
}
