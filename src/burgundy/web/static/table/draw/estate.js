/** An estate: for each kind, the open stack on its way to a triple, and the triples closed. */

import { countedIcon, facts, icon } from "../../art/card.js";
import { html, nothing } from "../../base/html.js";
import { say } from "../../base/words.js";

/** @import {Owner, Stacks, Table} from "../../types.js" */

/**
 * All seven kinds, built or not.
 * @param {Table} table
 * @param {Owner} owner
 * @returns {Stacks[]}
 */
export function stacksOf(table, owner) {
  return Object.keys(table.worth).map(
    (kind) =>
      owner.estate.find((stacks) => stacks.kind === kind) ?? { kind, open: [], triples: [] },
  );
}

/** @param {Stacks} stacks */
export const cardsOf = ({ triples, open }) => [...triples.flat(), ...open];

/** @param {Stacks} stacks */
export function stacksText({ kind, open, triples }) {
  const name = say(`game.kind.${kind}`);
  const counts = { open: open.length, size: facts.triple, count: triples.length };
  return say("table.stacks", { kind: name, ...counts });
}

/**
 * The way to the next triple. A closed one keeps its pips, in gold, until another is begun.
 * @param {Stacks} stacks
 */
export function pips({ open, triples }) {
  const marks = Array.from(
    { length: facts.triple },
    (_, index) => html`<i ?data-filled=${index < open.length}></i>`,
  );
  const isClosed = triples.length > 0 && open.length === 0;
  return html`<span class="pips" ?data-closed=${isClosed}>${marks}</span>`;
}

/**
 * An estate to look at.
 * @param {Table} table
 * @param {Owner} owner
 */
export function smallEstate(table, owner) {
  const slots = stacksOf(table, owner).map((stacks) => {
    const { kind, triples } = stacks;
    const cards = cardsOf(stacks);
    const isScored = triples.length > 0;
    const shield = isScored ? countedIcon("worth", triples.length * table.worth[kind]) : nothing;
    return html`<span
      class="stack"
      role="img"
      aria-label=${stacksText(stacks)}
      data-kind=${kind}
      data-zone="estate:${owner.seat}"
      data-pieces=${cards.join(" ")}
      ?data-empty=${cards.length === 0}
      ?data-scored=${isScored}
      ?data-fresh=${cards.some((card) => owner.fresh.includes(card))}
    >
      ${icon(`kind-${kind}`)}${pips(stacks)}<span class="stack-triples">${shield}</span>
    </span>`;
  });
  return html`<span class="small-estate">${slots}</span>`;
}
