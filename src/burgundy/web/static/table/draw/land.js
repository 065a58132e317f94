/** The estate in front, as a landscape that fills with what is built. */

import { countedIcon, icon, parseCard } from "../../art/card.js";
import { html, keyed, nothing } from "../../base/html.js";
import { say } from "../../base/words.js";
import { chain, hasChain } from "./chain.js";
import { pips, stacksOf, stacksText } from "./estate.js";
import { listed } from "./pieces.js";
import { spoken } from "./spot.js";

/** @import {Owner, Stacks, Table} from "../../types.js" */

/** Triples older than this stand with the farthest. */
const FARTHEST = 3;
const SCENERY = html`<span class="scenery">
  ${["cloud", "cloud", "cloud", "cypress", "cypress", "cypress"].map((name) => icon(`land-${name}`))}
</span>`;

/**
 * One group of figures for each stack. The newest stands in front, and older ones step back.
 * @param {Table} table
 * @param {Owner} owner
 * @param {Stacks} stacks
 */
function groups(table, owner, { kind, open, triples }) {
  const stacks = open.length > 0 ? [...triples, open] : triples;
  const figure = (/** @type {string} */ card) =>
    html`<span class="figure" data-zone="estate:${owner.seat}" data-pieces=${card}>
      ${icon(`figure-${parseCard(card).face}`)}
    </span>`;
  return stacks.map((cards, index) => {
    const distance = Math.min(stacks.length - 1 - index, FARTHEST);
    return html`<span class="group" data-size=${cards.length} data-distance=${distance}>
      ${cards.map(figure)}
      ${index < triples.length ? countedIcon("worth", table.worth[kind]) : nothing}
    </span>`;
  });
}

/**
 * @param {Table} table
 * @param {Owner} owner
 * @param {Stacks} stacks
 */
function plot(table, owner, stacks) {
  const worth = say("table.worth", { count: table.worth[stacks.kind] });
  return html`<span class="groups" aria-hidden="true">${groups(table, owner, stacks)}</span>
    <span class="sign" aria-hidden="true">
      ${icon(`kind-${stacks.kind}`)}<b>${worth}</b>${pips(stacks)}
    </span>`;
}

/**
 * An estate to look at.
 * @param {Table} table
 * @param {Owner} owner
 */
export function landscape(table, owner) {
  const all = stacksOf(table, owner);
  const plots = all.map(
    (stacks) =>
      html`<span class="plot" data-kind=${stacks.kind}>${plot(table, owner, stacks)}</span>`,
  );
  const label = say("table.labelled", { label: owner.name, items: listed(all.map(stacksText)) });
  return html`<div class="land" role="img" aria-label=${label}>${SCENERY}${plots}</div>`;
}

/**
 * The estate in front, each plot of which explains itself.
 * @param {Table} table
 */
export function ownEstate(table) {
  const owner = table.players[table.front];
  const plots = stacksOf(table, owner).map(
    (stacks) => html`<button
      type="button"
      class="spot plot"
      data-spot="stack:${stacks.kind}"
      data-about="stack:${stacks.kind}"
      data-kind=${stacks.kind}
    >${plot(table, owner, stacks)}${spoken(stacksText(stacks))}</button>`,
  );
  const name = say("table.area.estate");
  const words = owner.estate.length === 0 ? say("table.estate.caption") : name;
  const title = html`<span class="land-title" aria-hidden="true">${words}</span>`;
  const land = html`<div
    class="estate land"
    role="group"
    aria-label=${name}
    data-area="estate"
    data-seat=${owner.seat}
  >${SCENERY}${plots}${hasChain(table) ? chain(table) : title}</div>`;
  // Another seat's estate is other land, on which nothing glides to a new place.
  return keyed(owner.seat, land);
}
