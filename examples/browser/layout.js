// Where things are on a puzzle's picture, in its own units: a cell is 100 wide, and r1c1 starts at 0, 0.

/** @import { Puzzle } from "./puzzle.js" */
/** @typedef {{x: number, y: number}} Point */

/** How far below its top the picture writes the name of an extra cell. */
const NAME_BASELINE = 95;

export class Layout {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    const svg = new DOMParser().parseFromString(puzzle.picture, "image/svg+xml").documentElement;
    const [left, top, width, height] = (svg.getAttribute("viewBox") ?? "").split(" ").map(Number);
    this.box = { left, top, width, height };
    /** The rules that the picture gives in words. */
    this.words = [...svg.querySelectorAll(".notes text")].map((line) => line.textContent).join(" ");
    this.marksInRow = Math.ceil(Math.sqrt(puzzle.digits.length));
    // The marks keep clear of a cage's outline and number, and of what stands on the edges of cells.
    const [x, y, span] = svg.querySelector(".label-back") ? [21, 25, 66] : svg.querySelector(".constraint") ? [13, 13, 74] : [5, 5, 90];
    this.marksStart = { x, y };
    this.markSpacing = span / this.marksInRow;
    const extraCells = puzzle.board.variant?.shape?.extraCells ?? 0;
    this.firstExtraRow = puzzle.cells[puzzle.cells.length - extraCells]?.row ?? Infinity;
    const firstExtraTop = Number(svg.querySelector(".cell-name text")?.getAttribute("y")) - NAME_BASELINE;
    /** Between the board and the rows of any extra cells. */
    this.extraGap = firstExtraTop - (this.firstExtraRow - 1) * 100;
  }

  /**
   * The top left corner of a cell.
   * @param {{row: number, column: number}} cell
   * @returns {Point}
   */
  corner({ row, column }) {
    return { x: (column - 1) * 100, y: (row - 1) * 100 + (row >= this.firstExtraRow ? this.extraGap : 0) };
  }

  /**
   * The centre of a digit's mark, from the corner of its cell.
   * @param {number} digit
   * @returns {Point}
   */
  markOffset(digit) {
    const n = this.puzzle.digits.indexOf(digit);
    return {
      x: this.marksStart.x + ((n % this.marksInRow) + 0.5) * this.markSpacing,
      y: this.marksStart.y + (Math.floor(n / this.marksInRow) + 0.5) * this.markSpacing,
    };
  }

  /**
   * The style that puts an element's corner at that of a cell.
   * @param {{row: number, column: number}} cell
   */
  place(cell) {
    const [{ x, y }, { left, top, width, height }] = [this.corner(cell), this.box];
    return { left: `${((x - left) * 100) / width}%`, top: `${((y - top) * 100) / height}%` };
  }
}
