/** The final screen: who won and why, the scores, and what to do next. */

import { icon } from "../../art/old-card.js";
import { addressOf } from "../../base/address.js";
import { showDialog } from "../../base/dialog.js";
import { element, find } from "../../base/dom.js";
import { getJson, postJson, RequestError } from "../../base/fetch.js";
import { copyText } from "../../base/share.js";
import { say } from "../../base/words.js";
import { landscape } from "../draw/land.js";
import { morphChildren } from "../draw/morph.js";
import { seatIcon } from "../draw/pieces.js";
import { scoreTable } from "../draw/scores.js";
import { finale } from "../moments/finale.js";
import { commandButton } from "./controls.js";
import { guardFinger } from "./double-tap.js";
import { markFirstWin } from "./first-win.js";
import { languageEntry, linkButton } from "./menu.js";
import { stageSteps, starsWon } from "./stage.js";

/** @import {Result, State} from "../../types.js" */

const BUTTONS_IN_SIGHT = 3;
const BUNTING_LENGTHS = 12;

/**
 * All that can be done next, the likeliest first.
 * @param {State} state
 */
function nextSteps({ id, table }) {
  const { kind, seats, shared, rematch_id: rematchId, can_keep_playing: canGoOn } = table.hosting;
  const plays = seats.some((seat) => seat.mine) && kind !== "imported";
  const rematch = say(shared && rematchId ? "table.result.join_rematch" : "table.result.rematch");
  const large = { class: "button primary large" };
  const gold = { class: "button gold" };
  const share = plays && commandButton("share", gold, icon("ui-share"), say("table.result.share"));
  // After an early loss, playing on and the review come first.
  const isProud = kind === "daily" || !canGoOn;
  const playAgain = (look = {}) => commandButton("open:rematch", look, icon("ui-play"), rematch);
  const { stage, daily_date: day } = table.hosting;
  const calendar = { ...large, href: addressOf(`/daily?day=${day}`) };
  const onward = day
    ? element("a", calendar, icon("ui-calendar"), say("table.result.calendar"))
    : playAgain(large);
  const steps = [
    kind === "tutorial" &&
      element("a", { ...large, href: addressOf("/") }, say("table.result.first_game")),
    kind === "tutorial" && linkButton("/journey", "star", say("journey.short")),
    plays && kind !== "tutorial" && (stage ? stageSteps(stage) : onward),
    plays &&
      shared &&
      rematchId !== null &&
      commandButton("decline", {}, say("table.rematch.decline")),
    !plays &&
      rematchId !== null &&
      linkButton(`/tables/${rematchId}`, "ui-eye", say("table.result.watch_rematch")),
    isProud && share,
    canGoOn &&
      commandButton("open:keep-playing", {}, icon("ui-right"), say("table.result.keep_playing")),
    linkButton(`/tables/${id}/review`, "ui-hint", say("table.result.review")),
    !isProud && share,
    plays && day !== null && playAgain(),
    table.aaron &&
      commandButton("open:try-again", {}, icon("ui-refresh"), say("table.result.try_again")),
    linkButton(`/tables/${id}/replay`, "ui-chart", say("table.result.replay")),
    commandButton("record", {}, icon("ui-download"), say("table.record")),
    element("a", { class: "button", href: "#stage" }, icon("ui-down"), say("table.result.table")),
    languageEntry(),
  ];
  return steps.flatMap((step) => step || []);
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
 * Whether there is something to celebrate here: a win of this device's, or any for a spectator.
 * @param {State} state
 * @param {Result} result
 */
function isWin({ table }, { winners }) {
  const { seats } = table.hosting;
  const mine = seats.filter((seat) => seat.mine);
  return (mine.length > 0 ? mine : seats).some(({ number }) => winners.includes(number));
}

/**
 * The winner's estate at a celebration, and else the viewer's own.
 * @param {State} state
 * @param {Result} result
 */
function scene(state, result) {
  const { table } = state;
  const celebrates = isWin(state, result);
  const keepsFront = !celebrates || result.winners.includes(table.front);
  const owner = table.players[keepsFront ? table.front : Number(result.winners[0])];
  const pennants = Array.from({ length: BUNTING_LENGTHS }, () => icon("bunting"));
  const home = { class: "button", href: addressOf("/"), "aria-label": say("base.nav.home") };
  return element(
    "div",
    { class: "result-scene" },
    landscape(table, owner),
    celebrates && element("div", { class: "bunting" }, ...pennants),
    element(
      "div",
      { class: "result-head" },
      ...(celebrates ? [icon("trophy")] : result.winners.map(seatIcon)),
      element("h2", { id: "result-title", tabindex: -1 }, result.headline),
    ),
    element("a", home, icon("ui-home")),
  );
}

/**
 * The parts that never change. The buttons are filled in by `ResultScreen`.
 * @param {State} state
 * @param {Result} result
 */
function frame(state, result) {
  const attributes = {
    class: "result",
    "data-result": result.winners.join(" "),
    "data-win": isWin(state, result),
    "aria-labelledby": "result-title",
  };
  const { stage } = state.table.hosting;
  const summary = element("summary", {}, say("table.result.more"));
  const fold = element("details", { class: "fold" }, summary, element("div", { class: "flow" }));
  const body = element(
    "div",
    { class: "result-body" },
    element("p", { class: "result-reason" }, result.reason),
    stage && starsWon(stage),
    scoreTable(state.table, { brief: true }),
    element("div", { class: "result-next" }, element("div", { class: "result-actions" }), fold),
  );
  return element("section", attributes, scene(state, result), body);
}

export class ResultScreen {
  #place = find("#result", HTMLElement);
  /** @type {string | null} How the AI fared on this deal, once that is known. */
  #aiResult = null;

  /**
   * @param {State} state
   * @param {boolean} hasJustEnded
   */
  async show(state, hasJustEnded) {
    const { result, aaron } = state.table;
    if (!result) return;
    if (this.#place.hasChildNodes()) return this.#drawSteps(state);
    const section = frame(state, result);
    this.#place.append(section);
    this.#drawSteps(state);
    find("#result-title", HTMLElement).focus({ preventScroll: true });
    scrollTo(0, 0);
    guardFinger(true);
    if (hasJustEnded) await finale(section, isWin(state, result));
    if (!aaron) return;
    if (isWin(state, result)) await markFirstWin(state.id, section);
    this.#aiResult = await fetchAiResult(state.id);
    this.#drawSteps(state);
  }

  /** @param {State} state */
  #drawSteps(state) {
    const { hosting, aaron } = state.table;
    const steps = nextSteps(state);
    const facts = [...hosting.tags];
    if (hosting.seed !== null) facts.push(say("table.result.seed", { seed: hosting.seed }));
    const inSight = steps.splice(0, BUTTONS_IN_SIGHT);
    morphChildren(find(".result-next > .result-actions", HTMLElement, this.#place), inSight);
    morphChildren(find(".fold > .flow", HTMLElement, this.#place), [
      ...(aaron ? [aiLine(this.#aiResult)] : []),
      element("div", { class: "result-actions" }, ...steps),
      element("p", { class: "muted result-facts" }, facts.join(" · ")),
    ]);
  }
}

/**
 * How the AI fares on a finished solo game's deal, or why the server cannot say.
 * @param {string} tableId
 * @returns {Promise<string>}
 */
async function fetchAiResult(tableId) {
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
  download.download = "";
  const about = element("p", { class: "muted" }, say("table.record.about"));
  showDialog(title, about, shown, element("div", { class: "dialog-actions" }, copy, download));
}
