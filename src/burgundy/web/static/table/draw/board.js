/** The seat in front: its storage, hand and projects. */

import { cardBack, cardElement, facts, icon, parseCard } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { reach } from "../scene.js";
import {
  ANIMALS,
  amount,
  COLOURS,
  cardName,
  colourOf,
  freePlaces,
  holding,
  keyed,
  listed,
  projectCard,
  tokenName,
} from "./pieces.js";
import { area, badge, caption, choicesAt, spokenChoice, spot } from "./spot.js";

/** @import {Scene} from "../scene.js" */
/** @import {Player} from "../../types.js" */

/**
 * A token's caption: what a tap would do and cost if it can, else what it is.
 * @param {Scene} scene
 * @param {string} name
 * @param {string} idle
 */
function tokenCaption(scene, name, idle) {
  const [choice] = choicesAt(scene, name);
  const words = caption(choice ? say(`table.do.${choice.verb}`) : idle);
  if (choice?.cost) words.append(amount("worker", `−${choice.cost}`));
  return words;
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
    tokenCaption(
      scene,
      name,
      say("table.token.goods", { dice: facts.selling_dice[colour].join("·") }),
    ),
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
    {
      name: "convert",
      label: say("table.about.convert.title"),
      about: "convert",
      look: "token deed",
    },
    element("span", { class: "token-face" }, icon("action-convert")),
    caption(say("table.do.convert")),
  );
  return area(
    "storage",
    {},
    counter(scene, player, "workers", "worker"),
    counter(scene, player, "silver", "silver"),
    ...COLOURS.map((colour) => goodsToken(scene, player, colour)),
    animalsToken(scene, player),
    convert,
  );
}

/**
 * A hand card. Once a target is aimed at, only the cards that reach it are lit.
 * @param {Scene} scene
 * @param {Player} player
 * @param {{card: string, key: string}} held
 */
function handCard(scene, player, { card, key }) {
  const isPicked = scene.picked?.key === key;
  const name = isPicked ? "picked" : `hand:${card}`;
  const [play] = choicesAt(scene, name);
  const [action] = play ? reach(scene.table, play.move, scene.aimed) : [];
  const die = parseCard(card).die ?? "";
  const attributes = {
    "data-key": key,
    "data-picked": isPicked,
    "data-undo": isPicked,
    "data-lit": scene.aimed ? action !== undefined : play !== undefined && !scene.picked,
    ...(action && { spoken: listed([play.label, spokenChoice(action)]) }),
    ...holding(`hand:${player.seat}`, [card]),
  };
  const label = say(isPicked ? "table.hand.picked" : "table.hand.card", { die });
  return spot(
    scene,
    { name, label, about: `hand:${card}`, look: "place", attributes },
    cardElement(card, { variant: "hand" }),
    action && badge(action),
  );
}

/**
 * @param {Scene} scene
 * @param {Player} player
 */
function hand(scene, player) {
  const back = () => element("span", { class: "place" }, cardBack());
  const cards = player.hand
    ? keyed(player.hand).map((held) => handCard(scene, player, held))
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
      projectCard(card),
    ),
  );
  const free = freePlaces(player.projects);
  const verb = scene.question.choices.find(({ spot }) => spot.startsWith("project:"))?.verb;
  const state = cards.length === 0 ? "empty" : verb;
  const title = caption(say(state ? `table.projects.${state}` : "table.area.projects"));
  return area("projects", {}, title, element("div", { class: "places" }, ...cards, ...free));
}

/** @param {Scene} scene */
export function board(scene) {
  const player = scene.table.players[scene.table.front];
  const attributes = { "aria-label": player.name, "data-seat": player.seat };
  const parts = [storage(scene, player), projects(scene, player), hand(scene, player)];
  if (!scene.cover) return area("board", attributes, ...parts);
  for (const part of parts) part.inert = true;
  return area("board", attributes, ...parts, scene.cover);
}
