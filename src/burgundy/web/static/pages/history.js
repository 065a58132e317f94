/** The history page's charts. Their figures are in the list of games too. */

import { find, pageData } from "../base/dom.js";
import { say } from "../base/words.js";
import { lineChart } from "./chart.js";

/** @type {{score: number, aaron: number | null, won: boolean, streak: number}[]} */
const games = pageData("charted");
const labels =
  games.length > 1
    ? [
        { step: 0, label: say("pages.history.earlier") },
        { step: games.length - 1, label: say("pages.history.latest") },
      ]
    : [];
const dots = games.map((game) => game.won);

lineChart(find("#score-chart", HTMLElement), {
  lines: [
    { tone: "tone-0", values: games.map((game) => game.score), dots },
    { tone: "tone-aaron", values: games.map((game) => game.aaron) },
  ],
  labels,
});
lineChart(find("#streak-chart", HTMLElement), {
  lines: [{ tone: "tone-streak", values: games.map((game) => game.streak), dots, shaded: true }],
  labels,
});
