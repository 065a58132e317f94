/** The controls that the score pad, My box, the new game's form and Ask the coach share. */

import { icon } from "../art/card.js";
import { html, live, nothing } from "../base/html.js";
import { say } from "../base/words.js";

/** @import {Content} from "../base/html.js" */

/**
 * @typedef {object} Counter
 * @property {string} look Its class, by which the page's stylesheet lays it out.
 * @property {string} path Which number it counts, such as `dice.ship.2`.
 * @property {string} name
 * @property {number} value
 * @property {number} [most]
 * @property {(by: number) => void} step
 */

/**
 * A number with its plus and minus. At a bound neither is truly disabled, so it keeps the focus.
 * @param {Counter} counter
 * @param {Content} face What is seen of the plus. Screen readers should get none of it.
 */
export function counter({ look, path, name, value, most = Infinity, step }, face) {
  /**
   * @param {"more" | "less"} way
   * @param {Content} content
   */
  function stepButton(way, content) {
    const [by, isAtBound] = way === "more" ? [1, value >= most] : [-1, value <= 0];
    return html`<button
      type="button"
      class="button ${way}"
      data-path=${path}
      data-by=${by}
      aria-disabled=${isAtBound}
      @click=${() => isAtBound || step(by)}
    >
      ${content}
      <span class="visually-hidden">${say(`base.counter.${way}`, { thing: name })}</span>
    </button>`;
  }
  return html`<div class=${look} role="group" aria-label=${name} data-count=${value}>
    ${stepButton("more", face)}
    <output>${value}</output>
    ${stepButton("less", icon("ui-minus"))}
  </div>`;
}

/**
 * @param {any} tree
 * @param {string} path
 */
export const valueAt = (tree, path) => path.split(".").reduce((part, key) => part?.[key], tree);

/**
 * A number that is not there yet is 0.
 * @param {unknown} tree
 * @param {string} path
 * @param {number} by
 */
export function stepAt(tree, path, by) {
  const lastDot = path.lastIndexOf(".");
  const owner = valueAt(tree, path.slice(0, lastDot));
  const key = path.slice(lastDot + 1);
  owner[key] = (owner[key] ?? 0) + by;
}

/**
 * @typedef {object} Field
 * @property {Content} label
 * @property {string} name
 * @property {unknown} value
 * @property {(value: string) => void} set
 * @property {string} [look] The label's class.
 * @property {string} [about]
 * @property {string} [placeholder]
 * @property {string} [list] The id of its suggestions.
 * @property {number} [length] The most characters.
 * @property {number} [most] Makes it a field for a number from 0 to this.
 * @property {boolean} [hasDigits]
 * @property {boolean} [isRequired]
 */

/**
 * A redraw writes to it only what differs, and so never ends a word that is being composed.
 * @param {Field} field
 */
export function textField({ label, name, value, set, look = "field", about, most, ...traits }) {
  return html`<label class=${look}>
    <span>${label}</span>
    <input
      class="input"
      autocomplete="off"
      id=${name}
      name=${name}
      type=${most ? "number" : "text"}
      min=${most ? 0 : nothing}
      max=${most ?? nothing}
      maxlength=${traits.length ?? nothing}
      inputmode=${most || traits.hasDigits ? "numeric" : nothing}
      placeholder=${traits.placeholder ?? nothing}
      list=${traits.list ?? nothing}
      ?required=${traits.isRequired}
      .value=${live(String(value ?? ""))}
      @input=${withValue(set)}
    >
    ${about ? html`<span class="muted">${about}</span>` : nothing}
  </label>`;
}

/**
 * @param {object} menu
 * @param {string} menu.name
 * @param {string} menu.label
 * @param {string[][]} menu.options Each value with its text.
 * @param {unknown} menu.value
 * @param {(value: string) => void} menu.set
 */
export function dropDown({ name, label, options, value, set }) {
  const entries = options.map(
    ([each, text]) =>
      html`<option value=${each} .selected=${live(each === value)}>${text}</option>`,
  );
  return html`<select class="input" name=${name} aria-label=${label} @change=${withValue(set)}>
    ${entries}
  </select>`;
}

/** @param {(value: string) => void} set */
function withValue(set) {
  return (/** @type {{target: {value: string}}} */ { target }) => set(target.value);
}

/**
 * Radio buttons, drawn as one bar.
 * @template {string | number} Value
 * @param {object} bar
 * @param {string} bar.name
 * @param {string} bar.label
 * @param {Value[]} bar.values
 * @param {Value | undefined} bar.chosen
 * @param {(value: Value) => string} bar.text
 * @param {(value: Value) => void} bar.choose
 */
export function segments({ name, label, values, chosen, text, choose }) {
  const segment = (/** @type {Value} */ value) =>
    html`<label>
      <input
        type="radio"
        name=${name}
        value=${value}
        .checked=${live(value === chosen)}
        @change=${() => choose(value)}
      >
      <span>${text(value)}</span>
    </label>`;
  return html`<div class="segments" role="radiogroup" aria-label=${label}>
    ${values.map(segment)}
  </div>`;
}

/**
 * Whether someone else at the table has this name too. Case and width make no difference.
 * @param {string} name
 * @param {string[]} names Everyone's.
 */
export function isSharedName(name, names) {
  const folded = (/** @type {string} */ text) => text.normalize("NFKC").trim().toLowerCase();
  return folded(name) !== "" && names.filter((each) => folded(each) === folded(name)).length > 1;
}

/**
 * Players are known by their names, so two who share one would win and lose as one person.
 * @param {string} name
 * @param {string[]} names
 */
export function sameNameQuestion(name, names) {
  if (!isSharedName(name, names)) return nothing;
  const question = say("base.same_player", { name: name.trim() });
  return html`<p class="notice" role="alert" data-same-name>${question}</p>`;
}

/**
 * 1, 2, and so on.
 * @param {number} last
 */
export const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
