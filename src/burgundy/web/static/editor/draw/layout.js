/** The whole layout, in the order in which one would look round a table. */

import { AARON, upTo } from "../plan.js";
import { drawGame } from "./game.js";
import { drawDisplay, drawPiles } from "./middle.js";
import { drawOwner } from "./owner.js";
import { drawTurn } from "./turn.js";

/** @param {import("../types.js").Scene} scene */
export function drawLayout(scene) {
  const { players, seat } = scene.layout;
  const clockwise = upTo(players).map((number) => String((seat + number - 1) % players));
  const owners = players === 1 ? [...clockwise, AARON] : clockwise;
  return [
    drawGame(scene),
    drawDisplay(scene),
    ...owners.map((owner) => drawOwner(scene, owner)),
    drawPiles(scene),
    drawTurn(scene),
  ];
}
