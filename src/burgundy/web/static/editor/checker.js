/** Asks the server about a layout, once for each, and after a run of taps only about the last. */

import { postJson } from "../base/fetch.js";

/** @import {Layout, Report} from "../types.js" */

const PAUSE_MS = 120;

/** @type {WeakMap<Layout, Promise<Report>>} */
const reports = new WeakMap();
let timer = 0;

/** @param {Layout} layout */
export function reportOn(layout) {
  const report = reports.get(layout) ?? postJson("/web/position/check", layout);
  reports.set(layout, report);
  report.catch(() => reports.delete(layout));
  return report;
}

/** @param {() => void} check */
export function afterTheTaps(check) {
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE_MS);
}
