/** Importing a record. A refused one stays in the box, with its faulty line marked. */

import { attempt, leaveFor, onFile, onSubmit } from "../base/actions.js";
import { find } from "../base/dom.js";
import { postJson, RequestError } from "../base/fetch.js";
import { NumberedBox } from "./numbered-box.js";

const form = find("#import", HTMLFormElement);
const box = new NumberedBox(find(".numbered-box", HTMLElement));
const file = find("#record-file", HTMLInputElement);
const problem = find("#problem", HTMLElement);

/** @param {Blob} record Sent as bytes: the server knows the encodings that editors save. */
async function send(record) {
  try {
    const { url } = await postJson("/web/import", record);
    await leaveFor(url);
  } catch (error) {
    if (error instanceof RequestError && error.body?.text) {
      box.text = error.body.text;
      if (error.params.line) box.showFault(error.params.line);
    }
    throw error;
  }
}

/** @param {RequestError} error */
function showRefusal(error) {
  problem.textContent = error.message;
  problem.scrollIntoView({ block: "center" });
}

onSubmit(form, () => send(new Blob([box.text])));
onFile(file, (content) => {
  problem.replaceChildren();
  return attempt(file, () => send(content), showRefusal);
});
