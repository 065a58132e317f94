/** The top of the table: round and turn, and the race with Aaron. */

import { icon } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { goalCounts } from "./goals.js";
import { area } from "./spot.js";

/** @import {Scene} from "../scene.js" */
/** @import {Table} from "../../types.js" */

/** @param {Table} table */
function roundTrack({ rounds, round }) {
  const steps = rounds.map((name) =>
    element("span", { "data-past": name < round, "data-now": name === round }, name),
  );
  return element("span", { class: "round-track", "aria-hidden": "true" }, ...steps);
}

/** @param {Scene} scene */
function roundAndTurn({ table, tags = [], stage }) {
  const { round, turn, turns } = table;
  const now = table.result ? say("table.over") : say("table.round_turn", { round, turn, turns });
  return area(
    "round",
    {},
    element("strong", {}, now),
    roundTrack(table),
    stage ? goalCounts(stage) : tags.length > 0 && element("small", {}, tags.join(" · ")),
  );
}

/** @param {Scene} scene */
export function topBar(scene) {
  const { before = [], after = [] } = scene;
  return element("div", { class: "bar" }, ...before, roundAndTurn(scene), ...after);
}

/**
 * How the player stands against Aaron, and what this round demands.
 * @param {Table} table
 */
export function demand({ aaron, result }) {
  if (!aaron || result) return null;
  const attributes = { class: "demand", "data-area": "aaron", "data-behind": aaron.lead > 0 };
  return element("p", attributes, icon(aaron.lead > 0 ? "ui-warning" : "ui-check"), aaron.demand);
}
