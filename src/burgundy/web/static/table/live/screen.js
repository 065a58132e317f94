/** What the page shows: one state after another, each once the last one's cards have landed. */

import { find } from "../../base/dom.js";
import { morphChildren } from "../draw/morph.js";
import { drawTable } from "../draw.js";
import { drawAttention } from "./attention.js";
import { handOverCover, seatStatus, tools } from "./controls.js";
import { hintPanel } from "./hint.js";
import { keepingFocus } from "./keyboard.js";
import { msUntilIdle, notices } from "./notices.js";
import { fetchAiResult, resultScreen } from "./result.js";
import { Session } from "./session.js";

/** @import {State} from "../types.js" */

/** Further behind than this, as after sleep, the table jumps to the present. */
const LONGEST_QUEUE = 4;
const IDLE_CHECK_MS = 60_000;

export class Screen {
  container = find("#table", HTMLElement);
  /** @type {string | null} The spot whose several moves are in the tray. */
  opened = null;
  /** @type {import("./hint.js").Hint | null} */
  hint = null;
  thinking = false;
  refusal = "";
  /** @type {string | null} */
  #aiResult = null;
  /** @type {State[]} */
  #queue = [];
  /** @type {Promise<unknown> | null} */
  #flights = null;
  #idleTimer = 0;

  /**
   * @param {State} state
   * @param {(state: State) => void} onShown
   */
  constructor(state, onShown) {
    this.shown = state;
    this.build = state.build;
    this.onShown = onShown;
    this.session = new Session(state, {
      onState: (next, own) => this.#arrive(next, own),
      onStatus: () => this.#showStatus(),
      onRefusal: (message) => {
        this.refusal = message;
        this.#showStatus();
      },
    });
    this.redraw();
    drawAttention(state, null);
    this.#showResult();
  }

  /** Whether what is shown is the table as it stands, so that a tap answers the right version. */
  get isCurrent() {
    return this.shown === this.session.state;
  }

  /** Draw the shown state again, after a change that only this page knows of. */
  redraw() {
    const { shown, container } = this;
    const { table } = shown;
    const extras = {
      ...tools(shown, container.hasAttribute("data-explaining")),
      opened: this.opened,
      hinted: this.hint?.steps[this.hint.done].move,
      canUndo: table.seat === null || table.result ? undefined : table.hosting.can_undo,
      status: this.#status(),
      tags: table.hosting.tags,
      cover: handOverCover(shown),
    };
    this.drawnStatus = JSON.stringify(extras.status);
    morphChildren(find("#hint", HTMLElement), hintPanel(this.hint, this.thinking));
    this.#showNotices();
    const flights = keepingFocus(container, () => drawTable(container, table, extras));
    container.dataset.version = String(shown.version);
    document.dispatchEvent(new CustomEvent("table:drawn", { detail: { state: shown } }));
    return flights;
  }

  #status() {
    return seatStatus(this.shown, this.session.company?.seats);
  }

  #showStatus() {
    this.container.toggleAttribute("data-busy", this.session.busy);
    if (!this.session.busy) this.container.dataset.version = String(this.shown.version);
    if (JSON.stringify(this.#status()) === this.drawnStatus) this.#showNotices();
    else this.redraw();
  }

  #showNotices() {
    const trouble = { offline: this.session.offline, refusal: this.refusal };
    morphChildren(find("#notices", HTMLElement), notices(this.shown, trouble));
    clearTimeout(this.#idleTimer);
    const wait = msUntilIdle(this.shown);
    if (wait <= 0 || wait === Infinity) return;
    this.#idleTimer = setTimeout(() => this.#showNotices(), Math.min(wait, IDLE_CHECK_MS));
  }

  /**
   * @param {State} state
   * @param {boolean} own
   */
  #arrive(state, own) {
    if (state.build !== this.build) {
      location.reload();
      return;
    }
    if (!own || !state.table.decision) this.hint = null;
    if (own || document.hidden || this.#queue.length >= LONGEST_QUEUE) {
      this.#queue = [];
      this.#flights = null;
    }
    this.#queue.push(state);
    if (!this.#flights) this.#showNext();
  }

  async #showNext() {
    const state = this.#queue.shift();
    if (!state) return;
    const previous = this.shown;
    this.shown = state;
    this.opened = null;
    const flights = this.redraw();
    this.#flights = flights;
    drawAttention(state, previous);
    this.onShown(state);
    await flights;
    if (this.#flights !== flights) return;
    this.#flights = null;
    this.#showResult();
    this.#showNext();
  }

  async #showResult() {
    const { result, aaron } = this.shown.table;
    if (!result) return;
    const place = find("#result", HTMLElement);
    const isNew = !place.hasChildNodes();
    const draw = () => morphChildren(place, [resultScreen(this.shown, result, this.#aiResult)]);
    draw();
    if (!isNew) return;
    find("#result-title", HTMLElement).focus({ preventScroll: true });
    scrollTo(0, 0);
    if (!aaron) return;
    this.#aiResult = await fetchAiResult(this.shown.id);
    draw();
  }
}
