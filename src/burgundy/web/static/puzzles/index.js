/** The puzzles' own page. */

import { attempt, attempting, openTable } from "../base/actions.js";
import { today } from "../base/days.js";
import { find, findAll } from "../base/dom.js";
import { getJson } from "../base/fetch.js";

for (const button of findAll("[data-series]", HTMLButtonElement)) {
  const { series } = button.dataset;
  const open = () => openTable("/web/puzzles", { series, day: today() });
  button.addEventListener("click", attempting(open));
}

const status = find("#daily-status", HTMLElement);
attempt(status, async () => {
  const { text, solved } = await getJson(`/web/puzzles/daily?day=${today()}`);
  status.textContent = text;
  find("#daily-puzzle", HTMLElement).classList.toggle("gold", !solved);
});
