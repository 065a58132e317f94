/** What was typed into a form, kept through a switch of language or a look at another page. */

import { recall, remember } from "../base/storage.js";

const KEY = "form-draft";
const KEPT_MS = 30 * 60 * 1000;

/** @typedef {{page: string, until: number, fields: Record<string, string | boolean>}} Draft */

function thisPage() {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  return address.pathname + address.search;
}

export class FormDraft {
  /** @type {Draft["fields"]} */
  #fields = {};

  /**
   * Put back what was typed, and keep track from now on.
   * @param {HTMLFormElement} form
   */
  constructor(form) {
    const kept = /** @type {Draft | null} */ (recall(KEY, null));
    if (kept?.page === thisPage() && kept.until > Date.now()) this.#fields = kept.fields;
    for (const [name, value] of Object.entries(this.#fields)) restore(form, name, value);
    form.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) {
        this.note(target);
      }
    });
  }

  /**
   * Whether the player has changed a field.
   * @param {string} name
   */
  has(name) {
    return name in this.#fields;
  }

  /** @param {HTMLInputElement | HTMLSelectElement} field */
  note(field) {
    if (!field.name) return;
    const isSwitch = field instanceof HTMLInputElement && field.type === "checkbox";
    this.#fields[field.name] = isSwitch ? field.checked : field.value;
    remember(KEY, { page: thisPage(), until: Date.now() + KEPT_MS, fields: this.#fields });
  }

  discard() {
    remember(KEY, null);
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {string | boolean} value
 */
function restore(form, name, value) {
  const field = form.elements.namedItem(name);
  if (!field) return;
  Object.assign(field, typeof value === "boolean" ? { checked: value } : { value });
  if (value && field instanceof Element) field.closest("details")?.setAttribute("open", "");
}
