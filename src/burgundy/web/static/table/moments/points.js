/** Points fly to the score one by one, and a seal counts each as it lands. */

import { icon, setCount } from "../../art/card.js";
import { html } from "../../base/html.js";

/** @import {Owner} from "../../types.js" */
/** @import {Moment} from "./moment.js" */

const FLIGHT_MS = 480;
const BETWEEN_MS = 110;
const LONGEST_VOLLEY_MS = 700;
const BUMP_MS = 200;
const ARC_PIXELS = 36;

/** @type {Set<Tally>} */
const tallies = new Set();

/** Call after each drawing, which has put the whole scores back. */
export function showTallies() {
  for (const tally of tallies) tally.show();
}

/** @param {Element} node */
function middleOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** One seat's score, less the points that are still to land on it. */
export class Tally {
  #landed = 0;

  /**
   * @param {HTMLElement} container
   * @param {Owner} owner
   * @param {number} coming
   */
  constructor(container, owner, coming) {
    this.seal = container.querySelector(`[data-score="${owner.seat}"] .counted`);
    this.before = owner.score.total - coming;
    this.coming = coming;
    tallies.add(this);
    this.show();
  }

  get total() {
    return this.before + this.#landed;
  }

  show() {
    if (this.seal && tallies.has(this)) setCount(this.seal, this.total);
  }

  /** Show the whole score, whatever is still in the air. */
  settle() {
    this.#landed = this.coming;
    this.show();
    tallies.delete(this);
  }

  /**
   * @param {Moment} moment
   * @param {Element} source
   * @param {number} count
   * @returns {Promise<unknown>} Settles when the last point has landed.
   */
  receive(moment, source, count) {
    const between = Math.min(BETWEEN_MS, LONGEST_VOLLEY_MS / count);
    const flights = Array.from({ length: count }, async (_, index) => {
      await moment.pause(index * between);
      await this.#fly(moment, source);
      if (moment.isOver || !this.seal) return;
      moment.sound("point", this.#landed);
      moment.animate(this.seal, { scale: [1.4, 1] }, BUMP_MS);
      this.#landed += 1;
      this.show();
    });
    return Promise.all(flights);
  }

  /**
   * @param {Moment} moment
   * @param {Element} source
   */
  async #fly(moment, source) {
    if (!moment.moves || !this.seal) return;
    const [from, to] = [middleOf(source), middleOf(this.seal)];
    const bend = { x: (from.x + to.x) / 2 + ARC_PIXELS, y: (from.y + to.y) / 2 + ARC_PIXELS / 2 };
    const point = moment.show(html`<div class="flying-point">${icon("points-star")}</div>`);
    const translate = [from, bend, to].map(({ x, y }) => `${x}px ${y}px`);
    moment.animate(
      point,
      { translate, scale: [0.7, 1.3, 0.8], opacity: [1, 1] },
      FLIGHT_MS,
      "ease-in",
    );
    await moment.pause(FLIGHT_MS);
    point.remove();
  }
}
