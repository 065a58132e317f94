/** The controls of which the layout is made. Each names its edit in `edits.js`. */

import { cardBack, cardElement, facts, icon, parseCard } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { cardName, colourOf, tokenIcon, tokenName } from "../../table/draw/pieces.js";
import { AARON } from "../plan.js";

/** @import {Attributes, Child} from "../../base/dom.js" */
/** @import {Layout} from "../../types.js" */
/** @import {Scene} from "./layout.js" */

/** @typedef {{edit: string, owner?: string, part?: string | number, value?: string | number}} Does */

const HIDDEN_CARD = "?";

/**
 * @param {Does} does
 * @param {Attributes} attributes
 * @param {Child[]} content
 */
export function control({ edit, owner, part, value }, attributes, ...content) {
  const data = { "data-edit": edit, "data-owner": owner, "data-part": part, "data-value": value };
  return element("button", { type: "button", ...data, ...attributes }, ...content);
}

/**
 * @param {string} key
 * @param {Child[]} heading
 * @param {Child[]} content
 */
export function panel(key, heading, ...content) {
  const id = `heading-${key}`;
  const attributes = { class: "panel flow", "data-key": key, "aria-labelledby": id };
  return element("section", attributes, element("h2", { id }, ...heading), ...content);
}

/**
 * A part of the page that the server can name. Its fault stands below, so that no control moves.
 * @param {Scene} scene
 * @param {string} name
 * @param {Child[]} content
 */
export function place({ fault }, name, ...content) {
  const notice = { class: "notice error fault", role: "alert", tabindex: -1 };
  const isFaulty = fault?.place === name;
  return element(
    "div",
    { class: "place", "data-key": name, "data-place": name, "data-faulty": isFaulty },
    ...content,
    isFaulty && element("p", notice, fault.message),
  );
}

/**
 * A title for a row of controls, with a remark beside it.
 * @param {string} title
 * @param {string} [remark]
 */
export function subheading(title, remark) {
  return element("h3", {}, title, remark && " ", remark && element("small", {}, remark));
}

/**
 * A bar of choices, of which one may be taken.
 * @param {string} label
 * @param {Does} does
 * @param {{value: string | number, shown: Child, name?: string}[]} options
 * @param {string | number | null} taken
 */
export function choice(label, does, options, taken) {
  const buttons = options.map(({ value, shown, name }) =>
    control(
      { ...does, value },
      { "aria-pressed": String(value === taken), "aria-label": name },
      shown,
    ),
  );
  return element(
    "div",
    { class: "choice", role: "group", "aria-label": label, "data-key": label },
    element("span", { "aria-hidden": "true" }, label),
    element("div", { class: "choice-bar" }, ...buttons),
  );
}

/** @param {string | number} value */
export const plainOption = (value) => ({ value, shown: String(value) });

/**
 * A picture that counts its taps, above a button that takes one back.
 * @param {Does} does Its edit is that of `add-` and `remove-`.
 * @param {{picture: Child, name: string, caption?: string}} thing
 * @param {number} count
 */
export function tally(does, { picture, name, caption = name }, count) {
  const label = say("editor.tally", { name, count });
  return element(
    "div",
    { class: "tally", role: "group", "aria-label": label, "data-count": count },
    control(
      { ...does, edit: `add-${does.edit}` },
      { class: "tally-more", "aria-label": say("editor.more", { name }) },
      picture,
      element("span", { class: "caption" }, caption),
    ),
    element("b", {}, String(count)),
    control(
      { ...does, edit: `remove-${does.edit}` },
      {
        class: "tally-less",
        "aria-label": say("editor.less", { name }),
        "aria-disabled": String(count === 0),
      },
      icon("ui-minus"),
    ),
  );
}

/**
 * A good or an animal. Where the box has goods of a colour with different points, it shows them.
 * @param {string} piece
 * @param {string[]} all
 */
export function token(piece, all) {
  const art = tokenIcon(piece) ?? "";
  if (facts.animals.includes(piece)) return { picture: icon(art), name: tokenName(piece) };
  const colour = say(`game.colour.${colourOf(piece)}`);
  if (all.every((other) => other === piece || tokenIcon(other) !== art)) {
    return { picture: icon(art), name: tokenName(piece), caption: colour };
  }
  const points = piece.slice(-1);
  return {
    picture: element("span", { class: "valued", "data-points": points }, icon(art)),
    name: say("game.good_worth", { colour, points }),
    caption: colour,
  };
}

/** The sign that a tap takes a card away. */
export const cross = () => element("span", { class: "cross" }, icon("ui-close"));

/**
 * A card that lies on the table. A tap takes it away.
 * @param {Scene} scene
 * @param {Does} does
 * @param {string} card
 */
export function laidCard({ fault }, does, card) {
  const isHidden = card === HIDDEN_CARD;
  const name = isHidden ? say("editor.hidden_card") : cardName(card);
  return control(
    does,
    {
      class: "tile laid",
      "aria-label": say("editor.take_away", { name }),
      "data-faulty": fault?.card === card,
    },
    isHidden ? cardBack() : cardElement(card),
    !isHidden && element("span", { class: "caption" }, say(`game.face.${parseCard(card).face}`)),
    cross(),
  );
}

/**
 * Room for a card. A tap opens the picker.
 * @param {Does} does
 * @param {string} title
 */
export function freePlace(does, title) {
  const attributes = { class: "tile free", "aria-label": title, "data-picks": title };
  return control(does, { ...attributes, "aria-haspopup": "dialog" }, icon("ui-plus"));
}

/**
 * @param {Layout} layout
 * @param {string | number} owner
 */
export function ownerName(layout, owner) {
  if (owner === AARON) return say("game.aaron");
  if (Number(owner) === layout.seat) return say("game.you");
  return say("game.player", { number: Number(owner) + 1 });
}
