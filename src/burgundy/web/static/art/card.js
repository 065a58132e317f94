/** Cards and icons. Their pictures are in pictures.css. */

import { pageData } from "../base/dom.js";
import { html, live, nothing, toElement } from "../base/html.js";

/** @type {import("../types.js").Facts} */
export const facts = pageData("facts");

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
 * @param {string} id
 * @param {string} look
 */
const picture = (id, look) => html`<span class=${look} data-art=${id}></span>`;

/**
 * Screen readers skip an icon unless it has a label.
 * @param {string} id
 * @param {string} [label]
 */
export const icon = (id, label) =>
  label
    ? html`<span class="icon" data-art=${id} role="img" aria-label=${label}></span>`
    : html`<span class="icon" data-art=${id} aria-hidden="true"></span>`;

/**
 * An icon with a number written on it. A longer one is set smaller.
 * @param {string} id
 * @param {number | string} count
 */
export function countedIcon(id, count) {
  const text = String(count);
  const number = html`<span
    class="counted-number"
    data-digits=${live(text.length)}
    .textContent=${live(text)}
  ></span>`;
  return html`<span class="counted" data-icon=${id}>${icon(id)}${number}</span>`;
}

/**
 * Write another number on a counted icon, until it is next drawn.
 * @param {Element} counted
 * @param {number} count
 */
export function setCount(counted, count) {
  const number = counted.lastElementChild;
  number?.replaceChildren(String(count));
  number?.setAttribute("data-digits", String(String(count).length));
}

/**
 * An action card, as wide as the CSS variable --card-width.
 * @param {string} card Such as "ship4", or a bare face.
 * @param {object} [options]
 * @param {string} [options.variant] "full"; "hand", which stresses the die; or the tiny "chip".
 * @param {number} [options.worth] What a triple of the card's kind scores in this edition.
 */
export function actionCard(card, { variant = "full", worth } = {}) {
  const { face, kind, die } = parseCard(card);
  const head = [
    picture(`emblem-${kind}`, "card-emblem"),
    die === null ? nothing : picture(`die-${die}`, "card-die"),
  ];
  const foot = [
    picture(`effect-${face}`, "card-effect"),
    worth === undefined ? nothing : countedIcon("worth", worth),
  ];
  return html`<span
    class="card card-${variant}"
    data-card=${card}
    data-face=${face}
    data-kind=${kind}
    data-die=${die ?? nothing}
    aria-hidden="true"
  >
    ${picture(`face-${face}`, "card-picture")}
    ${variant === "chip" ? nothing : head}
    ${variant === "full" ? foot : nothing}
  </span>`;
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
  const price =
    cost === "pips" ? icon(`die-${die}`) : html`<span class="named-number">${die}</span>`;
  return html`<span class="named-card" data-card=${card} data-kind=${kind} aria-hidden="true">
    ${picture(`face-${face}`, "named-picture")}
    <span class="named-head">${icon("action-build")}${price}${icon(`emblem-${kind}`)}</span>
    <span class="named-title" data-length=${name.length}>${name}</span>
    ${picture(`effect-${face}`, "named-effect")}
  </span>`;
}

/** A card lying face down. */
export const cardBack = () =>
  html`<span class="card card-back" aria-hidden="true">
    ${picture("card-back", "card-picture")}
  </span>`;

/** Where a page's own markup wants a card, it holds an `<action-card>`, which gives way to one. */
class CardPlace extends HTMLElement {
  connectedCallback() {
    const { card = "", variant, worth } = this.dataset;
    const options = { variant, worth: worth ? Number(worth) : undefined };
    this.replaceWith(toElement(actionCard(card, options)));
  }
}

customElements.define("action-card", CardPlace);
