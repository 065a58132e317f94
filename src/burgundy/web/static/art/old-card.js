// Cards and icons, drawn from the sprite. templates/art/macros.html makes the same markup.

import { pageData } from "../base/dom.js";

/** @type {import("../types.js").Facts} */
export const facts = pageData("facts");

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
  return { face, kind: facts.kinds[face], die: face === card ? null : Number(card.slice(-1)) };
}

/**
 * A face that can stand for a kind, since no card is just a "building".
 * @param {string} kind
 */
export const faceOf = (kind) =>
  Object.keys(facts.kinds).find((face) => facts.kinds[face] === kind) ?? kind;

/**
 * A picture from the sprite. Screen readers skip it unless it has a label.
 * @param {string} id
 * @param {string} [label]
 * @returns {HTMLElement | SVGSVGElement}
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
  counted.append(icon(id), span("counted-number"));
  setCount(counted, count);
  return counted;
}

/**
 * Write another number on a counted icon. A longer one is set smaller.
 * @param {Element} counted
 * @param {number | string} count
 */
export function setCount(counted, count) {
  const number = counted.lastElementChild;
  number?.replaceChildren(String(count));
  number?.setAttribute("data-digits", String(String(count).length));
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
 * A card in play, with its name, and its effect as large as can be. A white die with pips always
 * means the die that is needed now. So only a project has one: elsewhere the cost is a number.
 * @param {string} card
 * @param {string} name
 * @param {"pips" | "number"} cost
 */
export function namedCard(card, name, cost) {
  const { face, kind, die } = parseCard(card);
  const element = span("named-card");
  Object.assign(element.dataset, { card, kind });
  const price = cost === "pips" ? icon(`die-${die}`) : span("named-number", String(die));
  const head = span("named-head");
  head.append(icon("action-build"), price, icon(`emblem-${kind}`));
  const title = span("named-title", name);
  title.dataset.length = String(name.length);
  element.append(
    symbol(`face-${face}`, "named-picture"),
    head,
    title,
    symbol(`effect-${face}`, "named-effect"),
  );
  describe(element);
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
  const painted = span(className);
  painted.setAttribute("data-art", id);
  return painted;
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
