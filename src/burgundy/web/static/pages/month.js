/** One month of the daily deal's calendar. */

import { dayOf, noonOf, today } from "../base/days.js";
import { html, nothing } from "../base/html.js";
import { language, say } from "../base/words.js";

/** @import {Calendar} from "../types.js" */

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
 * @param {(day: string) => unknown} choose
 */
function dayButton(day, { days, chosen }, choose) {
  const { stage = "new", score = null } = days[day] ?? {};
  const date = dateText(day, { month: "long", day: "numeric" });
  const spoken = say("daily.day", { date, stage: say(`daily.stage.${stage}`) });
  return html`<button
    type="button"
    ?disabled=${day > today()}
    data-day=${day}
    data-stage=${stage}
    aria-current=${day === today() ? "date" : nothing}
    aria-pressed=${day === chosen.day}
    @click=${() => choose(day)}
  >
    <span aria-hidden="true">${noonOf(day).getDate()}</span>
    <span class="visually-hidden">${spoken}</span>
    ${score === null ? nothing : html`<b>${say("daily.points", { score })}</b>`}
  </button>`;
}

/**
 * The weekdays from Sunday on, and the month's days under them.
 * @param {string} first
 * @param {Calendar} calendar
 * @param {(day: string) => unknown} choose
 */
export function monthCells(first, calendar, choose) {
  const sunday = dayAfter(first, -noonOf(first).getDay());
  const cells = Array.from({ length: WEEK }, (_, index) => {
    const weekday = dateText(dayAfter(sunday, index), { weekday: "narrow" });
    return html`<span class="muted" aria-hidden="true">${weekday}</span>`;
  });
  for (let day = sunday; day < monthAfter(first, 1); day = dayAfter(day, 1)) {
    cells.push(day < first ? html`<span></span>` : dayButton(day, calendar, choose));
  }
  return cells;
}
