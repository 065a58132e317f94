/** The level that would be an even match, with a button that starts a game against it. */

import { attempt, openTable } from "../base/actions.js";
import { element } from "../base/dom.js";

/** @import {EvenMatch} from "../types.js" */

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
