/** What all seats share: the bonuses, the display, the piles and the deck. */

import { cardBack, cardElement, countedIcon, icon } from "../../art/card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import {
  amount,
  cardName,
  fullCard,
  holding,
  keyed,
  listed,
  seatIcon,
  termIcons,
  termsText,
  tokenIcon,
  tokenName,
} from "./pieces.js";
import { area, caption, picturedButton, spot } from "./spot.js";

/** @import {Pile, Scene, Table, Taken} from "../types.js" */

/**
 * @param {Scene} scene
 * @param {string} name
 * @param {string[]} spoken
 * @param {Node[]} pictures
 */
function goal(scene, name, spoken, pictures) {
  const items = spoken.length > 0 ? listed(spoken) : say("table.none");
  const label = say("table.labelled", { label: say(`game.${name}`), items });
  return spot(
    scene,
    { name, label, about: name, look: "goal" },
    caption(say(`table.goal.${name}`)),
    element("span", { class: "goal-pictures" }, ...pictures),
  );
}

/** @param {Scene} scene */
export function goals(scene) {
  const { round, first, seven } = scene.table.bonuses;
  const emblems = Object.keys(scene.table.worth).map((kind) =>
    element("span", { "data-gone": !first.includes(kind) }, icon(`kind-${kind}`)),
  );
  const kinds = first.map((kind) => say(`game.kind.${kind}`));
  const points = seven.map((count) => say("game.amount.points", { count }));
  const seals = seven.map((count) => countedIcon("points", count));
  return area(
    "goals",
    {},
    goal(scene, "round_bonus", round.map(termsText), round.map(termIcons)),
    goal(scene, "first_triple", kinds, emblems),
    goal(scene, "all_seven", points, seals),
  );
}

/**
 * The trace of a card that another seat has just taken.
 * @param {Table} table
 * @param {Taken} taken
 */
function trace(table, { card, seat }) {
  const label = say("table.taken", { name: table.players[seat].name, card: cardName(card) });
  const attributes = { class: "trace", role: "img", "aria-label": label, title: label };
  return element("span", attributes, cardElement(card), seatIcon(seat));
}

/**
 * @param {Scene} scene
 * @param {string[]} cards
 * @param {number} row
 */
function displayRow(scene, cards, row) {
  const { table } = scene;
  const spots = keyed(cards).map(({ card, key }) =>
    spot(
      scene,
      {
        name: `display:${row}:${card}`,
        label: cardName(card),
        about: `shown:${row} ${card}`,
        look: "place",
        attributes: { "data-key": key, ...holding(`display:${row}`, [card]) },
      },
      fullCard(table, card),
    ),
  );
  const traces = table.taken.filter((taken) => taken.row === row).map((one) => trace(table, one));
  const attributes = {
    class: "row",
    role: "group",
    "aria-label": say("table.row", { row }),
    "data-matches": table.die === `die-${row}`,
  };
  const column = element("div", { class: "row-cards" }, ...spots, ...traces);
  const head = element("span", { class: "row-head" }, icon(`die-${row}`), icon("action-take"));
  return element("div", attributes, head, column);
}

/**
 * How many cards and traces the fullest row has.
 * @param {Table} table
 */
export function displayDepth({ display: rows, taken }) {
  const depths = rows.map(
    (cards, index) => cards.length + taken.filter(({ row }) => row === index + 1).length,
  );
  return Math.max(...depths);
}

/** @param {Scene} scene */
export function display(scene) {
  const rows = scene.table.display.map((cards, index) => displayRow(scene, cards, index + 1));
  return area("display", {}, ...rows);
}

/**
 * @param {Scene} scene
 * @param {Pile} pile
 */
function pileSpot(scene, { sort, number, top, size }) {
  const name = `pile:${sort}:${number}`;
  const shown = top ? tokenName(top) : say("table.none");
  return spot(
    scene,
    {
      name,
      label: say(`table.pile.${sort}`, { number, top: shown, size }),
      about: top ? `token:${top}` : `empty:${sort}`,
      look: "pile",
      // The size is part of the zone, so that a top card replaced by its twin counts as gone.
      attributes: holding(`${name}:${size}`, top ? [top] : []),
    },
    top && icon(tokenIcon(top) ?? ""),
    element("span", { class: "pile-size" }, String(size)),
  );
}

/** @param {Table} table */
function discardPile({ discard }) {
  const latest = discard.at(-1);
  const attributes = {
    class: "spot pile discard",
    "data-sheet": "discard",
    spoken: say("table.discard.label", { count: discard.length }),
    ...holding("discard", discard),
  };
  return picturedButton(
    attributes,
    latest ? cardElement(latest, { variant: "chip" }) : icon("ui-discard"),
    caption(say("table.discard.short")),
  );
}

/** @param {Scene} scene */
function deck(scene) {
  const { deck: count, buy_price: price } = scene.table;
  return spot(
    scene,
    { name: "deck", label: say("table.deck.label", { count }), about: "deck", look: "deck" },
    cardBack(),
    element(
      "span",
      { class: "deck-price" },
      caption(say("table.deck.buy")),
      amount("silver", price),
    ),
  );
}

/** @param {Scene} scene */
export function piles(scene) {
  const stocks = scene.table.piles.map((pile) => pileSpot(scene, pile));
  return area("piles", {}, ...stocks, discardPile(scene.table), deck(scene));
}
