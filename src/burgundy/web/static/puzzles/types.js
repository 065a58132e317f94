/** What the server says of a puzzle. See web/presenter/puzzle.py and web/puzzles/. */

/** @import {Advice} from "../table/live/hint.js" */
/** @import {State} from "../table/types.js" */

/**
 * @typedef {object} Standing
 * @property {string} goal
 * @property {string} count The points gained and wanted. Empty where there is no such goal.
 * @property {boolean} finished Whether the moves so far have earned a verdict.
 * @property {string[]} answers Moves that are not played, but handed in for a verdict.
 * @property {string} series That of the next puzzle.
 */

/** @typedef {State & {table: {puzzle: Standing}}} PuzzleState */

/**
 * @typedef {object} Verdict
 * @property {"solved" | "failed" | "shown"} outcome
 * @property {string} headline
 * @property {string} text
 * @property {string[]} facts
 */

/** @typedef {{state: State, advice: Advice, verdict: Verdict}} Solution */

export {};
