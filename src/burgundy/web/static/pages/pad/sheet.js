/** What has been tapped into the score pad. This browser keeps it. */

import { pageData } from "../../base/dom.js";
import { recall, remember } from "../../base/storage.js";

const KEY = "pad";
const FIRST_PLAYERS = 2;
/** As hexadecimal digits, these are as long as a table's id. */
const ID_BYTES = 8;
const HEXADECIMAL = 16;

/** In solo he has the second seat, as he has in the engine. */
export const AARON = 1;

/** @typedef {Record<string, number>} Counts */

/**
 * @typedef {object} Column What lies before one player.
 * @property {string} name
 * @property {Counts} triples
 * @property {Counts} sold
 * @property {Counts} animals
 */

/**
 * @typedef {object} Sheet
 * @property {string} id
 * @property {number} players
 * @property {number} shown Whose things are on the screen.
 * @property {boolean} saved
 * @property {Column[]} columns One for every seat, so that a slip on "players" loses nothing.
 * @property {Counts} first_triples The seat that holds each.
 * @property {(number | null)[]} all_sevens
 * @property {number | null} start_card
 * @property {string} difficulty
 * @property {string} round
 * @property {Counts} aaron
 */

/**
 * @typedef {object} Sums The server's answer.
 * @property {Counts[]} scores
 * @property {Counts} first_triples
 * @property {{points: number, holder: number | null}[]} all_sevens
 * @property {number} gift
 * @property {string} standing
 * @property {string[]} doubts
 * @property {string | null} next_round
 */

/**
 * @typedef {object} Plan
 * @property {string} name The visitor's.
 * @property {Counts} worth
 * @property {string[]} goods Each sort that the box has, such as "light1".
 * @property {string[]} rounds
 * @property {number} seats
 * @property {number} most
 * @property {number} most_of_aaron
 */

/** @returns {Plan} */
export const readPlan = () => pageData("plan");

/** @returns {Sheet | null} */
export function keptSheet() {
  const kept = /** @type {Sheet | null} */ (recall(KEY, null));
  return Array.isArray(kept?.columns) ? kept : null;
}

/** @param {Sheet} sheet */
export const keepSheet = (sheet) => remember(KEY, sheet);

/**
 * An empty sheet for the same people.
 * @param {Sheet | null} earlier
 * @returns {Sheet}
 */
export function newSheet(earlier) {
  const { name, rounds, seats } = readPlan();
  const players = earlier?.players ?? FIRST_PLAYERS;
  const columns = Array.from({ length: seats }, (_, seat) => ({
    name: earlier?.columns[seat].name ?? (seat === 0 ? name : ""),
    triples: {},
    sold: {},
    animals: {},
  }));
  return {
    id: newId(),
    players,
    shown: firstShown(players),
    saved: false,
    columns,
    first_triples: {},
    all_sevens: columns.map(() => null),
    start_card: null,
    difficulty: earlier?.difficulty ?? "printed",
    round: rounds[0],
    aaron: {},
  };
}

/**
 * A solo round begins with Aaron's cards.
 * @param {number} players
 */
export const firstShown = (players) => (players === 1 ? AARON : 0);

/**
 * @param {Sheet} sheet
 * @param {number} seat
 */
export const isAaron = (sheet, seat) => sheet.players === 1 && seat === AARON;

/**
 * The sheet as the server takes it.
 * @param {Sheet} sheet
 */
export const padOf = (sheet) => ({ ...sheet, columns: sheet.columns.slice(0, sheet.players) });

function newId() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(ID_BYTES))];
  return bytes.map((byte) => byte.toString(HEXADECIMAL).padStart(2, "0")).join("");
}
