//! The edge of a set of cells.

use std::collections::{BTreeSet, HashSet};

use super::figure::{CELL, Point};

/// Clockwise from the right, with y down.
const DIRECTIONS: [Point; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// The corners of each closed line around the cells with these `centres`, moved inside by `inset`.
///
/// An edge is a cell and the direction in which one walks along it, with the cell on the right hand.
/// Cells that only share a corner get a line each.
pub(super) fn outline(centres: impl Iterator<Item = Point>, inset: i32) -> Vec<Vec<Point>> {
    let cells = HashSet::<Point>::from_iter(centres);
    let moved = |from: Point, direction: usize, by: i32| {
        [0, 1].map(|it| from[it] + DIRECTIONS[direction % 4][it] * by)
    };
    let sides = cells
        .iter()
        .flat_map(|&cell| (0..4).map(move |it| (cell, it)));
    let mut edges = BTreeSet::from_iter(
        sides.filter(|&(cell, it)| !cells.contains(&moved(cell, it + 3, CELL))),
    );
    let mut lines = Vec::new();
    while let Some(&(mut cell, mut direction)) = edges.first() {
        let mut corners = Vec::new();
        while edges.remove(&(cell, direction)) {
            let (ahead, left) = (moved(cell, direction, CELL), direction + 3);
            let along = moved(cell, left, CELL / 2 - inset);
            if !cells.contains(&ahead) {
                corners.push(moved(along, direction, CELL / 2 - inset));
                direction = (direction + 1) % 4;
            } else if cells.contains(&moved(ahead, left, CELL)) {
                corners.push(moved(along, direction, CELL / 2 + inset));
                (cell, direction) = (moved(ahead, left, CELL), left % 4);
            } else {
                cell = ahead;
            }
        }
        lines.push(corners);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_l_has_six_corners_and_a_ring_has_two_lines() {
        let corner = outline([[50, 50], [50, 150], [150, 150]].into_iter(), 10);
        assert_eq!(
            corner,
            [[
                [90, 10],
                [90, 110],
                [190, 110],
                [190, 190],
                [10, 190],
                [10, 10]
            ]]
        );
        let ring = (0..9)
            .filter(|&it| it != 4)
            .map(|it| [it % 3 * CELL, it / 3 * CELL]);
        assert_eq!(
            Vec::from_iter(outline(ring, 0).iter().map(Vec::len)),
            [4, 4]
        );
    }
}
