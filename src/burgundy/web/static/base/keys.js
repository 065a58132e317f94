/** Keys that belong to an input method, such as Zhuyin, must submit nothing and fire no shortcut. */

// Safari ends the composition before the keydown of its Enter, and marks it with this code alone.
const INPUT_METHOD_KEY = 229;

/** @param {KeyboardEvent} event */
export function isComposing(event) {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY;
}

/**
 * Whether a key may act as a shortcut: it is not typed into a field, a dialog or with a modifier.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  if (isComposing(event) || event.ctrlKey || event.metaKey || event.altKey) return false;
  const target = event.target;
  return !(target instanceof Element && target.closest("input, textarea, select, dialog"));
}

/**
 * The Latin letter or digit that a key stands for: what it types, or else what is at its place on
 * an American keyboard, as on a Russian or French one.
 * @param {KeyboardEvent} event
 */
export function shortcutKey({ key, code, shiftKey }) {
  const byPlace = /^[a-z\d]$/i.test(key) || shiftKey ? null : /^(?:Key|Digit)(.)$/.exec(code);
  return (byPlace?.[1] ?? key).toLowerCase();
}

/** Keep an Enter that picks a character from reaching any form or handler on the page. */
export function guardComposition() {
  const guard = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || !isComposing(event)) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  window.addEventListener("keydown", guard, { capture: true });
}
