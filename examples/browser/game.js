// One puzzle in play: the entries, the notes, and what to undo. It knows nothing of the page.

import { symbolOf } from "./puzzle.js";

/** @import { Step } from "sudokud" */
/** @import { Puzzle } from "./puzzle.js" */

/**
 * Each list has an item for each cell.
 * @typedef {object} Position
 * @property {(number | null)[]} digits
 * @property {number[][]} notes
 * @property {number[][]} struck The cells that lost a note to this one's entry, and get it back when that goes.
 */

const MAX_UNDO = 200;

export class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {Position[]} [positions] The last is the present.
   */
  constructor(puzzle, positions) {
    this.puzzle = puzzle;
    this.positions = positions?.length ? positions : [{ digits: puzzle.givens, notes: puzzle.givenMarks, struck: puzzle.cells.map(() => []) }];
  }

  get now() {
    return this.positions[this.positions.length - 1];
  }

  get isSolved() {
    return !this.puzzle.diagnosis && this.now.digits.every((digit, index) => digit === this.puzzle.solution[index]);
  }

  get isPlayable() {
    return !this.puzzle.diagnosis && !this.isSolved;
  }

  /** The cells with a wrong entry. */
  get mistakes() {
    const { givens, solution } = this.puzzle;
    return this.now.digits.flatMap((digit, index) => (digit !== givens[index] && digit !== solution[index] ? [index] : []));
  }

  /** The empty cells whose notes lack their true digit. That is no mistake while the notes are unfinished. */
  get doubtfulNotes() {
    const { digits, notes } = this.now;
    return notes.flatMap((own, index) => (digits[index] === null && own.length && !own.includes(this.puzzle.solution[index]) ? [index] : []));
  }

  /**
   * @param {number} index
   * @param {number} digit
   */
  enter(index, digit) {
    this.#move((next) => this.#put(next, index, digit));
  }

  /**
   * Erases the entry, which uncovers the cell's notes; or else those, down to any marks that the puzzle gives.
   * @param {number} index
   */
  erase(index) {
    this.#move((next) => {
      if (next.digits[index] !== null) return this.#put(next, index, null);
      next.notes[index] = this.puzzle.givenMarks[index];
      next.struck = next.struck.map((cells) => without(cells, index));
    });
  }

  /**
   * @param {number} index
   * @param {number} digit
   */
  toggleNote(index, digit) {
    if (this.now.digits[index] !== null || !this.puzzle.cells[index].digits.includes(digit)) return;
    this.#move(({ notes }) => (notes[index] = notes[index].includes(digit) ? without(notes[index], digit) : withDigit(notes[index], digit)));
  }

  /**
   * Takes a hint's pencil marks as the notes. They are the player's own, filled in where those are unfinished.
   * @param {number[][]} marks
   * @returns {boolean} Whether any cell that had notes has gained one.
   */
  takeMarks(marks) {
    const { givens, peers } = this.puzzle;
    const open = marks.flatMap((_, index) => (this.now.digits[index] === null ? [index] : []));
    const { notes } = this.now;
    this.#move((next) => {
      for (const index of open) {
        next.notes[index] = marks[index];
        if (notes[index].length) continue;
        // The entries were made before these marks, and have kept their digits out of them.
        const others = [...peers[index]];
        const isNew = (/** @type {number} */ peer) => next.digits[peer] !== null && !others.some((it) => givens[it] === next.digits[peer]);
        for (const entry of others.filter(isNew)) next.struck[entry].push(index);
      }
    });
    return open.some((index) => notes[index].length && marks[index].some((digit) => !notes[index].includes(digit)));
  }

  /** @param {Step} step */
  apply({ placements, eliminations }) {
    this.#move((next) => {
      for (const { cell, digit } of placements) this.#put(next, this.puzzle.indexOf(cell), digit);
      for (const { cell, digit } of eliminations) {
        const index = this.puzzle.indexOf(cell);
        next.notes[index] = without(next.notes[index], digit);
      }
    });
  }

  undo() {
    if (this.positions.length > 1) this.positions.pop();
  }

  /** The entries and notes, as Hint takes them. */
  attempt() {
    const { digits, notes } = this.now;
    const marks = digits.flatMap((entry, index) =>
      this.puzzle.digits.map((digit) => ((entry === null ? notes[index] : [entry]).includes(digit) ? symbolOf(digit) : ".")),
    );
    return { cells: digits.map((digit) => (digit === null ? "." : symbolOf(digit))).join(""), candidates: marks.join("") };
  }

  /** @param {(next: Position) => void} change It changes a copy, which is kept if it then differs. */
  #move(change) {
    const next = structuredClone(this.now);
    change(next);
    if (JSON.stringify(next) !== JSON.stringify(this.now)) this.positions = [...this.positions.slice(-MAX_UNDO), next];
  }

  /**
   * @param {Position} position
   * @param {number} index
   * @param {number | null} digit
   */
  #put({ digits, notes, struck }, index, digit) {
    const { givens, peers } = this.puzzle;
    const old = digits[index];
    digits[index] = digit;
    for (const cell of struck[index].splice(0)) {
      // Another entry may rule the note out too.
      const other = [...peers[cell]].find((peer) => digits[peer] === old && givens[peer] === null);
      if (other !== undefined) struck[other].push(cell);
      else if (old !== null) notes[cell] = withDigit(notes[cell], old);
    }
    if (digit === null) return;
    for (const cell of [...peers[index]].filter((peer) => notes[peer].includes(digit))) {
      notes[cell] = without(notes[cell], digit);
      struck[index].push(cell);
    }
  }
}

/**
 * @param {number[]} digits
 * @param {number} digit
 */
const without = (digits, digit) => digits.filter((it) => it !== digit);

/**
 * @param {number[]} digits
 * @param {number} digit
 */
const withDigit = (digits, digit) => [...without(digits, digit), digit].sort((a, b) => a - b);
