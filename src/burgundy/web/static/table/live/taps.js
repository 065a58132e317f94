/** A tap on the table picks a card, aims at a target, opens a tray, or makes a move. */

import { confirmDialog } from "../../base/dialog.js";
import { settings } from "../../base/settings.js";
import { say } from "../../base/words.js";
import { isInReach, questionOf, reach } from "../scene.js";
import { playSound } from "../sound/player.js";
import { announce } from "./attention.js";
import { guardControls } from "./controls.js";
import { followed } from "./hint.js";
import { focusNextStep } from "./keyboard.js";

/** @import {Choice} from "../../types.js" */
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
  const answer = confirmDialog({ title, text, yes, no, danger: true, move });
  screen.confirming = true;
  screen.redraw();
  const confirmed = await answer;
  screen.confirming = false;
  screen.redraw();
  return confirmed;
}

/**
 * Make a move. An action takes the picked hand card with it.
 * @param {Screen} screen
 * @param {Choice} choice
 */
async function play(screen, choice) {
  const { session, shown, picked } = screen;
  const { move, warning } = choice;
  if (!isAllowed(move)) return;
  if (warning && !((await confirmLoss(screen, move, warning)) && session.state === shown)) return;
  const handCard = shown.table.choices.includes(choice) ? undefined : picked?.move;
  screen.refusal = null;
  screen.hint = followed(handCard ? followed(screen.hint, handCard) : screen.hint, move);
  const played = await session.play(move, handCard);
  const { only_end: onlyEnd, choices } = session.state.table;
  if (played && onlyEnd && !settings().confirm && move !== "end") await play(screen, choices[0]);
}

/**
 * Show a change that no request goes with.
 * @param {Screen} screen
 */
function ask(screen) {
  screen.redraw();
  guardControls(true);
  announce(screen.container.querySelector(".prompt p")?.textContent ?? "");
}

/**
 * Pick a hand card up. If it reaches the spot that was aimed at, that is its action.
 * @param {Screen} screen
 * @param {string} move
 * @param {string} key
 */
async function pick(screen, move, key) {
  if (!isAllowed(move)) return;
  const { aimed } = screen;
  const actions = reach(screen.shown.table, move, aimed);
  screen.putBack();
  screen.picked = { move, key };
  screen.refusal = null;
  ask(screen);
  playSound("pick");
  if (actions.length === 1) await play(screen, actions[0]);
  else if (aimed && actions.length > 1) toggleTray(screen, aimed);
}

/**
 * @param {Screen} screen
 * @param {string} spot
 */
function aim(screen, spot) {
  const aims = screen.aimed !== spot && isInReach(screen.shown.table, spot);
  if (screen.picked || !(aims || screen.aimed)) return;
  screen.aimed = aims ? spot : null;
  ask(screen);
}

/** @param {Screen} screen */
async function undo(screen) {
  if (screen.picked) {
    screen.putBack();
    ask(screen);
  } else if (screen.shown.table.hosting.can_undo && isAllowed("undo")) {
    screen.refusal = null;
    screen.hint = null;
    announce(say("table.undone"));
    await screen.session.undo();
  }
}

/**
 * @param {Screen} screen
 * @param {string} spot
 */
function toggleTray(screen, spot) {
  screen.opened = screen.opened === spot ? null : spot;
  ask(screen);
  focusNextStep(screen.container, `[data-opens="${spot}"][aria-expanded=false]`);
}

/** @param {Screen} screen */
export function closeHint(screen) {
  const hadFocus = document.activeElement?.closest("#hint");
  screen.hint = null;
  screen.redraw();
  if (hadFocus) focusNextStep(screen.container, "[data-command=hint]");
}

/**
 * Let go of the latest thing that the page alone holds, as Escape and Cancel do.
 * @param {Screen} screen
 */
export function stepBack(screen) {
  if (screen.session.busy) return;
  if (screen.explaining) {
    screen.explaining = false;
    ask(screen);
  } else if (screen.opened) {
    toggleTray(screen, screen.opened);
  } else if (screen.picked || screen.aimed) {
    screen.putBack();
    ask(screen);
  } else if (screen.hint) {
    closeHint(screen);
  }
}

/**
 * @param {Screen} screen
 * @param {HTMLElement} control
 */
export async function onTap(screen, control) {
  if (screen.explaining || screen.session.busy || !screen.isCurrent) return;
  const { move, opens, spot, key = "" } = control.dataset;
  const { choices } = questionOf(screen.shown.table, screen.picked);
  const choice = choices.find((each) => each.move === move);
  if (choice?.verb === "play") await pick(screen, choice.move, key);
  else if (choice) await play(screen, choice);
  else if (opens) toggleTray(screen, opens);
  else if (control.hasAttribute("data-undo")) await undo(screen);
  else if (spot) aim(screen, spot);
}
