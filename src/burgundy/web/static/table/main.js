/** The table page: a position that is drawn, kept up to date, and played. */

import { pageData } from "../base/dom.js";
import { showInvitation, takeSeatFromLink, updateInvitation } from "../pages/lobby.js";
import { allowSound } from "./live/attention.js";
import { runCommand } from "./live/commands.js";
import { onKey } from "./live/keyboard.js";
import { Screen } from "./live/screen.js";
import { onTap } from "./live/taps.js";

const screen = new Screen(pageData("state"), updateInvitation);
const { session, container } = screen;

/** @param {MouseEvent} event */
function onClick({ target }) {
  if (!(target instanceof Element)) return;
  allowSound();
  const command = target.closest("[data-command]");
  const control = target.closest("#table :is([data-move], [data-opens], [data-undo])");
  if (command instanceof HTMLElement) runCommand(screen, command);
  else if (control instanceof HTMLElement) onTap(screen, control);
}

async function sitDown() {
  const seated = await takeSeatFromLink(session.state.id);
  if (seated) session.sit(seated);
}

document.addEventListener("click", onClick);
document.addEventListener("keydown", (event) => onKey(container, event));
window.addEventListener("hashchange", sitDown);
// A browser may keep the page for Back, so no hand is left in it.
window.addEventListener("pagehide", ({ persisted }) => persisted && container.replaceChildren());
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

session.line.connect();
const { hosting, result } = session.state.table;
if (hosting.is_creator && !result && hosting.seats.some((seat) => seat.open) && !location.hash) {
  showInvitation(session.state.id);
}
sitDown();
