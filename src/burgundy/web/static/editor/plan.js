/** What the page came with. */

import { pageData } from "../base/dom.js";

/** @type {import("../types.js").EditorPlan} */
export const plan = pageData("plan");
export const { choices } = plan;

export const AARON = "aaron";

/**
 * 1, 2, and so on.
 * @param {number} last
 */
export const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
