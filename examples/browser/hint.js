// A hint on show: one step, first as a nudge and then in full.

import { symbolOf } from "./puzzle.js";

/** @import { HintResponse, Step } from "sudokud" */
/** @import { Puzzle } from "./puzzle.js" */

export class Hint {
  explained = false;
  /** Whether its marks added to notes that the player had made. */
  hasFilledNotes = false;

  /**
   * @param {Step[]} steps This one, and those that follow it up to a placement.
   * @param {string} language
   * @param {number[][]} [marks] Those that it rests on, unless they are the notes already.
   */
  constructor([step, ...later], language, marks) {
    this.step = step;
    this.later = later;
    this.language = language;
    this.marks = marks;
  }

  /**
   * @param {HintResponse} reply With at least one step.
   * @param {Puzzle} puzzle
   */
  static of({ steps, language, candidates }, { cells, digits }) {
    const marks = cells.map((_, index) => digits.filter((digit, n) => candidates[index * digits.length + n] === symbolOf(digit)));
    // A single is plain without them, and they would clutter the board of a player who makes none.
    const needsMarks = steps[0].eliminations.length || steps[0].links.length;
    return new Hint(steps, language, needsMarks ? marks : undefined);
  }

  /** The technique, in words. */
  get name() {
    const name = this.step.title;
    return name.charAt(0).toLocaleUpperCase(this.language) + name.slice(1);
  }

  /** The reply's next step, for once this one is applied. */
  next() {
    return this.later.length ? new Hint(this.later, this.language) : undefined;
  }
}
