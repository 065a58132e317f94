/** The daily deal, which follows the player's own calendar. */

import { getJson } from "../base/fetch.js";
import { shareText } from "../base/share.js";

/** Today where the player is, as "2027-03-09". */
export function today() {
  const now = new Date();
  const twoDigits = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/**
 * Share a finished daily deal's result as text, which gives none of its cards away.
 * @param {string} tableId
 */
export async function shareDaily(tableId) {
  const { text } = await getJson(`/web/tables/${tableId}/daily-result`);
  await shareText(text);
}
