/** A hint: first a nudge, then the best way to finish the turn, pointed out step by step. */

import { icon } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { commandButton } from "./controls.js";

/** @import {Advice} from "../../types.js" */
/** @typedef {Advice & {done: number}} Hint */

/** @type {WeakSet<Advice["steps"]>} Those that the player has asked to see. */
const revealed = new WeakSet();
/** @type {Hint | null} */
let drawn = null;

document.addEventListener("click", ({ target }) => {
  const summary = target instanceof Element && target.closest(".hint summary");
  if (!(summary && drawn)) return;
  revealed.add(drawn.steps);
  // The nudge goes away, and would take the focus with it.
  summary.parentElement?.parentElement?.focus();
});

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

/**
 * @param {Hint | null} hint
 * @param {boolean} thinking
 * @returns {HTMLElement[]}
 */
export function hintPanel(hint, thinking) {
  const panel = (/** @type {Node[]} */ ...parts) =>
    element("div", { class: "hint", "data-hint": !thinking }, icon("ui-hint"), ...parts);
  if (thinking) return [panel(element("p", {}, say("table.hint.thinking")))];
  drawn = hint;
  if (!hint) return [];
  const steps = hint.steps.map(({ label }, index) => {
    const attributes = {
      "data-done": index < hint.done,
      "aria-current": index === hint.done && "step",
    };
    return element("li", attributes, label);
  });
  const why = element(
    "p",
    {},
    ...[...hint.reasons, hint.gain].map((line) => element("span", {}, line)),
  );
  const { nudge } = hint;
  const advice = element(
    "details",
    { open: revealed.has(hint.steps) || hint.done >= nudge.steps },
    element("summary", {}, element("span", {}, nudge.text), element("b", {}, nudge.show)),
    element("ol", {}, ...steps),
    why,
  );
  const close = { class: "button quiet", "aria-label": say("base.close") };
  return [
    panel(
      element("div", { tabindex: 0 }, advice),
      commandButton("close-hint", close, icon("ui-close")),
    ),
  ];
}
