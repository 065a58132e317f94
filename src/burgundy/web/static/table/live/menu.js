/** The table's menu. */

import { icon } from "../../art/card.js";
import { addressOf } from "../../base/address.js";
import { showDialog } from "../../base/dialog.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { commandButton } from "./controls.js";
import { SHORTCUTS } from "./keyboard.js";

/** @import {State} from "../types.js" */

/**
 * @param {string} path
 * @param {string} picture
 * @param {string} text
 */
export const linkButton = (path, picture, text) =>
  element("a", { class: "button", href: addressOf(path) }, icon(picture), text);

function keyList() {
  const letters = [...SHORTCUTS.keys()].map((key) => [key.toUpperCase(), key]);
  const rows = [["← →", "arrows"], ["Enter", "enter"], ["?", "explain"], ...letters].flatMap(
    ([key, name]) => [
      element("dt", {}, element("kbd", {}, key)),
      element("dd", {}, say(`table.key.${name}`)),
    ],
  );
  const summary = element("summary", {}, say("table.keys"));
  return element("details", { class: "fold" }, summary, element("dl", { class: "keys" }, ...rows));
}

/**
 * The seat that "resign" means: the one that is shown, or the one that is next on this device.
 * @param {State} state
 */
export function resigningSeat({ table }) {
  const seat = table.hosting.seats[table.front];
  return seat.mine && !seat.resigned && !table.result ? seat.number : null;
}

/**
 * @param {State} state
 * @param {number} spectators
 */
export function showMenu(state, spectators) {
  const { tags, shared } = state.table.hosting;
  const settings = { type: "button", class: "button", "data-open-dialog": "settings" };
  const entries = element(
    "div",
    { class: "menu" },
    linkButton("/", "ui-home", say("base.nav.home")),
    element("button", settings, icon("ui-settings"), say("base.settings")),
    linkButton("/aid", "ui-info", say("table.menu.aid")),
    linkButton("/rules", "ui-book", say("base.nav.rules")),
    shared && commandButton("share-watch", {}, icon("ui-eye"), say("table.menu.watch")),
    resigningSeat(state) !== null &&
      commandButton("resign", { class: "button danger" }, icon("ui-flag"), say("table.resign")),
  );
  const facts = [
    ...tags,
    ...(spectators > 0 ? [say("table.spectators", { count: spectators })] : []),
  ];
  const dialog = showDialog(
    say("table.tool.menu"),
    facts.length > 0 &&
      element(
        "p",
        { class: "cluster" },
        ...facts.map((fact) => element("span", { class: "tag" }, fact)),
      ),
    entries,
    !state.table.result && element("p", { class: "muted" }, say("table.menu.saved")),
    keyList(),
  );
  entries.addEventListener("click", () => dialog.close());
}
