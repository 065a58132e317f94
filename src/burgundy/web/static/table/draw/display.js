/** The display: cards side by side, under the die that takes them. */

import { icon } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { cardName, holding, keyed, seatIcon, shownCard } from "./pieces.js";
import { area, spot } from "./spot.js";

/** @import {Scene} from "../scene.js" */
/** @import {Table, Taken} from "../../types.js" */

/** More cards abreast would be too narrow for a finger on the smallest phone. */
const MOST_COLUMNS = 8;

/**
 * The fewest lines of cards that hold the round's display, and how many columns each die spans.
 * @param {Table} table
 */
export function displayShape({ dealt }) {
  for (let lines = 1; ; lines += 1) {
    const spans = dealt.map((count) => Math.max(1, Math.ceil(count / lines)));
    const columns = spans.reduce((sum, span) => sum + span);
    if (columns <= MOST_COLUMNS) return { lines, columns, spans };
  }
}

/**
 * The trace of a card that another seat has just taken.
 * @param {Table} table
 * @param {Taken} taken
 */
function trace(table, { card, seat }) {
  const label = say("table.taken", { name: table.players[seat].name, card: cardName(card) });
  const attributes = { class: "trace", role: "img", "aria-label": label, title: label };
  return element("span", attributes, shownCard(card), seatIcon(seat));
}

/**
 * @param {Scene} scene
 * @param {number} row
 * @param {number} span
 */
function displayRow(scene, row, span) {
  const { table, question } = scene;
  const spots = keyed(table.display[row - 1]).map(({ card, key }) =>
    spot(
      scene,
      {
        name: `display:${row}:${card}`,
        label: cardName(card),
        about: `shown:${row} ${card}`,
        look: "place",
        attributes: { "data-key": key, ...holding(`display:${row}`, [card]) },
      },
      shownCard(card),
    ),
  );
  const traces = table.taken.filter((taken) => taken.row === row).map((one) => trace(table, one));
  const attributes = {
    class: "row",
    role: "group",
    "aria-label": say("table.row", { row }),
    "data-span": span,
    "data-matches": question.die === `die-${row}`,
  };
  const head = element("span", { class: "row-head" }, icon(`die-${row}`));
  return element("div", attributes, head, ...spots, ...traces);
}

/** @param {Scene} scene */
export function display(scene) {
  const { spans } = displayShape(scene.table);
  return area("display", {}, ...spans.map((span, index) => displayRow(scene, index + 1, span)));
}
