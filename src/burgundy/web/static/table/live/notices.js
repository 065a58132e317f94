/** Lines above the table that stay for as long as they are true. */

import { icon } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { commandButton } from "./controls.js";
import { holdsInvitation } from "./lobby.js";

/** @import {Child} from "../../base/dom.js" */
/** @import {State} from "../../types.js" */

/**
 * @param {string} name
 * @param {string} text
 * @param {Child[]} controls
 */
function notice(name, text, ...controls) {
  const attributes = { class: "table-notice", "data-notice": name, "data-key": name };
  return element("div", attributes, element("p", {}, text), ...controls);
}

/** @param {State} state */
function ownSeats({ table: { players, hosting } }) {
  const mine = hosting.seats.filter((seat) => seat.mine && !seat.resigned);
  const found = mine
    .filter((seat) => seat.stand_in)
    .map(({ number }) => {
      const back = commandButton(`take-back:${number}`, {}, say("table.take_back"));
      return notice("stand-in", say("table.notice.stand_in", { name: players[number].name }), back);
    });
  if (mine.some((seat) => seat.invited && !seat.stand_in)) {
    const yes = commandButton("accept", { class: "button primary" }, say("table.rematch.accept"));
    const no = commandButton("decline", {}, say("table.rematch.decline"));
    found.push(notice("invited", say("table.notice.invited"), yes, no));
  }
  return found;
}

/** @param {State} state */
function openSeats({ table: { hosting } }) {
  const count = hosting.seats.filter((seat) => seat.open).length;
  if (count === 0) return null;
  const text = say("table.notice.open", { count });
  if (hosting.is_creator) {
    return notice("open", text, commandButton("invite", {}, icon("ui-qr"), say("table.invite")));
  }
  if (!holdsInvitation() || hosting.seats.some((seat) => seat.mine)) return null;
  return notice(
    "join",
    text,
    commandButton("sit", { class: "button primary" }, say("base.join.sit")),
  );
}

/**
 * @param {State} state
 * @param {number | null} idle The seat that the server would hand to a bot.
 */
function idleSeat({ table: { players, hosting, to_move: toMove } }, idle) {
  const takesPart = hosting.is_creator || hosting.seats.some((seat) => seat.mine);
  if (idle === null || idle !== toMove || !takesPart || hosting.seats[idle].mine) return null;
  const key = hosting.seats[idle].open ? "table.notice.untaken" : "table.notice.idle";
  const hand = commandButton(`hand-to-bot:${idle}`, {}, say("table.hand_to_bot"));
  return notice("idle", say(key, { name: players[idle].name }), hand);
}

/**
 * @param {State} state
 * @param {{trouble: string, refusal: string | undefined, idle: number | null}} standing
 */
export function notices(state, { trouble, refusal, idle }) {
  const closing = { class: "button quiet", "aria-label": say("base.close") };
  const all = [
    trouble && notice("offline", trouble),
    refusal && notice("refusal", refusal, commandButton("dismiss", closing, icon("ui-close"))),
    ...(state.table.result ? [] : [...ownSeats(state), openSeats(state), idleSeat(state, idle)]),
  ];
  return all.flatMap((one) => one || []);
}
