/** The journey's map: a tap on a stage opens its card, from which it is played. */

import { closeOnBackdrop } from "../base/dialog.js";
import { find, findAll } from "../base/dom.js";

/** @param {string} stage */
const cardOf = (stage) => find(`#card-${stage}`, HTMLDialogElement);

for (const stop of findAll("[data-stage]", HTMLButtonElement)) {
  const card = cardOf(stop.dataset.stage ?? "");
  stop.addEventListener("click", () => card.showModal());
  closeOnBackdrop(card);
  if (stop.hasAttribute("data-asked-for")) {
    stop.scrollIntoView({ block: "center" });
    stop.focus({ preventScroll: true });
    card.showModal();
  }
}

document
  .querySelector("#next-stage")
  ?.addEventListener("click", () => find("[aria-current=step]", HTMLButtonElement).click());

window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
