/** Dates, by the calendar of the player's own device. */

/**
 * A moment's date where the player is, as "2027-03-09".
 * @param {Date} moment
 */
export function dayOf(moment) {
  const twoDigits = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${moment.getFullYear()}-${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;
}

export const today = () => dayOf(new Date());

/**
 * A day's noon, which no change of the clocks moves to another day.
 * @param {string} day
 */
export const noonOf = (day) => new Date(`${day}T12:00`);
