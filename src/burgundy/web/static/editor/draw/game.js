/** Which game it is, and where it stands. */

import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { choices, upTo } from "../plan.js";
import { choice, control, ownerName, panel, place, plainOption } from "./parts.js";

/** @import {Layout} from "../../types.js" */
/** @import {Scene} from "./layout.js" */

/** @param {Scene} scene */
export function drawGame(scene) {
  const { layout, report } = scene;
  const players = upTo(choices.players).map(plainOption);
  const turns = upTo(choices.turns).map(plainOption);
  return panel(
    "game",
    [say("editor.game")],
    place(
      scene,
      "game",
      choice(say("editor.players"), { edit: "players" }, players, layout.players),
      choice(say("editor.round"), { edit: "round" }, choices.rounds.map(plainOption), layout.round),
      choice(say("editor.turn"), { edit: "turn" }, turns, layout.turn),
      element("p", { class: "muted" }, supplyRemark(scene)),
      ...(layout.players > 1 ? seatChoices(layout) : []),
      element("p", { class: "muted" }, say("editor.edition", { name: report.box.edition })),
      !report.box.is_own &&
        control({ edit: "own-edition" }, { class: "button" }, say("editor.own_edition")),
    ),
  );
}

/**
 * Nobody counts turns at a table, but anyone can count their supply.
 * @param {Scene} scene
 */
function supplyRemark({ report: { table } }) {
  return table ? say("editor.turn.supply", { count: table.supply }) : say("editor.turn.about");
}

/** @param {Layout} layout */
export function seatOptions(layout) {
  return upTo(layout.players).map((number) => ({
    value: number - 1,
    shown: ownerName(layout, number - 1),
  }));
}

/** @param {Layout} layout */
function seatChoices(layout) {
  const seats = seatOptions(layout);
  const sellers = [{ value: "", shown: say("editor.nobody") }, ...seats];
  const seller = layout.sold_this_round ? layout.start_card : "";
  return [
    choice(say("editor.first_seat"), { edit: "first-seat" }, seats, layout.first_seat),
    choice(say("editor.seller"), { edit: "seller" }, sellers, seller),
    element("p", { class: "muted" }, say("editor.seats.about")),
  ];
}
