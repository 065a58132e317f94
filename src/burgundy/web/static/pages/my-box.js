/** My box: correct the numbers on the cards. This browser keeps the changes until they are saved. */

import { attempt, onFile, onSubmit } from "../base/actions.js";
import { confirmDialog } from "../base/dialog.js";
import { find, findAll } from "../base/dom.js";
import { postJson } from "../base/fetch.js";
import { recall, remember } from "../base/storage.js";
import { say } from "../base/words.js";
import { morphChildren } from "../table/draw/morph.js";
import { onTap, step } from "./counters.js";
import { dice, goods, openFolds, plan, rounds, triples } from "./my-box/draw.js";

/** @import {Form} from "./my-box/draw.js" */

const DRAFT = "box-draft";

const page = find("#my-box", HTMLFormElement);
const nameField = find("#box-name", HTMLInputElement);
const saveButton = find("#save", HTMLButtonElement);
const problem = find("#file-problem", HTMLElement);

/** The name that is offered follows the language, so a draft goes by the numbers alone. */
const numbersInUse = JSON.stringify({ ...plan.in_use, name: null });
const draft = /** @type {{of: string, form: Form} | null} */ (recall(DRAFT, null));
const form = draft?.of === numbersInUse ? draft.form : structuredClone(plan.in_use);

function draw() {
  // A fold's own event comes too late for a quick second tap.
  for (const fold of findAll("details", HTMLDetailsElement, page)) {
    openFolds[fold.open ? "add" : "delete"](fold.dataset.key ?? "");
  }
  for (const [id, part] of Object.entries({ triples, rounds, goods, dice })) {
    morphChildren(find(`#${id}`, HTMLElement), part(form));
  }
  const isSaved = plan.has_own && JSON.stringify(form) === JSON.stringify(plan.in_use);
  saveButton.textContent = say(isSaved ? "box.saved" : "box.save");
  saveButton.classList.toggle("primary", !isSaved);
}

function changed() {
  remember(DRAFT, { of: numbersInUse, form });
  find("#save-problem", HTMLElement).replaceChildren();
  draw();
}

/** The page comes back with the numbers that are now in use. The promise never settles. */
function startAfresh() {
  remember(DRAFT, null);
  history.scrollRestoration = "manual";
  scrollTo(0, 0);
  location.reload();
  return new Promise(() => {});
}

/**
 * @param {HTMLElement} control
 * @param {() => Promise<unknown>} work
 */
function replaceNumbers(control, work) {
  problem.replaceChildren();
  return attempt(control, work, (error) => problem.append(error.message));
}

async function forget() {
  const [title, text] = [say("box.forget"), say("box.forget.about")];
  if (!(await confirmDialog({ title, text, yes: title, danger: true }))) return;
  await postJson("/web/edition/forget");
  await startAfresh();
}

onTap(page, "[data-by]", (data) => {
  step(form, data);
  changed();
});
onTap(page, "[data-add-to]", ({ addTo = "" }) => {
  form.rounds[addTo].others.push(Object.fromEntries(plan.terms.map((term) => [term, 0])));
  changed();
});
onTap(page, "[data-remove]", ({ round = "", remove }) => {
  form.rounds[round].others.splice(Number(remove), 1);
  changed();
  find(`[data-add-to="${round}"]`, HTMLElement).focus();
});
nameField.addEventListener("input", () => {
  form.name = nameField.value;
  changed();
});
onSubmit(page, () => postJson("/web/box", form).then(startAfresh));
const picker = find("#box-file", HTMLInputElement);
onFile(picker, (file) =>
  replaceNumbers(picker, () => postJson("/web/edition", file).then(startAfresh)),
);
const forgetButton = find("#forget", HTMLElement);
forgetButton.addEventListener("click", () => replaceNumbers(forgetButton, forget));

nameField.value = form.name;
draw();
