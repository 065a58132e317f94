/** Play by link: taking a seat from a link, and the creator's invitation while seats are open. */

import { icon } from "../../art/old-card.js";
import { attempt, onSubmit } from "../../base/actions.js";
import { explainCookies } from "../../base/browser.js";
import { showDialog } from "../../base/dialog.js";
import { element } from "../../base/dom.js";
import { getJson, postJson, RequestError } from "../../base/fetch.js";
import { linkCard } from "../../base/link-card.js";
import { toast } from "../../base/toast.js";
import { say } from "../../base/words.js";

/**
 * @typedef {{number: number, label: string, open: boolean, mine: boolean, invited: boolean}} LobbySeat
 * @typedef {object} Lobby
 * @property {LobbySeat[]} seats
 * @property {boolean} recognised Whether the browser sent its cookie back.
 * @property {string} name The visitor's remembered name.
 * @property {{name: string, label: string}[]} bots
 */

/** @type {{tableId: string, dialog: HTMLDialogElement, seats: HTMLElement} | null} */
let invitation = null;
let latestUpdate = 0;

/**
 * @param {string} tableId
 * @returns {Promise<Lobby>}
 */
const getLobby = (tableId) => getJson(`/web/tables/${tableId}/lobby`);

/** @param {unknown} error */
function report(error) {
  if (!(error instanceof RequestError)) throw error;
  toast(error.message, "error");
}

/**
 * @param {LobbySeat} seat
 * @param {Node | false} control
 */
function seatRow(seat, control = false) {
  const label = element("bdi", {}, seat.label);
  const attributes = { class: seat.open && "open" };
  return element("li", attributes, icon(`seat-${seat.number}`), label, control);
}

/**
 * @param {string} tableId
 * @param {string} invite
 * @param {Lobby} lobby
 * @returns {Promise<any>} The table's state, or null for someone who only watches.
 */
function askToJoin(tableId, invite, lobby) {
  const name = element("input", {
    class: "input",
    name: "name",
    value: lobby.name,
    required: true,
    autofocus: true,
    autocomplete: "nickname",
  });
  const watch = element("button", { type: "button", class: "button" }, say("base.join.watch"));
  const join = element("button", { type: "submit", class: "button primary" }, say("base.join.sit"));
  const form = element(
    "form",
    { class: "flow", "data-join": true },
    element("ul", { class: "lobby-seats" }, ...lobby.seats.map((seat) => seatRow(seat))),
    element("label", { class: "field" }, element("span", {}, say("base.join.name")), name),
    element("p", { class: "notice error", role: "alert" }),
    element("div", { class: "dialog-actions" }, watch, join),
  );
  const dialog = showDialog(say("base.join.title"), form);
  watch.addEventListener("click", () => dialog.close());
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(null));
    onSubmit(form, async () => {
      resolve(await postJson(`/web/tables/${tableId}/join`, { invite, name: name.value }));
      dialog.close();
    });
  });
}

/** Whether the address still holds an invitation that was not used. */
export const holdsInvitation = () => new URLSearchParams(location.hash.slice(1)).has("invite");

/**
 * Decline a rematch, also after a yes, so that others may sit where the visitor was expected.
 * @param {string} tableId
 */
export async function giveUpKeptSeats(tableId) {
  for (const { number, mine } of (await getLobby(tableId)).seats) {
    if (mine) await postJson(`/web/tables/${tableId}/free-seat`, { seat: number });
  }
}

function forgetSecret() {
  history.replaceState(history.state, "", location.pathname + location.search);
}

/**
 * Act on `#seat=…` or `#invite=…`. An invitation that was not used stays in the address, so that
 * the seat stays on offer.
 * @param {string} tableId
 * @param {boolean} isOver
 * @returns {Promise<any>} The table's state if a seat was taken, else null.
 */
export async function takeSeatFromLink(tableId, isOver) {
  const secrets = new URLSearchParams(location.hash.slice(1));
  const [token, invite] = [secrets.get("seat"), secrets.get("invite")];
  if (!token && !invite) return null;
  try {
    const lobby = await getLobby(tableId);
    if (!lobby.recognised) {
      explainCookies();
      return null;
    }
    if (token) {
      const state = await postJson(`/web/tables/${tableId}/claim`, { token });
      forgetSecret();
      return state;
    }
    const seated = lobby.seats.some((seat) => seat.mine);
    if (!seated && !isOver && lobby.seats.some((seat) => seat.open)) {
      const state = await askToJoin(tableId, invite ?? "", lobby);
      if (state) forgetSecret();
      return state;
    }
    if (!seated) toast(say(isOver ? "base.join.over" : "base.join.full"));
    forgetSecret();
  } catch (error) {
    report(error);
  }
  return null;
}

/**
 * @param {string} tableId
 * @param {LobbySeat} seat
 * @param {Lobby} lobby
 */
function botChooser(tableId, seat, lobby) {
  const chooser = element("button", { type: "button", class: "button" }, say("base.invite.bot"));
  chooser.addEventListener("click", () => {
    const choices = lobby.bots.map(({ name, label }) => {
      const choice = element("button", { class: "button", "data-bot": name }, label);
      const seatBot = async () => {
        await postJson(`/web/tables/${tableId}/hand-to-bot`, { seat: seat.number, bot: name });
        dialog.close();
        await updateInvitation();
      };
      choice.addEventListener("click", () => attempt(choice, seatBot));
      return choice;
    });
    const dialog = showDialog(say("base.invite.which_bot"), ...choices);
  });
  return chooser;
}

/**
 * Show the creator the link to send, and who has come.
 * @param {string} tableId
 */
export async function showInvitation(tableId) {
  try {
    const link = await getJson(`/web/tables/${tableId}/invite`);
    if (invitation) return;
    const seats = element("ul", { class: "lobby-seats", "aria-live": "polite" });
    const about = element("p", {}, say("base.invite.about"));
    const toTable = element(
      "button",
      { class: "button primary", "data-close-dialog": true },
      say("base.invite.to_table"),
    );
    const dialog = showDialog(say("base.invite.title"), about, linkCard(link), seats, toTable);
    dialog.dataset.invitation = "";
    dialog.addEventListener("close", () => {
      invitation = null;
    });
    invitation = { tableId, dialog, seats };
    await updateInvitation();
  } catch (error) {
    report(error);
  }
}

/** Bring an open invitation up to date, and close it once every seat is taken. */
export async function updateInvitation() {
  if (!invitation) return;
  const { tableId, dialog, seats } = invitation;
  const update = ++latestUpdate;
  // A lost connection is the table's to report, and it calls again when it has caught up.
  const lobby = await getLobby(tableId).catch(() => null);
  if (!lobby || !dialog.open || update !== latestUpdate) return;
  if (!lobby.seats.some((seat) => seat.open)) {
    dialog.close();
    toast(say("base.invite.complete"));
    return;
  }
  const shown = JSON.stringify(lobby.seats);
  if (seats.dataset.shown === shown) return;
  seats.dataset.shown = shown;
  const rows = lobby.seats.map((seat) =>
    seatRow(seat, seat.open && botChooser(tableId, seat, lobby)),
  );
  seats.replaceChildren(...rows);
}
