/** What lies before a player, or Aaron. */

import { countedIcon, facts, icon } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { AARON, choices, upTo } from "../plan.js";
import { drawEstate } from "./estate.js";
import {
  choice,
  control,
  cross,
  freePlace,
  laidCard,
  ownerName,
  panel,
  place,
  subheading,
  tally,
  token,
} from "./parts.js";

/** @import {Sort} from "../../types.js" */
/** @import {Scene} from "./layout.js" */

const COUNTS = /** @type {const} */ ({
  workers: "worker",
  silver: "silver",
  points: "points-star",
});

/**
 * @param {Scene} scene
 * @param {string} owner
 */
export function drawOwner(scene, owner) {
  const { layout, report } = scene;
  const score = report.table?.scores[owner];
  const heading = [
    icon(owner === AARON ? AARON : `seat-${owner}`),
    ownerName(layout, owner),
    score !== undefined && drawScore(score),
  ];
  if (owner === AARON) return panel(owner, heading, drawEstate(scene, owner), difficulty(scene));
  return panel(
    owner,
    heading,
    Number(owner) === layout.seat && hand(scene),
    projects(scene, owner),
    drawEstate(scene, owner),
    storage(scene, owner),
    goods(scene, owner),
  );
}

/** @param {number} count */
function drawScore(count) {
  const label = say("game.amount.points", { count });
  const attributes = { class: "score", role: "img", "aria-label": label, "data-score": count };
  return element("span", attributes, countedIcon("points", count));
}

/** @param {Scene} scene */
function difficulty({ report }) {
  const options = Object.keys(choices.difficulties).map((value) => ({
    value,
    shown: say(`game.difficulty.${value}`),
  }));
  return choice(say("editor.difficulty"), { edit: "difficulty" }, options, report.box.difficulty);
}

/** @param {Scene} scene */
function hand(scene) {
  const { layout, report } = scene;
  const held = layout.hand.map((card, value) => {
    const die = card.slice(-1);
    const label = say("editor.take_away", { name: say("editor.hand.card", { die }) });
    const attributes = { class: "tile laid held", "aria-label": label };
    return control({ edit: "remove-hand", value }, attributes, icon(`die-${die}`), cross());
  });
  const missing = (report.table?.hand ?? 0) - held.length;
  const room = upTo(missing).map(() => element("span", { class: "tile free" }));
  const dice = upTo(choices.dice).map((die) =>
    control(
      { edit: "add-hand", value: die },
      { class: "die", "aria-label": say("editor.hand.card", { die }) },
      icon(`die-${die}`),
    ),
  );
  return place(
    scene,
    "hand",
    subheading(say("editor.hand"), say("editor.hand.about")),
    element("div", { class: "six" }, ...dice),
    element("div", { class: "six hand" }, ...held, ...room),
  );
}

/**
 * @param {Scene} scene
 * @param {string} owner
 */
function projects(scene, owner) {
  const cards = scene.layout.owners[owner].projects;
  const laid = cards.map((card, value) =>
    laidCard(scene, { edit: "remove-project", owner, value }, card),
  );
  const room = upTo(facts.projects - cards.length).map(() =>
    freePlace({ edit: "add-project", owner }, say("editor.projects.add")),
  );
  return place(
    scene,
    `projects-${owner}`,
    subheading(say("editor.projects")),
    element("div", { class: "six" }, ...laid, ...room),
  );
}

/**
 * @param {Scene} scene
 * @param {string} owner
 */
function storage(scene, owner) {
  const holdings = scene.layout.owners[owner];
  const counts = /** @type {(keyof COUNTS)[]} */ (Object.keys(COUNTS)).map((value) => {
    const thing = { picture: icon(COUNTS[value]), name: say(`editor.count.${value}`) };
    return tally({ edit: "count", owner, value }, thing, holdings[value]);
  });
  return place(
    scene,
    `storage-${owner}`,
    subheading(say("editor.storage")),
    element("div", { class: "tallies" }, ...counts, ...tokens(scene, owner, "animals", "animals")),
  );
}

/**
 * @param {Scene} scene
 * @param {string} owner
 */
function goods(scene, owner) {
  const lists = /** @type {const} */ (["goods", "sold"]).map((part) =>
    element(
      "div",
      { role: "group", "aria-label": say(`editor.${part}`) },
      subheading(say(`editor.${part}`)),
      element("div", { class: "tallies" }, ...tokens(scene, owner, part, "goods")),
    ),
  );
  return place(scene, `goods-${owner}`, element("div", { class: "goods" }, ...lists));
}

/**
 * One for each piece of the box, and for any that is owned though this box lacks it.
 * @param {Scene} scene
 * @param {string} owner
 * @param {Sort | "sold"} part
 * @param {Sort} sort
 */
function tokens({ layout, report }, owner, part, sort) {
  const owned = layout.owners[owner][part];
  const pieces = [...new Set([...report.box[sort], ...owned])];
  return pieces.map((value) => {
    const count = owned.filter((piece) => piece === value).length;
    return tally({ edit: "token", owner, part, value }, token(value, pieces), count);
  });
}
