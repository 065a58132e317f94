/** The home page: one-tap solo, the games in play, and the players. */

import { attemptInPlace, openTable } from "../base/actions.js";
import { find } from "../base/dom.js";
import "./game-list.js";
import "./players.js";

// The form may have been renewed since the page was loaded.
document.addEventListener("submit", (event) => {
  const form = find("#solo", HTMLFormElement);
  if (event.target !== form) return;
  event.preventDefault();
  attemptInPlace(find("#play-solo", HTMLButtonElement), form, () => openTable("/web/solo"));
});
