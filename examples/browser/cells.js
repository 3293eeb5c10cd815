// The geometry of the board. The page numbers cells from 0 to 80, row by row.

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const CELLS = Array.from({ length: 81 }, (_, index) => index);

/** @param {import("./api.js").Cell} cell */
export const indexOf = ({ row, column }) => (row - 1) * 9 + column - 1;

/** @param {number} index */
export const rowOf = (index) => Math.floor(index / 9);

/** @param {number} index */
export const columnOf = (index) => index % 9;

/** @param {number} index */
const boxOf = (index) => Math.floor(rowOf(index) / 3) * 3 + Math.floor(columnOf(index) / 3);

/**
 * Whether two cells share a row, column or box.
 * @param {number} a
 * @param {number} b
 */
export const sees = (a, b) => [rowOf, columnOf, boxOf].some((unitOf) => unitOf(a) === unitOf(b));
