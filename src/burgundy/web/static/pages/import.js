/** Importing a record. A refused one stays in the box, with its faulty line selected. */

import { find } from "../base/dom.js";
import { postJson, RequestError } from "../base/fetch.js";
import { attempt, leaveFor, onFile, onSubmit } from "./actions.js";

const form = find("#import", HTMLFormElement);
const box = find("#record", HTMLTextAreaElement);
const file = find("#record-file", HTMLInputElement);
const problem = find("#problem", HTMLElement);

/** @param {number} line Counted from 1. */
function selectLine(line) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  box.focus({ preventScroll: true });
  box.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  box.scrollTop = (box.scrollHeight * line) / lines.length - box.clientHeight / 2;
}

/** @param {Blob} record Sent as bytes: the server knows the encodings that editors save. */
async function send(record) {
  try {
    const { url } = await postJson("/web/import", record);
    await leaveFor(url);
  } catch (error) {
    if (error instanceof RequestError) {
      if (error.body?.text) box.value = error.body.text;
      if (error.params.line) selectLine(error.params.line);
    }
    throw error;
  }
}

onSubmit(form, () => send(new Blob([box.value])));
onFile(file, (content) => {
  problem.replaceChildren();
  const showRefusal = (/** @type {RequestError} */ error) => problem.append(error.message);
  return attempt(file, () => send(content), showRefusal);
});
