/** What the player is asked, with Undo and the move that ends the step. */

import { icon } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { seatIcon } from "./pieces.js";
import { area, caption, choicesAt, moving, picturedButton } from "./spot.js";

/** @import {Scene} from "../scene.js" */
/** @import {Choice} from "../../types.js" */

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
function finisher(scene, choice) {
  const tone = choice.warning ? "danger" : choice.verb === "end" ? "primary" : "";
  const attributes = {
    class: `button finisher ${tone}`,
    "data-key": choice.verb,
    "data-about": `move:${choice.move}`,
  };
  return picturedButton(
    { ...attributes, ...moving(scene, choice) },
    (choice.warning || choice.final) && icon(choice.warning ? "ui-warning" : "ui-lock"),
    caption(say(`table.do.${choice.verb}`)),
  );
}

/** @param {boolean} enabled */
function undoButton(enabled) {
  const attributes = {
    type: "button",
    class: "button undo",
    "data-key": "undo",
    "data-undo": true,
    "data-about": "undo",
  };
  return element(
    "button",
    { ...attributes, "aria-disabled": String(!enabled) },
    icon("ui-undo"),
    element("span", {}, say("table.undo")),
  );
}

/** @param {Scene} scene */
export function promptText(scene) {
  const { table, question, opened, aimed } = scene;
  if (scene.explaining) return say("table.explaining");
  if (opened) return say(`table.prompt.open.${choicesAt(scene, opened)[0].verb}`);
  const meant = table.picks.flatMap(({ choices }) => choices).find(({ spot }) => spot === aimed);
  if (!meant) return question.prompt;
  const move = meant.terms ? say("table.about.convert.title") : meant.label;
  return say("table.prompt.aimed", { move });
}

/** @param {Scene} scene */
function asked(scene) {
  const { table, question, takingTurns } = scene;
  const isMine = question.decision !== null;
  const arms = table.to_move !== null && (takingTurns || !isMine) && seatIcon(table.to_move);
  const name = takingTurns && isMine && element("bdi", {}, table.players[table.front].name);
  const text = element("span", {}, name, promptText(scene));
  return element("p", { tabindex: -1 }, question.die ? icon(question.die) : arms, text);
}

/** @param {Scene} scene */
export function prompt(scene) {
  const { question, canUndo, opened, aimed } = scene;
  const closing = { type: "button", class: "button finisher", "data-command": "cancel" };
  const finishers =
    opened || aimed
      ? [element("button", closing, say("base.cancel"))]
      : choicesAt(scene, "prompt").map((choice) => finisher(scene, choice));
  return area(
    "prompt",
    { "data-mine": question.decision !== null },
    canUndo !== undefined && undoButton(canUndo),
    asked(scene),
    ...finishers,
  );
}
