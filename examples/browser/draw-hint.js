// Draws a step over the board: rings on its marks, and an arrow for each link.

import { indexOf } from "./cells.js";
import { add, byId } from "./dom.js";
import { cells } from "./draw-board.js";

/** @import { Link, Placement, Step } from "./api.js" */
/** @typedef {{x: number, y: number}} Point */

// In the units of the SVG, where a cell is 100 wide. These match `.mark` in the stylesheet.
const MARK_SPACING = 30;
const MARK_RADIUS = 13;

/**
 * @param {Placement} mark
 * @returns {Point}
 */
function centre({ cell, digit }) {
  return {
    x: cell.column * 100 - 50 + (((digit - 1) % 3) - 1) * MARK_SPACING,
    y: cell.row * 100 - 50 + (Math.floor((digit - 1) / 3) - 1) * MARK_SPACING,
  };
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} distance
 * @returns {Point}
 */
function towards(from, to, distance) {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * The control point of a curve. It bows to the side where it stays clearer of the cells' digits.
 * @param {Point} from
 * @param {Point} to
 */
function bendBetween(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bow = 24 / Math.hypot(dx, dy);
  /** @param {number} side */
  const aside = (side) => ({ x: from.x + dx / 2 + dy * bow * side, y: from.y + dy / 2 - dx * bow * side });
  /** @param {Point} point */
  const clearance = ({ x, y }) => Math.hypot((x % 100) - 50, (y % 100) - 50);
  // The curve reaches half way to its control point.
  return aside(clearance(aside(0.5)) >= clearance(aside(-0.5)) ? 1 : -1);
}

/** @param {Link} link */
function drawArrow(link) {
  const [from, to] = [centre(link.source), centre(link.target)];
  const bend = bendBetween(from, to);
  const start = towards(from, bend, MARK_RADIUS);
  const end = towards(to, bend, MARK_RADIUS + 7);
  const angle = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;

  const kind = link.kind.replace("LINK_KIND_", "").toLowerCase();
  const arrow = add(byId("links"), "g", { class: `${kind} branch-${(link.branch ?? 0) % 3}` });
  add(arrow, "path", { d: `M${start.x},${start.y} Q${bend.x},${bend.y} ${end.x},${end.y}` });
  add(arrow, "polygon", {
    points: "7,0 -4,5.5 -4,-5.5",
    transform: `translate(${end.x} ${end.y}) rotate(${angle})`,
  });
}

/**
 * Call it after `drawBoard`, which draws the marks afresh.
 * @param {Step | undefined} step
 */
export function drawHint(step) {
  const { pattern = [], eliminations = [], placements = [], links = [] } = step ?? {};

  const linked = links.flatMap((link) => [link.source, link.target]);
  const roles = { pattern: [...pattern, ...linked], eliminated: eliminations, placed: placements };
  for (const [role, marks] of Object.entries(roles)) {
    for (const { cell, digit } of marks) {
      // A mark with two roles takes the later.
      const mark = cells[indexOf(cell)].querySelector(`.mark-${digit}`);
      mark?.setAttribute("class", `mark mark-${digit} ${role}`);
    }
  }

  byId("links").replaceChildren();
  links.forEach(drawArrow);

  byId("legend").hidden = !step;
  for (const item of byId("legend").querySelectorAll("li")) {
    item.hidden = !byId("board").querySelector(`.${item.className}`);
  }
}
