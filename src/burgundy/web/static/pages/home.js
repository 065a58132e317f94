/** The home page: one-tap solo, today's deal, and a list of games that stays fresh. */

import { find, findAll } from "../base/dom.js";
import { getJson } from "../base/fetch.js";
import { shareText } from "../base/share.js";
import { attempt, onSubmit, openTable } from "./actions.js";
import { today } from "./daily.js";
import { refreshGames } from "./game-list.js";

const REFRESH_MS = 15_000;

const solo = find("#solo", HTMLFormElement);
const playDaily = find("#play-daily", HTMLButtonElement);
const shareDaily = find("#share-daily", HTMLButtonElement);
let dailyResult = "";

function describeDifficulty() {
  const chosen = new FormData(solo).get("difficulty");
  for (const note of findAll("[data-about]", HTMLElement, solo)) {
    note.hidden = note.dataset.about !== chosen;
  }
}

async function showDaily() {
  // Without an answer the button still works, and will say why if the server is gone.
  const daily = await getJson(`/web/daily?day=${today()}`).catch(() => null);
  if (!daily) return;
  find("#daily-date", HTMLElement).textContent = daily.date;
  find("#daily-status", HTMLElement).textContent = daily.status;
  playDaily.textContent = daily.action;
  dailyResult = daily.result ?? "";
  shareDaily.hidden = !dailyResult;
}

function catchUp() {
  if (document.hidden || document.querySelector("dialog[open]")) return;
  refreshGames();
  showDaily();
}

onSubmit(solo, () => openTable("/web/solo", { difficulty: new FormData(solo).get("difficulty") }));
solo.addEventListener("change", describeDifficulty);
playDaily.addEventListener("click", () =>
  attempt(playDaily, () => openTable("/web/daily", { day: today() })),
);
shareDaily.addEventListener("click", () => shareText(dailyResult));
document.addEventListener("visibilitychange", catchUp);
window.addEventListener("pageshow", (event) => event.persisted && catchUp());
setInterval(catchUp, REFRESH_MS);
describeDifficulty();
showDaily();
