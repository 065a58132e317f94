/** A friend's challenge: take it, or paste its link. */

import { onSubmit, openTable } from "../base/actions.js";
import { findAll } from "../base/dom.js";
import "./players.js";

for (const form of findAll("#accept", HTMLFormElement)) {
  const code = new FormData(form).get("c");
  onSubmit(form, () => openTable("/web/challenge", { code }));
}
for (const form of findAll("#paste", HTMLFormElement)) {
  onSubmit(form, () => openTable("/web/challenge/read", { text: new FormData(form).get("text") }));
}
