/** Drawing a presented position. It needs no connection, so a replay can use it as it is. */

import { element } from "../base/dom.js";
import { motionFactor } from "../base/settings.js";
import { say } from "../base/words.js";
import { demand, seatStrip, topBar } from "./draw/bar.js";
import { board } from "./draw/board.js";
import { animateSince, survey } from "./draw/flights.js";
import { logList } from "./draw/log.js";
import { display, displayDepth, goals, piles } from "./draw/middle.js";
import { morphChildren } from "./draw/morph.js";
import { hideNote, mountNote, showNote } from "./draw/note.js";
import { prompt, tray } from "./draw/prompt.js";
import { rivals } from "./draw/rivals.js";
import { scoreTable } from "./draw/scores.js";
import { refreshSheet, showSheet } from "./draw/sheets.js";
import { area } from "./draw/spot.js";

/** @import {Extras, Scene, Table} from "./types.js" */

const PASSAGES_BESIDE_THE_TABLE = 12;
const PLAYING_CONTROLS = "[data-move], [data-opens], [data-undo]";

/** @type {WeakMap<HTMLElement, Table>} */
const drawn = new WeakMap();

/** @param {Scene} scene */
function layOut(scene) {
  const { table } = scene;
  const attributes = {
    class: "table",
    "data-players": table.players.length,
    "data-depth": displayDepth(table),
    "data-decision": table.decision,
  };
  return element(
    "div",
    attributes,
    topBar(scene),
    seatStrip(scene),
    demand(table),
    rivals(table),
    element(
      "div",
      { class: "middle", "data-key": "middle" },
      goals(scene),
      display(scene),
      piles(scene),
    ),
    tray(scene),
    board(scene),
    prompt(scene),
    area("scores", {}, scoreTable(table)),
    area(
      "log",
      { tabindex: 0 },
      element("h2", {}, say("table.area.log")),
      logList(table, PASSAGES_BESIDE_THE_TABLE),
    ),
  );
}

/**
 * Let things explain themselves: at a tap if they make no move, and at a long press or right
 * click in any case. While the container has `data-explaining`, every tap explains.
 * @param {HTMLElement} container
 * @param {HTMLElement} within The container, or a sheet opened from it.
 */
function listen(container, within) {
  within.addEventListener("contextmenu", (event) => {
    const spot = event.target instanceof Element && event.target.closest("[data-about]");
    const table = drawn.get(container);
    if (!(spot instanceof HTMLElement && table)) return;
    event.preventDefault();
    showNote(table, spot);
  });
  within.addEventListener("click", ({ target }) => {
    const explained = hideNote();
    const table = drawn.get(container);
    if (!(target instanceof Element && table)) return;
    const spot = target.closest("[data-about]");
    const sheet = target.closest("[data-sheet]")?.getAttribute("data-sheet");
    if (spot instanceof HTMLElement) {
      const plays = spot.matches(PLAYING_CONTROLS) && !container.hasAttribute("data-explaining");
      if (!plays && spot !== explained) showNote(table, spot);
    } else if (sheet) {
      const dialog = showSheet(table, sheet);
      listen(container, dialog);
      dialog.addEventListener("close", () => mountNote());
      mountNote(dialog);
    }
  });
  within.addEventListener("keydown", ({ key }) => key === "Escape" && hideNote());
  within.addEventListener("scroll", hideNote, { capture: true });
}

/**
 * Draw a position, moving the cards from where the last one had them.
 * @param {HTMLElement} container Needs a height; the layout follows its size.
 * @param {Table} table
 * @param {Extras} [extras]
 * @returns {Promise<unknown>} Settles when the cards have landed.
 */
export function drawTable(container, table, extras = {}) {
  const previous = drawn.get(container);
  if (!previous) {
    container.classList.add("table-frame");
    listen(container, container);
    mountNote();
  }
  const changed = previous !== undefined && previous !== table;
  const moves = changed && motionFactor() > 0 && !document.hidden;
  const before = moves ? survey(container, previous.to_move) : null;
  drawn.set(container, table);
  morphChildren(container, [layOut({ ...extras, table })]);
  if (changed) {
    hideNote();
    refreshSheet(table);
  }
  return before ? animateSince(container, before) : Promise.resolve();
}
