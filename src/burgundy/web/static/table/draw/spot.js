/** A spot is anything on the table that can be tapped: to make a move, or to learn about it. */

import { icon } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { amount, listed } from "./pieces.js";

/** @import {Attributes, Child} from "../../base/dom.js" */
/** @import {Scene} from "../scene.js" */
/** @import {Choice} from "../../types.js" */

/** A card that is free to use shows what a tap does to it. */
const PICTURED_VERBS = ["take", "build", "drop"];

/**
 * @param {Scene} scene
 * @param {string} name
 */
export const choicesAt = (scene, name) =>
  scene.question.choices.filter(({ spot }) => spot === name);

/**
 * A move as a screen reader says it.
 * @param {Choice} choice
 */
export function spokenChoice({ label, cost, final }) {
  const notes = [cost > 0 && say("table.cost", { count: cost }), final && say("table.final")];
  return listed([label, ...notes.filter((note) => note !== false)]);
}

/**
 * A button of pictures and numbers, with a sentence for screen readers in their place. The
 * sentence takes in the caption, which is what someone who steers by voice will say.
 * @param {Attributes} attributes `spoken` is the sentence.
 * @param {Child[]} children
 */
export function picturedButton({ spoken, ...attributes }, ...children) {
  const button = element("button", { type: "button", ...attributes }, ...children);
  for (const child of button.children) child.setAttribute("aria-hidden", "true");
  const shown = button.querySelector(".caption")?.textContent ?? "";
  const sentence = String(spoken);
  const name = sentence.toLowerCase().includes(shown.toLowerCase())
    ? [sentence]
    : [sentence, shown];
  button.append(element("span", { class: "visually-hidden" }, listed(name)));
  return button;
}

/**
 * The attributes of a `picturedButton` that makes one move.
 * @param {Scene} scene
 * @param {Choice} choice
 * @returns {Attributes}
 */
export function moving(scene, choice) {
  return {
    "data-move": choice.move,
    "data-final": choice.final,
    "data-hinted": scene.hinted === choice.move,
    spoken: spokenChoice(choice),
  };
}

/** @param {Choice} choice */
export function badge({ verb, cost, final }) {
  if (cost > 0) return element("span", { class: "badge cost" }, amount("worker", `−${cost}`));
  if (final) return element("span", { class: "badge final" }, icon("ui-lock"));
  return (
    PICTURED_VERBS.includes(verb) && element("span", { class: "badge" }, icon(`action-${verb}`))
  );
}

/**
 * @param {Scene} scene
 * @param {string} name
 * @param {Choice[]} choices
 * @param {string} label
 * @returns {Attributes}
 */
function behaviour(scene, name, choices, label) {
  if (choices.length === 0) return { spoken: label };
  if (choices.length === 1) return moving(scene, choices[0]);
  return {
    "data-opens": name,
    "data-hinted": scene.opened !== name && choices.some(({ move }) => move === scene.hinted),
    "aria-expanded": String(scene.opened === name),
    spoken: spokenChoice({ ...choices[0], label: say("table.several", { thing: label }) }),
  };
}

/**
 * @param {Scene} scene
 * @param {object} options
 * @param {string} options.name As the presenter's choices and reasons call it.
 * @param {string} options.label Its name while it makes no move.
 * @param {string} options.about Its topic in `about.js`.
 * @param {string} options.look Its class.
 * @param {Attributes} [options.attributes]
 * @param {Child[]} children
 */
export function spot(scene, { name, label, about, look, attributes }, ...children) {
  const choices = choicesAt(scene, name);
  const [first] = choices;
  const all = {
    class: `spot ${look}`,
    "data-spot": name,
    "data-about": about,
    "data-lit": first !== undefined,
    "data-costs": first !== undefined && first.cost > 0,
    "data-aimed": scene.aimed === name,
    ...behaviour(scene, name, choices, label),
    ...attributes,
  };
  // A token has no picture to spare, so its caption tells the cost.
  return picturedButton(all, ...children, first && !look.includes("token") && badge(first));
}

/**
 * A part of the table.
 * @param {string} name
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function area(name, attributes, ...children) {
  const label = attributes["aria-label"] ?? say(`table.area.${name}`);
  const all = { class: name, role: "group", "data-area": name, "data-key": name };
  return element("div", { ...all, ...attributes, "aria-label": label }, ...children);
}

/** @param {string} text A few words that the control's own name already says. */
export const caption = (text) => element("span", { class: "caption", "aria-hidden": "true" }, text);
