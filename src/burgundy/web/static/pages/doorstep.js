/** The question before somebody else's table. Once it is answered, this address shows the table. */

import { attempt } from "../base/actions.js";
import { findAll } from "../base/dom.js";
import { postJson } from "../base/fetch.js";

for (const answer of findAll("[data-enter]", HTMLButtonElement)) {
  const enter = async () => {
    await postJson(answer.dataset.enter ?? "");
    location.reload();
  };
  answer.addEventListener("click", () => attempt(answer, enter));
}
