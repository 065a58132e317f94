/** A hint: first a nudge, then the best way to finish the turn, pointed out step by step. */

import { icon } from "../../art/card.js";
import { html, live, nothing } from "../../base/html.js";
import { say } from "../../base/words.js";
import { closeButton } from "./controls.js";

/** @import {Advice} from "../../types.js" */
/** @typedef {Advice & {done: number}} Hint */

/** @type {WeakSet<Advice["steps"]>} Those that the player has asked to see. */
const revealed = new WeakSet();

/**
 * The hint after a move: one step on, or none if the player went another way or is through.
 * @param {Hint | null} hint
 * @param {string} move
 * @returns {Hint | null}
 */
export function followed(hint, move) {
  if (hint?.steps[hint.done].move !== move || hint.done + 1 === hint.steps.length) return null;
  return { ...hint, done: hint.done + 1 };
}

/**
 * The hint as it is shown. Picking its hand card is a step, and picking the other is no detour yet.
 * @param {Hint | null} hint
 * @param {import("../scene.js").Picked | null} picked
 */
export function afterPicking(hint, picked) {
  return (picked && followed(hint, picked.move)) ?? hint;
}

/** @param {Hint} hint */
function advice({ steps, done, nudge, reasons, gain }) {
  /** @param {{currentTarget: HTMLElement}} event */
  function reveal({ currentTarget: summary }) {
    revealed.add(steps);
    // The nudge goes away, and would take the focus with it.
    summary.parentElement?.parentElement?.focus();
  }
  const items = steps.map(
    ({ label }, index) =>
      html`<li ?data-done=${index < done} aria-current=${index === done ? "step" : nothing}>${label}</li>`,
  );
  return html`<div tabindex="0">
    <details ?open=${live(revealed.has(steps) || done >= nudge.steps)}>
      <summary @click=${reveal}><span>${nudge.text}</span><b>${nudge.show}</b></summary>
      <ol>${items}</ol>
      <p>${[...reasons, gain].map((line) => html`<span>${line}</span>`)}</p>
    </details>
  </div>`;
}

/**
 * @param {Hint | null} hint
 * @param {boolean} thinking
 */
export function hintPanel(hint, thinking) {
  if (thinking) {
    return html`<div class="hint">${icon("ui-hint")}<p>${say("table.hint.thinking")}</p></div>`;
  }
  if (!hint) return nothing;
  return html`<div class="hint" data-hint>
    ${icon("ui-hint")}${advice(hint)}${closeButton("close-hint")}
  </div>`;
}
