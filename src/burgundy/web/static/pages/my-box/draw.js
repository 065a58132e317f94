/** My box's pictures: each number with its plus and minus, marked where it is not the standard. */

import { cardElement, countedIcon, faceOf, icon } from "../../art/old-card.js";
import { element, pageData } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { stepButton, valueAt } from "../counters.js";

/** @import {Child} from "../../base/dom.js" */

/** @typedef {Record<string, number>} Counts */

/**
 * @typedef {object} Form
 * @property {string} name
 * @property {Counts} triple_points
 * @property {Record<string, number[]>} dice How many cards of a face show each die.
 * @property {Record<string, number[]>} goods Each card's points.
 * @property {Record<string, {singles: Counts, mix: number, others: Counts[]}>} rounds
 */

/** @type {{in_use: Form, has_own: boolean, standard: Form, terms: string[], most: Counts}} */
export const plan = pageData("plan");

/** @type {Record<string, string[]>} */
const PICTURES_OF_TERM = {
  points: ["points-star"],
  goods: ["goods"],
  animals: ["animals"],
  workers: ["worker"],
  silver: ["silver"],
  mix: ["worker", "silver"],
};

/** The folds that are open, by their paths. @type {Set<string>} */
export const openFolds = new Set();

/**
 * Whether a number, or any of a group of them, is not the standard edition's.
 * @param {Form} form
 * @param {string} path
 */
const differs = (form, path) =>
  JSON.stringify(valueAt(form, path)) !== JSON.stringify(valueAt(plan.standard, path));

/** @param {number[]} counts */
const total = (counts) => counts.reduce((sum, count) => sum + count, 0);

/**
 * @param {Form} form
 * @param {{path: string, name: string, most: number}} number
 * @param {Child[]} pictures
 */
function counterRow(form, { path, name, most }, ...pictures) {
  const counter = { path, value: valueAt(form, path), most };
  const standard = valueAt(plan.standard, path);
  const isCorrected = differs(form, path);
  const note = isCorrected && standard !== undefined && say("box.standard", { value: standard });
  return element(
    "div",
    { class: "counter", role: "group", "aria-label": name, "data-corrected": isCorrected },
    element("span", { class: "counter-picture", "aria-hidden": "true" }, ...pictures),
    element("span", { class: "counter-name" }, name, note && element("small", {}, note)),
    stepButton(counter, -1, say("box.less", { thing: name }), icon("ui-minus")),
    element("output", {}, String(counter.value)),
    stepButton(counter, 1, say("box.more", { thing: name }), icon("ui-plus")),
  );
}

/**
 * A line to compare with the cards at a glance, which opens on its counters.
 * @param {Form} form
 * @param {{path: string, picture: Element, name: string, glance: Child[]}} line
 * @param {Child[]} content
 */
function fold(form, { path, picture, name, glance }, ...content) {
  const isCorrected = differs(form, path);
  const tag = isCorrected && element("span", { class: "tag urgent" }, say("box.changed"));
  const summary = element(
    "summary",
    {},
    picture,
    element("strong", {}, name, " ", tag),
    element("span", { class: "glance" }, ...glance),
  );
  const attributes = { class: "box-fold", "data-key": path, open: openFolds.has(path) };
  return element("details", attributes, summary, ...content);
}

/** @param {Form} form */
export const triples = (form) =>
  Object.entries(form.triple_points).map(([kind, worth]) => {
    const name = say(`game.kind.${kind}`);
    const number = { path: `triple_points.${kind}`, name, most: plan.most.triple };
    return counterRow(form, number, cardElement(faceOf(kind), { worth }));
  });

/** @param {string} term */
const termPictures = (term) =>
  PICTURES_OF_TERM[term].flatMap((picture, index) => [index > 0 && "/", icon(picture)]);

/**
 * One option of a round's bonus. None if it gives nothing.
 * @param {Counts} option
 */
function reward(option) {
  const terms = Object.entries(option).filter(([, amount]) => amount > 0);
  const named = terms.map(([term, amount]) => `${say(`box.term.${term}`)} ${amount}`);
  const attributes = { class: "reward", role: "img", "aria-label": named.join(", ") };
  const pictures = terms.flatMap(([term, amount]) => [String(amount), ...termPictures(term)]);
  return terms.length > 0 && element("span", attributes, ...pictures);
}

/**
 * @param {Form} form
 * @param {string} path
 * @param {string} term
 */
function termRow(form, path, term) {
  const most = term === "mix" ? plan.most.mix : plan.most.bonus;
  const number = { path: `${path}.${term}`, name: say(`box.term.${term}`), most };
  return counterRow(form, number, ...termPictures(term));
}

/**
 * An option that gives several things at once.
 * @param {Form} form
 * @param {string} round
 * @param {number} index
 */
function otherOption(form, round, index) {
  const removing = { type: "button", class: "button", "data-round": round, "data-remove": index };
  return element(
    "fieldset",
    { class: "other-option" },
    element("legend", {}, say("box.other")),
    ...plan.terms.map((term) => termRow(form, `rounds.${round}.others.${index}`, term)),
    element("button", removing, icon("ui-trash"), say("box.other.remove")),
  );
}

/** @param {Form} form */
export const rounds = (form) =>
  Object.entries(form.rounds).map(([round, { singles, mix, others }]) => {
    const path = `rounds.${round}`;
    const simple = Object.entries({ ...singles, mix }).map(([term, amount]) => ({
      [term]: amount,
    }));
    const adding = { type: "button", class: "button", "data-add-to": round, "data-key": "add" };
    return fold(
      form,
      {
        path,
        picture: countedIcon("round-bonus", round),
        name: say("game.round", { round }),
        glance: [...simple, ...others].map(reward),
      },
      ...Object.keys(singles).map((term) => termRow(form, `${path}.singles`, term)),
      termRow(form, path, "mix"),
      ...others.map((_, index) => otherOption(form, round, index)),
      element("button", adding, icon("ui-plus"), say("box.other.add")),
    );
  });

/** @param {Form} form */
export const goods = (form) =>
  Object.entries(form.goods).map(([colour, values]) => {
    const path = `goods.${colour}`;
    const name = say("game.good", { colour: say(`game.colour.${colour}`) });
    const glance = values.map((points) => countedIcon("points", points));
    const rows = values.map((_, index) => {
      const card = say("box.good", { number: index + 1 });
      const number = { path: `${path}.${index}`, name: card, most: plan.most.good };
      return counterRow(form, number, icon(`good-${colour}`));
    });
    return fold(form, { path, picture: icon(`good-${colour}`), name, glance }, ...rows);
  });

/** @param {Form} form */
export const dice = (form) =>
  Object.entries(form.dice).map(([face, counts]) => {
    const path = `dice.${face}`;
    const dieName = (/** @type {number} */ index) => say("box.die", { die: index + 1 });
    const glance = counts.map(
      (count, index) =>
        count > 0 && element("span", {}, icon(`die-${index + 1}`, dieName(index)), `×${count}`),
    );
    const rows = counts.map((_, index) => {
      const number = { path: `${path}.${index}`, name: dieName(index), most: plan.most.cards };
      return counterRow(form, number, icon(`die-${index + 1}`));
    });
    const [count, published] = [total(counts), total(plan.standard.dice[face])];
    const miscount =
      count !== published &&
      element("p", { class: "notice" }, say("box.miscount", { count, published }));
    const picture = cardElement(face, { variant: "chip" });
    return fold(form, { path, picture, name: say(`game.face.${face}`), glance }, ...rows, miscount);
  });
