/** An estate: for each kind, the open stack on its way to a triple, and the triples closed. */

import { cardElement, countedIcon, icon } from "../../art/card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { holding } from "./pieces.js";
import { area, caption, spot } from "./spot.js";

/** @import {Owner, Scene, Stacks, Table} from "../types.js" */

const TRIPLE = 3;

/**
 * All seven kinds, built or not.
 * @param {Table} table
 * @param {Owner} owner
 * @returns {Stacks[]}
 */
export function stacksOf(table, owner) {
  return Object.keys(table.worth).map(
    (kind) =>
      owner.estate.find((stacks) => stacks.kind === kind) ?? {
        kind,
        open: [],
        triples: [],
      },
  );
}

/** @param {Stacks} stacks */
export const cardsOf = ({ triples, open }) => [...triples.flat(), ...open];

/** @param {Stacks} stacks */
export function stacksText({ kind, open, triples }) {
  const name = say(`game.kind.${kind}`);
  return say("table.stacks", { kind: name, open: open.length, count: triples.length });
}

/**
 * @param {Table} table
 * @param {Stacks} stacks
 */
function picture(table, stacks) {
  const { kind, open, triples } = stacks;
  const top = cardsOf(stacks).findLast((card) => !card.startsWith("cloister")) ?? kind;
  const face =
    cardsOf(stacks).length > 0 ? cardElement(top, { variant: "chip" }) : icon(`kind-${kind}`);
  const pips = Array.from({ length: TRIPLE }, (_, index) =>
    element("i", { "data-filled": index < open.length }),
  );
  const shields = triples.map(() => countedIcon("worth", table.worth[kind]));
  return [
    element("span", { class: "stack-face" }, face),
    element("span", { class: "pips" }, ...pips),
    element("span", { class: "stack-triples" }, ...shields),
  ];
}

/**
 * @param {Owner} owner
 * @param {Stacks} stacks
 */
function marks(owner, stacks) {
  const cards = cardsOf(stacks);
  return {
    "data-kind": stacks.kind,
    "data-empty": cards.length === 0,
    "data-fresh": cards.some((card) => owner.fresh.includes(card)),
    ...holding(`estate:${owner.seat}`, cards),
  };
}

/**
 * The estate in front, each stack of which explains itself.
 * @param {Scene} scene
 * @param {Owner} owner
 */
export function ownEstate(scene, owner) {
  const slots = stacksOf(scene.table, owner).map((stacks) =>
    spot(
      scene,
      {
        name: `stack:${stacks.kind}`,
        label: stacksText(stacks),
        about: `stack:${stacks.kind}`,
        look: "stack",
        attributes: marks(owner, stacks),
      },
      ...picture(scene.table, stacks),
    ),
  );
  return area("estate", {}, caption(say("table.estate.caption")), ...slots);
}

/**
 * An estate to look at.
 * @param {Table} table
 * @param {Owner} owner
 */
export function smallEstate(table, owner) {
  const slots = stacksOf(table, owner).map((stacks) => {
    const attributes = { class: "stack", role: "img", "aria-label": stacksText(stacks) };
    return element("span", { ...attributes, ...marks(owner, stacks) }, ...picture(table, stacks));
  });
  return element("div", { class: "estate small" }, ...slots);
}
