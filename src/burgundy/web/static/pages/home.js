/** The home page: the next thing to do, one-tap solo, and a list of games that stays fresh. */

import { attempt, onSubmit, openTable } from "../base/actions.js";
import { today } from "../base/days.js";
import { find } from "../base/dom.js";
import { getJson } from "../base/fetch.js";
import { refreshGames } from "./game-list.js";
import "./players.js";

const REFRESH_MS = 15_000;

const next = find("#next", HTMLElement);

/** The page holds an offer for before today's deal, and one for after it. */
function chooseOffer() {
  const daysTried = next.querySelector("[data-days-tried]")?.getAttribute("data-days-tried");
  next.classList.toggle("daily-tried", daysTried?.includes(today()) ?? false);
}

/** How today's deal ended, if it has. */
async function showDaily() {
  // Without an answer the way to the calendar still works.
  const daily = await getJson(`/web/daily?day=${today()}`).catch(() => null);
  if (daily?.verdict) find("#daily-status", HTMLElement).textContent = daily.verdict;
}

function catchUp() {
  if (document.hidden || document.querySelector("dialog[open]")) return;
  chooseOffer();
  refreshGames();
  showDaily();
}

onSubmit(find("#solo", HTMLFormElement), () => openTable("/web/solo"));
next.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("#play-daily");
  if (button) attempt(button, () => openTable("/web/daily", { day: today() }));
});
new MutationObserver(chooseOffer).observe(next, { childList: true });
document.addEventListener("visibilitychange", catchUp);
window.addEventListener("pageshow", (event) => event.persisted && catchUp());
setInterval(catchUp, REFRESH_MS);
chooseOffer();
showDaily();
