// Draws the cells under the picture of the rules: their digits, marks and highlights, and the same in words.

import { add, byId } from "./dom.js";
import { Layout } from "./layout.js";
import { symbolOf } from "./puzzle.js";

/** @import { App } from "./app.js" */
/** @import { Puzzle } from "./puzzle.js" */

/** @type {Layout | undefined} */
let layout;
/** @type {(HTMLElement | SVGElement)[]} */
let cells = [];

/** @param {Puzzle | undefined} puzzle */
function build(puzzle) {
  const [board, grid, axes, rules] = ["board", "grid", "axes", "rules"].map(byId);
  grid.replaceChildren();
  axes.replaceChildren();
  rules.hidden = !puzzle;
  [layout, cells] = [undefined, []];
  if (!puzzle) return;

  const built = (layout = new Layout(puzzle));
  for (const [name, value] of Object.entries({ ...built.box, mark: built.markSpacing })) {
    board.style.setProperty(`--${name}`, `${value}`);
  }
  // As an image it can run no script, whichever server drew it.
  rules.setAttribute("src", `data:image/svg+xml,${encodeURIComponent(puzzle.picture)}`);
  rules.setAttribute("alt", built.words);

  /** @type {Element} */
  let row = grid;
  cells = puzzle.cells.map((cell, index) => {
    if (cell.row !== puzzle.cells[index - 1]?.row) {
      row = add(grid, "div", { role: "row" });
      // The edges are numbered for hints that speak of "r2c5".
      add(axes, "span", { class: "row" }, `r${cell.row}`).style.top = built.place(cell).top;
    }
    if (puzzle.cells.findIndex((it) => it.column === cell.column) === index) {
      add(axes, "span", { class: "column" }, `c${cell.column}`).style.left = built.place(cell).left;
    }
    const element = add(row, "div", { role: "gridcell", "data-value": `${index}` });
    Object.assign(element.style, built.place(cell));
    return element;
  });
}

/**
 * For each cell, its marks with their part in the step on show.
 * @param {App} app
 * @param {Puzzle} puzzle
 */
function marksOf({ game, hint }, puzzle) {
  const marks = (game?.now.notes ?? []).map((digits) => new Map(digits.map((digit) => [digit, ""])));
  if (!hint?.explained) return marks;
  const { pattern, links, eliminations, placements } = hint.step;
  const linked = links.flatMap((link) => [link.source, link.target]);
  // A mark with two parts takes the later.
  for (const [part, list] of Object.entries({ pattern: [...pattern, ...linked], eliminated: eliminations, placed: placements })) {
    for (const mark of list) if (mark) marks[puzzle.indexOf(mark.cell)]?.set(mark.digit, part);
  }
  return marks;
}

/**
 * @param {App} app
 * @returns {Layout | undefined}
 */
export function drawBoard(app) {
  const { game, selected, hint, noHint } = app;
  if (game?.puzzle !== layout?.puzzle) build(game?.puzzle);
  byId("board").classList.toggle("solved", Boolean(game?.isSolved));
  if (!game || !layout) return undefined;

  const { puzzle, mistakes, now } = game;
  const area = new Set(noHint?.cells ?? (hint?.step.area ?? puzzle.diagnosis?.cells)?.map((cell) => puzzle.indexOf(cell)));
  const guides = game.isPlayable && !hint;
  const marks = marksOf(app, puzzle);
  for (const [index, element] of cells.entries()) {
    const digit = now.digits[index];
    const [given, mistake] = [puzzle.givens[index] !== null, mistakes.includes(index)];
    const shown = digit === null ? [...marks[index]].sort(([a], [b]) => a - b) : [];

    element.replaceChildren();
    if (digit !== null) add(element, "span", { class: "digit" }, symbolOf(digit));
    for (const [mark, part] of shown) {
      const { x, y } = layout.markOffset(mark);
      Object.assign(add(element, "span", { class: `mark ${part}` }, symbolOf(mark)).style, { left: `${x}%`, top: `${y}%` });
    }

    element.classList.toggle("area", area.has(index));
    element.classList.toggle("peer", guides && puzzle.peers[selected].has(index));
    element.classList.toggle("same", guides && digit !== null && digit === now.digits[selected]);
    element.tabIndex = index === selected ? 0 : -1;
    element.setAttribute("aria-selected", `${index === selected}`);
    element.setAttribute("aria-readonly", `${given}`);
    element.setAttribute("aria-invalid", `${mistake}`);
    const notes = shown.length ? `marks ${shown.map(([mark]) => symbolOf(mark)).join(" ")}` : "empty";
    const { row, column } = puzzle.cells[index];
    const words = [`Row ${row}, column ${column}`, digit === null ? notes : symbolOf(digit), given && "given", mistake && "mistake"];
    element.setAttribute("aria-label", words.filter(Boolean).join(", "));
  }
  return layout;
}
