/** What web/presenter/poster.py sends. */

/** @import {Player, Table} from "../table/types.js" */

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {string} picture
 * @property {number | null} total None for someone who gave up.
 * @property {boolean} won
 */

/**
 * @typedef {object} Poster A result, worded for those who will see it posted.
 * @property {string} headline
 * @property {string} reason
 * @property {string[]} caption
 * @property {boolean} celebrates
 * @property {Standing[]} standings
 * @property {{name: string, fate: string}[]} rounds In solo: survived, fell or unplayed.
 * @property {boolean[]} stars Of a stage that was won: whether each was earned.
 * @property {{table: Table, owner: Player} | null} estate
 * @property {boolean} spoils The estate tells of a deal that others have yet to play.
 * @property {string | null} text The result without a picture.
 * @property {{about: string, message: string} | null} challenge
 */

export {};
