/** A text box with line numbers. They belong to an unseen copy of the text, which wraps alike. */

import { find } from "../base/dom.js";
import { html, nothing, render } from "../base/html.js";

// No record has so many lines, and drawing each of a wrong file's would freeze a phone.
const MOST_NUMBERED_LINES = 5000;

export class NumberedBox {
  /** @param {HTMLElement} frame A `.numbered-box`, which scrolls. */
  constructor(frame) {
    this.frame = frame;
    this.field = find("textarea", HTMLTextAreaElement, frame);
    this.copy = find(".numbered-lines", HTMLElement, frame);
    this.field.addEventListener("input", () => this.draw());
    // Back brings the typed text back, with no input event.
    window.addEventListener("pageshow", () => this.draw());
    this.draw();
  }

  get text() {
    return this.field.value;
  }

  set text(text) {
    this.field.value = text;
    this.draw();
  }

  /** @param {number} [faulty] The number of a line to mark. */
  draw(faulty) {
    const lines = this.text.split("\n");
    const rest = lines.splice(MOST_NUMBERED_LINES).join("\n");
    const numbered = lines.map(
      (line, index) => html`<div class=${index + 1 === faulty ? "faulty" : nothing}>${line}</div>`,
    );
    render([numbered, rest], this.copy);
  }

  /**
   * Mark and select a line, and bring it to the middle of the box.
   * @param {number} number Counted from 1.
   */
  showFault(number) {
    const lines = this.text.split("\n");
    const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
    this.field.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
    // On a phone, the focus would raise a keyboard over the line and its error.
    if (matchMedia("(pointer: fine)").matches) this.field.focus({ preventScroll: true });
    else this.field.blur();
    this.draw(number);
    const line = this.copy.children[number - 1];
    if (!(line instanceof HTMLElement)) return;
    this.frame.scrollTop = line.offsetTop - (this.frame.clientHeight - line.offsetHeight) / 2;
  }
}
