/** What a page keeps in this browser until it is saved. Every tab shows and changes the same one. */

import { recall, remember } from "../base/storage.js";

/** A tab that slept, or was kept for Back, has missed the `storage` events of that time. */
const OCCASIONS_TO_CATCH_UP = ["storage", "visibilitychange", "pageshow"];

/** @template Value */
export class Draft {
  #key;
  #first;
  #onChange;

  /**
   * @param {string} key
   * @param {Value} first What it is until something is kept.
   * @param {() => unknown} onChange Is called after a change, here or in another tab.
   */
  constructor(key, first, onChange) {
    this.#key = key;
    this.#first = first;
    this.#onChange = onChange;
    /** Each change makes a new one, so it can be told from earlier ones by identity. */
    this.value = this.#latest();
    for (const occasion of OCCASIONS_TO_CATCH_UP) {
      window.addEventListener(occasion, () => this.#catchUp());
    }
  }

  /** @param {(value: Value) => unknown} edit It is given what is kept now, not what was shown. */
  change(edit) {
    const value = this.#latest();
    edit(value);
    this.replace(value);
  }

  /** @param {Value} value */
  replace(value) {
    remember(this.#key, value);
    this.#catchUp();
  }

  /** @returns {Value} */
  #latest() {
    return recall(this.#key, structuredClone(this.#first));
  }

  #catchUp() {
    const latest = this.#latest();
    if (isSame(latest, this.value)) return;
    this.value = latest;
    this.#onChange();
  }
}

/**
 * Whether two pieces of data would be kept alike.
 * @param {unknown} one
 * @param {unknown} other
 */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
