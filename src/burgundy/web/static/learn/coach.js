// The tutorial's guide: it says what to do next, points at it, and turns other moves away.

import { attempt, openTable } from "../base/actions.js";
import { find, findAll, pageData } from "../base/dom.js";
import { recall, remember } from "../base/storage.js";
import { movesOf } from "../table/scene.js";
import { currentStep } from "./lesson.js";

/** @import {Step} from "./lesson.js" */
/** @import {State} from "../types.js" */

/** @type {Step[]} */
const steps = pageData("lesson");
const panel = find("#coach", HTMLElement);
const words = find("#coach-words", HTMLElement);
const next = find("#coach-next", HTMLButtonElement);
const farewell = find("#coach-done", HTMLDialogElement);
const texts = find("#coach-texts", HTMLTemplateElement).content;

/** @type {State} */
let state = pageData("state");
/** @type {{move: string} | null} The hand card that is picked up, and not yet sent. */
let picked = null;
/** @type {string | undefined} */
let tappedMove;

/** The moves cannot tell which steps were read. */
const memoryKey = `tutorial.${state.id}`;
const memory = recall(memoryKey, { read: /** @type {string[]} */ ([]) });

const playedMoves = () => [...movesOf(state.table), ...(picked ? [picked.move] : [])];

/** The step to show, or null if there is nobody to guide. */
function place() {
  const { round, rounds, result } = state.table;
  if (history.state?.guideDismissed || state.seat === null || result) return null;
  const step = currentStep(steps, playedMoves(), memory.read);
  // Undo leads back to the lesson, but that is too much to ask of a game in a later round.
  return step === "astray" && round !== rounds[0] ? null : step;
}

function draw() {
  const step = place();
  panel.hidden = step === null || step === "finished";
  next.hidden = typeof step === "string" || step?.moves.length !== 0;
  for (const marked of findAll("[data-coached]", HTMLElement)) delete marked.dataset.coached;
  if (step === "finished") {
    bidFarewell();
  } else if (step === "astray") {
    speak(step);
    mark(".undo", "tap");
  } else if (step) {
    speak(step.name);
    find("#coach-progress", HTMLProgressElement).value = steps.indexOf(step) + 1;
    if (step.shows) mark(`:is([data-area="${step.shows}"], [data-spot="${step.shows}"])`, "look");
    for (const move of step.moves) mark(`[data-move="${move}"]`, "tap");
  }
  // On a very small screen the table scrolls.
  document.querySelector('[data-coached="tap"]')?.scrollIntoView({ block: "nearest" });
}

/**
 * Show a step's words, only once, so that a screen reader does not repeat them.
 * @param {string} name
 */
function speak(name) {
  if (panel.dataset.step === name) return;
  const text = find(`[data-step="${name}"]`, HTMLElement, texts);
  panel.dataset.step = name;
  find("#coach-topic", HTMLElement).textContent = text.dataset.topic ?? "";
  words.replaceChildren(...text.cloneNode(true).childNodes);
}

/**
 * @param {string} selector
 * @param {"tap" | "look"} purpose
 */
function mark(selector, purpose) {
  for (const part of findAll(`#table ${selector}`, HTMLElement)) part.dataset.coached = purpose;
}

function bidFarewell() {
  const lessonMoves = steps.filter((step) => step.moves.length > 0).length;
  if (playedMoves().length === lessonMoves && !farewell.open) farewell.showModal();
}

/** @param {CustomEvent<{move: string}>} event */
function judgeMove(event) {
  const step = place();
  const { move } = event.detail;
  if (step === null || typeof step === "string" || move === "undo") return;
  if (!step.moves.includes(move)) {
    event.preventDefault();
    if (move === tappedMove) sayNotYet();
  } else if (move !== tappedMove) {
    // With confirmation off the table would end the turn by itself, before its words were read.
    event.preventDefault();
  }
}

/** The remark is made anew each time, so that it shakes and is spoken again. */
function sayNotYet() {
  const remark = find(".coach-wrong", HTMLElement, texts).cloneNode(true);
  words.querySelector(".coach-wrong")?.remove();
  find("strong", HTMLElement, words).prepend(remark);
}

function readOn() {
  memory.read.push(panel.dataset.step ?? "");
  remember(memoryKey, memory);
  draw();
  if (next.hidden) find('[data-coached="tap"]', HTMLElement).focus();
}

/** The guide stays away through a reload, and is back when the tutorial is opened anew. */
function dismiss() {
  history.replaceState({ ...history.state, guideDismissed: true }, "");
  draw();
}

/** @param {MouseEvent} event */
function noteTap({ target }) {
  const control = target instanceof Element ? target.closest("[data-move]") : null;
  tappedMove = control?.getAttribute("data-move") ?? undefined;
}

document.addEventListener("click", noteTap, { capture: true });
document.addEventListener("table:move", (event) => {
  if (event instanceof CustomEvent) judgeMove(event);
});
document.addEventListener("table:drawn", (event) => {
  if (event instanceof CustomEvent) ({ state, picked } = event.detail);
  draw();
});

const newGame = find("#coach-new-game", HTMLButtonElement);
newGame.addEventListener("click", () =>
  attempt(newGame, () => openTable("/web/solo", { difficulty: "gentle" })),
);
next.addEventListener("click", readOn);
farewell.addEventListener("close", dismiss);
find("#coach-dismiss", HTMLButtonElement).addEventListener("click", dismiss);
draw();
