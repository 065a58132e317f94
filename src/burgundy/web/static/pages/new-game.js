/** The form for a new game: show only what applies, and send it as one order. */

import { attempt, leaveFor, onFile, onSubmit } from "../base/actions.js";
import { find, findAll } from "../base/dom.js";
import { postJson } from "../base/fetch.js";
import { say } from "../base/words.js";
import { FormDraft } from "./form-draft.js";

const BOT = "bot:";

const form = find("#new-game", HTMLFormElement);
const seatFields = findAll("[data-seat]", HTMLElement, form);
const isSolo = form.dataset.mode === "solo";
const withChild = form.hasAttribute("data-with-child");
const draft = new FormDraft(form);

/** @param {string} name */
const value = (name) => String(new FormData(form).get(name) ?? "");
const players = () => (isSolo ? 1 : Number(value("players")));

/** @param {number} seat */
function seatOrder(seat) {
  const sitter = isSolo ? "person" : value(`sitter-${seat}`);
  const amount = (/** @type {string} */ term) => Number(value(`${term}-${seat}`));
  return {
    name: sitter === "person" ? value(`name-${seat}`) : "",
    bot: sitter.startsWith(BOT) ? sitter.slice(BOT.length) : null,
    open: sitter === "open",
    head_start: { workers: amount("workers"), silver: amount("silver"), points: amount("points") },
  };
}

const seatOrders = () => Array.from({ length: players() }, (_, seat) => seatOrder(seat));

/**
 * A hidden field is disabled too, so that the browser neither checks nor sends it.
 * @param {Element} part
 * @param {boolean} shown
 */
function show(part, shown) {
  part.toggleAttribute("hidden", !shown);
  if (part instanceof HTMLFieldSetElement) part.disabled = !shown;
}

function showWhatApplies() {
  if (isSolo) return;
  for (const [seat, fields] of seatFields.entries()) {
    show(fields, seat < players());
    const sitter = value(`sitter-${seat}`);
    for (const part of findAll("[data-for-sitter]", HTMLElement, fields)) {
      show(part, part.dataset.forSitter === sitter);
    }
  }
  const seats = seatOrders();
  const people = seats.filter((seat) => !seat.bot);
  const byLink = seats.some((seat) => seat.open);
  show(find("#open-hands", HTMLElement), people.length > 1 && !byLink);
  show(find("#practice", HTMLElement), !byLink);
  find("#start", HTMLElement).textContent = say(byLink ? "pages.new.invite" : "pages.new.start");
  if (!draft.has("hints")) {
    find("[name=hints]", HTMLInputElement).checked = withChild || people.length < 2;
  }
}

/**
 * The fields of a suggested head start, each with the amount that it would hold.
 * @param {HTMLInputElement} suggestion
 * @returns {[HTMLInputElement, number][]}
 */
function suggestedAmounts(suggestion) {
  const seat = suggestion.closest("[data-seat]")?.getAttribute("data-seat");
  return Object.entries(JSON.parse(suggestion.dataset.suggests ?? "{}")).map(([term, amount]) => [
    find(`[name=${term}-${seat}]`, HTMLInputElement, form),
    amount,
  ]);
}

/** @param {HTMLInputElement} suggestion */
function takeSuggestion(suggestion) {
  for (const [field, amount] of suggestedAmounts(suggestion)) {
    field.value = String(amount);
    draft.note(field);
  }
}

/** A suggestion is lit only while the fields agree with it. */
function showSuggestions() {
  for (const suggestion of findAll("[data-suggests]", HTMLInputElement, form)) {
    const amounts = suggestedAmounts(suggestion);
    suggestion.checked = amounts.every(([field, amount]) => Number(field.value) === amount);
  }
}

function order() {
  const ticked = (/** @type {string} */ name) => value(name) === "on";
  return {
    seats: seatOrders(),
    difficulty: value("difficulty") || null,
    seed: value("seed"),
    practice: ticked("practice"),
    open_hands: ticked("open_hands"),
    hints: ticked("hints"),
    with_child: withChild,
  };
}

/** @param {Blob | null} file None goes back to the server's own edition. */
async function chooseEdition(file) {
  const problem = find("#edition-problem", HTMLElement);
  problem.replaceChildren();
  const send = async () => {
    const { label } = await postJson(file ? "/web/edition" : "/web/edition/forget", file ?? {});
    find("#edition-name", HTMLElement).textContent = label;
    find("#forget-edition", HTMLElement).hidden = !file;
  };
  await attempt(find("#start", HTMLElement), send, (error) => problem.append(error.message));
}

onFile(find("#edition-file", HTMLInputElement), chooseEdition);
find("#forget-edition", HTMLElement).addEventListener("click", () => chooseEdition(null));

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.suggests) takeSuggestion(target);
  showWhatApplies();
  showSuggestions();
});
// The browser cannot point at a wrong field inside a closed fold.
form.addEventListener(
  "invalid",
  ({ target }) => target instanceof Element && target.closest("details")?.setAttribute("open", ""),
  { capture: true },
);
onSubmit(form, async () => {
  const { url } = await postJson("/web/new-game", order());
  draft.discard();
  await leaveFor(url);
});
showWhatApplies();
showSuggestions();
