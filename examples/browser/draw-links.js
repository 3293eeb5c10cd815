// Draws an arrow for each link of a step, from one mark to another.

import { LinkKind } from "sudokud";

import { add, byId } from "./dom.js";

/** @import { Link, Placement } from "sudokud" */
/** @import { Layout, Point } from "./layout.js" */

/**
 * @param {Layout} layout
 * @param {Placement | undefined} mark
 * @returns {Point}
 */
function centre(layout, mark) {
  const corner = layout.corner(mark?.cell ?? { row: 1, column: 1 });
  const { x, y } = layout.markOffset(mark?.digit ?? 0);
  return { x: corner.x + x, y: corner.y + y };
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

/**
 * @param {Layout} layout
 * @param {Link} link
 */
function drawArrow(layout, link) {
  const [from, to] = [centre(layout, link.source), centre(layout, link.target)];
  const bend = bendBetween(from, to);
  const radius = 0.45 * layout.markSpacing;
  const start = towards(from, bend, radius);
  const end = towards(to, bend, radius + 7);
  const angle = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;

  const arrow = add(byId("links"), "g", { class: `${LinkKind[link.kind]?.toLowerCase()} branch-${link.branch % 3}` });
  add(arrow, "path", { d: `M${start.x},${start.y} Q${bend.x},${bend.y} ${end.x},${end.y}` });
  add(arrow, "polygon", {
    points: "7,0 -4,5.5 -4,-5.5",
    transform: `translate(${end.x} ${end.y}) rotate(${angle})`,
  });
}

/**
 * @param {Layout | undefined} layout
 * @param {Link[]} links
 */
export function drawLinks(layout, links) {
  byId("links").replaceChildren();
  if (!layout) return;
  const { left, top, width, height } = layout.box;
  byId("links").setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
  for (const link of links) drawArrow(layout, link);
}
