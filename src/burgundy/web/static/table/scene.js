/** What the drawing code is given: a position, and what the page alone knows. */

/** @import {Content} from "../base/html.js" */
/** @import {Choice, StageProgress, Table} from "../types.js" */

/** @typedef {{key: string, move: string}} Picked A hand card, whose key tells it from its twin. */

/**
 * @typedef {object} Extras What a live table adds to a position.
 * @property {Picked | null} [picked] The hand card that is picked up, and not yet played.
 * @property {string | null} [aimed] The spot that was tapped before any hand card.
 * @property {string | null} [opened] The spot whose several moves are in the tray.
 * @property {string | null} [hinted] The move that a hint points at.
 * @property {boolean} [explaining] Every tap explains, and none plays.
 * @property {boolean} [confirming] A dialog asks about a move, and only its yes makes one.
 * @property {boolean} [takingTurns] Several people play on this device.
 * @property {boolean} [canUndo] Given only where there is a seat to play.
 * @property {Record<number, string>} [status] A word about a seat, such as "away".
 * @property {string[]} [tags] Such as the difficulty.
 * @property {StageProgress | null} [stage] Its goals are shown in place of the tags.
 * @property {Content} [before] Controls at the start of the top bar.
 * @property {Content} [after] Controls at its end.
 * @property {Content} [cover] Lies over the hand.
 */

/** @typedef {Pick<Table, "decision" | "die" | "prompt" | "choices" | "reasons">} Question */
/** @typedef {Extras & {table: Table, question: Question}} Scene */

/** @param {Table} table */
export const movesOf = ({ log }) => log.flatMap(({ move }) => move ?? []);

/**
 * What the player is asked. A picked card leaves the other card, and a buy, on offer.
 * @param {Table} table
 * @param {Picked | null | undefined} picked
 * @returns {Question}
 */
export function questionOf(table, picked) {
  const pick = table.picks.find(({ move }) => move === picked?.move);
  if (!pick) return table;
  return {
    ...pick,
    choices: [...pick.choices, ...table.choices],
    reasons: { ...table.reasons, ...pick.reasons },
  };
}

/**
 * The moves that a hand card could make at a spot.
 * @param {Table} table
 * @param {string} play
 * @param {string | null | undefined} spot
 * @returns {Choice[]}
 */
export function reach(table, play, spot) {
  const pick = table.picks.find(({ move }) => move === play);
  return pick?.choices.filter((choice) => choice.spot === spot) ?? [];
}

/**
 * Whether any hand card could make a move at a spot.
 * @param {Table} table
 * @param {string} spot
 */
export const isInReach = (table, spot) =>
  table.picks.some(({ choices }) => choices.some((choice) => choice.spot === spot));
