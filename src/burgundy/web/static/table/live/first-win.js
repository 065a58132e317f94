/** A player's first win at a difficulty is marked on the final screen, and suggests the next. */

import { icon } from "../../art/old-card.js";
import { attempt, openTable } from "../../base/actions.js";
import { element, find } from "../../base/dom.js";
import { getJson, RequestError } from "../../base/fetch.js";

/** @param {{difficulty: string, label: string}} next */
function suggestion({ difficulty, label }) {
  const button = element("button", { type: "button", class: "button gold" }, label);
  button.addEventListener("click", () =>
    attempt(button, () => openTable("/web/solo", { difficulty })),
  );
  return button;
}

/**
 * It comes late, so it lies on the landscape, where it moves no button away under a finger.
 * @param {string} tableId
 * @param {HTMLElement} result
 */
export async function markFirstWin(tableId, result) {
  const firstWin = await getJson(`/web/tables/${tableId}/first-win`).catch((error) => {
    if (!(error instanceof RequestError)) throw error;
    return null; // The map marks it too.
  });
  if (!firstWin) return;
  const { text, next } = firstWin;
  const told = element("strong", { role: "status" }, text);
  find(".result-scene", HTMLElement, result).append(
    element("div", { class: "first-win" }, icon("first-triple"), told, next && suggestion(next)),
  );
}
