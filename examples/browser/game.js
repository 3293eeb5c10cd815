// The state of one puzzle in play. It knows neither the page nor the solution.

import { CELLS, DIGITS, indexOf, sees } from "./cells.js";

/** @import { Board, Grade, Puzzle, Step } from "./api.js" */

/** @returns {Set<number>[]} */
const noMarks = () => CELLS.map(() => new Set());

export class Game {
  /** The player's pencil marks. */
  notes = noMarks();
  /** The digits that hints have eliminated. */
  ruledOut = noMarks();
  /** @type {Set<number>} The cells with a wrong entry. */
  mistakes = new Set();
  solved = false;

  /** @param {Puzzle} generated */
  constructor({ puzzle, rating }) {
    this.puzzle = puzzle;
    this.rating = rating.value;
    /** 0 is a blank, here and in `digits`. */
    this.givens = [...puzzle.cells].map((character) => Number(character) || 0);
    this.digits = [...this.givens];
  }

  /** @param {number} index */
  isEditable(index) {
    return !this.solved && !this.givens[index];
  }

  /**
   * @param {number} index
   * @param {number} digit
   */
  enter(index, digit) {
    if (this.digits[index] !== digit) this.mistakes.delete(index);
    this.digits[index] = digit;
  }

  /**
   * Erases the entry, which uncovers the cell's notes; or else those.
   * @param {number} index
   */
  erase(index) {
    if (this.digits[index]) this.enter(index, 0);
    else this.notes[index].clear();
  }

  /**
   * @param {number} index
   * @param {number} digit
   */
  toggleNote(index, digit) {
    if (!this.digits[index] && !this.notes[index].delete(digit)) this.notes[index].add(digit);
  }

  /** @param {Step} step */
  apply({ placements = [], eliminations = [] }) {
    for (const { cell, digit } of placements) this.enter(indexOf(cell), digit);
    for (const { cell, digit } of eliminations) {
      this.ruledOut[indexOf(cell)].add(digit);
      this.notes[indexOf(cell)].delete(digit);
    }
  }

  /**
   * The attempt to send to Hint. The player's notes stay out of it: they may be half finished,
   * and the server takes a missing mark as ruled out, and a lone one as an entry.
   * @returns {Board}
   */
  attempt() {
    const marks = CELLS.flatMap((index) =>
      DIGITS.map((digit) => (!this.digits[index] && this.ruledOut[index].has(digit) ? "." : digit)),
    );
    return { cells: this.digits.join(""), candidates: marks.join("") };
  }

  #entries() {
    return CELLS.filter((index) => this.digits[index] && !this.givens[index]);
  }

  /**
   * The attempts to send to CheckAttempts: the whole board, then each entry alone. A verdict on
   * the whole would name both cells of a clash, and no other mistake while there is one.
   * @returns {Board[]}
   */
  attemptsToCheck() {
    const alone = this.#entries().map((entry) => this.givens.with(entry, this.digits[entry]));
    return [this.digits, ...alone].map((digits) => ({ cells: digits.join("") }));
  }

  /** @param {Grade[]} grades Those of `attemptsToCheck`, with no entry changed since. */
  grade([whole, ...alone]) {
    this.solved = whole.verdict === "VERDICT_COMPLETE";
    this.mistakes.clear();
    this.#entries().forEach((entry, n) => {
      if (["VERDICT_RULE_BROKEN", "VERDICT_DEAD_END"].includes(alone[n].verdict)) {
        this.mistakes.add(entry);
      } else if (alone[n].verdict === "VERDICT_ON_TRACK") {
        // Only now, so that a slip of the finger costs no notes.
        for (const index of CELLS) {
          if (sees(entry, index)) this.notes[index].delete(this.digits[entry]);
        }
      }
    });
  }
}
