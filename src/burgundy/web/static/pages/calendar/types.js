/** What web/pages/calendar.py sends. */

/**
 * @typedef {object} Row How somebody fared on a day's deal.
 * @property {string} name
 * @property {string} picture
 * @property {string} verdict
 * @property {number | null} score None while it would spoil the deal.
 * @property {boolean} won
 * @property {string | null} url
 */

/**
 * @typedef {object} Day
 * @property {string} day
 * @property {string} about
 * @property {string} action
 * @property {string | null} resume The address of a game in play.
 * @property {string | null} finished The player's finished table. With it, nothing is a secret.
 * @property {Row[]} rows
 */

/**
 * @typedef {object} Calendar
 * @property {number} streak
 * @property {number} longest
 * @property {Record<string, {stage: string, score: number | null}>} days Those that were played.
 * @property {Day} chosen
 */

export {};
