/** What is on the picture. poster.css lays it out. */

import { icon } from "../art/old-card.js";
import { element } from "../base/dom.js";
import { say } from "../base/words.js";
import { landscape } from "../table/draw/land.js";

/** @import {Poster, Standing} from "../types.js" */

const BUNTING_LENGTHS = 3;
const MOST_ANIMALS = 12;

/** @param {Poster["estate"]} estate Without one, a vineyard stands in. */
function countryside(estate) {
  if (!estate) return [element("div", { class: "poster-vineyard" })];
  const { table, owner } = estate;
  const animals = owner.animals.slice(0, MOST_ANIMALS).map((animal) => icon(`animal-${animal}`));
  return [landscape(table, owner), element("div", { class: "poster-herd" }, ...animals)];
}

/** @param {Poster} poster */
function scene({ estate, celebrates, headline, stars }) {
  const pennants = Array.from({ length: BUNTING_LENGTHS }, () => icon("bunting"));
  const title = element("b", {}, headline);
  const starIcons = stars.map((isEarned) => icon(isEarned ? "star" : "star-empty"));
  return element(
    "div",
    { class: "poster-scene" },
    ...countryside(estate),
    celebrates && element("div", { class: "poster-bunting" }, ...pennants),
    element("div", { class: "poster-head" }, celebrates && icon("trophy"), title),
    element("div", { class: "poster-stars" }, ...starIcons),
  );
}

/** @param {Standing} standing */
function standingCard({ name, picture, total, won }) {
  return element(
    "div",
    { class: "poster-standing", "data-won": won },
    icon(picture),
    element("b", {}, String(total ?? "–")),
    element("bdi", {}, name),
  );
}

/** @param {Poster} poster */
function foot({ rounds, caption }) {
  const marks = rounds.map(({ name, fate }) => element("b", { "data-fate": fate }, name));
  const title = element("b", {}, say("base.name"));
  return element(
    "div",
    { class: "poster-foot" },
    icon("logo"),
    element("div", { class: "poster-title" }, title, element("span", {}, caption.join(" · "))),
    element("div", { class: "poster-rounds" }, ...marks),
  );
}

/** @param {Poster} poster */
export function posterSheet(poster) {
  const { celebrates, reason, standings } = poster;
  const scores = { class: "poster-standings", "data-count": standings.length };
  return element(
    "div",
    { class: "poster", "data-win": celebrates, "aria-hidden": "true" },
    scene(poster),
    element("div", { class: "poster-rule" }),
    element("p", { class: "poster-reason" }, reason),
    element("div", scores, ...standings.map(standingCard)),
    foot(poster),
  );
}
