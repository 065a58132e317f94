/** The review: ask for it, show its progress, and then what the coach found. */

import { attempt, openTable } from "../base/actions.js";
import { addressOf } from "../base/address.js";
import { find, findAll, pageData } from "../base/dom.js";
import { followJob } from "../base/fetch.js";
import { say } from "../base/words.js";
import { lineChart, roundLabels } from "./chart.js";
import { showEvenMatch } from "./even-match.js";

/** @import {Course, Findings} from "../types.js" */

/** @type {{id: string, seat: number}} */
const { id, seat } = pageData("reviewed");
const working = find("#working", HTMLElement);
const progress = find("#progress", HTMLProgressElement);
const problem = find("#problem", HTMLElement);
const retry = find("#retry", HTMLButtonElement);
const findings = find("#findings", HTMLElement);

/** @param {Course} course */
function drawCourse({ values, of_chance, moves, rounds, costly }) {
  const chart = {
    lines: [{ tone: "tone-0", values, shaded: of_chance }],
    labels: roundLabels(rounds),
    flags: costly.map((step, index) => ({ step, label: String(index + 1) })),
    ...(of_chance ? { top: 100, unit: "%" } : { fitted: true }),
  };
  lineChart(find("#chance-chart", HTMLElement), chart, (step) =>
    location.assign(addressOf(`/tables/${id}/replay?seat=${seat}#move=${moves[step]}`)),
  );
}

/** Leaving from a turn's panel puts it in the address, so that Back returns to that turn. */
function keepPlace() {
  for (const panel of findAll("[id^=turn-]", HTMLElement, findings)) {
    panel.addEventListener("click", () => history.replaceState(null, "", `#${panel.id}`), true);
    if (location.hash === `#${panel.id}`) {
      panel.scrollIntoView();
      panel.focus({ preventScroll: true });
    }
  }
}

/** @param {Findings} review */
function showFindings({ html, chart, even_match }) {
  findings.innerHTML = html; // From our own template, which escapes every value.
  findings.hidden = false;
  working.hidden = true;
  drawCourse(chart);
  showEvenMatch(find("#even-match", HTMLElement), even_match);
  keepPlace();
  find("#told", HTMLElement).textContent = say("pages.review.ready");
  for (const button of findAll("[data-play-from]", HTMLElement, findings)) {
    const branch = { move_count: Number(button.dataset.playFrom), seat };
    button.addEventListener("click", () =>
      attempt(button, () => openTable(`/web/tables/${id}/play-from`, branch)),
    );
  }
  const watch = findings.querySelector("#watch-ai");
  watch?.addEventListener("click", () =>
    attempt(watch, () => openTable(`/web/tables/${id}/ai-game`)),
  );
}

async function follow() {
  const showProgress = (/** @type {number} */ share) => {
    progress.value = share;
  };
  showFindings(await followJob(`/web/tables/${id}/review?seat=${seat}`, showProgress));
}

async function review() {
  problem.replaceChildren();
  retry.hidden = true;
  working.hidden = false;
  await attempt(retry, follow, (error) => {
    problem.textContent = error.message;
    retry.hidden = false;
  });
  working.hidden = true;
}

retry.addEventListener("click", review);
review();
