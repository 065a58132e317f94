/** An estate, as a count for each kind, and the questions about its bonuses. */

import { icon } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { AARON, choices } from "../plan.js";
import { choice, ownerName, place, subheading, tally } from "./parts.js";

/** @import {Holdings} from "../../types.js" */
/** @import {Scene} from "./layout.js" */

/**
 * @param {Scene} scene
 * @param {string} owner
 */
export function drawEstate(scene, owner) {
  const { layout, report } = scene;
  const { estate } = layout.owners[owner];
  const tallies = choices.kinds.map((kind) => {
    const thing = { picture: icon(`kind-${kind}`), name: say(`game.kind.${kind}`) };
    const count = cardsIn(estate.filter((stack) => stack.kind === kind));
    return tally({ edit: "built", owner, value: kind }, thing, count);
  });
  const aarons = { tapped: cardsIn(estate), count: report.box.aarons_cards[layout.round] };
  const remark = owner === AARON ? say("editor.estate.aaron", aarons) : say("editor.estate.about");
  return place(
    scene,
    `estate-${owner}`,
    subheading(say("editor.estate"), remark),
    element("div", { class: "tallies" }, ...tallies),
    ...firstTriples(scene, owner),
    report.may_hold_all_seven.includes(owner) && allSeven(scene, owner),
  );
}

/** @param {Holdings["estate"]} stacks */
const cardsIn = (stacks) => stacks.flatMap((stack) => stack.cards).length;

/**
 * Each question stands with the last of its owners, where the server's fault would.
 * @param {Scene} scene
 * @param {string} owner
 */
function firstTriples({ layout, report }, owner) {
  return Object.entries(report.contested_triples)
    .filter(([, owners]) => owners.at(-1) === owner)
    .map(([kind, owners]) =>
      choice(
        say("editor.first_triple", { kind: say(`game.kind.${kind}`) }),
        { edit: "first-triple", part: kind },
        owners.map((value) => ({ value, shown: ownerName(layout, value) })),
        layout.first_triples[kind],
      ),
    );
}

/**
 * @param {Scene} scene
 * @param {string} owner
 */
function allSeven({ layout, report }, owner) {
  const options = [0, ...report.box.all_sevens].map((count) => ({
    value: count,
    shown: count ? say("game.amount.points", { count }) : say("editor.all_seven.none"),
  }));
  const taken = layout.owners[owner].all_seven || (report.table?.all_sevens[owner] ?? 0);
  return choice(say("game.all_seven"), { edit: "all-seven", owner }, options, taken);
}
