/** Every seat's points by source. */

import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { ownersOf, seatIcon } from "./pieces.js";

/** @import {Table} from "../../types.js" */

/**
 * @param {Table} table
 * @param {{brief?: boolean}} options A brief one leaves out the sources that gave nobody a point.
 */
export function scoreTable(table, { brief = false } = {}) {
  const owners = ownersOf(table);
  const row = (/** @type {string} */ source) =>
    element(
      "tr",
      { "data-source": source },
      element("th", { scope: "row" }, say(`game.source.${source}`)),
      ...owners.map(({ score }) =>
        element("td", { "data-none": score[source] === 0 }, String(score[source])),
      ),
    );
  const heads = owners.map(({ seat, name }) =>
    element("th", { scope: "col" }, seatIcon(seat), element("bdi", {}, name)),
  );
  const sources = Object.keys(owners[0].score).filter(
    (source) => source !== "total" && (!brief || owners.some(({ score }) => score[source] > 0)),
  );
  const corner = element("th", { scope: "col" }, say("table.area.scores"));
  return element(
    "table",
    { class: "score-table" },
    element("thead", {}, element("tr", {}, corner, ...heads)),
    element("tbody", {}, ...sources.map(row)),
    element("tfoot", {}, row("total")),
  );
}
