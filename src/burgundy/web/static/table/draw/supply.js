/** What lies beside the display: the bonuses, the piles, the deck, and a tray when one is open. */

import { cardBack, cardElement, countedIcon, facts, icon } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { amount, holding, listed, termIcons, termsText, tokenIcon, tokenName } from "./pieces.js";
import { area, caption, picturedButton, spot } from "./spot.js";
import { tray } from "./tray.js";

/** @import {Scene} from "../scene.js" */
/** @import {Pile, Table, Terms} from "../../types.js" */

/** Of a corrected edition's many bonuses, the rest are one tap away. */
const MOST_TERMS_SHOWN = 5;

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
    caption(say(`table.goal.${name}`, { count: facts.first_triple_points })),
    element("span", { class: "goal-pictures" }, ...pictures),
  );
}

/** @param {Terms[]} options */
function bonusPictures(options) {
  const fitting = options.filter(
    (_, index) => options.slice(0, index + 1).flatMap(Object.keys).length <= MOST_TERMS_SHOWN,
  );
  const more = fitting.length < options.length ? [element("b", {}, "…")] : [];
  return [...fitting.map(termIcons), ...more];
}

/** @param {Scene} scene */
function goals(scene) {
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
    goal(scene, "round_bonus", round.map(termsText), bonusPictures(round)),
    goal(scene, "first_triple", kinds, emblems),
    goal(scene, "all_seven", points, seals),
  );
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
  const { deck: count } = scene.table;
  return spot(
    scene,
    { name: "deck", label: say("table.deck.label", { count }), about: "deck", look: "deck" },
    cardBack(),
    element(
      "span",
      { class: "deck-price" },
      caption(say("table.deck.buy")),
      amount("silver", facts.buy_price),
    ),
  );
}

/** @param {Scene} scene */
export function supply(scene) {
  const stocks = scene.table.piles.map((pile) => pileSpot(scene, pile));
  const piles = area("piles", {}, ...stocks, discardPile(scene.table), deck(scene));
  const opened = tray(scene);
  const attributes = {
    class: "supply",
    "data-key": "supply",
    "data-tray": opened && (scene.table.offer.length > 0 ? "offer" : "options"),
  };
  return element("div", attributes, goals(scene), piles, opened);
}
