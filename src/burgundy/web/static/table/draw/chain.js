/** A chain: all that one die has set off, link by link. */

import { icon, parseCard } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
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
export const shownChain = ({ chain: links, to_move: toMove, front }) =>
  links.length >= SHORTEST_CHAIN && toMove === front ? links : null;

/** @param {Table} table */
export function chain(table) {
  const links = shownChain(table);
  if (!links) return null;
  const shown = links.map((link, index) =>
    element("span", { class: "link", "data-key": index }, icon(picture(link))),
  );
  const length = element(
    "b",
    { "data-key": `length:${links.length}` },
    say("table.chain", { count: links.length }),
  );
  const attributes = { class: "chain", "data-key": "chain", "aria-hidden": "true" };
  return element("span", attributes, ...shown.slice(-LINKS_SHOWN), length);
}
