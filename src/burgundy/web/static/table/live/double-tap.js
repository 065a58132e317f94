/** A control that has just come under the finger ignores it, so a double tap does one thing. */

import { findAll } from "../../base/dom.js";
import { DEAF_MS, SLIP_PIXELS } from "../../base/double-tap.js";

/** Undo is meant to be tapped again and again. */
const GUARDED =
  "#table :is([data-move], [data-opens], [data-picked], .prompt [data-command], .cover button), :is(#result, #verdict) :is(a, button, summary)";

/** @type {{x: number, y: number, beside: Map<Element, string>} | null} */
let finger = null;
let deafUntil = 0;
let timer = 0;

/** @param {HTMLElement} control */
const purposeOf = ({ dataset }) => dataset.move ?? dataset.opens ?? dataset.command ?? "";

/** @param {{x: number, y: number}} point */
function controlsNear({ x, y }) {
  return findAll(GUARDED, HTMLElement).filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) <= SLIP_PIXELS;
  });
}

function listenAgain() {
  for (const control of findAll("[data-deaf]", HTMLElement)) {
    control.removeAttribute("data-deaf");
    control.removeAttribute("aria-disabled");
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target, clientX: x, clientY: y, detail: isPointer } = event;
  if (!(target instanceof Element)) return;
  if (isPointer && target.closest("[data-deaf]")) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const covered = target.closest(".moment, dialog") !== null;
  const others = isPointer && !covered ? controlsNear({ x, y }) : [];
  const beside = others.filter((control) => !control.contains(target));
  finger = isPointer ? { x, y, beside: new Map(beside.map((one) => [one, purposeOf(one)])) } : null;
  deafUntil = 0;
  listenAgain();
}

/**
 * Call after each drawing.
 * @param {boolean} answersTap Whether the last tap brought it about.
 */
export function guardFinger(answersTap) {
  if (answersTap) deafUntil = performance.now() + DEAF_MS;
  const left = deafUntil - performance.now();
  if (!finger || left <= 0) return;
  for (const control of controlsNear(finger)) {
    if (finger.beside.get(control) === purposeOf(control)) continue;
    control.toggleAttribute("data-deaf", true);
    control.setAttribute("aria-disabled", "true");
  }
  clearTimeout(timer);
  timer = setTimeout(listenAgain, left);
}

window.addEventListener("click", onClick, { capture: true });
