/** A stage of the journey: its goals in full, and at the end its stars and the way on. */

import { icon } from "../../art/old-card.js";
import { addressOf } from "../../base/address.js";
import { showDialog } from "../../base/dialog.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { progressOf } from "../draw/goals.js";
import { commandButton } from "./controls.js";
import { linkButton } from "./menu.js";

/** @import {GoalProgress, StageProgress, State} from "../../types.js" */

/** @param {GoalProgress} goal */
function goalRow(goal) {
  const progress = element("span", { class: goal.met ? "tag good" : "tag" }, progressOf(goal));
  const isCounted = goal.met || goal.target > 1;
  return element("li", {}, icon(goal.picture), goal.text, isCounted && progress);
}

/** @param {State} state */
export function showGoals({ table }) {
  const { stage } = table.hosting;
  if (!stage) return;
  showDialog(
    stage.title,
    element("p", {}, stage.about),
    element("ul", { class: "goal-list" }, ...stage.goals.map(goalRow)),
    element("p", { class: "muted" }, stage.note),
    linkButton(stage.guide.path, "ui-book", stage.guide.label),
    linkButton("/journey", "star", say("journey.to_map")),
  );
}

/** @param {GoalProgress} goal */
function starOf(goal) {
  const { earned, met, target, text } = goal;
  return element(
    "li",
    { "data-earned": earned },
    icon(earned ? "star" : "star-empty", say(earned ? "journey.star.won" : "journey.star.open")),
    element("span", {}, text),
    !earned && (met || target > 1) && element("small", {}, progressOf(goal)),
  );
}

/**
 * The stars of a finished game. A goal that was reached and earned none is explained.
 * @param {StageProgress} stage
 */
export function starsWon({ title, goals, note }) {
  return element(
    "div",
    { class: "result-stars" },
    element("ul", { "aria-label": title }, ...goals.map(starOf)),
    goals.some(({ met, earned }) => met && !earned) && element("p", { class: "muted" }, note),
  );
}

/**
 * On to the next stage after a win, and else another deal of this one.
 * @param {StageProgress} stage
 */
export function stageSteps({ id, way_on: { path, label, is_next: isNext } }) {
  const look = (/** @type {boolean} */ leads) => (leads ? "button primary large" : "button");
  const link = { class: look(isNext), href: addressOf(path), "data-way-on": true };
  const onward = element("a", link, icon(isNext ? "ui-right" : "star"), label);
  const again = commandButton(
    `stage:${id}`,
    { class: look(!isNext) },
    icon("ui-play"),
    say("journey.again"),
  );
  return isNext ? [onward, again] : [again, onward];
}
