/** A friend's challenge: answer it, or paste its link. */

import { attemptInPlace, onSubmit, openTable } from "../base/actions.js";
import { findAll } from "../base/dom.js";
import "./players.js";

for (const form of findAll("#accept", HTMLFormElement)) {
  const code = new FormData(form).get("c");
  onSubmit(form, () => openTable("/web/challenge", { code }));
  for (const button of findAll("[data-answer]", HTMLButtonElement)) {
    const answer = () => openTable(`/web/challenge/${button.dataset.answer}`, { code });
    button.addEventListener("click", () => attemptInPlace(button, form, answer));
  }
}
for (const form of findAll("#paste", HTMLFormElement)) {
  onSubmit(form, () => openTable("/web/challenge/read", { text: new FormData(form).get("text") }));
}
