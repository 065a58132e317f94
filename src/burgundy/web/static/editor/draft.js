/** The layout and those before it. They are kept in this browser, so a reload loses nothing. */

import { recall, remember } from "../base/storage.js";
import { plan } from "./plan.js";

/** @import {Layout} from "../types.js" */

const KEY = "position-layouts";
const MOST_KEPT = 60;

export class Draft {
  /** @type {Layout[]} */
  #layouts = recall(KEY, [plan.empty]);

  /** A change makes a new one, so it can be told from earlier ones by identity. */
  get layout() {
    return this.#layouts[this.#layouts.length - 1];
  }

  get canUndo() {
    return this.#layouts.length > 1;
  }

  /** @param {Layout} layout */
  replace(layout) {
    if (JSON.stringify(layout) === JSON.stringify(this.layout)) return;
    this.#keep([...this.#layouts, layout].slice(-MOST_KEPT));
  }

  /** @param {(layout: Layout) => void} edit */
  change(edit) {
    const layout = structuredClone(this.layout);
    edit(layout);
    this.replace(layout);
  }

  undo() {
    if (this.canUndo) this.#keep(this.#layouts.slice(0, -1));
  }

  /** @param {Layout[]} layouts */
  #keep(layouts) {
    this.#layouts = layouts;
    remember(KEY, layouts);
  }
}
