/** Every card of the box on one sheet, so that one tap gives its face and its die. */

import { cardElement, parseCard } from "../art/old-card.js";
import { addressOf } from "../base/address.js";
import { showDialog } from "../base/dialog.js";
import { element } from "../base/dom.js";
import { say } from "../base/words.js";
import { cardName } from "../table/draw/pieces.js";
import { ignoreSecondTap } from "./second-tap.js";

/**
 * @param {string} title
 * @param {string[]} cards
 * @param {(card: string) => void} choose
 */
export function pickCard(title, cards, choose) {
  const faces = [...new Set(cards.map((card) => parseCard(card).face))];
  const groups = faces.map((face) =>
    faceGroup(
      face,
      cards.filter((card) => parseCard(card).face === face),
    ),
  );
  const myBox = element("a", { href: addressOf("/box") }, say("editor.picker.my_box"));
  const dialog = showDialog(
    title,
    element("div", { class: "picker" }, ...groups),
    element("p", { class: "muted" }, say("editor.picker.missing"), " ", myBox),
  );
  dialog.classList.add("picker-dialog");
  dialog.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("[data-pick]");
    if (!(button instanceof HTMLElement)) return;
    ignoreSecondTap(event);
    dialog.close();
    choose(button.dataset.pick ?? "");
  });
}

/**
 * @param {string} face
 * @param {string[]} cards
 */
function faceGroup(face, cards) {
  const buttons = cards.map((card) =>
    element(
      "button",
      { type: "button", class: "tile", "data-pick": card, "aria-label": cardName(card) },
      cardElement(card),
    ),
  );
  const name = element("span", { class: "caption" }, say(`game.face.${face}`));
  return element("div", { class: "picker-face" }, name, ...buttons);
}
