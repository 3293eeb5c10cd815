// A puzzle as it was set: its cells, its picture and its solution. Cells are known by their index.

import { BoardSchema, Level, Outcome, toJson } from "sudokud";

import { diagnose } from "./diagnosis.js";
import { KINDS } from "./kinds.js";
import { calls, first, solver, until } from "./service.js";

/** @import { Board, Cell, Reading } from "sudokud" */
/** @import { Choice } from "./choice.js" */
/** @import { Diagnosis } from "./diagnosis.js" */

/**
 * What is slow to find, and so is stored with a game. Only a sound puzzle has a `solution`.
 * @typedef {{text: string, solution: string, rating: string}} Facts
 */

/** @param {number} digit */
export const symbolOf = (digit) => digit.toString(36).toUpperCase();

export class Puzzle {
  /** @type {Diagnosis | undefined} Why it is not sound. */
  diagnosis;

  /**
   * @param {Facts} facts
   * @param {Reading} reading
   * @param {string} picture Of its rules, with no digits, as SVG.
   */
  constructor(facts, { board, digits, cells, groups }, picture) {
    this.facts = facts;
    this.board = board;
    this.digits = digits;
    this.cells = cells;
    this.picture = picture;
    this.givens = cells.map((cell) => (cell.digits.length === 1 ? cell.digits[0] : null));
    /** For a cell that the puzzle limits to some digits: those. */
    this.givenMarks = cells.map((cell) => (cell.digits.length > 1 && cell.digits.length < digits.length ? cell.digits : []));
    this.solution = [...facts.solution].map((symbol) => parseInt(symbol, 36));
    /** For each cell, the others that must differ from it. */
    this.peers = cells.map(() => /** @type {Set<number>} */ (new Set()));
    for (const group of groups) {
      for (const one of group) for (const other of group) if (one !== other) this.peers[one].add(other);
    }
    this.indices = new Map(cells.map(({ row, column }, index) => [`${row} ${column}`, index]));
  }

  /**
   * -1 if there is no such cell.
   * @param {Pick<Cell, "row" | "column"> | undefined} cell
   */
  indexOf(cell) {
    return this.indices.get(`${cell?.row} ${cell?.column}`) ?? -1;
  }
}

/**
 * @param {Choice} choice
 * @param {Facts | undefined} stored
 * @param {AbortSignal} signal
 */
export async function loadPuzzle(choice, stored, signal) {
  const facts = stored ?? (choice.pasted ? { text: choice.pasted, solution: "", rating: "" } : await generate(choice, signal));
  const reading = await solver.read(facts.text);
  const { board } = reading;
  const answer = facts.solution ? undefined : await calls().solve({ board }, until(signal));
  if (answer?.outcome === Outcome.UNIQUE) facts.solution = textOf(answer.solution);
  // A stored game needs no server to open.
  const { svg } = await (stored ? solver : calls()).draw({ puzzle: withoutGivens(board) }, until(signal));
  const puzzle = new Puzzle(facts, reading, svg);
  if (!facts.solution) puzzle.diagnosis = await diagnose(board, signal);
  return puzzle;
}

/**
 * In words.
 * @param {Board} board
 * @param {AbortSignal} signal
 */
export async function rate(board, signal) {
  const { results } = await first(calls().rate({ boards: [board] }, until(signal)));
  const { rating } = results[0];
  if (!rating) return "too hard to rate";
  return `rated ${rating.value.toFixed(1)}${rating.isLowerBound ? " or more" : ""}, ${Level[rating.level].toLowerCase()}`;
}

/**
 * @param {Choice} choice
 * @param {AbortSignal} signal
 * @returns {Promise<Facts>}
 */
async function generate({ day, kind, level }, signal) {
  const wanted = Level[/** @type {keyof typeof Level} */ (level.toUpperCase())];
  const { puzzles } = await first(calls().generate({ ...KINDS.get(kind)?.recipe, seed: day, level: wanted }, until(signal)));
  const { puzzle, solution, rating } = puzzles[0];
  if (!puzzle || !rating) throw new Error("the reply has no puzzle");
  const text = JSON.stringify(toJson(BoardSchema, puzzle));
  return { text, solution: textOf(solution), rating: `rated ${rating.value.toFixed(1)}` };
}

/** @param {Board | undefined} solution */
const textOf = (solution) => (solution ? solution.cells + solution.extraCells : "");

/** @param {Board} board */
function withoutGivens({ variant }) {
  if (!variant) return { cells: ".".repeat(81) };
  return { variant: { ...variant, cells: variant.cells.replace(/\w/g, "."), candidates: "" } };
}
