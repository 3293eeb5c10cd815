// A hint on show: one step, first as a nudge and then in full.

import { CELLS, DIGITS, indexOf } from "./cells.js";

/** @import { Step } from "./api.js" */

export class Hint {
  explained = false;

  /**
   * @param {Step[]} steps This one, and those that follow it up to a placement.
   * @param {string} candidates The 729 pencil marks before the first.
   */
  constructor([step, ...later], candidates) {
    this.step = step;
    this.later = later;
    this.candidates = candidates;
    this.marks = CELLS.map(
      (index) => new Set(DIGITS.filter((digit) => candidates[index * 9 + digit - 1] === `${digit}`)),
    );
  }

  /** The technique, in words. */
  get name() {
    const name = this.step.title;
    return name[0].toUpperCase() + name.slice(1);
  }

  /** The reply's next step, on the marks that this one leaves. */
  next() {
    if (!this.later.length) return undefined;
    const candidates = [...this.candidates];
    for (const { cell, digit } of this.step.eliminations ?? []) {
      candidates[indexOf(cell) * 9 + digit - 1] = ".";
    }
    return new Hint(this.later, candidates.join(""));
  }
}
