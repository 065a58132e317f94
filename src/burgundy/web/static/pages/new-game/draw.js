/** The new game's form. It has only the fields that apply. */

import { icon } from "../../art/card.js";
import { addressOf, HAS_SERVER } from "../../base/address.js";
import { html, live, nothing } from "../../base/html.js";
import { say } from "../../base/words.js";
import { sameNameQuestion, segments, upTo } from "../controls.js";
import { isSame } from "../draft.js";
import { BOT, fieldOf, GIFT_PICTURES, headStartFields, people, plan, seatsOf } from "./order.js";

/** @import {EditionInUse, OptionField} from "../../types.js" */
/** @import {Fields} from "./order.js" */

/**
 * @typedef {object} Scene
 * @property {Fields} fields
 * @property {Fields} atFirst They decide which folds are open, so that none shuts while one types.
 * @property {(changes: Fields) => void} set
 * @property {EditionInUse} edition
 * @property {string} editionProblem
 * @property {() => unknown} forgetEdition
 */

/** In a game with a child, the first seats are theirs. */
const FAMILY = plan.with_child ? ["adults_name", "childs_name"] : [];

/** @param {Scene} scene */
export function drawForm(scene) {
  const seats = seatsOf(scene.fields);
  const isByLink = seats.some((seat) => seat.open);
  return html`
    ${plan.mode === "solo" ? solo(scene) : group(scene)}
    <div class="panel flow">
      ${people(seats).length > 1 && !isByLink ? checkbox(scene, "open_hands") : nothing}
      ${checkbox(scene, "hints")}
      ${isByLink ? nothing : checkbox(scene, "practice")}
      ${rareOptions(scene)}
    </div>
    <div class="start-bar flow">
      <p class="notice error" role="alert"></p>
      <button type="submit" id="start" class="button primary large">
        ${say(isByLink ? "pages.new.invite" : "pages.new.start")}
      </button>
    </div>`;
}

/**
 * The listener that keeps what a field now holds.
 * @param {Scene} scene
 */
function keep({ set }) {
  return (/** @type {{target: HTMLInputElement}} */ { target }) =>
    set({ [target.name]: target.type === "checkbox" ? target.checked : target.value });
}

/**
 * @param {Scene} scene
 * @param {string} name
 * @param {{title: string, about: string}} words
 */
const checkbox = (scene, name, { title, about } = wordsOf(name)) =>
  html`<label class="check" id=${name.replace("_", "-")}>
    <input
      type="checkbox"
      name=${name}
      .checked=${live(Boolean(scene.fields[name]))}
      @change=${keep(scene)}
    >
    <span>${title}<small>${about}</small></span>
  </label>`;

/** @param {string} name */
const wordsOf = (name) => ({
  title: say(`pages.new.${name}`),
  about: say(`pages.new.${name}.about`),
});

/**
 * @param {Scene} scene
 * @param {OptionField} option
 */
function optionField(scene, option) {
  const name = fieldOf(option);
  if (option.is_switch) return checkbox(scene, name, option);
  return html`<label class="field">
    <span>${option.title}</span>
    <input
      class="input"
      name=${name}
      autocomplete="off"
      placeholder=${say("pages.new.for_example", { example: option.example })}
      .value=${live(scene.fields[name] ?? "")}
      @input=${keep(scene)}
    >
    <span class="muted">${option.about}</span>
  </label>`;
}

/** @param {Scene} scene */
const solo = (scene) => html`
  <div class="panel">
    <fieldset class="difficulties">
      <legend>${say("pages.new.difficulty")}</legend>
      ${Object.keys(plan.difficulties).map((name) => difficulty(scene, name))}
    </fieldset>
  </div>
  <div class="panel flow">${nameField(scene, 0, "your_name")}${headStart(scene, 0)}</div>`;

/**
 * @param {Scene} scene
 * @param {string} name
 */
function difficulty(scene, name) {
  const { piles, extras } = plan.difficulties[name];
  const aarons = say("pages.new.piles", { piles: piles.join(say("game.list.comma")) });
  const own = extras.map(
    (terms) => html`<span>${icon("person")} ${say("pages.new.extras", { terms })}</span>`,
  );
  return html`<label class="check">
    <input
      type="radio"
      name="difficulty"
      value=${name}
      .checked=${live(name === scene.fields.difficulty)}
      @change=${keep(scene)}
    >
    <span>
      <strong>${say(`game.difficulty.${name}`)}</strong>
      <small>${say(`game.difficulty.${name}.about`)}</small>
      <small class="terms"><span>${icon("aaron")} ${aarons}</span>${own}</small>
    </span>
  </label>`;
}

/** @param {Scene} scene */
function group(scene) {
  const counts = segments({
    name: "players",
    label: say("pages.new.players"),
    values: upTo(plan.seats.length).slice(1),
    chosen: Number(scene.fields.players),
    text: (count) => say("pages.new.player_count", { count }),
    choose: (players) => scene.set({ players }),
  });
  return html`
    <fieldset><legend>${say("pages.new.players")}</legend>${counts}</fieldset>
    ${seatsOf(scene.fields).map((_, seat) => seatPanel(scene, seat))}`;
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function seatPanel(scene, seat) {
  const seats = seatsOf(scene.fields);
  const names = seats.map(({ name }) => name);
  const { bot, open } = seats[seat];
  const about = bot ? plan.bots[bot]?.about : say("pages.new.open.about");
  const remark = about ? html`<p class="muted">${about}</p>` : nothing;
  return html`<fieldset class="panel seat-order" data-seat=${seat}>
    <legend class="visually-hidden">${say("pages.new.seat", { number: seat + 1 })}</legend>
    ${FAMILY[seat] ? nothing : sitterField(scene, seat)}
    ${bot || open ? remark : nameField(scene, seat, FAMILY[seat] ?? "name")}
    ${sameNameQuestion(names[seat], names)}
    ${headStart(scene, seat)}
  </fieldset>`;
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function sitterField(scene, seat) {
  const name = `sitter-${seat}`;
  const sitters = [
    ["person", say("pages.new.person")],
    ...(HAS_SERVER ? [["open", say("pages.new.open")]] : []),
    ...Object.entries(plan.bots).map(([bot, { label }]) => [BOT + bot, label]),
  ];
  const options = sitters.map(([sitter, label]) => {
    const isChosen = sitter === scene.fields[name];
    return html`<option value=${sitter} .selected=${live(isChosen)}>${label}</option>`;
  });
  const title = say(seat === 0 ? "pages.new.first_seat" : "pages.new.seat", { number: seat + 1 });
  return html`<label class="field">
    <span>${icon(`seat-${seat}`)} ${title}</span>
    <select class="input" name=${name} @change=${keep(scene)}>${options}</select>
  </label>`;
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {string} label
 */
const nameField = (scene, seat, label) =>
  html`<label class="field">
    <span>${say(`pages.new.${label}`)}</span>
    <input
      class="input"
      name="name-${seat}"
      list="known-names"
      autocomplete="off"
      placeholder=${say("pages.new.optional")}
      .value=${live(scene.fields[`name-${seat}`])}
      @input=${keep(scene)}
    >
  </label>`;

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function headStart(scene, seat) {
  const gifts = Object.entries(GIFT_PICTURES).map(
    ([gift, picture]) =>
      html`<label class="field">
        <span>${icon(picture)} ${say(`pages.new.${gift}`)}</span>
        <input
          class="input"
          type="number"
          inputmode="numeric"
          name="${gift}-${seat}"
          min="0"
          max=${plan.most_head_start}
          placeholder="0"
          .value=${live(String(scene.fields[`${gift}-${seat}`]))}
          @input=${keep(scene)}
        >
      </label>`,
  );
  const hadAny = Object.keys(GIFT_PICTURES).some((gift) => scene.atFirst[`${gift}-${seat}`]);
  return html`<details class="fold" ?open=${hadAny}>
    <summary>${say("pages.new.head_start")}</summary>
    <p class="muted">${say(`pages.new.head_start.${plan.mode}`)}</p>
    ${plan.with_child ? suggestions(scene, seat) : nothing}
    <div class="gifts">${gifts}</div>
  </details>`;
}

/**
 * A suggestion is lit only while the fields agree with it.
 * @param {Scene} scene
 * @param {number} seat
 */
function suggestions({ fields, set }, seat) {
  const suggested = plan.suggested_head_starts;
  const sizes = Object.keys(suggested);
  return segments({
    name: `suggested-${seat}`,
    label: say("pages.new.suggested"),
    values: sizes,
    chosen: sizes.find((size) => isSame(suggested[size], seatsOf(fields)[seat].head_start)),
    text: (size) => say(`pages.new.suggested.${size}`),
    choose: (size) => set(headStartFields(suggested[size], seat)),
  });
}

/** @param {Scene} scene */
function rareOptions(scene) {
  const { edition } = scene;
  const wasFilled = ["seed", ...plan.options.map(fieldOf)].some((name) => scene.atFirst[name]);
  const wasUsed = wasFilled || plan.edition.is_own || !plan.edition.is_shipped;
  return html`<details class="fold" id="rare-options" ?open=${wasUsed}>
    <summary>${say("pages.new.rare")}</summary>
    <div class="flow">
      <label class="field">
        <span>${say("pages.new.seed")}</span>
        <input
          class="input"
          name="seed"
          inputmode="numeric"
          autocomplete="off"
          placeholder=${say("pages.new.seed.random")}
          .value=${live(scene.fields.seed)}
          @input=${keep(scene)}
        >
        <span class="muted">${say("pages.new.seed.about")}</span>
      </label>
      ${plan.options.map((option) => optionField(scene, option))}
      <p role="status">
        <strong>${say("pages.new.edition.in_use")}</strong>
        <bdi class="tag" id="edition-name">${edition.label}</bdi>
      </p>
      <p class="muted">${say("pages.new.edition.about")}</p>
      <p id="edition-problem" class="notice error" role="alert">${scene.editionProblem || nothing}</p>
      <div class="dialog-actions">
        <a class="button" href=${addressOf("/box")}>${icon("worth")}${say("box.title")}</a>
        <a class="button" href=${addressOf("/edition.toml")} download>
          ${icon("ui-download")}${say("pages.new.edition.download")}
        </a>
        <label class="button file-button">
          ${icon("ui-upload")}${say("pages.new.edition")}
          <input type="file" id="edition-file" data-most-bytes=${plan.most_edition_bytes}>
        </label>
        <button
          type="button"
          class="button"
          id="forget-edition"
          ?hidden=${!edition.is_own}
          @click=${scene.forgetEdition}
        >${say("pages.new.edition.forget")}</button>
      </div>
    </div>
  </details>`;
}
