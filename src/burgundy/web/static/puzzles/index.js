/** The puzzles' own page. */

import { find, findAll } from "../base/dom.js";
import { getJson } from "../base/fetch.js";
import { attempt, openTable } from "../pages/actions.js";
import { today } from "../pages/daily.js";

for (const button of findAll("[data-series]", HTMLButtonElement)) {
  const { series } = button.dataset;
  button.addEventListener("click", () =>
    attempt(button, () => openTable("/web/puzzles", { series, day: today() })),
  );
}

const status = find("#daily-status", HTMLElement);
attempt(status, async () => {
  const { text, solved } = await getJson(`/web/puzzles/daily?day=${today()}`);
  status.textContent = text;
  find("#daily-puzzle", HTMLElement).classList.toggle("gold", !solved);
});
