/**
 * A moment is a short scene over the table. Its script is written once: with no motion its pauses
 * take no time and its last frame stays for a while, and after a tap it runs out unseen.
 */

import { html, render, toElement } from "../../base/html.js";
import { motionFactor } from "../../base/settings.js";
import { playSound } from "../sound/player.js";

/** @import {Content, Template} from "../../base/html.js" */

const FADE_MS = 180;
export const SPRING = "cubic-bezier(0.3, 1.5, 0.5, 1)";

/** @type {Set<Moment>} */
const running = new Set();

/** @returns {boolean} Whether there was a moment to skip. */
export function skipMoments() {
  const skipped = running.size > 0;
  for (const moment of running) moment.skip();
  return skipped;
}

/** Settles once the table's latest drawing is on the screen. */
export const painted = () =>
  new Promise((resolve) => {
    if (document.hidden) resolve(undefined);
    else requestAnimationFrame(() => setTimeout(resolve));
  });

export class Moment {
  pace = motionFactor();
  #skipping = new AbortController();
  /** @type {HTMLElement[]} */
  #shown = [];

  /**
   * @param {(moment: Moment) => Promise<unknown>} script
   * @param {() => void} [tidy] Runs at the end, or at once at a skip.
   */
  static async play(script, tidy) {
    const moment = new Moment();
    if (tidy) moment.#skipping.signal.addEventListener("abort", tidy);
    running.add(moment);
    try {
      await painted();
      await script(moment);
    } finally {
      moment.skip();
    }
  }

  get isOver() {
    return this.#skipping.signal.aborted;
  }

  get moves() {
    return this.pace > 0 && !this.isOver;
  }

  skip() {
    running.delete(this);
    this.#skipping.abort();
    for (const node of this.#shown) node.remove();
  }

  /**
   * Put something on the page until the moment ends.
   * @param {Template} template
   */
  show(template) {
    const node = toElement(template);
    this.#shown.push(node);
    if (!this.isOver) document.body.append(node);
    return node;
  }

  /**
   * Lay a panel over a part of the table. A screen reader is told its news in words.
   * @param {string} name
   * @param {{top: number, left: number, width: number, height: number}} box
   * @param {Content} content
   */
  panel(name, { top, left, width, height }, content) {
    const panel = this.show(
      html`<div class="moment ${name}" data-moment=${name} aria-hidden="true"></div>`,
    );
    render(content, panel);
    for (const [side, pixels] of Object.entries({ top, left, width, height })) {
      panel.style.setProperty(side, `${pixels}px`);
    }
    this.animate(panel, { opacity: [0, 1] }, FADE_MS);
    return panel;
  }

  /**
   * Leave a panel up to be read, and take it away.
   * @param {HTMLElement} panel
   * @param {number} ms After a moving scene.
   * @param {number} stillMs After a still one, which has all to be read at once.
   */
  async close(panel, ms, stillMs) {
    await this.#sleep(this.pace > 0 ? ms * this.pace : stillMs);
    this.animate(panel, { opacity: [1, 0, 0] }, 2 * FADE_MS);
    await this.pause(FADE_MS);
  }

  /**
   * Bring in something that waited unseen.
   * @param {Element} node
   * @param {PropertyIndexedKeyframes} [path]
   */
  reveal(node, path = { opacity: [0, 1], scale: [0.6, 1] }) {
    node.removeAttribute("data-unseen");
    this.animate(node, path, 2 * FADE_MS, SPRING);
  }

  /**
   * @param {Element} node
   * @param {PropertyIndexedKeyframes | Keyframe[]} path
   * @param {number} ms
   */
  animate(node, path, ms, easing = "ease-out") {
    if (this.moves) node.animate(path, { duration: ms * this.pace, easing });
  }

  /**
   * A sound that goes with a movement.
   * @param {string} name
   */
  sound(name, step = 0) {
    if (this.moves) playSound(name, { step });
  }

  /** @param {number} ms */
  pause(ms) {
    return this.#sleep(ms * this.pace);
  }

  /** @param {number} ms */
  async #sleep(ms) {
    if (this.isOver || ms === 0) return;
    await new Promise((resolve) => {
      setTimeout(resolve, ms);
      this.#skipping.signal.addEventListener("abort", resolve);
    });
  }
}
