// Draws the cells: their digits, marks and highlights, and the same in words.

import { CELLS, DIGITS, columnOf, indexOf, rowOf, sees } from "./cells.js";
import { add, byId } from "./dom.js";

/** @import { Game } from "./game.js" */
/** @import { Hint } from "./hint.js" */

const rows = DIGITS.map(() => add(byId("grid"), "div", { role: "row" }));

export const cells = CELLS.map((index) => {
  const element = add(rows[rowOf(index)], "div", { role: "gridcell" });
  // The stylesheet numbers the edges, for hints that speak of "r2c5".
  if (rowOf(index) === 0) element.dataset.column = `c${columnOf(index) + 1}`;
  if (columnOf(index) === 0) element.dataset.row = `r${rowOf(index) + 1}`;
  return element;
});

/**
 * @param {Game | undefined} game
 * @param {number} selected
 * @param {Hint | undefined} hint
 */
export function drawBoard(game, selected, hint) {
  const area = new Set(hint?.step.area?.map(indexOf));
  const guides = game && !game.solved && !hint;
  byId("board").classList.toggle("solved", Boolean(game?.solved));

  cells.forEach((element, index) => {
    const digit = game?.digits[index];
    const given = Boolean(game?.givens[index]);
    const mistake = Boolean(game?.mistakes.has(index));
    const marks = [...((hint?.explained ? hint.marks : game?.notes)?.[index] ?? [])].sort();

    element.replaceChildren();
    if (digit) add(element, "span", { class: "digit" }, `${digit}`);
    else for (const mark of marks) add(element, "span", { class: `mark mark-${mark}` }, `${mark}`);

    element.classList.toggle("area", area.has(index));
    element.classList.toggle("peer", Boolean(guides && sees(index, selected)));
    element.classList.toggle("same", Boolean(guides && digit && digit === game.digits[selected]));
    element.tabIndex = index === selected ? 0 : -1;
    element.setAttribute("aria-selected", `${index === selected}`);
    element.setAttribute("aria-readonly", `${given}`);
    element.setAttribute("aria-invalid", `${mistake}`);
    const words = [
      `Row ${rowOf(index) + 1}, column ${columnOf(index) + 1}`,
      digit || (marks.length ? `marks ${marks.join(" ")}` : "empty"),
      given && "given",
      mistake && "mistake",
    ];
    element.setAttribute("aria-label", words.filter(Boolean).join(", "));
  });
}
