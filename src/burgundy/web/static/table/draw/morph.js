/** Redrawing in place, so that focus, scrolling and a finger on its way down all survive. */

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
export function morphAttributes(shown, wanted) {
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

/**
 * @param {Node} shown
 * @param {Node} wanted
 */
function morph(shown, wanted) {
  if (shown === wanted || shown.isEqualNode(wanted)) return;
  if (shown instanceof Element && wanted instanceof Element) {
    morphAttributes(shown, wanted);
    morphChildren(shown, [...wanted.childNodes]);
  } else {
    shown.nodeValue = wanted.nodeValue;
  }
}

/**
 * Make an element's children look like the wanted nodes. A child is kept for the first wanted
 * node that has its tag and its `data-key`. Listeners are not copied: listen on an ancestor.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function morphChildren(parent, wanted) {
  const spare = [...parent.childNodes];
  const children = wanted.map((node) => {
    const index = spare.findIndex(
      (old) => old.nodeName === node.nodeName && keyOf(old) === keyOf(node),
    );
    if (index < 0) return node;
    const [kept] = spare.splice(index, 1);
    morph(kept, node);
    return kept;
  });
  for (const old of spare) old.remove();
  children.forEach((child, index) => {
    const occupant = parent.childNodes[index] ?? null;
    if (occupant !== child) parent.insertBefore(child, occupant);
  });
}
