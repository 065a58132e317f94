/** The level that would be an even match, with a button that starts a game against it. */

import { openTable } from "../base/actions.js";
import { button } from "../base/buttons.js";
import { html, render } from "../base/html.js";

/**
 * @param {HTMLElement} place
 * @param {import("../types.js").EvenMatch | null} match Null if the seat played too little to tell.
 */
export function showEvenMatch(place, match) {
  if (!match) return;
  const { text, label, order } = match;
  const start = button({ label, action: () => openTable("/web/new-game", order) });
  render(html`<p data-even-match>${text}</p>${start}`, place);
}
