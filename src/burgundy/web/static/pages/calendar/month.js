/** One month of the daily deal's calendar. */

import { dayOf, noonOf, today } from "../../base/days.js";
import { element } from "../../base/dom.js";
import { language, say } from "../../base/words.js";

/** @import {Calendar} from "../../types.js" */

const WEEK = 7;

/**
 * The first day of the month that lies so many months after a day's.
 * @param {string} day
 * @param {number} months
 */
export function monthAfter(day, months) {
  const noon = noonOf(day);
  noon.setMonth(noon.getMonth() + months, 1);
  return dayOf(noon);
}

/**
 * @param {string} day
 * @param {number} days
 */
function dayAfter(day, days) {
  const noon = noonOf(day);
  noon.setDate(noon.getDate() + days);
  return dayOf(noon);
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const dateText = (day, parts) => noonOf(day).toLocaleDateString(language, parts);

/**
 * @param {string} day
 * @param {Calendar} calendar
 */
function dayButton(day, { days, chosen }) {
  const { stage = "new", score = null } = days[day] ?? {};
  const date = dateText(day, { month: "long", day: "numeric" });
  const attributes = {
    type: "button",
    disabled: day > today(),
    "data-day": day,
    "data-stage": stage,
    "aria-current": day === today() && "date",
    "aria-pressed": String(day === chosen.day),
  };
  const spoken = say("daily.day", { date, stage: say(`daily.stage.${stage}`) });
  return element(
    "button",
    attributes,
    element("span", { "aria-hidden": "true" }, String(noonOf(day).getDate())),
    element("span", { class: "visually-hidden" }, spoken),
    score !== null && element("b", {}, say("daily.points", { score })),
  );
}

/**
 * The weekdays from Sunday on, and the month's days under them.
 * @param {string} first
 * @param {Calendar} calendar
 */
export function monthCells(first, calendar) {
  const blanks = noonOf(first).getDay();
  const cells = Array.from({ length: WEEK }, (_, index) => {
    const weekday = dateText(dayAfter(first, index - blanks), { weekday: "narrow" });
    return element("span", { class: "muted", "aria-hidden": "true" }, weekday);
  });
  cells.push(...Array.from({ length: blanks }, () => element("span")));
  for (let day = first; day < monthAfter(first, 1); day = dayAfter(day, 1)) {
    cells.push(dayButton(day, calendar));
  }
  return cells;
}
