/** Lines above the table that stay for as long as they are true. */

import { icon } from "../../art/card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { commandButton } from "./controls.js";

/** @import {Child} from "../../base/dom.js" */
/** @import {State} from "../types.js" */

const MS_PER_SECOND = 1000;

/**
 * @param {string} name
 * @param {string} text
 * @param {Child} [control]
 */
function notice(name, text, control) {
  const attributes = { class: "table-notice", "data-notice": name, "data-key": name };
  return element("div", attributes, element("p", {}, text), control);
}

/**
 * How long until the creator may hand a seat to a bot; Infinity if there is none to wait for.
 * @param {State} state
 */
export function msUntilIdle({ table }) {
  const { seats, is_creator: isCreator } = table.hosting;
  const awaited = seats.find((seat) => seat.idle_at !== null && !seat.mine);
  return isCreator && awaited?.idle_at ? awaited.idle_at * MS_PER_SECOND - Date.now() : Infinity;
}

/** @param {State} state */
function seatNotices(state) {
  const { players, to_move: toMove, hosting } = state.table;
  const found = hosting.seats
    .filter((seat) => seat.mine && seat.stand_in && !seat.resigned)
    .map(({ number }) => {
      const back = commandButton(`take-back:${number}`, {}, say("table.take_back"));
      return notice("stand-in", say("table.notice.stand_in", { name: players[number].name }), back);
    });
  const open = hosting.seats.filter((seat) => seat.open).length;
  if (hosting.is_creator && open > 0) {
    const invite = commandButton("invite", {}, icon("ui-qr"), say("table.invite"));
    found.push(notice("open", say("table.notice.open", { count: open }), invite));
  }
  if (toMove !== null && msUntilIdle(state) <= 0) {
    const hand = commandButton(`hand-to-bot:${toMove}`, {}, say("table.hand_to_bot"));
    found.push(notice("idle", say("table.notice.idle", { name: players[toMove].name }), hand));
  }
  return found;
}

/**
 * @param {State} state
 * @param {{offline: boolean, refusal: string}} trouble
 */
export function notices(state, { offline, refusal }) {
  const found = state.table.result ? [] : seatNotices(state);
  if (refusal) {
    const attributes = { class: "button quiet", "aria-label": say("base.close") };
    found.unshift(
      notice("refusal", refusal, commandButton("dismiss", attributes, icon("ui-close"))),
    );
  }
  if (offline) found.unshift(notice("offline", say("table.notice.offline")));
  return found;
}
