/** The top of the table: round and turn, and every seat with its score. */

import { countedIcon, icon } from "../../art/card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { listed, ownersOf, seatIcon } from "./pieces.js";
import { area, picturedButton } from "./spot.js";

/** @import {Owner, Scene, Table} from "../types.js" */

/** @param {Table} table */
function roundTrack({ rounds, round }) {
  const steps = rounds.map((name) =>
    element("span", { "data-past": name < round, "data-now": name === round }, name),
  );
  return element("span", { class: "round-track", "aria-hidden": "true" }, ...steps);
}

/** @param {Scene} scene */
function roundAndTurn({ table, tags = [] }) {
  const { round, turn, turns } = table;
  const now = table.result ? say("table.over") : say("table.round_turn", { round, turn, turns });
  return area(
    "round",
    {},
    element("strong", {}, now),
    roundTrack(table),
    tags.length > 0 && element("small", {}, tags.join(" · ")),
  );
}

/** @param {Scene} scene */
export function topBar(scene) {
  const { before = [], after = [] } = scene;
  return element("div", { class: "bar" }, ...before, roundAndTurn(scene), ...after);
}

/**
 * @param {Scene} scene
 * @param {Owner} owner
 */
function seatChip({ table, status = {} }, owner) {
  const { seat, name, score } = owner;
  const player = seat === "aaron" ? null : table.players[seat];
  const toMove = seat === table.to_move && table.players.length > 1;
  const word = player && status[player.seat];
  const spoken = [
    name,
    say("game.amount.points", { count: score.total }),
    toMove && say("table.to_move"),
    player?.start_card && say("game.start_card"),
    word,
  ];
  const attributes = {
    class: "seat",
    "data-seat": seat,
    "data-sheet": `seat:${seat}`,
    "data-to-move": toMove,
    "data-fresh": owner.fresh.length > 0,
    spoken: listed(spoken.flatMap((part) => part || [])),
  };
  return picturedButton(
    attributes,
    element(
      "span",
      { class: "seat-arms" },
      seatIcon(seat),
      player?.start_card && icon("start-card"),
    ),
    element(
      "span",
      { class: "seat-name" },
      element("bdi", {}, name),
      word && element("small", {}, word),
    ),
    element(
      "span",
      { class: "seat-score", "data-count": `score:${seat}` },
      countedIcon("points", score.total),
    ),
  );
}

/** @param {Scene} scene */
export function seatStrip(scene) {
  return area("seats", {}, ...ownersOf(scene.table).map((owner) => seatChip(scene, owner)));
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
