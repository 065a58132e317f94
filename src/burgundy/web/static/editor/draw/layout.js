/** The whole layout, in the order in which one would look round a table. */

import { AARON, upTo } from "../plan.js";
import { drawGame } from "./game.js";
import { drawDisplay, drawPiles } from "./middle.js";
import { drawOwner } from "./owner.js";
import { drawTurn } from "./turn.js";

/** @import {Fault, Layout, Report} from "../../types.js" */

/**
 * @typedef {object} Scene All that is drawn.
 * @property {Layout} layout
 * @property {Report} report It may be a tap behind.
 * @property {Fault | null} fault The one to show.
 */

/** @param {Scene} scene */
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
