/** Buttons that scripts make. */

import { icon } from "../art/card.js";
import { element } from "./dom.js";

/**
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(picture, label, action) {
  const control = element("button", { type: "button", class: "button" }, icon(picture), label);
  control.addEventListener("click", action);
  return control;
}
