/** The score pad's pictures: everyone's total, and one owner's things to tap. */

import { cardElement, countedIcon, faceOf, facts, icon } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { stepButton, valueAt } from "../counters.js";
import { isAaron, readPlan } from "./sheet.js";

/** @import {Attributes, Child} from "../../base/dom.js" */
/** @import {Sheet, Sums} from "./sheet.js" */

const plan = readPlan();
const KINDS = Object.keys(plan.worth);
const NO_SUM = "–";

/**
 * @param {Sheet} sheet
 * @param {number} seat
 */
export function nameOf(sheet, seat) {
  if (isAaron(sheet, seat)) return say("game.aaron");
  return sheet.columns[seat].name.trim() || say("game.player", { number: seat + 1 });
}

/**
 * A button for each owner, with their total.
 * @param {Sheet} sheet
 * @param {Sums | null} sums
 */
export function ownerTabs(sheet, sums) {
  const owners = sheet.players === 1 ? sheet.players + 1 : sheet.players;
  return Array.from({ length: owners }, (_, seat) =>
    element(
      "button",
      { type: "button", "data-seat": seat, "aria-pressed": String(seat === sheet.shown) },
      icon(isAaron(sheet, seat) ? "aaron" : `seat-${seat}`),
      element("strong", {}, String(sums?.scores[seat]?.total ?? NO_SUM)),
      element("bdi", {}, nameOf(sheet, seat)),
    ),
  );
}

/**
 * The shown owner's things.
 * @param {Sheet} sheet
 * @param {Sums | null} sums
 */
export function things(sheet, sums) {
  /** @param {string[]} sources */
  const points = (...sources) => {
    const score = sums?.scores[sheet.shown];
    return score ? sources.reduce((sum, source) => sum + score[source], 0) : NO_SUM;
  };
  const bonuses = part(
    "bonuses",
    points("first_triples", "all_seven", "start_card"),
    ...(sums ? bonusRows(sheet, sums) : []),
  );
  if (isAaron(sheet, sheet.shown)) {
    return [part("aaron", points("triples"), tiles(aaronTiles(sheet))), bonuses];
  }
  const gift =
    sums?.gift && element("p", { class: "muted" }, say("pad.gift", { count: sums.gift }));
  const parts = [
    part("triples", points("triples"), tiles(tripleTiles(sheet))),
    part("goods", points("goods", "points"), tiles(goodsTiles(sheet)), gift || null),
    part("animals", points("animals"), tiles(animalTiles(sheet))),
    bonuses,
  ];
  return sheet.players === 1 ? parts : [...parts, part("tie", null, tiles(storageTiles(sheet)))];
}

/**
 * @param {string} name
 * @param {number | string | null} points What the things in it score.
 * @param {Child[]} content
 */
function part(name, points, ...content) {
  const heading = element(
    "h2",
    {},
    say(`pad.part.${name}`),
    points !== null && countedIcon("points", points),
  );
  const about = element("p", { class: "muted" }, say(`pad.part.${name}.about`));
  return element("section", { class: "pad-part", "data-key": name }, heading, about, ...content);
}

/** @param {Element[]} each */
const tiles = (each) => element("div", { class: "tiles" }, ...each);

/**
 * A picture that counts up when it is tapped, above a button that counts down.
 * @param {Sheet} sheet
 * @param {string} path
 * @param {string} name
 * @param {Element} picture
 */
function tile(sheet, path, name, picture, most = plan.most) {
  const counter = { path, value: valueAt(sheet, path) ?? 0, most };
  const caption = element("span", { class: "tile-name", "aria-hidden": "true" }, name);
  return element(
    "div",
    {
      class: "tile",
      role: "group",
      "aria-label": name,
      "data-key": path,
      "data-count": counter.value,
    },
    stepButton(counter, 1, say("pad.add", { thing: name }), picture, caption),
    stepButton(counter, -1, say("pad.remove", { thing: name }), icon("ui-minus")),
    element("output", {}, String(counter.value)),
  );
}

/**
 * @param {Sheet} sheet
 * @param {string} path Within the shown player's column.
 * @param {string} name
 * @param {Element} picture
 */
const ownTile = (sheet, path, name, picture) =>
  tile(sheet, `columns.${sheet.shown}.${path}`, name, picture);

/** @param {string} kind */
function cardOfKind(kind) {
  const worth = countedIcon("worth", plan.worth[kind]);
  return element(
    "span",
    { class: "tile-picture", "aria-hidden": "true" },
    cardElement(faceOf(kind), { variant: "chip" }),
    worth,
  );
}

/** @param {Sheet} sheet */
const tripleTiles = (sheet) =>
  KINDS.map((kind) =>
    ownTile(sheet, `triples.${kind}`, say(`game.kind.${kind}`), cardOfKind(kind)),
  );

/** @param {Sheet} sheet */
const aaronTiles = (sheet) =>
  KINDS.map((kind) =>
    tile(sheet, `aaron.${kind}`, say(`game.kind.${kind}`), cardOfKind(kind), plan.most_of_aaron),
  );

/** @param {Sheet} sheet */
const animalTiles = (sheet) =>
  facts.animals.map((animal) =>
    ownTile(sheet, `animals.${animal}`, say(`game.animal.${animal}`), icon(`animal-${animal}`)),
  );

/**
 * A good from before a change of edition keeps its tile, so that it can be taken off.
 * @param {Sheet} sheet
 */
function goodsTiles(sheet) {
  const goods = new Set([...plan.goods, ...Object.keys(sheet.columns[sheet.shown].sold)]);
  const sold = [...goods].map((good) => {
    const [colour, points] = [good.slice(0, -1), good.slice(-1)];
    const name = say("pad.good", { colour: say(`game.colour.${colour}`), points });
    return ownTile(sheet, `sold.${good}`, name, icon(`good-${colour}`));
  });
  return [...sold, ownTile(sheet, "points", say("pad.points"), icon("points-star"))];
}

/** @param {Sheet} sheet */
const storageTiles = (sheet) =>
  Object.entries({ workers: "worker", silver: "silver", unsold: "goods" }).map(([thing, picture]) =>
    ownTile(sheet, thing, say(`pad.${thing}`), icon(picture)),
  );

/**
 * @param {Sheet} sheet
 * @param {Sums} sums
 */
function bonusRows(sheet, sums) {
  const isAarons = isAaron(sheet, sheet.shown);
  const hasTriple = (/** @type {string} */ kind) =>
    isAarons ? sheet.aaron[kind] >= facts.triple : sheet.columns[sheet.shown].triples[kind] > 0;
  const allSevens = sums.all_sevens.map(({ points, holder }, place) =>
    bonus(
      sheet,
      { "data-all-seven": place, "aria-disabled": String(isAarons) },
      countedIcon("all-seven", points),
      say("game.all_seven"),
      holder,
    ),
  );
  const startCard =
    sheet.players > 1 &&
    bonus(
      sheet,
      { "data-start-card": true },
      icon("start-card"),
      say("game.start_card"),
      sheet.start_card,
    );
  // These come and go, so they stand last, where they move no other button.
  const firstTriples = KINDS.filter(hasTriple).map((kind) =>
    bonus(
      sheet,
      { "data-first-triple": kind, "data-key": kind },
      icon(`kind-${kind}`),
      say("pad.first_triple", { kind: say(`game.kind.${kind}`) }),
      sums.first_triples[kind] ?? null,
    ),
  );
  return [element("div", { class: "bonuses" }, ...allSevens, startCard, ...firstTriples)];
}

/**
 * A card that only one can hold. A tap gives it to the shown owner.
 * @param {Sheet} sheet
 * @param {Attributes} attributes
 * @param {Element} picture
 * @param {string} name
 * @param {number | null} holder
 */
function bonus(sheet, attributes, picture, name, holder) {
  const isHeld = holder !== null && (holder < sheet.players || isAaron(sheet, holder));
  const whose = element(
    "bdi",
    { class: "muted" },
    isHeld ? nameOf(sheet, holder) : say("pad.free"),
  );
  const pressed = String(holder === sheet.shown);
  return element(
    "button",
    { type: "button", class: "button", "aria-pressed": pressed, ...attributes },
    picture,
    element("span", {}, name, whose),
  );
}
