/** The final screen: who won and why, the scores, and what to do next. */

import { icon } from "../../art/card.js";
import { addressOf } from "../../base/address.js";
import { showDialog } from "../../base/dialog.js";
import { element } from "../../base/dom.js";
import { getJson, postJson, RequestError } from "../../base/fetch.js";
import { copyText } from "../../base/share.js";
import { say } from "../../base/words.js";
import { seatIcon } from "../draw/pieces.js";
import { scoreTable } from "../draw/scores.js";
import { commandButton, languageLink } from "./controls.js";
import { linkButton } from "./menu.js";

/** @import {Result, State} from "../types.js" */

/** @param {State} state */
function nextGames({ table }) {
  const { kind, seats, shared, rematch_id: rematchId, can_keep_playing: canGoOn } = table.hosting;
  const plays = seats.some((seat) => seat.mine) && kind !== "imported";
  const rematch = say(shared && rematchId ? "table.result.join_rematch" : "table.result.rematch");
  const large = { class: "button primary large" };
  return [
    kind === "tutorial" &&
      element("a", { ...large, href: addressOf("/") }, say("table.result.first_game")),
    plays && kind !== "tutorial" && commandButton("open:rematch", large, icon("ui-play"), rematch),
    plays &&
      kind === "daily" &&
      commandButton(
        "share-daily",
        { class: "button gold" },
        icon("ui-share"),
        say("table.result.share"),
      ),
    canGoOn &&
      commandButton("open:keep-playing", {}, icon("ui-right"), say("table.result.keep_playing")),
    table.aaron &&
      commandButton("open:try-again", {}, icon("ui-refresh"), say("table.result.try_again")),
  ];
}

/** @param {State} state */
function lookingBack({ id }) {
  return [
    linkButton(`/tables/${id}/review`, "ui-hint", say("table.result.review")),
    linkButton(`/tables/${id}/replay`, "ui-chart", say("table.result.replay")),
    commandButton("record", {}, icon("ui-download"), say("table.record")),
    linkButton("/", "ui-home", say("base.nav.home")),
  ];
}

/**
 * It holds its place while the AI plays, so that no button moves away under a finger.
 * @param {string | null} aiResult
 */
function aiLine(aiResult) {
  const watch = { class: "button quiet" };
  return element(
    "p",
    { class: "result-ai", "data-ai-result": aiResult !== null },
    icon("bot"),
    element("span", {}, aiResult ?? say("table.ai.playing")),
    commandButton("open:ai-game", watch, icon("ui-eye"), say("table.ai.watch")),
  );
}

/**
 * @param {State} state
 * @param {Result} result
 * @param {string | null} aiResult How the AI fared on this deal, once that is known.
 */
export function resultScreen(state, result, aiResult) {
  const { table } = state;
  const { tags, seed } = table.hosting;
  const aaronWon = result.winners.includes("aaron");
  const facts = [...tags, say("table.result.seed", { seed: seed ?? "" })];
  const head = element(
    "div",
    { class: "result-head" },
    element(
      "div",
      { class: "result-arms" },
      ...result.winners.map(seatIcon),
      !aaronWon && icon("trophy"),
    ),
    element("h2", { id: "result-title", tabindex: -1 }, result.headline),
    element("p", {}, result.reason),
  );
  const next = element(
    "div",
    { class: "flow" },
    element("div", { class: "result-actions" }, ...nextGames(state)),
    table.aaron && aiLine(aiResult),
    element("div", { class: "result-actions" }, ...lookingBack(state)),
  );
  const foot = element(
    "div",
    { class: "result-foot" },
    element("p", { class: "muted" }, facts.join(" · ")),
    element(
      "a",
      { class: "button quiet", href: "#stage" },
      icon("ui-down"),
      say("table.result.table"),
    ),
    languageLink(),
  );
  const attributes = {
    class: "result",
    "data-result": result.winners.join(" "),
    "aria-labelledby": "result-title",
  };
  return element(
    "section",
    attributes,
    element("div", { class: "result-card panel" }, head, scoreTable(table), next, foot),
  );
}

/**
 * How the AI fares on a finished solo game's deal, or why the server cannot say.
 * @param {string} tableId
 * @returns {Promise<string>}
 */
export async function fetchAiResult(tableId) {
  try {
    return (await postJson(`/web/tables/${tableId}/ai-result`)).text;
  } catch (error) {
    if (error instanceof RequestError) return error.message;
    throw error;
  }
}

/** @param {string} tableId */
export async function showRecord(tableId) {
  const { text } = await getJson(`/web/tables/${tableId}/record`);
  const title = say("table.record");
  const shown = element(
    "textarea",
    { class: "input", rows: 10, readonly: true, "aria-label": title },
    text,
  );
  const copy = element(
    "button",
    { type: "button", class: "button" },
    icon("ui-copy"),
    say("table.record.copy"),
  );
  copy.addEventListener("click", () => copyText(text));
  const download = linkButton(
    `/api/tables/${tableId}/record`,
    "ui-download",
    say("table.record.download"),
  );
  const about = element("p", { class: "muted" }, say("table.record.about"));
  showDialog(title, about, shown, element("div", { class: "dialog-actions" }, copy, download));
}
