/** A tap on the table becomes a move, an undo, or an open tray. */

import { confirmDialog } from "../../base/dialog.js";
import { settings } from "../../base/settings.js";
import { say } from "../../base/words.js";
import { announce } from "./attention.js";
import { followed } from "./hint.js";
import { focusNextStep } from "./keyboard.js";

/** @import {Choice} from "../types.js" */
/** @import {Screen} from "./screen.js" */

/**
 * Listeners, such as the tutorial, may turn a move away.
 * @param {string} move Its notation, or "undo".
 */
function isAllowed(move) {
  return document.dispatchEvent(
    new CustomEvent("table:move", { detail: { move }, cancelable: true }),
  );
}

/**
 * While this is asked, its yes is the only control on the page that makes a move.
 * @param {Screen} screen
 * @param {string} move
 * @param {string} text
 */
async function confirmLoss(screen, move, text) {
  const [title, yes, no] = ["title", "yes", "no"].map((part) => say(`table.warning.${part}`));
  for (const covered of screen.container.querySelectorAll("[data-move]")) {
    covered.removeAttribute("data-move");
  }
  const confirmed = await confirmDialog({ title, text, yes, no, danger: true, move });
  if (!confirmed) screen.redraw();
  return confirmed;
}

/**
 * @param {Screen} screen
 * @param {Choice} choice
 */
async function play(screen, { move, warning, switches }) {
  const { session, shown } = screen;
  if (!isAllowed(move)) return;
  if (warning && !((await confirmLoss(screen, move, warning)) && session.state === shown)) return;
  screen.refusal = "";
  screen.hint = followed(screen.hint, move);
  const played = await (switches ? session.playInstead(move) : session.play(move));
  const { only_end: onlyEnd, choices } = session.state.table;
  if (played && onlyEnd && !settings().confirm && move !== "end") await play(screen, choices[0]);
}

/** @param {Screen} screen */
async function undo(screen) {
  if (!screen.shown.table.hosting.can_undo || !isAllowed("undo")) return;
  screen.refusal = "";
  screen.hint = null;
  announce(say("table.undone"));
  await screen.session.undo();
}

/**
 * @param {Screen} screen
 * @param {string} spot
 */
function toggleTray(screen, spot) {
  screen.opened = screen.opened === spot ? null : spot;
  screen.redraw();
  if (screen.opened) focusNextStep(screen.container);
}

/**
 * @param {Screen} screen
 * @param {HTMLElement} control
 */
export async function onTap(screen, control) {
  const { container, session } = screen;
  const onlyExplains = container.hasAttribute("data-explaining") && control.dataset.about;
  if (onlyExplains || session.busy || !screen.isCurrent) return;
  const choice = screen.shown.table.choices.find(({ move }) => move === control.dataset.move);
  if (choice) await play(screen, choice);
  else if (control.dataset.opens) toggleTray(screen, control.dataset.opens);
  else await undo(screen);
}
