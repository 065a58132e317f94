/** A chain: all that one die has set off, link by link. */

import { icon, parseCard } from "../../art/card.js";
import { html, keyed, repeat } from "../../base/html.js";
import { say } from "../../base/words.js";
import { tokenIcon } from "./pieces.js";

/** @import {Link, Table} from "../../types.js" */

/** A card and its own effect are no chain yet. */
export const SHORTEST_CHAIN = 3;
const LINKS_SHOWN = 7;

/** @type {Record<string, string>} */
const PICTURES = {
  sell: "action-sell",
  workers: "worker",
  silver: "silver",
  points: "points-star",
  triple: "triple",
};

/** @param {Link} link */
function picture({ kind, card }) {
  if (!card) return PICTURES[kind];
  return tokenIcon(card) ?? `figure-${parseCard(card).face}`;
}

/** @param {Table} table */
export const hasChain = ({ chain: links, to_move: toMove, front }) =>
  links.length >= SHORTEST_CHAIN && toMove === front;

/**
 * Only a new link, and the length, are new elements, which the styles forge.
 * @param {Table} table
 */
export function chain({ chain: links }) {
  const places = [...links.keys()].slice(-LINKS_SHOWN);
  const link = (/** @type {number} */ place) =>
    html`<span class="link">${icon(picture(links[place]))}</span>`;
  return html`<span class="chain" aria-hidden="true">
    ${repeat(places, Number, link)}
    ${keyed(links.length, html`<b>${say("table.chain", { count: links.length })}</b>`)}
  </span>`;
}
