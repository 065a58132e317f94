/** What lies before a player, or Aaron. */

import { countedIcon, facts, icon } from "../../art/card.js";
import { html, nothing } from "../../base/html.js";
import { say } from "../../base/words.js";
import { upTo } from "../../pages/controls.js";
import { choices } from "../edits.js";
import {
  AARON,
  CROSS,
  choice,
  control,
  freePlace,
  laidCard,
  ownerName,
  panel,
  place,
  subheading,
  tally,
  token,
} from "./parts.js";

/** @import {Holdings} from "../../types.js" */
/** @import {Scene} from "./parts.js" */

const COUNT_PICTURES = /** @type {const} */ ([
  ["workers", "worker"],
  ["silver", "silver"],
  ["points", "points-star"],
]);

/**
 * @param {Scene} scene
 * @param {string} owner
 */
export function drawOwner(scene, owner) {
  const { layout, report } = scene;
  const heading = html`
    ${icon(owner === AARON ? AARON : `seat-${owner}`)}
    ${ownerName(layout, owner)}
    ${score(report.table?.scores[owner])}`;
  /**
   * @param {string} name
   * @param {typeof projects} draw
   */
  const placed = (name, draw) => place(scene, `${name}-${owner}`, draw(scene, owner));
  if (owner === AARON) return panel(owner, heading, [placed("estate", estate), difficulty(scene)]);
  return panel(owner, heading, [
    Number(owner) === layout.seat ? place(scene, "hand", hand(scene)) : nothing,
    placed("projects", projects),
    placed("estate", estate),
    placed("storage", storage),
    placed("goods", goods),
  ]);
}

/** @param {number | undefined} count */
function score(count) {
  if (count === undefined) return nothing;
  const label = say("game.amount.points", { count });
  return html`<span class="score" role="img" aria-label=${label} data-score=${count}>
    ${countedIcon("points", count)}
  </span>`;
}

/** @param {Scene} scene */
function difficulty(scene) {
  const options = Object.keys(choices.difficulties).map((value) => ({
    value,
    shown: say(`game.difficulty.${value}`),
  }));
  const does = { edit: "difficulty", value: scene.report.box.difficulty };
  return choice(scene, say("editor.difficulty"), does, options);
}

/** @param {Scene} scene */
function hand(scene) {
  const { layout, report } = scene;
  const dice = upTo(choices.dice).map((die) => {
    const traits = { look: "die", label: say("editor.hand.card", { die }) };
    return control(scene, { edit: "add-hand", value: die }, traits, icon(`die-${die}`));
  });
  const held = layout.hand.map((card, value) => {
    const die = card.slice(-1);
    const label = say("editor.take_away", { name: say("editor.hand.card", { die }) });
    const traits = { look: "tile laid held", label };
    return control(scene, { edit: "remove-hand", value }, traits, [icon(`die-${die}`), CROSS]);
  });
  const missing = (report.table?.hand ?? 0) - held.length;
  const room = upTo(missing).map(() => html`<span class="tile free"></span>`);
  return html`
    ${subheading(say("editor.hand"), say("editor.hand.about"))}
    <div class="six">${dice}</div>
    <div class="six hand">${held}${room}</div>`;
}

/**
 * @param {Scene} scene
 * @param {string} owner
 */
function projects(scene, owner) {
  const cards = scene.layout.owners[owner].projects;
  const laid = cards.map((card, value) =>
    laidCard(scene, { edit: "remove-project", owner, value }, card),
  );
  const room = upTo(facts.projects - cards.length).map(() =>
    freePlace(scene, { edit: "add-project", owner }, say("editor.projects.add")),
  );
  return html`
    ${subheading(say("editor.projects"))}
    <div class="six">${[...laid, ...room]}</div>`;
}

/** @param {Holdings["estate"]} stacks */
const cardsIn = (stacks) => stacks.flatMap((stack) => stack.cards).length;

/**
 * A count for each kind, and the questions about the bonuses.
 * @param {Scene} scene
 * @param {string} owner
 */
function estate(scene, owner) {
  const { layout, report } = scene;
  const stacks = layout.owners[owner].estate;
  const tallies = choices.kinds.map((kind) => {
    const thing = { picture: icon(`kind-${kind}`), name: say(`game.kind.${kind}`) };
    const count = cardsIn(stacks.filter((stack) => stack.kind === kind));
    return tally(scene, { edit: "built", owner, value: kind }, thing, count);
  });
  const aarons = { tapped: cardsIn(stacks), count: report.box.aarons_cards[layout.round] };
  const remark = owner === AARON ? say("editor.estate.aaron", aarons) : say("editor.estate.about");
  return html`
    ${subheading(say("editor.estate"), remark)}
    <div class="tallies">${tallies}</div>
    ${firstTriples(scene, owner)}
    ${report.may_hold_all_seven.includes(owner) ? allSeven(scene, owner) : nothing}`;
}

/**
 * Each question stands with the last of its owners, where the server's fault would.
 * @param {Scene} scene
 * @param {string} owner
 */
function firstTriples(scene, owner) {
  const { layout, report } = scene;
  return Object.entries(report.contested_triples)
    .filter(([, owners]) => owners.at(-1) === owner)
    .map(([kind, owners]) => {
      const question = say("editor.first_triple", { kind: say(`game.kind.${kind}`) });
      const does = { edit: "first-triple", part: kind, value: layout.first_triples[kind] };
      const options = owners.map((value) => ({ value, shown: ownerName(layout, value) }));
      return choice(scene, question, does, options);
    });
}

/**
 * @param {Scene} scene
 * @param {string} owner
 */
function allSeven(scene, owner) {
  const { layout, report } = scene;
  const options = [0, ...report.box.all_sevens].map((count) => ({
    value: count,
    shown: count ? say("game.amount.points", { count }) : say("editor.all_seven.none"),
  }));
  const value = layout.owners[owner].all_seven || (report.table?.all_sevens[owner] ?? 0);
  return choice(scene, say("game.all_seven"), { edit: "all-seven", owner, value }, options);
}

/**
 * @param {Scene} scene
 * @param {string} owner
 */
function storage(scene, owner) {
  const counts = COUNT_PICTURES.map(([value, picture]) => {
    const thing = { picture: icon(picture), name: say(`editor.count.${value}`) };
    return tally(scene, { edit: "count", owner, value }, thing, scene.layout.owners[owner][value]);
  });
  return html`
    ${subheading(say("editor.storage"))}
    <div class="tallies">${counts}${tokens(scene, owner, "animals", "animals")}</div>`;
}

/**
 * @param {Scene} scene
 * @param {string} owner
 */
function goods(scene, owner) {
  const lists = /** @type {const} */ (["goods", "sold"]).map(
    (part) =>
      html`<div role="group" aria-label=${say(`editor.${part}`)}>
        ${subheading(say(`editor.${part}`))}
        <div class="tallies">${tokens(scene, owner, part, "goods")}</div>
      </div>`,
  );
  return html`<div class="goods">${lists}</div>`;
}

/**
 * One for each piece of the box, and for any that is owned though this box lacks it.
 * @param {Scene} scene
 * @param {string} owner
 * @param {"goods" | "sold" | "animals"} part
 * @param {"goods" | "animals"} sort
 */
function tokens(scene, owner, part, sort) {
  const owned = scene.layout.owners[owner][part];
  const pieces = [...new Set([...scene.report.box[sort], ...owned])];
  return pieces.map((value) => {
    const count = owned.filter((piece) => piece === value).length;
    return tally(scene, { edit: "token", owner, part, value }, token(value, pieces), count);
  });
}
