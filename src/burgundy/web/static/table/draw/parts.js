/** The table's parts. One is drawn again only if what it shows has changed. */

import { element } from "../../base/dom.js";
import { morphAttributes, morphChildren } from "./morph.js";

/** @import {Attributes} from "../../base/dom.js" */

export class Parts {
  #table = element("div");
  /** @type {Map<string, unknown>} */
  #shown = new Map();
  /** @type {Set<string>} */
  #folded = new Set();

  /** @param {HTMLElement} container */
  constructor(container) {
    container.replaceChildren(this.#table);
  }

  /**
   * @param {string} name The part's area.
   * @param {unknown} contents Is the same value whenever the part would look the same.
   * @param {() => HTMLElement} draw
   */
  kept(name, contents, draw) {
    const old = this.#shown.get(name) === contents && this.#find(name);
    this.#shown.set(name, contents);
    return old || draw();
  }

  /**
   * @param {Attributes} attributes
   * @param {(Node | null)[]} parts
   */
  show(attributes, parts) {
    morphAttributes(this.#table, element("div", attributes));
    morphChildren(
      this.#table,
      parts.flatMap((part) => part ?? []),
    );
  }

  /**
   * Note whether the layout has room for a part.
   * @param {string} name
   * @returns {boolean} Whether it has just come into sight.
   */
  measure(name) {
    if (this.#find(name)?.clientWidth) return this.#folded.delete(name);
    this.#folded.add(name);
    return false;
  }

  /** @param {string} name */
  isFoldedAway(name) {
    return this.#folded.has(name);
  }

  /** @param {string} name */
  #find(name) {
    return this.#table.querySelector(`:scope > [data-area=${name}]`);
  }
}
