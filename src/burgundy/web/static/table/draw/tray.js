/** The choices that have no place of their own on the table. */

import { icon, parseCard } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { cardName, holding, shownCard, termIcons, termsText } from "./pieces.js";
import { area, caption, choicesAt, moving, picturedButton, spot } from "./spot.js";

/** @import {Scene} from "../scene.js" */
/** @import {Choice} from "../../types.js" */

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
function option(scene, choice) {
  const { move, terms, stack, verb, card = "" } = choice;
  const attributes = {
    class: "button option",
    "data-key": move,
    "data-about": `move:${move}`,
    ...moving(scene, choice),
  };
  if (terms) {
    return picturedButton({ ...attributes, title: termsText(terms) }, termIcons(terms));
  }
  if (stack) {
    const text = say("table.on_stack", { kind: say(`game.kind.${stack}`) });
    return picturedButton(attributes, icon(`kind-${stack}`), caption(text));
  }
  const picture = icon(verb === "use" ? `die-${parseCard(card).die}` : "action-take");
  return picturedButton(attributes, picture, caption(say(`table.do.${verb}`)));
}

/**
 * The bought cards, each beside its two uses.
 * @param {Scene} scene
 */
function offer(scene) {
  return scene.table.offer.map((card) => {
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
      shownCard(card),
    );
    return element("div", { class: "offered" }, face, ...uses.map((use) => option(scene, use)));
  });
}

/** @param {Scene} scene */
export function tray(scene) {
  if (scene.table.offer.length > 0) return area("tray", { class: "tray offer" }, ...offer(scene));
  const options = choicesAt(scene, scene.opened ?? "tray").map((one) => option(scene, one));
  return options.length > 0 && area("tray", {}, ...options);
}
