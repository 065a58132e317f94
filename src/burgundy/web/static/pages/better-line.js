/** A better line: the table plays it through once, and each move can then be tapped. */

import { attempting, openTable } from "../base/actions.js";
import { find, findAll, pageData } from "../base/dom.js";
import { motionFactor } from "../base/settings.js";
import { drawTable } from "../table/draw.js";

/** @import {Table} from "../types.js" */

const PAUSE_MS = 1300;

/** @type {{id: string, seat: number, at: number, tables: Table[]}} */
const { id, seat, at, tables } = pageData("plan");
const stage = find("#stage", HTMLElement);
const steps = findAll(".line-bar [data-step]", HTMLButtonElement);
let playsItself = true;

/** @param {number} step */
function show(step) {
  for (const button of steps) button.removeAttribute("aria-current");
  steps[step].setAttribute("aria-current", "step");
  steps[step].scrollIntoView({ block: "nearest", inline: "center" });
  stage.dataset.shownStep = String(step);
  find("#told", HTMLElement).textContent = steps[step].textContent;
  return drawTable(stage, tables[step]);
}

async function playThrough() {
  for (let step = 0; step < tables.length && playsItself; step += 1) {
    await show(step);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS * (motionFactor() || 1)));
  }
}

const playFromHere = () => openTable(`/web/tables/${id}/play-from`, { move_count: at, seat });

steps.forEach((button, step) => {
  button.addEventListener("click", () => {
    playsItself = false;
    show(step);
  });
});
find("#play-from", HTMLElement).addEventListener("click", attempting(playFromHere));
playThrough();
