/** The journey's map: a tap on a stage opens its card, from which it is played. */

import { attempt, openTable } from "../base/actions.js";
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

for (const play of findAll("[data-play]", HTMLButtonElement)) {
  const refusal = find(".notice.error", HTMLElement, cardOf(play.dataset.play ?? ""));
  play.addEventListener("click", () => {
    refusal.replaceChildren();
    const start = () => openTable("/web/journey", { stage: play.dataset.play });
    attempt(play, start, ({ message }) => refusal.append(message));
  });
}

window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
