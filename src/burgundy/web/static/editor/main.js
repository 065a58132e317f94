/** Ask the coach: each tap changes the layout at once, and the server then says what it makes. */

import { attempt, openTable } from "../base/actions.js";
import { find } from "../base/dom.js";
import { RequestError } from "../base/fetch.js";
import { toast } from "../base/toast.js";
import { say } from "../base/words.js";
import { morphChildren } from "../table/draw/morph.js";
import { askCoach, dropAdvice } from "./advice.js";
import { afterTheTaps, reportOn } from "./checker.js";
import { Draft } from "./draft.js";
import { drawLayout } from "./draw/layout.js";
import { EDITS } from "./edits.js";
import { pickCard } from "./picker.js";
import { plan } from "./plan.js";
import { ignoreSecondTap } from "./second-tap.js";
import { onPaste, showLink, showText } from "./sharing.js";

/** @import {Layout, WrittenPosition} from "../types.js" */

const stage = find("#layout", HTMLElement);
const undo = find("#undo", HTMLElement);
const told = find("#told", HTMLElement);
const lineProblem = find("#line-problem", HTMLElement);
const draft = new Draft();
let { report } = plan;
/** Until a position is wanted, an unfinished layout is no fault. */
let isWanted = false;

function draw() {
  const fault = report.fault?.is_unfinished && !isWanted ? null : report.fault;
  morphChildren(stage, drawLayout({ layout: draft.layout, report, fault }));
  undo.setAttribute("aria-disabled", String(!draft.canUndo));
}

/** Gives the report, unless the line is bad or the layout has changed meanwhile. */
async function check() {
  const { layout } = draft;
  try {
    const fresh = await reportOn(layout);
    if (layout !== draft.layout) return null;
    report = fresh;
    isWanted &&= report.position === null;
    lineProblem.textContent = "";
    stage.toggleAttribute("data-checked", true);
    draw();
    return report;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    lineProblem.textContent = say("editor.not_checked", { cause: error.message });
    return null;
  }
}

/** @param {() => void} change */
function after(change) {
  const before = draft.layout;
  change();
  if (draft.layout === before) return;
  find("#problem", HTMLElement).replaceChildren();
  stage.removeAttribute("data-checked");
  dropAdvice();
  draw();
  afterTheTaps(check);
}

/** @param {Layout} layout */
function layOut(layout) {
  const before = draft.layout;
  isWanted = false;
  after(() => draft.replace(layout));
  if (draft.layout !== before && before !== plan.empty) toast(say("editor.replaced"));
}

/** @param {MouseEvent} event */
function onTap(event) {
  const control = event.target instanceof Element && event.target.closest("[data-edit]");
  if (!(control instanceof HTMLElement) || control.matches("[aria-disabled=true]")) return;
  const { edit = "", owner = "", part = "", value = "", picks } = control.dataset;
  /** @param {string} chosen */
  const apply = (chosen) =>
    after(() => draft.change((layout) => EDITS[edit](layout, { owner, part, value: chosen })));
  if (control.matches(".tile")) ignoreSecondTap(event);
  if (picks) return pickCard(picks, report.box.cards, apply);
  const tally = control.closest(".tally");
  apply(value);
  if (tally) told.textContent = tally.getAttribute("aria-label");
}

/**
 * A button that needs a sound position. Without one, it leads to the fault.
 * @param {string} selector
 * @param {(position: WrittenPosition) => unknown} use
 */
function onPosition(selector, use) {
  const button = find(selector, HTMLElement);
  const work = async () => {
    isWanted = true;
    const checked = await check();
    if (checked?.position) return use(checked.position);
    const notice = checked && find(".fault", HTMLElement, stage);
    notice?.focus({ preventScroll: true });
    notice?.scrollIntoView({ block: "center" });
  };
  button.addEventListener("click", () => attempt(button, work));
}

/** The address would bring the opened position back at each reload, over all later taps. */
function forgetWhatWasOpened() {
  const address = new URL(location.href);
  for (const name of ["p", "table", "move", "seat"]) address.searchParams.delete(name);
  history.replaceState(null, "", address);
}

stage.addEventListener("click", onTap);
undo.addEventListener("click", () => after(() => draft.undo()));
find("#clear", HTMLElement).addEventListener("click", () => layOut(plan.empty));
onPaste(layOut);
onPosition("#ask", (position) => askCoach(position, draft.layout));
onPosition("#play-on", ({ text }) => openTable("/web/position/play", { text }));
onPosition("#send", showLink);
onPosition("#show-text", showText);
window.addEventListener("online", check);

if (plan.opened) {
  layOut(plan.opened);
  forgetWhatWasOpened();
}
draw();
check();
