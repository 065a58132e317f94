/** Plus and minus for the numbers in a tree of data. A path such as `dice.ship.2` names one. */

import { element } from "../base/dom.js";

/** @import {Child} from "../base/dom.js" */

/**
 * @typedef {object} Counter
 * @property {string} path
 * @property {number} value
 * @property {number} most
 */

/**
 * @param {any} tree
 * @param {string} path
 */
export const valueAt = (tree, path) => path.split(".").reduce((part, key) => part?.[key], tree);

/**
 * At its bound it is not truly disabled, so that it keeps the keyboard's focus.
 * @param {Counter} counter
 * @param {1 | -1} by
 * @param {string} label
 * @param {Child[]} content What is seen of it. Screen readers should get only the label.
 */
export function stepButton({ path, value, most }, by, label, ...content) {
  const attributes = {
    type: "button",
    class: "button",
    "data-path": path,
    "data-by": by,
    "aria-disabled": String(by > 0 ? value >= most : value <= 0),
  };
  const spoken = element("span", { class: "visually-hidden" }, label);
  return element("button", attributes, ...content, spoken);
}

/**
 * Handle taps on the buttons inside a part of the page, which may be redrawn.
 * @param {HTMLElement} place
 * @param {string} selector
 * @param {(data: DOMStringMap) => void} handle
 */
export function onTap(place, selector, handle) {
  place.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest(selector);
    if (button instanceof HTMLElement && button.getAttribute("aria-disabled") !== "true") {
      handle(button.dataset);
    }
  });
}

/**
 * Do what a `stepButton` asks for. A number that is not there yet is 0.
 * @param {any} tree
 * @param {DOMStringMap} data
 */
export function step(tree, { path = "", by }) {
  const lastDot = path.lastIndexOf(".");
  const [owner, key] = [valueAt(tree, path.slice(0, lastDot)), path.slice(lastDot + 1)];
  owner[key] = (owner[key] ?? 0) + Number(by);
}
