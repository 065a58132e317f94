/** My box's form: each number with its plus and minus, marked where it is not the standard. */

import { actionCard, countedIcon, faceOf, icon } from "../../art/card.js";
import { find, pageData } from "../../base/dom.js";
import { html, nothing } from "../../base/html.js";
import { say } from "../../base/words.js";
import { counter, stepAt, textField, valueAt } from "../controls.js";
import { isSame } from "../draft.js";

/** @import {Content} from "../../base/html.js" */
/** @import {BoxForm, BoxPlan} from "../../types.js" */

/** @typedef {{form: BoxForm, change: (edit: (form: BoxForm) => unknown) => void}} Scene */

/** @type {BoxPlan} */
export const plan = pageData("plan");

/** @type {Record<string, string[]>} */
const PICTURES_OF_TERM = {
  points: ["points-star"],
  goods: ["goods"],
  animals: ["animals"],
  workers: ["worker"],
  silver: ["silver"],
  mix: ["worker", "silver"],
};

/** @param {Scene} scene */
export function drawBox(scene) {
  const { form, change } = scene;
  const parts = Object.entries({ triples, rounds, goods, dice }).map(
    ([part, draw], index) =>
      html`<section class="panel flow">
        <h2><span class="box-step">${index + 1}</span>${say(`box.part.${part}`)}</h2>
        <p class="muted">${say(`box.part.${part}.about`)}</p>
        <div id=${part}>${draw(scene)}</div>
      </section>`,
  );
  const nameField = textField({
    label: say("box.name"),
    look: "panel field",
    name: "box-name",
    length: plan.most.name,
    isRequired: true,
    value: form.name,
    set: (name) => change((kept) => Object.assign(kept, { name })),
  });
  const isSaved = plan.has_own && isSame(form, plan.in_use);
  return html`
    ${parts}
    ${nameField}
    <div class="submit-bar flow">
      <p id="save-problem" class="notice error" role="alert"></p>
      <button type="submit" id="save" class="button large ${isSaved ? "" : "primary"}">
        ${say(isSaved ? "box.saved" : "box.save")}
      </button>
    </div>`;
}

/**
 * Whether a number, or any of a group of them, is not the standard edition's.
 * @param {Scene} scene
 * @param {string} path
 */
const differs = ({ form }, path) => !isSame(valueAt(form, path), valueAt(plan.standard, path));

/** @param {number[]} counts */
const total = (counts) => counts.reduce((sum, count) => sum + count, 0);

/**
 * @param {Scene} scene
 * @param {{path: string, name: string, most: number}} number
 * @param {Content} picture
 */
function numberRow(scene, number, picture) {
  const { path, name } = number;
  const standard = valueAt(plan.standard, path);
  const isCorrected = differs(scene, path);
  const note =
    isCorrected && standard !== undefined
      ? html`<small>${say("box.standard", { value: standard })}</small>`
      : nothing;
  const value = valueAt(scene.form, path);
  const step = (/** @type {number} */ by) => scene.change((form) => stepAt(form, path, by));
  return html`<div class="number-row" ?data-corrected=${isCorrected}>
    <span class="number-picture" aria-hidden="true">${picture}</span>
    <span class="number-name">${name}${note}</span>
    ${counter({ ...number, look: "stepper", value, step }, icon("ui-plus"))}
  </div>`;
}

/**
 * A line to compare with the cards at a glance, which opens on its counters.
 * @param {Scene} scene
 * @param {{path: string, picture: Content, name: string, glance: Content}} line
 * @param {Content} content
 */
function fold(scene, { path, picture, name, glance }, content) {
  const tag = html`<span class="tag urgent">${say("box.changed")}</span>`;
  return html`<details class="box-fold" data-key=${path}>
    <summary>
      ${picture}
      <strong>${name} ${differs(scene, path) ? tag : nothing}</strong>
      <span class="glance">${glance}</span>
    </summary>
    ${content}
  </details>`;
}

/** @param {Scene} scene */
const triples = (scene) =>
  Object.entries(scene.form.triple_points).map(([kind, worth]) => {
    const name = say(`game.kind.${kind}`);
    const number = { path: `triple_points.${kind}`, name, most: plan.most.triple };
    return numberRow(scene, number, actionCard(faceOf(kind), { worth }));
  });

/** @param {string} term */
const termPictures = (term) =>
  PICTURES_OF_TERM[term].map((picture, index) => html`${index > 0 ? "/" : ""}${icon(picture)}`);

/**
 * One option of a round's bonus, unless it gives nothing.
 * @param {Record<string, number>} option
 */
function reward(option) {
  const terms = Object.entries(option).filter(([, amount]) => amount > 0);
  if (terms.length === 0) return nothing;
  const label = terms.map(([term, amount]) => `${say(`box.term.${term}`)} ${amount}`).join(", ");
  const pictures = terms.map(([term, amount]) => html`${amount}${termPictures(term)}`);
  return html`<span class="reward" role="img" aria-label=${label}>${pictures}</span>`;
}

/**
 * @param {Scene} scene
 * @param {string} path
 * @param {string} term
 */
function termRow(scene, path, term) {
  const most = term === "mix" ? plan.most.mix : plan.most.bonus;
  const number = { path: `${path}.${term}`, name: say(`box.term.${term}`), most };
  return numberRow(scene, number, termPictures(term));
}

/**
 * An option that gives several things at once.
 * @param {Scene} scene
 * @param {string} round
 * @param {number} index
 */
function otherOption(scene, round, index) {
  function remove() {
    scene.change((form) => form.rounds[round].others.splice(index, 1));
    find(`[data-add-to="${round}"]`, HTMLElement).focus();
  }
  return html`<fieldset class="other-option">
    <legend>${say("box.other")}</legend>
    ${plan.terms.map((term) => termRow(scene, `rounds.${round}.others.${index}`, term))}
    <button type="button" class="button" @click=${remove}>
      ${icon("ui-trash")}${say("box.other.remove")}
    </button>
  </fieldset>`;
}

/** @param {Scene} scene */
const rounds = (scene) =>
  Object.entries(scene.form.rounds).map(([round, { singles, mix, others }]) => {
    const path = `rounds.${round}`;
    const simple = Object.entries({ ...singles, mix }).map(([term, count]) => ({ [term]: count }));
    const line = {
      path,
      picture: countedIcon("round-bonus", round),
      name: say("game.round", { round }),
      glance: [...simple, ...others].map(reward),
    };
    const emptyOption = Object.fromEntries(plan.terms.map((term) => [term, 0]));
    const add = () => scene.change((form) => form.rounds[round].others.push(emptyOption));
    const rows = html`
      ${Object.keys(singles).map((term) => termRow(scene, `${path}.singles`, term))}
      ${termRow(scene, path, "mix")}
      ${others.map((_, index) => otherOption(scene, round, index))}
      <button type="button" class="button" data-add-to=${round} @click=${add}>
        ${icon("ui-plus")}${say("box.other.add")}
      </button>`;
    return fold(scene, line, rows);
  });

/** @param {Scene} scene */
const goods = (scene) =>
  Object.entries(scene.form.goods).map(([colour, values]) => {
    const path = `goods.${colour}`;
    const picture = icon(`good-${colour}`);
    const name = say("game.good", { colour: say(`game.colour.${colour}`) });
    const glance = values.map((points) => countedIcon("points", points));
    const rows = values.map((_, index) => {
      const card = say("box.good", { number: index + 1 });
      const number = { path: `${path}.${index}`, name: card, most: plan.most.good };
      return numberRow(scene, number, picture);
    });
    return fold(scene, { path, picture, name, glance }, rows);
  });

/** @param {Scene} scene */
const dice = (scene) =>
  Object.entries(scene.form.dice).map(([face, counts]) => {
    const path = `dice.${face}`;
    const dieName = (/** @type {number} */ index) => say("box.die", { die: index + 1 });
    const glance = counts.map((count, index) =>
      count > 0 ? html`<span>${icon(`die-${index + 1}`, dieName(index))}×${count}</span>` : nothing,
    );
    const rows = counts.map((_, index) => {
      const number = { path: `${path}.${index}`, name: dieName(index), most: plan.most.cards };
      return numberRow(scene, number, icon(`die-${index + 1}`));
    });
    const count = total(counts);
    const published = total(plan.standard.dice[face]);
    const miscount = html`<p class="notice">${say("box.miscount", { count, published })}</p>`;
    const picture = actionCard(face, { variant: "chip" });
    const line = { path, picture, name: say(`game.face.${face}`), glance };
    return fold(scene, line, [rows, count === published ? nothing : miscount]);
  });
