/** The seat in front: its estate, storage, hand and projects. */

import { cardBack, cardElement, icon, parseCard } from "../../art/card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { ownEstate } from "./estate.js";
import {
  ANIMALS,
  COLOURS,
  cardName,
  colourOf,
  freePlaces,
  fullCard,
  holding,
  keyed,
  listed,
  tokenName,
} from "./pieces.js";
import { area, caption, choicesAt, spot } from "./spot.js";

/** @import {Player, Scene} from "../types.js" */

/**
 * A token's caption: what a tap would do if it can, else what it is.
 * @param {Scene} scene
 * @param {string} name
 * @param {string} idle
 */
function tokenCaption(scene, name, idle) {
  const [choice] = choicesAt(scene, name);
  return caption(choice ? say(`table.do.${choice.verb}`) : idle);
}

/**
 * @param {string} picture
 * @param {number} count
 * @param {string} counter Names the number, so that a change can be pointed out.
 */
function tokenFace(picture, count, counter) {
  const attributes = { class: "token-face", "data-none": count === 0, "data-count": counter };
  return element("span", attributes, icon(picture), element("b", {}, String(count)));
}

/**
 * @param {Scene} scene
 * @param {Player} player
 * @param {"workers" | "silver"} name
 * @param {string} picture
 */
function counter(scene, player, name, picture) {
  const count = player[name];
  return spot(
    scene,
    { name, label: say(`game.amount.${name}`, { count }), about: picture, look: "token" },
    tokenFace(picture, count, `${name}:${player.seat}`),
    tokenCaption(scene, name, say(`table.token.${name}`)),
  );
}

/**
 * @param {Scene} scene
 * @param {Player} player
 * @param {string} colour
 */
function goodsToken(scene, player, colour) {
  const goods = player.goods.filter((good) => colourOf(good) === colour);
  const name = `goods:${colour}`;
  const label = say("table.counted", { thing: tokenName(`${colour}1`), count: goods.length });
  const attributes = holding(`storage:${player.seat}`, goods);
  return spot(
    scene,
    { name, label, about: `token:${colour}1`, look: "token", attributes },
    tokenFace(`good-${colour}`, goods.length, `${colour}:${player.seat}`),
    tokenCaption(scene, name, say(`table.token.${colour}`)),
  );
}

/**
 * @param {Scene} scene
 * @param {Player} player
 */
function animalsToken(scene, player) {
  const herd = ANIMALS.map((animal) => {
    const count = player.animals.filter((other) => other === animal).length;
    const number = count > 1 && element("b", {}, String(count));
    return element("span", { "data-none": count === 0 }, icon(`animal-${animal}`), number);
  });
  const items = listed(player.animals.map(tokenName));
  const label = say("table.labelled", { label: say("table.token.animals"), items });
  const attributes = holding(`storage:${player.seat}`, player.animals);
  return spot(
    scene,
    { name: "animals", label, about: "animals", look: "token herd", attributes },
    ...herd,
  );
}

/**
 * @param {Scene} scene
 * @param {Player} player
 */
function storage(scene, player) {
  const convert = spot(
    scene,
    { name: "convert", label: say("table.about.convert.title"), about: "convert", look: "token" },
    element("span", { class: "token-face" }, icon("action-convert")),
    caption(say("table.do.convert")),
  );
  return area(
    "storage",
    {},
    counter(scene, player, "workers", "worker"),
    counter(scene, player, "silver", "silver"),
    convert,
    ...COLOURS.map((colour) => goodsToken(scene, player, colour)),
    animalsToken(scene, player),
  );
}

/**
 * @param {Scene} scene
 * @param {Player} player
 * @param {string[]} cards
 */
function handCards(scene, player, cards) {
  const pickedAt = cards.indexOf(scene.table.picked ?? "");
  return keyed(cards).map(({ card, key }, index) => {
    const picked = index === pickedAt;
    return spot(
      scene,
      {
        name: picked ? "picked" : `hand:${card}`,
        label: say(picked ? "table.hand.picked" : "table.hand.card", {
          die: parseCard(card).die ?? "",
        }),
        about: `hand:${card}`,
        look: "place",
        attributes: {
          "data-key": key,
          "data-picked": picked,
          "data-undo": picked && scene.canUndo,
          ...holding(`hand:${player.seat}`, [card]),
        },
      },
      cardElement(card, { variant: "hand" }),
    );
  });
}

/**
 * @param {Scene} scene
 * @param {Player} player
 */
function hand(scene, player) {
  const back = () => element("span", { class: "place" }, cardBack());
  const cards = player.hand
    ? handCards(scene, player, player.hand)
    : Array.from({ length: player.hand_size }, back);
  const places = element("div", { class: "places" }, ...cards);
  return area("hand", {}, caption(say("table.area.hand")), places);
}

/**
 * @param {Scene} scene
 * @param {Player} player
 */
function projects(scene, player) {
  const cards = keyed(player.projects).map(({ card, key }) =>
    spot(
      scene,
      {
        name: `project:${card}`,
        label: cardName(card),
        about: `card:${card}`,
        look: "place",
        attributes: { "data-key": key, ...holding(`projects:${player.seat}`, [card]) },
      },
      fullCard(scene.table, card),
    ),
  );
  const free = freePlaces(player.projects);
  const verb = scene.table.choices.find(({ spot }) => spot.startsWith("project:"))?.verb;
  const state = cards.length === 0 ? "empty" : verb;
  const title = caption(say(state ? `table.projects.${state}` : "table.area.projects"));
  return area("projects", {}, title, element("div", { class: "places" }, ...cards, ...free));
}

/** @param {Scene} scene */
export function board(scene) {
  const player = scene.table.players[scene.table.front];
  const attributes = { "aria-label": player.name, "data-seat": player.seat };
  const parts = [
    hand(scene, player),
    projects(scene, player),
    storage(scene, player),
    ownEstate(scene, player),
  ];
  if (!scene.cover) return area("board", attributes, ...parts);
  for (const part of parts) part.inert = true;
  return area("board", attributes, ...parts, scene.cover);
}
