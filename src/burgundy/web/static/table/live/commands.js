/** What the buttons with a `data-command` do. */

import { confirmDialog } from "../../base/dialog.js";
import { getJson, postJson } from "../../base/fetch.js";
import { shareText } from "../../base/share.js";
import { toast } from "../../base/toast.js";
import { say } from "../../base/words.js";
import { attempt, openTable } from "../../pages/actions.js";
import { shareDaily } from "../../pages/daily.js";
import { showInvitation } from "../../pages/lobby.js";
import { resigningSeat, showMenu } from "./menu.js";
import { showRecord } from "./result.js";

/** @import {Screen} from "./screen.js" */

/** @param {Screen} screen */
async function askForHint(screen) {
  const { session } = screen;
  const { decision, picked, hosting } = screen.shown.table;
  if (!decision || session.busy) return;
  if (hosting.kind === "daily" && !hosting.hinted) {
    const [title, text, yes] = ["title", "text", "yes"].map((part) =>
      say(`table.hint.daily.${part}`),
    );
    if (!(await confirmDialog({ title, text, yes }))) return;
  }
  screen.thinking = true;
  screen.redraw();
  try {
    // A card that was only picked up should not narrow the advice.
    if (picked && !(await session.undo())) return;
    const { advice, state } = await postJson(`${session.path}/hint`, session.asking);
    if (state.version !== session.state.version || session.busy) return;
    screen.hint = { ...advice, done: 0 };
    session.adopt(state);
  } finally {
    screen.thinking = false;
    screen.redraw();
  }
}

/** @param {Screen} screen */
async function resign({ session, shown }) {
  const seat = resigningSeat(shown);
  if (seat === null) return;
  const text = say(shown.table.aaron ? "table.resign.solo" : "table.resign.text", {
    name: shown.table.players[seat].name,
  });
  const question = {
    title: say("table.resign.title"),
    text,
    yes: say("table.resign"),
    danger: true,
  };
  if (await confirmDialog(question)) await session.request("resign", { seat });
}

/** @type {Record<string, (screen: Screen, subject: string) => unknown>} */
const COMMANDS = {
  menu: ({ shown, session }) => showMenu(shown, session.company?.spectators ?? 0),
  explain(screen) {
    if (screen.container.toggleAttribute("data-explaining")) toast(say("table.explaining"));
    screen.redraw();
  },
  hint: askForHint,
  "close-hint"(screen) {
    screen.hint = null;
    screen.redraw();
  },
  dismiss(screen) {
    screen.refusal = "";
    screen.redraw();
  },
  reveal: ({ session }, seat) => session.reveal(Number(seat)),
  resign,
  "hand-to-bot": ({ session }, seat) => session.request("hand-to-bot", { seat: Number(seat) }),
  "take-back": ({ session }, seat) => session.request("take-back", { seat: Number(seat) }),
  invite: ({ shown }) => showInvitation(shown.id),
  "share-watch": async ({ session }) =>
    shareText((await getJson(`${session.path}/watch-link`)).url),
  "share-daily": ({ shown }) => shareDaily(shown.id),
  open: ({ session }, route) => openTable(`${session.path}/${route}`),
  record: ({ shown }) => showRecord(shown.id),
};

/**
 * @param {Screen} screen
 * @param {HTMLElement} control
 */
export function runCommand(screen, control) {
  const [name, subject] = (control.dataset.command ?? "").split(":");
  return attempt(control, async () => COMMANDS[name](screen, subject));
}
