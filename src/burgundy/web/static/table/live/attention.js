/** Telling the player what happened: the live region, a ribbon, the tab's title and a chime. */

import { element, find } from "../../base/dom.js";
import { settings } from "../../base/settings.js";
import { say } from "../../base/words.js";

/** @import {Entry, State} from "../types.js" */

const ANNOUNCEMENTS_KEPT = 60;
const RIBBON_MS = 2200;
const CHIME_HERTZ = [659, 880];
const CHIME_NOTE_SECONDS = 0.14;
const CHIME_FADE_SECONDS = 0.6;
const CHIME_VOLUME = 0.15;
const SILENT = 0.001;

const announcer = find("#announcer", HTMLElement);
const plainTitle = document.title;
/** @type {AudioContext | null} */
let audio = null;

/** A browser lets a page make sound only after a tap. */
export function allowSound() {
  if (!settings().sound) return;
  audio ??= new AudioContext();
  audio.resume();
}

function chime() {
  if (!audio || !settings().sound) return;
  for (const [index, frequency] of CHIME_HERTZ.entries()) {
    const start = audio.currentTime + index * CHIME_NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(CHIME_VOLUME, start);
    volume.gain.exponentialRampToValueAtTime(SILENT, start + CHIME_FADE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + CHIME_FADE_SECONDS);
  }
}

/** @param {string[]} lines */
export function announce(...lines) {
  announcer.append(...lines.filter(Boolean).map((line) => element("p", {}, line)));
  while (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}

/** @param {Entry[]} entries */
function showRibbon(entries) {
  document.querySelector(".ribbon")?.remove();
  const lines = entries.map(({ text }) => element("p", {}, text));
  const ribbon = element("div", { class: "ribbon", "aria-hidden": "true" }, ...lines);
  // Below the scores, which are what has just changed.
  ribbon.style.top = `${find(".middle", HTMLElement).getBoundingClientRect().top}px`;
  document.body.append(ribbon);
  setTimeout(() => ribbon.remove(), RIBBON_MS);
}

/** @param {State} state */
const waitsForMe = ({ table, hand_over: handOver }) => table.decision !== null || handOver !== null;

/**
 * The entries that an earlier log did not have. An undo may have replaced its last ones.
 * @param {Entry[]} earlier
 * @param {Entry[]} log
 */
function added(earlier, log) {
  const first = log.findIndex((entry, index) => entry.text !== earlier[index]?.text);
  return first < 0 ? [] : log.slice(first);
}

/**
 * Tell what is new in a state that has just been drawn.
 * @param {State} state
 * @param {State | null} previous
 */
export function drawAttention(state, previous) {
  const { table } = state;
  const lead = waitsForMe(state) && table.players.length > 1 ? say("table.your_turn") : null;
  document.title = lead ? `${lead} · ${plainTitle}` : plainTitle;
  if (!previous) return;
  // A card that was played and put back is still in the last player's hand.
  if (state.seat !== previous.seat) announcer.replaceChildren();

  const news = added(previous.table.log, table.log);
  const asksAnew = table.prompt !== previous.table.prompt || (news.length > 0 && waitsForMe(state));
  announce(...news.map(({ text }) => text), asksAnew ? table.prompt : "");
  if (waitsForMe(state) && !waitsForMe(previous)) chime();

  const heralded = news.filter(
    ({ kind, seat }) =>
      ["round", "round_survived"].includes(kind) ||
      (["triple", "all_seven"].includes(kind) && seat !== null && seat === table.seat),
  );
  if (heralded.length > 0 && !table.result) showRibbon(heralded.slice(-2));
}
