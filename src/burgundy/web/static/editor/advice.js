/** Asking the coach, and showing the answer. It goes as soon as the layout changes. */

import { cardElement, icon } from "../art/old-card.js";
import { element, find } from "../base/dom.js";
import { followJob, RequestError } from "../base/fetch.js";
import { say } from "../base/words.js";

/** @import {Analysis, Layout, Suggestion, WrittenPosition} from "../types.js" */

/** @type {Record<string, string>} */
const VERB_PICTURES = {
  buy: "action-buy",
  sell: "action-sell",
  workers: "worker",
  silver: "silver",
  convert: "action-convert",
  bonus: "round-bonus",
  good: "goods",
  animal: "animals",
  skip: "ui-right",
  end: "ui-check",
};

const answer = find("#answer", HTMLElement);
const shelf = find("#advice", HTMLElement);
let asking = new AbortController();

export function dropAdvice() {
  asking.abort();
  answer.hidden = true;
}

/**
 * @param {WrittenPosition} position
 * @param {Layout} layout
 */
export async function askCoach({ text }, layout) {
  asking = new AbortController();
  const { signal } = asking;
  const progress = element("progress", { max: 1, value: 0, "aria-labelledby": "thinking" });
  show(element("p", { id: "thinking" }, say("editor.advice.thinking")), progress);
  const showProgress = (/** @type {number} */ share) => {
    progress.value = share;
  };
  try {
    const advice = await followJob("/web/position/advice", showProgress, {
      body: { text },
      signal,
    });
    if (!signal.aborted) show(...drawAdvice(advice, layout));
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (!signal.aborted)
      show(element("p", { class: "notice error", role: "alert" }, error.message));
  }
}

/** @param {HTMLElement[]} content */
function show(...content) {
  shelf.replaceChildren(...content);
  answer.hidden = false;
  answer.focus({ preventScroll: true });
  answer.scrollIntoView({ block: "start" });
}

/**
 * @param {Analysis} advice
 * @param {Layout} layout
 */
function drawAdvice({ lines, note }, layout) {
  find("#told", HTMLElement).textContent =
    lines[0]?.steps.map(({ label }) => label).join(" ") ?? note;
  if (lines.length === 0) return [element("p", {}, note)];
  const isGuess = lines[0].steps.some(({ pile }) => pile && layout.piles[pile].tops.includes(null));
  return [
    ...(isGuess ? [element("p", { class: "notice" }, say("editor.advice.tops_guessed"))] : []),
    element("ol", { class: "lines" }, ...lines.map(drawLine)),
    element("p", { class: "muted" }, note),
  ];
}

/**
 * @param {Suggestion} line
 * @param {number} place
 */
function drawLine({ steps, reasons, figures }, place) {
  const title = place ? say("editor.advice.other", { rank: place + 1 }) : say("editor.advice.best");
  return element(
    "li",
    { class: "line flow" },
    element("h3", {}, title),
    element("ol", { class: "steps" }, ...steps.map(drawStep)),
    reasons.length > 0 &&
      element("ul", { class: "reasons" }, ...reasons.map((reason) => element("li", {}, reason))),
    element("dl", { class: "figures" }, ...figures.map(drawFigure)),
  );
}

/** @param {Suggestion["steps"][number]} step */
function drawStep({ move, label, die, card }) {
  const [verb] = move.split(" ");
  const picture = card
    ? cardElement(card, { variant: "chip" })
    : icon(die ? `die-${die}` : VERB_PICTURES[verb]);
  return element("li", { "data-step": move }, picture, label);
}

/** @param {Suggestion["figures"][number]} figure */
function drawFigure({ name, value, range }) {
  const number = element("dd", {}, element("b", {}, value), " ", element("small", {}, range));
  return element("div", {}, element("dt", {}, name), number);
}
