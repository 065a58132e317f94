/** The daily deal's page. Only the browser knows the player's date, so it asks for the rest. */

import { iconButton } from "../base/buttons.js";
import { dayOf, noonOf, today } from "../base/days.js";
import { element, find } from "../base/dom.js";
import { getJson, RequestError } from "../base/fetch.js";
import { say } from "../base/words.js";
import { dayPanel } from "./calendar/day.js";
import { dateText, monthAfter, monthCells } from "./calendar/month.js";
import "./players.js";

/** @import {Calendar} from "../types.js" */

const panel = find("#day", HTMLElement);
const month = find("#month", HTMLElement);
const later = find("#later", HTMLButtonElement);

/** @type {Calendar | null} */
let calendar = null;
let shownMonth = monthAfter(chosenDay(), 0);

/** The address holds it, so that a reload and Back find it again. */
function chosenDay() {
  const day = new URLSearchParams(location.search).get("day");
  return day && dayOf(noonOf(day)) === day && day < today() ? day : today();
}

function drawMonth() {
  if (!calendar) return;
  const name = dateText(shownMonth, { year: "numeric", month: "long" });
  find("#month-name", HTMLElement).textContent = name;
  month.replaceChildren(...monthCells(shownMonth, calendar));
  later.setAttribute("aria-disabled", String(monthAfter(shownMonth, 1) > today()));
}

/**
 * A streak that has ended is not spoken of.
 * @param {Calendar} calendar
 */
function drawStreak({ streak, longest }) {
  find("#streak", HTMLElement).replaceChildren(
    streak > 0 ? element("b", {}, say("daily.streak", { count: streak })) : "",
    longest > Math.max(streak, 1) ? say("daily.longest", { count: longest }) : "",
  );
}

async function load() {
  const day = chosenDay();
  try {
    /** @type {Calendar} */
    const answer = await getJson(`/web/daily/calendar?today=${today()}&day=${day}`);
    if (day !== chosenDay()) return;
    calendar = answer;
    panel.replaceChildren(...dayPanel(answer.chosen));
    drawStreak(answer);
    drawMonth();
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    const notice = element("p", { class: "notice error" }, error.message);
    panel.replaceChildren(notice, iconButton("ui-refresh", say("daily.retry"), load));
  }
}

/** @param {string} day */
async function choose(day) {
  const address = new URL(location.href);
  if (day === today()) address.searchParams.delete("day");
  else address.searchParams.set("day", day);
  history.replaceState(null, "", address);
  await load();
  panel.focus({ preventScroll: true });
  panel.scrollIntoView({ block: "nearest" });
}

/** @param {number} months */
function turn(months) {
  if (monthAfter(shownMonth, months) > today()) return;
  shownMonth = monthAfter(shownMonth, months);
  drawMonth();
}

month.addEventListener("click", ({ target }) => {
  const day = target instanceof Element && target.closest(":enabled")?.getAttribute("data-day");
  if (day) choose(day);
});
find("#earlier", HTMLElement).addEventListener("click", () => turn(-1));
later.addEventListener("click", () => turn(1));
document.addEventListener("visibilitychange", () => document.hidden || load());
window.addEventListener("pageshow", (event) => event.persisted && load());
load();
