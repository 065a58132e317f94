/** The new game's fields: what they hold at first, and the order that they make. */

import { pageData } from "../../base/dom.js";

/** @import {FormPlan, HeadStartOrder, OptionField, SeatOrder} from "../../types.js" */
/** @typedef {Record<string, string | number | boolean>} Fields By their names in the form. */

/** @type {FormPlan} */
export const plan = pageData("plan");

/** Who sits in a seat is "person", "open", or this and a bot's name. */
export const BOT = "bot:";
export const GIFT_PICTURES = { workers: "worker", silver: "silver", points: "points-star" };

/**
 * @param {HeadStartOrder} headStart
 * @param {number} seat
 * @returns {Fields}
 */
export const headStartFields = (headStart, seat) =>
  Object.fromEntries(
    Object.entries(headStart).map(([gift, amount]) => [`${gift}-${seat}`, amount || ""]),
  );

/**
 * @param {SeatOrder} offered
 * @param {number} seat
 * @returns {Fields}
 */
function seatFields({ name, bot, open, head_start: headStart }, seat) {
  const person = open ? "open" : "person";
  return {
    [`sitter-${seat}`]: bot && bot in plan.bots ? BOT + bot : person,
    [`name-${seat}`]: name,
    ...headStartFields(headStart, seat),
  };
}

/** @param {OptionField} option */
export const fieldOf = (option) => `option-${option.name}`;

/**
 * @param {Fields} changed
 * @returns {Fields}
 */
export function withDefaults(changed) {
  const { players, difficulty, open_hands } = plan;
  const offered = { players, difficulty, open_hands, practice: false, seed: "" };
  const fields = Object.assign(offered, ...plan.seats.map(seatFields), changed);
  return { hints: plan.with_child || people(seatsOf(fields)).length < 2, ...fields };
}

/**
 * @param {Fields} fields
 * @returns {SeatOrder[]}
 */
export const seatsOf = (fields) =>
  Array.from({ length: Number(fields.players) }, (_, seat) => {
    const sitter = String(fields[`sitter-${seat}`]);
    const gifts = Object.keys(GIFT_PICTURES).map((gift) => [
      gift,
      Number(fields[`${gift}-${seat}`]),
    ]);
    return {
      name: sitter === "person" ? String(fields[`name-${seat}`]) : "",
      bot: sitter.startsWith(BOT) ? sitter.slice(BOT.length) : null,
      open: sitter === "open",
      head_start: Object.fromEntries(gifts),
    };
  });

/** @param {SeatOrder[]} seats */
export const people = (seats) => seats.filter((seat) => !seat.bot);

/**
 * An option's text. A switch that is on says what its example says, and an empty text says nothing.
 * @param {OptionField} option
 * @param {Fields} fields
 */
function typed(option, fields) {
  const held = fields[fieldOf(option)] || "";
  return held === true ? option.example : held;
}

/** @param {Fields} fields */
export function orderOf(fields) {
  const { difficulty, seed, practice, open_hands, hints } = fields;
  const byMode =
    plan.mode === "solo" ? { difficulty } : { open_hands, with_child: plan.with_child };
  const options = Object.fromEntries(plan.options.map((each) => [each.name, typed(each, fields)]));
  return { seats: seatsOf(fields), seed, practice, hints, options, ...byMode };
}
