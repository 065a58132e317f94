/** Short messages that go by themselves, and are read out by a screen reader. */

import { element, find } from "./dom.js";

const SHORTEST_MS = 2500;
const MS_PER_CHARACTER = 90;

/** An open dialog covers the page and silences it, so it gets a shelf of its own. */
function shelf() {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  if (!dialog) return find("#toasts", HTMLElement);
  return (
    dialog.querySelector(".toasts") ??
    dialog.appendChild(element("div", { class: "toasts", role: "alert" }))
  );
}

/**
 * @param {string} text
 * @param {"info" | "error"} tone
 */
export function toast(text, tone = "info") {
  const message = element("p", { class: `toast ${tone}` }, text);
  shelf().replaceChildren(message);
  setTimeout(() => message.remove(), SHORTEST_MS + text.length * MS_PER_CHARACTER);
}
