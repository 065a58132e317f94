/** A stage of the journey: its goals in full, and at the end its stars. */

import { icon } from "../../art/card.js";
import { showDialog } from "../../base/dialog.js";
import { html, nothing } from "../../base/html.js";
import { say } from "../../base/words.js";
import { progressOf } from "../draw/goals.js";
import { control } from "./controls.js";

/** @import {GoalProgress, StageProgress, State} from "../../types.js" */

/** @param {GoalProgress} goal */
function goalRow(goal) {
  const progress = html`<span class="tag ${goal.met ? "good" : ""}">${progressOf(goal)}</span>`;
  const isCounted = goal.met || goal.target > 1;
  return html`<li>${icon(goal.picture)}${goal.text}${isCounted ? progress : nothing}</li>`;
}

/** @param {State} state */
export function showGoals({ table }) {
  const { stage } = table.hosting;
  if (!stage) return;
  showDialog(
    stage.title,
    html`<p>${stage.about}</p>
      <ul class="goal-list">${stage.goals.map(goalRow)}</ul>
      <p class="muted">${stage.note}</p>
      ${control({ ...stage.guide, picture: "ui-book" })}
      ${control({ path: "/journey", picture: "star", label: say("journey.to_map") })}`,
  );
}

/** @param {GoalProgress} goal */
function starOf(goal) {
  const { earned, met, target, text } = goal;
  const isCounted = !earned && (met || target > 1);
  return html`<li ?data-earned=${earned}>
    ${earned ? icon("star", say("journey.star.won")) : icon("star-empty", say("journey.star.open"))}
    <span>${text}</span>
    ${isCounted ? html`<small>${progressOf(goal)}</small>` : nothing}
  </li>`;
}

/**
 * The stars of a finished game. A goal that was reached and earned none is explained.
 * @param {StageProgress} stage
 */
export function starsWon({ title, goals, note }) {
  const wasInVain = goals.some(({ met, earned }) => met && !earned);
  return html`<div class="result-stars">
    <ul aria-label=${title}>${goals.map(starOf)}</ul>
    ${wasInVain ? html`<p class="muted">${note}</p>` : nothing}
  </div>`;
}
