/** The other seats, and Aaron, as far as there is room for them. */

import { cardElement, countedIcon, icon } from "../../art/card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { smallEstate } from "./estate.js";
import {
  amount,
  cardName,
  freePlaces,
  holding,
  listed,
  seatIcon,
  tokenIcon,
  tokenName,
} from "./pieces.js";
import { area } from "./spot.js";

/** @import {Owner, Player, Table} from "../types.js" */

/**
 * Workers, silver, goods and animals in a line.
 * @param {Player} player
 */
export function smallStorage({ seat, workers, silver, goods, animals }) {
  const tokens = [...goods, ...animals];
  const pictures = tokens.map((token) => tokenIcon(token) ?? "");
  const counted = [...new Set(pictures)].map((picture) => {
    const count = pictures.filter((other) => other === picture).length;
    return count > 1 ? amount(picture, count) : icon(picture);
  });
  const label = listed([
    say("game.amount.workers", { count: workers }),
    say("game.amount.silver", { count: silver }),
    ...tokens.map(tokenName),
  ]);
  const attributes = { class: "small-storage", role: "img", "aria-label": label };
  return element(
    "div",
    { ...attributes, ...holding(`storage:${seat}`, tokens) },
    amount("worker", workers),
    amount("silver", silver),
    ...counted,
  );
}

/** @param {Player} player */
function smallCards({ seat, projects, hand, fresh }) {
  const built = projects.map((card) =>
    element(
      "span",
      { "data-fresh": fresh.includes(card), ...holding(`projects:${seat}`, [card]) },
      cardElement(card, { label: cardName(card) }),
    ),
  );
  const open = (hand ?? []).map((card) => {
    const label = say("table.hand.card", { die: card.slice(-1) });
    return element("span", holding(`hand:${seat}`, [card]), icon(`die-${card.slice(-1)}`, label));
  });
  return element("div", { class: "small-cards" }, ...built, ...freePlaces(projects), ...open);
}

/**
 * @param {Table} table
 * @param {Owner} owner
 * @param {Node[]} holdings
 */
function rival(table, owner, holdings) {
  const { seat, name, score } = owner;
  const head = element(
    "div",
    { class: "rival-head" },
    seatIcon(seat),
    element("bdi", {}, name),
    countedIcon("points", score.total),
  );
  const attributes = {
    class: "rival",
    role: "group",
    "aria-label": name,
    "data-key": seat,
    "data-seat": seat,
    "data-sheet": `seat:${seat}`,
    "data-to-move": seat === table.to_move,
  };
  return element("div", attributes, head, smallEstate(table, owner), ...holdings);
}

/** @param {Table} table */
export function rivals(table) {
  const { players, front, aaron } = table;
  const clockwise = [...players.slice(front + 1), ...players.slice(0, front)];
  const boards = clockwise.map((player) =>
    rival(table, player, [smallCards(player), smallStorage(player)]),
  );
  if (aaron) boards.push(rival(table, aaron, [element("p", { class: "coming" }, aaron.coming)]));
  return area("rivals", {}, ...boards);
}
