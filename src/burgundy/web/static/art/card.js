// Cards and icons, drawn from the sprite. templates/art/macros.html makes the same markup.

const SVG = "http://www.w3.org/2000/svg";
const SPRITE = new URL("sprite.svg", import.meta.url).pathname;

/** These faces are kinds of their own; every other face is a building. */
const KIND_FACES = ["castle", "mine", "cloister", "knowledge", "ship", "pasture"];

/**
 * @typedef {object} CardOptions
 * @property {number} [worth] What a triple of the card's kind scores in this edition.
 * @property {"full" | "hand" | "chip"} [variant] A hand card stresses its die; a chip is tiny.
 * @property {string} [name] A title, for large cards.
 * @property {string} [label] What a screen reader says.
 * @property {"span" | "button"} [tag]
 */

/**
 * Split a card such as "ship4" into its parts. A bare face has no die.
 * @param {string} card
 * @returns {{face: string, kind: string, die: number | null}}
 */
export function parseCard(card) {
  const face = card.replace(/\d$/, "");
  const kind = KIND_FACES.includes(face) ? face : "building";
  return { face, kind, die: face === card ? null : Number(card.slice(-1)) };
}

/**
 * A picture from the sprite. Screen readers skip it unless it has a label.
 * @param {string} id
 * @param {string} [label]
 * @returns {SVGSVGElement}
 */
export function icon(id, label) {
  const picture = symbol(id, "icon");
  describe(picture, label);
  return picture;
}

/**
 * An icon with a number written on it.
 * @param {string} id
 * @param {number | string} count
 * @returns {HTMLElement}
 */
export function countedIcon(id, count) {
  const counted = span("counted");
  counted.dataset.icon = id;
  counted.append(icon(id), span("counted-number", String(count)));
  return counted;
}

/**
 * An action card, as wide as the CSS variable --card-width.
 * @param {string} card Such as "ship4", or a bare face.
 * @param {CardOptions} [options]
 * @returns {HTMLElement}
 */
export function cardElement(card, { worth, variant = "full", name, label, tag = "span" } = {}) {
  const { face, kind, die } = parseCard(card);
  const element = document.createElement(tag);
  element.className = `card card-${variant}`;
  Object.assign(element.dataset, { card, face, kind });
  element.append(symbol(`face-${face}`, "card-picture"));

  if (variant !== "chip") {
    element.append(symbol(`emblem-${kind}`, "card-emblem"));
  }
  if (die !== null) {
    element.dataset.die = String(die);
    if (variant !== "chip") element.append(symbol(`die-${die}`, "card-die"));
  }
  if (variant === "full") {
    element.append(symbol(`effect-${face}`, "card-effect"));
    if (worth !== undefined) element.append(countedIcon("worth", worth));
    if (name) element.append(span("card-name", name));
  }

  if (element instanceof HTMLButtonElement) {
    element.type = "button";
    if (label) element.setAttribute("aria-label", label);
  } else {
    describe(element, label);
  }
  return element;
}

/**
 * A card lying face down.
 * @returns {HTMLElement}
 */
export function cardBack() {
  const element = span("card card-back");
  element.append(symbol("card-back", "card-picture"));
  describe(element);
  return element;
}

/**
 * @param {string} id
 * @param {string} className
 */
function symbol(id, className) {
  const picture = document.createElementNS(SVG, "svg");
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", `${SPRITE}#${id}`);
  picture.setAttribute("class", className);
  picture.append(use);
  return picture;
}

/**
 * @param {string} className
 * @param {string} [text]
 */
function span(className, text = "") {
  const element = document.createElement("span");
  element.className = className;
  element.textContent = text;
  return element;
}

/**
 * Name a picture for screen readers, or hide it from them.
 * @param {Element} element
 * @param {string} [label]
 */
function describe(element, label) {
  if (label) {
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", label);
  } else {
    element.setAttribute("aria-hidden", "true");
  }
}
