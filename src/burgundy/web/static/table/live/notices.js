/** Lines above the table that stay for as long as they are true. */

import { html, nothing } from "../../base/html.js";
import { say } from "../../base/words.js";
import { closeButton, control } from "./controls.js";
import { holdsInvitation } from "./lobby.js";

/** @import {Content} from "../../base/html.js" */
/** @import {State} from "../../types.js" */

/**
 * @param {string} name
 * @param {string} text
 * @param {Content[]} controls
 */
const notice = (name, text, ...controls) =>
  html`<div class="table-notice" data-notice=${name}><p>${text}</p>${controls}</div>`;

/** @param {State} state */
function ownSeats({ table: { players, hosting } }) {
  const mine = hosting.seats.filter((seat) => seat.mine && !seat.resigned);
  const found = mine
    .filter((seat) => seat.stand_in)
    .map(({ number }) => {
      const back = control({ command: `take-back:${number}`, label: say("table.take_back") });
      return notice("stand-in", say("table.notice.stand_in", { name: players[number].name }), back);
    });
  if (mine.some((seat) => seat.invited && !seat.stand_in)) {
    const yes = control({ command: "accept", label: say("table.rematch.accept"), look: "primary" });
    const no = control({ command: "decline", label: say("table.rematch.decline") });
    found.push(notice("invited", say("table.notice.invited"), yes, no));
  }
  return found;
}

/** @param {State} state */
function openSeats({ table: { hosting } }) {
  const count = hosting.seats.filter((seat) => seat.open).length;
  if (count === 0) return null;
  const refusals = hosting.seats.flatMap(({ declined_by: name }) =>
    name ? [say("table.notice.declined", { name })] : [],
  );
  const text = [...refusals, say("table.notice.open", { count })].join(" ");
  if (hosting.is_creator) {
    const invite = control({ command: "invite", picture: "ui-qr", label: say("table.invite") });
    return notice("open", text, invite);
  }
  if (!holdsInvitation() || hosting.seats.some((seat) => seat.mine)) return null;
  const sit = control({ command: "sit", label: say("base.join.sit"), look: "primary" });
  return notice("join", text, sit);
}

/**
 * @param {State} state
 * @param {number | null} idle The seat that the server would hand to a bot.
 */
function idleSeat({ table: { players, hosting, to_move: toMove } }, idle) {
  const takesPart = hosting.is_creator || hosting.seats.some((seat) => seat.mine);
  if (idle === null || idle !== toMove || !takesPart || hosting.seats[idle].mine) return null;
  const key = hosting.seats[idle].open ? "table.notice.untaken" : "table.notice.idle";
  const hand = control({ command: `hand-to-bot:${idle}`, label: say("table.hand_to_bot") });
  return notice("idle", say(key, { name: players[idle].name }), hand);
}

/**
 * @param {State} state
 * @param {{trouble: string, refusal: string | undefined, idle: number | null}} standing
 */
export function notices(state, { trouble, refusal, idle }) {
  const all = [
    trouble && notice("offline", trouble),
    refusal && notice("refusal", refusal, closeButton("dismiss")),
    ...(state.table.result ? [] : [ownSeats(state), openSeats(state), idleSeat(state, idle)]),
  ];
  return all.map((one) => one || nothing);
}
