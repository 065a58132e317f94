/** The replay: step through a game by button, key, chart or link. The address holds the move. */

import { attempt, openTable } from "../base/actions.js";
import { find, findAll, pageData } from "../base/dom.js";
import { getJson, RequestError } from "../base/fetch.js";
import { isShortcut } from "../base/keys.js";
import { motionFactor } from "../base/settings.js";
import { copyText } from "../base/share.js";
import { toast } from "../base/toast.js";
import { say } from "../base/words.js";
import { drawTable } from "../table/draw.js";
import { lineChart, roundLabels } from "./chart.js";

const PAUSE_MS = 700;
// Safari throws if the address changes more than a few times a second, as under a held key.
const ADDRESS_DELAY_MS = 350;

/**
 * @type {{id: string, url: string, seat: number, over: boolean, solo: boolean, scores: number[][],
 *   turn_starts: number[], round_starts: Record<string, number>}}
 */
const plan = pageData("plan");
const lastMove = plan.scores.length - 1;
const stage = find("#stage", HTMLElement);
const autoplay = find("#autoplay", HTMLButtonElement);
const playFrom = find("#play-from", HTMLButtonElement);
const askCoach = find("#ask-coach", HTMLAnchorElement);

/** The move that is drawn. The address and every control follow it. */
let move = 0;
/** The move that was last asked for, from which the next step counts. */
let goal = 0;
let addressTimer = 0;
/** Rises whenever autoplay starts or stops, so that an old run knows that it is over. */
let autoplayRun = 0;

/** @type {Record<string, (from: number) => number>} */
const STEPS = {
  first: () => 0,
  previous_turn: (from) => plan.turn_starts.filter((start) => start < from).pop() ?? 0,
  previous: (from) => from - 1,
  next: (from) => from + 1,
  next_turn: (from) => plan.turn_starts.find((start) => start > from) ?? lastMove,
  last: () => lastMove,
};

const lines = plan.scores[0].map((_, column) => ({
  tone: plan.solo && column === 1 ? "tone-aaron" : `tone-${column}`,
  values: plan.scores.map((scores) => scores[column]),
  stepped: true,
}));
const chart = find("#score-chart", HTMLElement);
const moveCursor = lineChart(chart, { lines, labels: roundLabels(plan.round_starts) }, jumpTo);

function markPlace() {
  moveCursor(move);
  find("#progress", HTMLProgressElement).value = move;
  playFrom.disabled = plan.over && move === lastMove;
  for (const button of findAll("[data-step]", HTMLElement)) {
    const target = STEPS[button.dataset.step ?? ""](move);
    button.setAttribute("aria-disabled", String(within(target) === move));
  }
  document.querySelector(".turns [aria-current]")?.removeAttribute("aria-current");
  const link = document.querySelector(`.turns [href="#move=${move}"]`);
  link?.setAttribute("aria-current", "step");
  link?.closest("details")?.setAttribute("open", "");
  for (const seatLink of findAll(".seat-choice a", HTMLAnchorElement)) {
    seatLink.hash = `move=${move}`;
  }
  askCoach.search = `table=${plan.id}&seat=${plan.seat}&move=${move}`;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(
    () => history.replaceState(null, "", `#move=${move}`),
    ADDRESS_DELAY_MS,
  );
}

/** @param {number} target */
function within(target) {
  return Math.min(lastMove, Math.max(0, target));
}

/** @param {string} selector */
function copyOf(selector) {
  return [...document.importNode(find(selector, HTMLTemplateElement).content, true).children];
}

/** @param {number} target */
async function show(target) {
  goal = within(target);
  const wanted = goal;
  try {
    const table = await getJson(`/web/tables/${plan.id}/positions/${wanted}?seat=${plan.seat}`);
    if (wanted !== goal) return;
    move = wanted;
    markPlace();
    const landing = drawTable(stage, table, {
      before: copyOf("#bar-start"),
      after: copyOf("#bar-end"),
      tags: [say("pages.replay.tag", { move: wanted, last: lastMove })],
    });
    stage.dataset.shownMove = String(wanted);
    const place = say("pages.replay.place", { move: wanted, last: lastMove });
    find("#told", HTMLElement).textContent = `${place} ${table.prompt}`;
    await landing;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (wanted !== goal) return;
    goal = move;
    markPlace();
    stopAutoplay();
    toast(error.message, "error");
  }
}

/** @param {number} target */
function jumpTo(target) {
  stopAutoplay();
  show(target);
}

function stopAutoplay() {
  autoplayRun += 1;
  autoplay.setAttribute("aria-pressed", "false");
}

async function startAutoplay() {
  autoplayRun += 1;
  const run = autoplayRun;
  autoplay.setAttribute("aria-pressed", "true");
  if (move === lastMove) await show(0);
  while (run === autoplayRun) {
    await show(move + 1);
    if (move === lastMove) return stopAutoplay();
    const pause = PAUSE_MS * (motionFactor() || 1);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

function followAddress() {
  const asked = /^#move=(\d+)$/.exec(location.hash);
  jumpTo(asked ? Number(asked[1]) : move);
}

/** @param {Element} part */
function bringIntoSight(part) {
  part.scrollIntoView({ behavior: motionFactor() ? "smooth" : "auto", block: "center" });
}

for (const button of findAll("[data-step]", HTMLElement)) {
  button.addEventListener("click", () => jumpTo(STEPS[button.dataset.step ?? ""](goal)));
}
for (const link of findAll(".turns a", HTMLAnchorElement)) {
  link.addEventListener("click", () => bringIntoSight(stage));
}
autoplay.addEventListener("click", () =>
  autoplay.getAttribute("aria-pressed") === "true" ? stopAutoplay() : startAutoplay(),
);
document.addEventListener("keydown", (event) => {
  const direction = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
  if (!direction || !isShortcut(event)) return;
  event.preventDefault();
  jumpTo(STEPS[event.shiftKey ? `${direction}_turn` : direction](goal));
});
find("#to-chart", HTMLElement).addEventListener("click", () => {
  const chartInSight = chart.getBoundingClientRect().bottom < innerHeight;
  bringIntoSight(chartInSight ? stage : chart);
});
find("#copy-link", HTMLElement).addEventListener("click", () =>
  copyText(`${plan.url}?seat=${plan.seat}#move=${move}`),
);
playFrom.addEventListener("click", () => {
  const branch = { move_count: move, seat: plan.seat };
  attempt(playFrom, () => openTable(`/web/tables/${plan.id}/play-from`, branch));
});
window.addEventListener("hashchange", followAddress);
followAddress();
