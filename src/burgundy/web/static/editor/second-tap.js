/** When a tap brings something else under the finger, a double tap must not choose that too. */

import { DEAF_MS, SLIP_PIXELS } from "../base/double-tap.js";

/** @type {MouseEvent | null} */
let firstTap = null;

/** @param {MouseEvent} tap */
export function ignoreSecondTap(tap) {
  // A key makes a click too, with no detail.
  firstTap = tap.detail ? tap : null;
}

/** @param {MouseEvent} tap */
function onClick(tap) {
  const first = firstTap;
  firstTap = null;
  if (!first || tap.timeStamp - first.timeStamp > DEAF_MS) return;
  if (Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) > SLIP_PIXELS) return;
  tap.preventDefault();
  tap.stopImmediatePropagation();
}

window.addEventListener("click", onClick, { capture: true });
