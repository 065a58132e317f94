/** What the player is asked, and the choices that have no place of their own on the table. */

import { icon } from "../../art/card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { cardName, fullCard, holding, keyed, seatIcon, termIcons, termsText } from "./pieces.js";
import { area, caption, choicesAt, moving, picturedButton, spot } from "./spot.js";

/** @import {Choice, Scene} from "../types.js" */

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
function option(scene, choice) {
  const { terms, stack, verb, card = "" } = choice;
  const attributes = { class: "button option", "data-key": choice.move, ...moving(scene, choice) };
  if (terms) {
    const gain = verb === "convert" ? ["→", termIcons({ points: 1 })] : [];
    const pictures = element("span", { class: "terms" }, termIcons(terms), ...gain);
    return picturedButton(attributes, pictures, caption(termsText(terms)));
  }
  if (stack) {
    const text = say("table.on_stack", { kind: say(`game.kind.${stack}`) });
    return picturedButton(attributes, icon(`kind-${stack}`), caption(text));
  }
  const picture = icon(verb === "use" ? `die-${card.slice(-1)}` : "action-take");
  return picturedButton(attributes, picture, caption(say(`table.do.${verb}`)));
}

/**
 * The bought cards, each beside its two uses.
 * @param {Scene} scene
 */
function offer(scene) {
  return keyed(scene.table.offer).map(({ card }) => {
    const uses = choicesAt(scene, "tray").filter((choice) => choice.card === card);
    const face = spot(
      scene,
      {
        name: `offer:${card}`,
        label: cardName(card),
        about: `card:${card}`,
        look: "place",
        attributes: holding("offer", [card]),
      },
      fullCard(scene.table, card),
    );
    return element("div", { class: "offered" }, face, ...uses.map((use) => option(scene, use)));
  });
}

/** @param {Scene} scene */
export function tray(scene) {
  if (scene.table.offer.length > 0) return area("tray", { class: "tray offer" }, ...offer(scene));
  const choices = choicesAt(scene, scene.opened ?? "tray");
  if (choices.length === 0) return null;
  return area("tray", { class: "tray over" }, ...choices.map((choice) => option(scene, choice)));
}

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
function finisher(scene, choice) {
  const tone = choice.warning ? "danger" : choice.verb === "end" ? "primary" : "";
  const attributes = { class: `button finisher ${tone}`, "data-key": choice.verb };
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
  };
  return element(
    "button",
    { ...attributes, "aria-disabled": String(!enabled) },
    icon("ui-undo"),
    element("span", {}, say("table.undo")),
  );
}

/** @param {Scene} scene */
export function prompt(scene) {
  const { table, canUndo, opened } = scene;
  const [pending] = opened ? choicesAt(scene, opened) : [];
  const text = pending ? say(`table.prompt.open.${pending.verb}`) : table.prompt;
  const closing = { type: "button", class: "button finisher", "data-opens": opened };
  const cancel = element("button", closing, say("base.cancel"));
  const waitsFor = table.decision === null && table.to_move !== null && seatIcon(table.to_move);
  return area(
    "prompt",
    { "data-mine": table.decision !== null },
    canUndo !== undefined && undoButton(canUndo),
    element(
      "p",
      { tabindex: -1 },
      table.die ? icon(table.die) : waitsFor,
      element("span", {}, text),
    ),
    ...(opened ? [cancel] : choicesAt(scene, "prompt").map((choice) => finisher(scene, choice))),
  );
}
