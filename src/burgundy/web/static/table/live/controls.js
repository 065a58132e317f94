/** The controls that only a live table has. A tap on one runs the command that it names. */

import { icon } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { settings } from "../../base/settings.js";
import { language, say } from "../../base/words.js";
import { seatIcon } from "../draw/pieces.js";

/** @import {Attributes, Child} from "../../base/dom.js" */
/** @import {State} from "../../types.js" */

const STANDINGS = /** @type {const} */ (["resigned", "stand_in", "invited"]);

/**
 * @param {string} command Such as "hint" or "take-back:1".
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function commandButton(command, attributes, ...children) {
  const own = { type: "button", class: "button", "data-command": command, "data-key": command };
  return element("button", { ...own, ...attributes }, ...children);
}

/**
 * @param {string} name
 * @param {string} picture
 * @param {Attributes} attributes
 */
function tool(name, picture, attributes = {}) {
  const label = say(`table.tool.${name}`);
  const own = { class: "button quiet", "aria-label": label, title: label };
  return commandButton(name, { ...own, ...attributes }, icon(picture));
}

export function languageLink() {
  const other = language === "en" ? "zh-TW" : "en";
  const attributes = {
    class: "button quiet",
    href: `?lang=${other}${location.hash}`, // An invitation that is still unused stays.
    "data-language": other,
    lang: other,
    title: say("base.other_language"),
  };
  return element("a", attributes, say("table.other_language"));
}

/**
 * The controls at the two ends of the top bar.
 * @param {State} state
 * @param {boolean} explaining
 */
export function tools({ table }, explaining) {
  const news = table.log.slice(table.news_from).some(({ seat }) => seat !== table.seat);
  const { sound } = settings();
  const offersHint = table.hosting.hints && table.seat !== null && !table.result;
  const log = tool("log", "ui-log", {
    "data-command": null,
    "data-sheet": "log",
    "data-fresh": news,
  });
  return {
    before: [tool("menu", "ui-menu")],
    after: [
      ...(offersHint
        ? [tool("hint", "ui-hint", { "aria-disabled": String(!table.decision) })]
        : []),
      tool("explain", "ui-help", { "aria-pressed": String(explaining) }),
      tool("sound", sound ? "ui-sound" : "ui-mute", { "aria-pressed": String(!sound) }),
      log,
      languageLink(),
    ],
  };
}

/**
 * What lies over the cards until the next person on this device asks for them.
 * @param {State} state
 */
export function handOverCover({ hand_over: seat, table }) {
  if (seat === null) return undefined;
  const { name } = table.players[seat];
  return element(
    "div",
    { class: "cover", "data-key": "cover", "data-hand-over": seat },
    seatIcon(seat),
    element("h2", {}, say("table.hand_over.title", { name })),
    commandButton(
      `reveal:${seat}`,
      { class: "button primary large" },
      icon("ui-eye"),
      say("table.hand_over.show"),
    ),
  );
}

/**
 * A word for each seat that is not simply there and playing.
 * @param {State} state
 * @param {number[] | undefined} connected
 */
export function seatStatus({ table }, connected) {
  const { seats, shared } = table.hosting;
  const words = seats.flatMap((seat) => {
    const presence = connected?.includes(seat.number) ? "here" : "away";
    const tellsPresence = shared && seat.person && !seat.mine && connected !== undefined;
    const word = STANDINGS.find((standing) => seat[standing]) ?? (tellsPresence && presence);
    return word ? [[seat.number, say(`table.status.${word}`)]] : [];
  });
  return Object.fromEntries(words);
}
