/** Which of the table's controls a second tap must not reach. */

import { guardFinger as guard } from "../../base/double-tap.js";

/** Undo is meant to be tapped again and again. */
const GUARDED =
  "#table :is([data-move], [data-opens], [data-picked], .prompt [data-command], .cover button), :is(#result, #verdict) :is(a, button, summary)";

/** @param {boolean} answersTap */
export const guardFinger = (answersTap) => guard(GUARDED, answersTap);
