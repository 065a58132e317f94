/** Asking the coach, and showing the answer. It goes as soon as the layout changes. */

import { actionCard, icon } from "../art/card.js";
import { find } from "../base/dom.js";
import { followJob, RequestError } from "../base/fetch.js";
import { html, nothing, render } from "../base/html.js";
import { say } from "../base/words.js";

/** @import {Content} from "../base/html.js" */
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
  show(thinking(0));
  const showProgress = (/** @type {number} */ share) => render(thinking(share), shelf);
  try {
    const asked = { body: { text }, signal };
    const advice = await followJob("/web/position/advice", showProgress, asked);
    if (!signal.aborted) showAdvice(advice, layout);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (!signal.aborted) show(html`<p class="notice error" role="alert">${error.message}</p>`);
  }
}

/** @param {Content} content */
function show(content) {
  render(content, shelf);
  answer.hidden = false;
  answer.focus({ preventScroll: true });
  answer.scrollIntoView({ block: "start" });
}

/** @param {number} progress */
const thinking = (progress) => html`
  <p id="thinking">${say("editor.advice.thinking")}</p>
  <progress value=${progress} aria-labelledby="thinking"></progress>`;

/**
 * @param {Analysis} advice
 * @param {Layout} layout
 */
function showAdvice({ lines, note }, layout) {
  const best = lines[0]?.steps;
  find("#told", HTMLElement).textContent = best?.map(({ label }) => label).join(" ") ?? note;
  if (!best) return show(html`<p>${note}</p>`);
  const isGuess = best.some(({ pile }) => pile && layout.piles[pile].tops.includes(null));
  show(html`
    ${isGuess ? html`<p class="notice">${say("editor.advice.tops_guessed")}</p>` : nothing}
    <ol class="lines">${lines.map(drawLine)}</ol>
    <p class="muted">${note}</p>`);
}

/**
 * @param {Suggestion} line
 * @param {number} place
 */
function drawLine({ steps, reasons, figures }, place) {
  const title = place ? say("editor.advice.other", { rank: place + 1 }) : say("editor.advice.best");
  const why = reasons.map((reason) => html`<li>${reason}</li>`);
  const numbers = figures.map(
    ({ name, value, range }) =>
      html`<div><dt>${name}</dt><dd><b>${value}</b> <small>${range}</small></dd></div>`,
  );
  return html`<li class="line flow">
    <h3>${title}</h3>
    <ol class="steps">${steps.map(drawStep)}</ol>
    ${why.length > 0 ? html`<ul class="reasons">${why}</ul>` : nothing}
    <dl class="figures">${numbers}</dl>
  </li>`;
}

/** @param {Suggestion["steps"][number]} step */
function drawStep({ move, label, die, card }) {
  const [verb] = move.split(" ");
  const picture = card
    ? actionCard(card, { variant: "chip" })
    : icon(die ? `die-${die}` : VERB_PICTURES[verb]);
  return html`<li data-step=${move}>${picture}${label}</li>`;
}
