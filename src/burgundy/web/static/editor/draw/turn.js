/** A turn that has begun, or is someone else's. */

import { icon } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { choices } from "../plan.js";
import { seatOptions } from "./game.js";
import { choice, control, freePlace, laidCard, panel, place, subheading } from "./parts.js";

/** @import {Layout} from "../../types.js" */
/** @import {Scene} from "./layout.js" */

/** @param {Scene} scene */
export function drawTurn(scene) {
  const { layout } = scene;
  const underWay = whatIsUnderWay(layout);
  return panel(
    "turn",
    [say("editor.this_turn")],
    place(
      scene,
      "turn",
      layout.players > 1 &&
        choice(say("editor.to_move"), { edit: "to-move" }, seatOptions(layout), layout.to_move),
      toggle("played", layout.played),
      toggle("bought", layout.bought),
      ...(layout.bought && !underWay ? offer(scene) : []),
      underWay && element("p", { class: "notice" }, underWay),
      underWay && control({ edit: "drop-moment" }, { class: "button" }, say("editor.moment.drop")),
    ),
  );
}

/**
 * @param {string} edit
 * @param {boolean} isOn
 */
function toggle(edit, isOn) {
  const attributes = { class: "toggle", role: "checkbox", "aria-checked": String(isOn) };
  const box = element("span", { class: "toggle-box" }, isOn && icon("ui-check"));
  return control({ edit }, attributes, box, say(`editor.${edit}`));
}

/** @param {Layout} layout */
function whatIsUnderWay({ moment }) {
  if (moment?.over) return say("editor.moment.over");
  const [decision] = moment?.asked[0]?.split(" ") ?? [];
  return decision && say("editor.moment.asked", { decision: say(`game.decision.${decision}`) });
}

/** @param {Scene} scene */
function offer(scene) {
  const { offer: cards, seat, to_move } = scene.layout;
  if (seat !== to_move && cards.length === 0) return [];
  const laid = cards.map((card, value) => laidCard(scene, { edit: "remove-offer", value }, card));
  const hasRoom = seat === to_move && cards.length < choices.offer;
  const free = hasRoom && freePlace({ edit: "add-offer" }, say("editor.offer.add"));
  return [
    subheading(say("editor.offer"), say("editor.offer.about")),
    element("div", { class: "six" }, ...laid, free),
  ];
}
