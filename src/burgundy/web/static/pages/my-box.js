/** My box: correct the numbers on the cards. This browser keeps the changes until they are saved. */

import { attempt, onFile, onSubmit } from "../base/actions.js";
import { confirmDialog } from "../base/dialog.js";
import { find } from "../base/dom.js";
import { postJson } from "../base/fetch.js";
import { render } from "../base/html.js";
import { say } from "../base/words.js";
import { Draft } from "./draft.js";
import { drawBox, plan } from "./my-box/draw.js";

/** @import {BoxForm} from "../types.js" */

/**
 * The numbers that are being corrected, and the corrections.
 * @type {{of: string | null, form: BoxForm | null}}
 */
const NO_DRAFT = { of: null, form: null };
/** The name that is offered follows the language, so a draft goes by the numbers alone. */
const NUMBERS_IN_USE = JSON.stringify({ ...plan.in_use, name: null });

const page = find("#my-box", HTMLFormElement);
const picker = find("#box-file", HTMLInputElement);
const forgetButton = find("#forget", HTMLElement);
const draft = new Draft("box-draft", NO_DRAFT, update);

const form = () => draft.value.form ?? plan.in_use;

/** Once other numbers are in use, every tab comes back with those. */
function update() {
  if (draft.value.of === NUMBERS_IN_USE) render(drawBox({ form: form(), change }), page);
  else reloadAtTheTop();
}

function reloadAtTheTop() {
  history.scrollRestoration = "manual";
  scrollTo(0, 0);
  location.reload();
}

/** @param {(form: BoxForm) => unknown} edit */
function change(edit) {
  find("#save-problem", HTMLElement).replaceChildren();
  draft.change((kept) => {
    if (kept.of !== NUMBERS_IN_USE) return;
    kept.form ??= structuredClone(plan.in_use);
    edit(kept.form);
  });
}

/**
 * Put other numbers in use. The promise never settles, so the control stays busy.
 * @param {string} route
 * @param {unknown} [numbers]
 */
async function use(route, numbers) {
  await postJson(route, numbers);
  draft.replace(NO_DRAFT);
  await new Promise(() => {});
}

async function forget() {
  const title = say("box.forget");
  const question = { title, text: say("box.forget.about"), yes: title, danger: true };
  if (await confirmDialog(question)) await use("/web/edition/forget");
}

/**
 * @param {HTMLElement} control
 * @param {() => Promise<unknown>} work
 */
function replaceNumbers(control, work) {
  const problem = find("#file-problem", HTMLElement);
  problem.replaceChildren();
  return attempt(control, work, (error) => problem.append(error.message));
}

onSubmit(page, () => use("/web/box", form()));
onFile(picker, (file) => replaceNumbers(picker, () => use("/web/edition", file)));
forgetButton.addEventListener("click", () => replaceNumbers(forgetButton, forget));

if (draft.value.of !== NUMBERS_IN_USE) draft.replace({ of: NUMBERS_IN_USE, form: null });
update();
