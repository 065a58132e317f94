/** The form for a new game: show only what applies, and send it as one order. */

import { find, findAll } from "../base/dom.js";
import { postJson } from "../base/fetch.js";
import { say } from "../base/words.js";
import { attempt, onFile, onSubmit, openTable } from "./actions.js";

const BOT = "bot:";

const form = find("#new-game", HTMLFormElement);
const seatFields = findAll("[data-seat]", HTMLElement, form);
const isSolo = form.dataset.mode === "solo";
let hintsTouched = false;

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
  if (!hintsTouched) find("[name=hints]", HTMLInputElement).checked = people.length < 2;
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
  };
}

/** @param {Blob | null} file None goes back to the server's own edition. */
async function chooseEdition(file) {
  const problem = find("#edition-problem", HTMLElement);
  problem.replaceChildren();
  const send = async () => {
    const { name } = await postJson(file ? "/web/edition" : "/web/edition/forget", file ?? {});
    find("#edition-name", HTMLElement).textContent = name;
    find("#forget-edition", HTMLElement).hidden = !file;
  };
  await attempt(find("#start", HTMLElement), send, (error) => problem.append(error.message));
}

onFile(find("#edition-file", HTMLInputElement), chooseEdition);
find("#forget-edition", HTMLElement).addEventListener("click", () => chooseEdition(null));

form.addEventListener("change", ({ target }) => {
  hintsTouched ||= target instanceof HTMLInputElement && target.name === "hints";
  showWhatApplies();
});
// The browser cannot point at a wrong field inside a closed fold.
form.addEventListener(
  "invalid",
  ({ target }) => target instanceof Element && target.closest("details")?.setAttribute("open", ""),
  { capture: true },
);
onSubmit(form, () => openTable("/web/new-game", order()));
showWhatApplies();
