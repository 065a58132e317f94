/** Aaron's turn: his cards one by one, his score, his saying, and then the round's target. */

import { cardBack, icon } from "../../art/old-card.js";
import { element, find } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { smallEstate } from "../draw/estate.js";
import { morphChildren } from "../draw/morph.js";
import { shownCard } from "../draw/pieces.js";
import { playSound } from "../sound/player.js";
import { Moment } from "./moment.js";
import { Tally } from "./points.js";

/** @import {Aaron, Table, Turned} from "../../types.js" */

const OPENING_MS = 650;
const CARD_MS = 420;
const LONGEST_PILE_MS = 3000;
const FLIP_MS = 240;
const SAYING_MS = 900;
const READING_MS = 1700;
const STILL_MS = 5000;

/** @param {Turned} turned */
function faceDown({ points, gift }) {
  const given = say("table.aaron.gift", { count: gift });
  return element(
    "span",
    { class: "turned" },
    cardBack(),
    points > 0 && element("b", { "data-unseen": true }, `+${points}`),
    gift > 0 && element("b", { "data-unseen": true, "data-gift": true }, given),
  );
}

/**
 * Aaron with only the first of this round's cards in his estate.
 * @param {Aaron} aaron
 * @param {number} count
 * @returns {Aaron}
 */
function partway(aaron, count) {
  const estate = structuredClone(aaron.estate);
  for (const { stack } of aaron.turned.slice(count)) {
    const [stacks] = estate.filter(({ kind }) => kind === stack);
    if (stacks.open.length === 0) stacks.open = stacks.triples.pop() ?? [];
    stacks.open.pop();
  }
  return { ...aaron, estate, fresh: [] };
}

/**
 * From the top of the display to the foot of the estate, or the display's side of a wide table.
 * @param {HTMLElement} container
 */
function cloth(container) {
  const { top, left, width } = find(".display", HTMLElement, container).getBoundingClientRect();
  const feet = [".supply", ".estate"].map(
    (part) => find(part, HTMLElement, container).getBoundingClientRect().bottom,
  );
  return { top, left, width, height: Math.max(...feet) - top };
}

/**
 * @param {HTMLElement} container
 * @param {Table} table
 * @param {Aaron} aaron
 * @param {string} title What the log says of the new round.
 */
export function aaronsTurn(container, table, aaron, title) {
  const sum = (/** @type {"points" | "gift"} */ part) =>
    aaron.turned.reduce((total, turned) => total + turned[part], 0);
  const his = new Tally(container, aaron, sum("points"));
  const mine = new Tally(container, table.players[0], sum("gift"));
  container.toggleAttribute("data-suspense", true);
  const tell = () => {
    his.settle();
    mine.settle();
    container.removeAttribute("data-suspense");
  };

  return Moment.play(async (moment) => {
    const places = aaron.turned.map(faceDown);
    const estate = smallEstate(table, partway(aaron, 0));
    const portrait = icon("aaron");
    const saying = element("p", { class: "saying", "data-unseen": true }, aaron.saying);
    const target = element(
      "p",
      { class: "target", "data-unseen": true, "data-behind": aaron.lead > 0 },
      aaron.demand,
    );
    const panel = moment.panel(
      "aaron",
      cloth(container),
      element("h2", {}, title),
      element("div", { class: "speaker" }, portrait, saying),
      element("div", { class: "pile-of-aaron" }, ...places),
      estate,
      target,
      element("small", {}, say("table.tap_to_skip")),
    );
    if (!moment.isOver) playSound("aaron");
    await moment.pause(OPENING_MS);

    for (const [index, { card, stack, points, gift }] of aaron.turned.entries()) {
      const [place, face] = [places[index], shownCard(card)];
      place.firstElementChild?.replaceWith(face);
      moment.animate(face, { scale: ["0 1.25", "1.15", "1"] }, FLIP_MS);
      moment.sound("card");
      morphChildren(estate, [...smallEstate(table, partway(aaron, index + 1)).children]);
      moment.animate(
        find(`[data-kind=${stack}]`, HTMLElement, estate),
        { scale: [1.5, 1] },
        CARD_MS,
      );
      await moment.pause(Math.min(CARD_MS, LONGEST_PILE_MS / places.length));
      if (points + gift === 0) continue;
      for (const tag of place.querySelectorAll("b")) moment.reveal(tag);
      await Promise.all([his.receive(moment, place, points), mine.receive(moment, place, gift)]);
    }

    moment.animate(portrait, { rotate: ["0deg", "-12deg", "8deg", "0deg"] }, SAYING_MS);
    moment.reveal(saying);
    await moment.pause(SAYING_MS);
    if (moment.isOver) return;
    tell();
    moment.reveal(target);
    moment.sound("turn");
    await moment.close(panel, READING_MS, STILL_MS);
  }, tell);
}
