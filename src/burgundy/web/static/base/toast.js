/** Short messages that go by themselves, and are read out by a screen reader. */

import { find } from "./dom.js";
import { html, toElement } from "./html.js";

const SHORTEST_MS = 2500;
const MS_PER_CHARACTER = 90;

/** An open dialog covers the page and silences it, so it gets a shelf of its own. */
function shelf() {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  if (!dialog) return find("#toasts", HTMLElement);
  return (
    dialog.querySelector(".toasts") ??
    dialog.appendChild(toElement(html`<div class="toasts" role="alert"></div>`))
  );
}

/**
 * @param {string} text
 * @param {"info" | "error"} tone
 */
export function toast(text, tone = "info") {
  const message = toElement(html`<p class="toast ${tone}">${text}</p>`);
  shelf().replaceChildren(message);
  setTimeout(() => message.remove(), SHORTEST_MS + text.length * MS_PER_CHARACTER);
}
