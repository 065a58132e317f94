/** The chosen day: what can be played, and who scored what. */

import { icon } from "../../art/old-card.js";
import { attempt, leaveFor, openTable } from "../../base/actions.js";
import { addressOf } from "../../base/address.js";
import { iconButton } from "../../base/buttons.js";
import { today } from "../../base/days.js";
import { element } from "../../base/dom.js";
import { postJson, RequestError } from "../../base/fetch.js";
import { say } from "../../base/words.js";
import { offerPoster } from "../../poster/offer.js";
import { dateText } from "./month.js";

/** @import {Day, Row} from "../../types.js" */

/** @type {Map<string, Promise<Row>>} By table. The AI plays a deal alike each time. */
const aiRows = new Map();

/** @param {Row} row */
function resultRow({ name, picture, verdict, score, won, url }) {
  const about = element("span", { class: "muted" }, verdict);
  const line = element(
    url ? "a" : "div",
    { href: url && addressOf(url), "data-won": won },
    icon(picture),
    element("span", {}, element("bdi", {}, name), about),
    won && icon("trophy"),
    score !== null && element("b", {}, String(score)),
  );
  return element("li", {}, line);
}

/** @param {string} verdict */
const aiWithoutScore = (verdict) =>
  resultRow({ name: say("daily.ai"), picture: "bot", verdict, score: null, won: false, url: null });

/**
 * It holds its place while the AI plays.
 * @param {string} tableId
 */
function aiRow(tableId) {
  const waiting = aiWithoutScore(say("daily.ai.playing"));
  const row = aiRows.get(tableId) ?? postJson(`/web/tables/${tableId}/ai-row`);
  aiRows.set(tableId, row);
  row.then(
    (found) => waiting.replaceWith(resultRow(found)),
    (error) => {
      if (!(error instanceof RequestError)) throw error;
      aiRows.delete(tableId);
      waiting.replaceWith(aiWithoutScore(error.message));
    },
  );
  return waiting;
}

/** @param {Day} day */
function results({ rows, finished }) {
  const lines = [...rows.map(resultRow), ...(finished ? [aiRow(finished)] : [])];
  if (lines.length === 0) return [];
  return [
    element("ul", { class: "day-results", "aria-label": say("daily.results") }, ...lines),
    ...(finished ? [] : [element("p", { class: "muted" }, say("daily.results.hidden"))]),
  ];
}

/** @param {Day} chosen */
function buttons({ day, action, resume, finished }) {
  const start = () => openTable(day === today() ? "/web/daily" : "/web/daily/practice", { day });
  const play = iconButton("ui-play", action, () =>
    attempt(play, resume ? () => leaveFor(resume) : start),
  );
  const share = iconButton("ui-share", say("post.title"), () =>
    attempt(share, () => offerPoster(`/web/tables/${finished}/poster`)),
  );
  play.id = "play-day";
  play.classList.toggle("primary", !finished);
  share.classList.add("gold");
  return element("div", { class: "dialog-actions" }, finished && share, play);
}

/** @param {Day} chosen */
export function dayPanel(chosen) {
  const date = dateText(chosen.day, { month: "long", day: "numeric", weekday: "long" });
  const mark = chosen.day === today() && element("span", { class: "tag" }, say("daily.today"));
  return [
    element("h2", { class: "cluster" }, date, mark),
    ...(chosen.about ? [element("p", {}, chosen.about)] : []),
    ...results(chosen),
    buttons(chosen),
  ];
}
