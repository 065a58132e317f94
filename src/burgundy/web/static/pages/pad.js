/** The score pad. A tap is kept and shown at once, and its sums follow from the server. */

import { attempt, leaveFor } from "../base/actions.js";
import { confirmDialog } from "../base/dialog.js";
import { element, find } from "../base/dom.js";
import { DEAF_MS } from "../base/double-tap.js";
import { postJson, RequestError } from "../base/fetch.js";
import { say } from "../base/words.js";
import { morphChildren } from "../table/draw/morph.js";
import { onTap, step } from "./counters.js";
import { nameOf, ownerTabs, things } from "./pad/draw.js";
import { AARON, firstShown, isAaron, keepSheet, keptSheet, newSheet, padOf } from "./pad/sheet.js";

/** @import {Sums} from "./pad/sheet.js" */

const pad = find("#pad", HTMLElement);
const setUp = find("#set-up", HTMLFormElement);
const nameField = find("#player-name", HTMLInputElement);
const standing = find("#standing", HTMLElement);
const nextPlayer = find("#next-player", HTMLButtonElement);
const end = find("#end", HTMLButtonElement);

let sheet = openSheet();
/** @type {Sums | null} */
let sums = null;
/** Why the sums are out of date, if they could not be had. */
let problem = "";
let requests = 0;

function openSheet() {
  const kept = keptSheet();
  return kept && !kept.saved ? kept : newSheet(kept);
}

function draw() {
  const isSolo = sheet.players === 1;
  for (const name of /** @type {const} */ (["players", "difficulty", "round"])) {
    Object.assign(setUp.elements.namedItem(name) ?? {}, { value: String(sheet[name]) });
  }
  find("#solo-set-up", HTMLElement).hidden = !isSolo;
  find("#name-row", HTMLElement).hidden = isAaron(sheet, sheet.shown);
  // Writing to the field would end a word that is still being composed.
  const { name } = sheet.columns[sheet.shown];
  if (nameField.value !== name) nameField.value = name;
  nameField.placeholder = say("game.player", { number: sheet.shown + 1 });
  morphChildren(find("#owners", HTMLElement), ownerTabs(sheet, problem ? null : sums));
  morphChildren(find("#things", HTMLElement), things(sheet, sums));
  morphChildren(standing, [new Text(problem || sums?.standing)]);
  find("#retry", HTMLElement).hidden = !problem;
  morphChildren(find("#doubts", HTMLElement), (sums?.doubts ?? []).map(listItem));
  nextPlayer.textContent = say("pad.next", { name: nameOf(sheet, nextOwner()) });
  end.textContent = endLabel();
}

/** @param {string} text */
const listItem = (text) => element("li", {}, text);
const nextOwner = () => (sheet.shown + 1) % Math.max(sheet.players, AARON + 1);
const endLabel = () => say(sums?.next_round ? "pad.end_round" : "pad.end", { round: sheet.round });

/** Only the latest request's answer counts. Gives whether the sums are now up to date. */
async function addUp() {
  requests += 1;
  const request = requests;
  pad.setAttribute("aria-busy", "true");
  const answer = await postJson("/web/pad/sums", padOf(sheet)).catch((error) => {
    if (error instanceof RequestError) return error;
    throw error;
  });
  if (request !== requests) return false;
  problem = answer instanceof RequestError ? answer.message : "";
  if (!problem) takeSums(answer);
  pad.removeAttribute("aria-busy");
  draw();
  return !problem;
}

/** @param {Sums} answer */
function takeSums(answer) {
  sums = answer;
  // A bonus stays with whoever was tapped in first, when another closes that triple too.
  const hasMoved = JSON.stringify(sheet.first_triples) !== JSON.stringify(answer.first_triples);
  sheet.first_triples = { ...answer.first_triples };
  if (hasMoved) keepSheet(sheet);
}

function changed() {
  keepSheet(sheet);
  draw();
  addUp();
}

/** @param {number} seat */
function show(seat) {
  sheet.shown = seat;
  keepSheet(sheet);
  draw();
  if (pad.getBoundingClientRect().top < 0) scrollToTop();
}

/** This brings pictures under the finger, where the second of a double tap must not count. */
function scrollToTop() {
  const panel = find(".panel", HTMLElement, pad);
  panel.toggleAttribute("data-deaf", true);
  setTimeout(() => panel.removeAttribute("data-deaf"), DEAF_MS);
  pad.scrollIntoView();
}

async function endRoundOrGame() {
  if (!(await addUp()) || !sums) return;
  const { next_round: nextRound, doubts } = sums;
  const told = nextRound ? doubts : [sums.standing, ...doubts, say("pad.end.about")];
  const question = { title: endLabel(), text: told.join(" "), yes: endLabel() };
  if (told.length > 0 && !(await confirmDialog(question))) return;
  if (nextRound) {
    sheet.round = nextRound;
    show(AARON);
    return addUp();
  }
  const { url } = await postJson(`/web/pad/games/${sheet.id}`, padOf(sheet));
  keepSheet({ ...sheet, saved: true });
  await leaveFor(url);
}

async function clearPad() {
  const [title, text] = [say("pad.clear"), say("pad.clear.about")];
  if (!(await confirmDialog({ title, text, yes: title, danger: true }))) return;
  sheet = newSheet(sheet);
  changed();
}

onTap(pad, "[data-seat]", ({ seat }) => show(Number(seat)));
onTap(pad, "[data-by]", (data) => {
  step(sheet, data);
  changed();
});
onTap(pad, "[data-first-triple]", ({ firstTriple = "" }) => {
  sheet.first_triples[firstTriple] = sheet.shown;
  changed();
});
onTap(pad, "[data-all-seven]", ({ allSeven }) => {
  const { all_sevens: holders, shown } = sheet;
  sheet.all_sevens = holders.map((holder) => (holder === shown ? null : holder));
  if (holders[Number(allSeven)] !== shown) sheet.all_sevens[Number(allSeven)] = shown;
  changed();
});
onTap(pad, "[data-start-card]", () => {
  sheet.start_card = sheet.start_card === sheet.shown ? null : sheet.shown;
  changed();
});
nameField.addEventListener("input", () => {
  sheet.columns[sheet.shown].name = nameField.value;
  changed();
});
setUp.addEventListener("change", () => {
  const chosen = new FormData(setUp);
  const players = Number(chosen.get("players"));
  if (players !== sheet.players) Object.assign(sheet, { players, shown: firstShown(players) });
  Object.assign(sheet, { difficulty: chosen.get("difficulty"), round: chosen.get("round") });
  changed();
});
nextPlayer.addEventListener("click", () => show(nextOwner()));
end.addEventListener("click", () => attempt(end, endRoundOrGame));
find("#clear", HTMLElement).addEventListener("click", clearPad);
find("#retry", HTMLElement).addEventListener("click", addUp);
window.addEventListener("online", addUp);
// Another tab has the pad open too.
window.addEventListener("storage", () => {
  sheet = openSheet();
  draw();
  addUp();
});
draw();
addUp();
