/** The estate in front, as a landscape that fills with what is built. */

import { countedIcon, icon, parseCard } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { chain } from "./chain.js";
import { pips, stacksOf, stacksText } from "./estate.js";
import { holding, listed } from "./pieces.js";
import { area, picturedButton } from "./spot.js";

/** @import {Owner, Stacks, Table} from "../../types.js" */

/** Triples older than this stand with the farthest. */
const FARTHEST = 3;

/**
 * One group of figures for each stack. The newest stands in front, and older ones step back.
 * @param {Table} table
 * @param {Owner} owner
 * @param {Stacks} stacks
 */
function groups(table, owner, { kind, open, triples }) {
  const stacks = open.length > 0 ? [...triples, open] : triples;
  return stacks.map((cards, index) => {
    const figures = cards.map((card) =>
      element(
        "span",
        { class: "figure", ...holding(`estate:${owner.seat}`, [card]) },
        icon(`figure-${parseCard(card).face}`),
      ),
    );
    const attributes = {
      class: "group",
      "data-size": cards.length,
      "data-distance": Math.min(stacks.length - 1 - index, FARTHEST),
    };
    const shield = index < triples.length && countedIcon("worth", table.worth[kind]);
    return element("span", attributes, ...figures, shield);
  });
}

/**
 * @param {Table} table
 * @param {Owner} owner
 * @param {Stacks} stacks
 */
function plot(table, owner, stacks) {
  const { kind } = stacks;
  const worth = element("b", {}, say("table.worth", { count: table.worth[kind] }));
  return [
    element("span", { class: "groups" }, ...groups(table, owner, stacks)),
    element("span", { class: "sign" }, icon(`kind-${kind}`), worth, pips(stacks)),
  ];
}

function scenery() {
  const pictures = ["cloud", "cloud", "cloud", "cypress", "cypress", "cypress"];
  const parts = pictures.map((name) => icon(`land-${name}`));
  return element("span", { class: "scenery" }, ...parts);
}

/**
 * An estate to look at.
 * @param {Table} table
 * @param {Owner} owner
 */
export function landscape(table, owner) {
  const all = stacksOf(table, owner);
  const plots = all.map((stacks) =>
    element("span", { class: "plot", "data-kind": stacks.kind }, ...plot(table, owner, stacks)),
  );
  const label = say("table.labelled", { label: owner.name, items: listed(all.map(stacksText)) });
  return element("div", { class: "land", role: "img", "aria-label": label }, scenery(), ...plots);
}

/**
 * The estate in front, each plot of which explains itself.
 * @param {Table} table
 */
export function ownEstate(table) {
  const owner = table.players[table.front];
  const plots = stacksOf(table, owner).map((stacks) => {
    const attributes = {
      class: "spot plot",
      "data-spot": `stack:${stacks.kind}`,
      "data-about": `stack:${stacks.kind}`,
      "data-kind": stacks.kind,
      spoken: stacksText(stacks),
    };
    return picturedButton(attributes, ...plot(table, owner, stacks));
  });
  const isBare = owner.estate.length === 0;
  const title = element(
    "span",
    { class: "land-title", "aria-hidden": "true" },
    say(isBare ? "table.estate.caption" : "table.area.estate"),
  );
  // Another seat's estate is other land, on which nothing glides to a new place.
  const attributes = {
    class: "estate land",
    "data-seat": owner.seat,
    "data-key": `estate:${owner.seat}`,
  };
  return area("estate", attributes, scenery(), ...plots, chain(table) || title);
}
