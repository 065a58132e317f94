/**
 * The one way to draw: a template over a state, by lit-html. A value always goes in as text.
 * `false` is text too, and a null attribute is an empty one: what is absent is `nothing`.
 */

import { Directive, directive, nothing, render } from "../vendor/lit.js";

export {
  guard,
  html,
  keyed,
  live,
  noChange,
  nothing,
  render,
  repeat,
  svg,
  unsafeHTML,
} from "../vendor/lit.js";

/** @import {ElementPart} from "../vendor/lit.js" */
/** @typedef {import("../vendor/lit.js").TemplateResult} Template */
/**
 * @typedef {object | string | number | null | undefined | typeof nothing} Content
 * A template, a directive, a node, a text, or a list of those. Never `false`.
 */

/**
 * Set an element's CSS variables: `<p ${variables({ share: 0.5 })}>` sets `--share`.
 * The security policy forbids the `style` attribute, which lit's own `styleMap` writes.
 */
export const variables = directive(
  class extends Directive {
    /** @param {Record<string, string | number>} _values */
    render(_values) {
      return nothing;
    }

    /**
     * @param {ElementPart} part
     * @param {[Record<string, string | number>]} values
     */
    update({ element }, [values]) {
      const { style } = /** @type {HTMLElement} */ (element);
      for (const [name, value] of Object.entries(values)) {
        style.setProperty(`--${name}`, String(value));
      }
      return nothing;
    }
  },
);

/**
 * The element of a template that is drawn only once, such as a toast or a card in flight.
 * @param {Template} template
 */
export function toElement(template) {
  const holder = document.createDocumentFragment();
  render(template, holder);
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}
