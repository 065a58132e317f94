/** The new game's fields: what they hold at first, and the order that they make. */

import { pageData } from "../../base/dom.js";

/** @typedef {Record<string, string | number | boolean>} Fields By their names in the form. */
/** @typedef {Record<string, number>} HeadStart */
/** @typedef {{name: string, bot: string | null, open: boolean, head_start: HeadStart}} Seat */
/** @typedef {{label: string, is_own: boolean, is_shipped: boolean}} Edition */

/**
 * @typedef {object} Plan
 * @property {"solo" | "group"} mode
 * @property {boolean} with_child
 * @property {number} players
 * @property {Seat[]} seats As many as the form can have.
 * @property {boolean} open_hands
 * @property {string} difficulty
 * @property {Record<string, {piles: number[], extras: string[]}>} difficulties
 * @property {Record<string, {label: string, about: string}>} bots
 * @property {Record<string, HeadStart>} suggested_head_starts
 * @property {number} most_head_start
 * @property {Edition} edition
 * @property {number} most_edition_bytes
 */

/** @type {Plan} */
export const plan = pageData("plan");

/** Who sits in a seat is "person", "open", or this and a bot's name. */
export const BOT = "bot:";
export const GIFT_PICTURES = { workers: "worker", silver: "silver", points: "points-star" };

/**
 * @param {HeadStart} headStart
 * @param {number} seat
 * @returns {Fields}
 */
export const headStartFields = (headStart, seat) =>
  Object.fromEntries(
    Object.entries(headStart).map(([gift, amount]) => [`${gift}-${seat}`, amount || ""]),
  );

/**
 * @param {Seat} offered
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
 * @returns {Seat[]}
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

/** @param {Seat[]} seats */
export const people = (seats) => seats.filter((seat) => !seat.bot);

/** @param {Fields} fields */
export function orderOf(fields) {
  const { difficulty, seed, practice, open_hands, hints } = fields;
  const byMode =
    plan.mode === "solo" ? { difficulty } : { open_hands, with_child: plan.with_child };
  return { seats: seatsOf(fields), seed, practice, hints, ...byMode };
}
