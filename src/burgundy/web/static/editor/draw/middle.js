/** The middle of the table: the display and the piles. */

import { icon } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { choices, upTo } from "../plan.js";
import { choice, control, freePlace, laidCard, panel, place, token } from "./parts.js";

/** @import {Sort} from "../../types.js" */
/** @import {Scene} from "./layout.js" */

/** @param {Scene} scene */
export function drawDisplay(scene) {
  const rows = upTo(choices.dice).map((row) => displayRow(scene, row));
  return panel(
    "display",
    [say("editor.display")],
    place(scene, "display", element("div", { class: "six" }, ...rows)),
  );
}

/**
 * @param {Scene} scene
 * @param {number} row
 */
function displayRow(scene, row) {
  const cards = scene.layout.display.map(
    (shown, index) =>
      shown.row === row && laidCard(scene, { edit: "remove-shown", value: index }, shown.card),
  );
  return element(
    "div",
    { class: "display-row", role: "group", "aria-label": say("editor.row", { row }) },
    icon(`die-${row}`),
    ...cards,
    freePlace({ edit: "add-shown", part: row }, say("editor.row.add", { row })),
  );
}

/** @param {Scene} scene */
export function drawPiles(scene) {
  const count = scene.layout.discard.length;
  return panel(
    "piles",
    [say("editor.piles")],
    element("p", { class: "muted" }, say("editor.piles.about")),
    pileTops(scene, "goods"),
    pileTops(scene, "animals"),
    count > 0 &&
      place(
        scene,
        "discard",
        element("p", { class: "muted" }, say("editor.discard", { count })),
        control({ edit: "drop-discards" }, { class: "button" }, say("editor.discard.forget")),
      ),
  );
}

/**
 * @param {Scene} scene
 * @param {Sort} sort
 */
function pileTops(scene, sort) {
  const { tops } = scene.layout.piles[sort];
  const pieces = [...new Set([...scene.report.box[sort], ...tops.filter((top) => top !== null)])];
  const bars = tops.map((top, pile) => {
    const options = pieces.map((value) => {
      const { picture, name } = token(value, pieces);
      return { value, shown: picture, name };
    });
    const label = say(`editor.piles.${sort}`, { pile: pile + 1 });
    return choice(label, { edit: "top", owner: sort, part: pile }, options, top);
  });
  return place(scene, `piles-${sort}`, ...bars);
}
