/** Every seat with its score, and the other seats' boards as far as there is room for them. */

import { cardElement, countedIcon, icon, parseCard } from "../../art/old-card.js";
import { element } from "../../base/dom.js";
import { say } from "../../base/words.js";
import { smallEstate } from "./estate.js";
import {
  amount,
  freePlaces,
  holding,
  listed,
  ownersOf,
  seatIcon,
  tokenIcon,
  tokenName,
} from "./pieces.js";
import { area, picturedButton } from "./spot.js";

/** @import {Scene} from "../scene.js" */
/** @import {Owner, Player, Table} from "../../types.js" */

/**
 * Workers, silver, goods and animals in a line.
 * @param {Player} player
 */
export function smallStorage({ seat, workers, silver, goods, animals }) {
  const tokens = [...goods, ...animals];
  const pictures = tokens.map((token) => tokenIcon(token) ?? "");
  const counted = [...new Set(pictures)].map((picture) => {
    const count = pictures.filter((other) => other === picture).length;
    return count > 1 ? amount(picture, count) : icon(picture);
  });
  const label = listed([
    say("game.amount.workers", { count: workers }),
    say("game.amount.silver", { count: silver }),
    ...tokens.map(tokenName),
  ]);
  const attributes = { class: "small-storage", role: "img", "aria-label": label };
  return element(
    "span",
    { ...attributes, ...holding(`storage:${seat}`, tokens) },
    amount("worker", workers),
    amount("silver", silver),
    ...counted,
  );
}

/** @param {Player} player */
function smallProjects({ seat, projects, fresh }) {
  const cards = projects.map((card) =>
    element(
      "span",
      { "data-fresh": fresh.includes(card), ...holding(`projects:${seat}`, [card]) },
      cardElement(card),
    ),
  );
  return element("span", { class: "small-projects" }, ...cards, ...freePlaces(projects));
}

/** @param {Player} player */
function openHand({ seat, hand }) {
  const dice = hand?.map((card) =>
    element("span", holding(`hand:${seat}`, [card]), icon(`die-${parseCard(card).die}`)),
  );
  return dice && element("span", { class: "open-hand" }, ...dice);
}

/**
 * @param {Table} table
 * @param {Owner} owner
 */
function smallBoard(table, owner) {
  const estate = smallEstate(table, owner);
  if (owner.seat === "aaron") {
    return [estate, element("span", { class: "coming" }, table.aaron?.coming)];
  }
  const player = table.players[owner.seat];
  return [estate, openHand(player), smallProjects(player), smallStorage(player)];
}

/**
 * @param {Scene} scene
 * @param {Owner} owner
 */
function seat({ table, status = {} }, owner) {
  const { seat: number, name, score } = owner;
  const player = number === "aaron" ? null : table.players[number];
  const isFront = number === table.front;
  const toMove = number === table.to_move && table.players.length > 1;
  const word = player && status[player.seat];
  const spoken = [
    name,
    say("game.amount.points", { count: score.total }),
    toMove && say("table.to_move"),
    player?.start_card && say("game.start_card"),
    word,
  ];
  const attributes = {
    class: isFront ? "seat front" : "seat rival",
    "data-key": number,
    "data-seat": number,
    "data-sheet": `seat:${number}`,
    "data-to-move": toMove,
    spoken: listed(spoken.flatMap((part) => part || [])),
  };
  const arms = [seatIcon(number), player?.start_card && icon("start-card")];
  const names = [element("bdi", {}, name), word && element("small", {}, word)];
  const seal = { class: "seat-score", "data-score": number };
  return picturedButton(
    attributes,
    element("span", { class: "seat-arms" }, ...arms),
    element("span", { class: "seat-name" }, ...names),
    element("span", seal, countedIcon("points", score.total)),
    ...(isFront ? [] : smallBoard(table, owner)),
  );
}

/**
 * All that the seats show. The seat in front has its holdings elsewhere.
 * @param {Scene} scene
 */
export function seatsInputs({ table, status }) {
  const { name, score, start_card: startCard } = table.players[table.front];
  const others = ownersOf(table).filter((owner) => owner.seat !== table.front);
  return JSON.stringify([status, table.to_move, name, score, startCard, others]);
}

/** @param {Scene} scene */
export function seats(scene) {
  return area("seats", {}, ...ownersOf(scene.table).map((owner) => seat(scene, owner)));
}
