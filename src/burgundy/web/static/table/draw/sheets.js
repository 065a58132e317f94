/** Dialogs with what has no room on the table: a seat in full, the discard pile, the log. */

import { cardElement } from "../../art/old-card.js";
import { showDialog } from "../../base/dialog.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { explanation } from "./about.js";
import { cardsOf, smallEstate } from "./estate.js";
import { logList } from "./log.js";
import { morphChildren } from "./morph.js";
import { cardName, ownersOf } from "./pieces.js";
import { scoreTable } from "./scores.js";
import { smallStorage } from "./seats.js";

/** @import {Player, Table} from "../../types.js" */
/** @typedef {{title: string, parts: Node[]}} Sheet */

const BONUSES = ["round_bonus", "first_triple", "all_seven"];

/** @type {{name: string, dialog: HTMLDialogElement, body: HTMLElement} | null} */
let open = null;

/** @param {string} key */
const heading = (key) => element("h3", {}, say(key));

/**
 * Cards side by side, each of which explains itself.
 * @param {string[]} cards
 */
function spread(cards) {
  if (cards.length === 0) return element("p", { class: "muted" }, say("table.none"));
  const buttons = cards.map((card) => {
    const attributes = { type: "button", class: "spot", "aria-label": cardName(card) };
    return element("button", { ...attributes, "data-about": `card:${card}` }, cardElement(card));
  });
  return element("div", { class: "spread" }, ...buttons);
}

/**
 * @param {Table} table
 * @param {Player} player
 */
function holdings(table, player) {
  const projects = player.projects.map((card) => explanation(table, `card:${card}`));
  return [
    heading("table.area.storage"),
    smallStorage(player),
    ...(player.start_card ? [explanation(table, "start_card")] : []),
    ...(player.hand ? [heading("table.area.hand"), spread(player.hand)] : []),
    heading("table.area.projects"),
    ...(projects.length > 0 ? projects : [spread([])]),
  ];
}

/** @type {Record<string, (table: Table, subject: string) => Sheet>} */
const SHEETS = {
  seat(table, subject) {
    const [owner] = ownersOf(table).filter(({ seat }) => String(seat) === subject);
    const built = owner.estate.flatMap(cardsOf);
    const more =
      owner.seat === "aaron"
        ? [element("p", {}, say("game.about.aaron")), element("p", {}, table.aaron?.coming)]
        : holdings(table, table.players[owner.seat]);
    const estate = [heading("table.area.estate"), smallEstate(table, owner)];
    if (built.length > 0) estate.push(spread(built));
    // The seat in front is in sight already, so its scores are what is asked for.
    const parts = [...estate, ...more];
    parts.splice(owner.seat === table.front ? 0 : parts.length, 0, scoreTable(table));
    if (owner.seat === table.front) parts.push(...BONUSES.map((name) => explanation(table, name)));
    return { title: owner.name, parts };
  },
  discard: ({ discard }) => ({
    title: say("table.discard.title"),
    parts: [
      element("p", { class: "muted" }, say("table.discard.size", { count: discard.length })),
      spread(discard.toSorted()),
    ],
  }),
  log: (table) => ({ title: say("table.area.log"), parts: [logList(table)] }),
};

/**
 * @param {Table} table
 * @param {string} name Such as "log" or "seat:1".
 */
function sheet(table, name) {
  const [topic, subject] = name.split(":");
  return SHEETS[topic](table, subject);
}

/**
 * @param {Table} table
 * @param {string} name
 */
export function showSheet(table, name) {
  const { title, parts } = sheet(table, name);
  const body = element(
    "div",
    { class: "flow sheet", tabindex: 0, role: "group", "aria-label": title },
    ...parts,
  );
  const dialog = showDialog(title, body);
  open = { name, dialog, body };
  return dialog;
}

/**
 * Keep an open sheet in step with the game.
 * @param {Table} table
 */
export function refreshSheet(table) {
  if (open?.dialog.open) morphChildren(open.body, sheet(table, open.name).parts);
}
