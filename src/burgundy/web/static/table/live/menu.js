/** The table's menu. */

import { icon } from "../../art/old-card.js";
import { addressOf } from "../../base/address.js";
import { showDialog } from "../../base/dialog.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { commandButton, languageLink } from "./controls.js";
import { SHORTCUTS } from "./keyboard.js";

/** @import {State} from "../../types.js" */

/**
 * @param {string} path
 * @param {string} picture
 * @param {string} text
 */
export const linkButton = (path, picture, text) =>
  element("a", { class: "button", href: addressOf(path) }, icon(picture), text);

export function languageEntry() {
  const link = languageLink();
  link.className = "button";
  link.replaceChildren(icon("ui-language"), say("base.other_language"));
  return link;
}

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
 * Giving up a seat, each by its name where there are several, and freeing a guest's.
 * @param {State} state
 */
function seatEntries({ table: { hosting, players, result } }) {
  if (result) return [];
  const mine = hosting.seats.filter((seat) => seat.mine && !seat.resigned);
  const guests = hosting.seats.filter((seat) => seat.can_be_freed && !seat.mine);
  const freeing = (hosting.is_creator ? guests : []).map(({ number }) =>
    commandButton(
      `free:${number}`,
      {},
      icon("ui-people"),
      say("table.free", { name: players[number].name }),
    ),
  );
  const resigning = mine.map(({ number }) => {
    const key = mine.length > 1 ? "table.resign.named" : "table.resign";
    const text = say(key, { name: players[number].name });
    return commandButton(`resign:${number}`, { class: "button danger" }, icon("ui-flag"), text);
  });
  return [...freeing, ...resigning];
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
    linkButton(`/aid?table=${state.id}`, "ui-info", say("table.menu.aid")),
    linkButton(`/rules?table=${state.id}`, "ui-book", say("base.nav.rules")),
    languageEntry(),
    shared && commandButton("share-watch", {}, icon("ui-eye"), say("table.menu.watch")),
    ...seatEntries(state),
  );
  const facts = [
    ...tags,
    ...(spectators > 0 ? [say("table.spectators", { count: spectators })] : []),
  ];
  const dialog = showDialog(
    say("table.tool.menu"),
    facts.length === 0
      ? null
      : element(
          "p",
          { class: "cluster" },
          ...facts.map((fact) => element("span", { class: "tag" }, fact)),
        ),
    entries,
    state.table.result ? null : element("p", { class: "muted" }, say("table.menu.saved")),
    keyList(),
  );
  entries.addEventListener("click", () => dialog.close());
}
