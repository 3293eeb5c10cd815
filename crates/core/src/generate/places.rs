//! Where a board has room for what a layout invents.

use super::canvas::Canvas;
use super::recipe::Layout;
use crate::puzzle::{HouseKind, Position, Rules};

/// Whether any two boxes may trade cells.
pub(super) fn has_trades(canvas: &Canvas, rules: &Rules) -> bool {
    borders(canvas, rules.region_numbers(), &zones(rules))
        .next()
        .is_some()
}

/// Each cell with a neighbour of another region, in the same grids.
pub(super) fn borders(
    canvas: &Canvas,
    regions: &[u16],
    zones: &[u32],
) -> impl Iterator<Item = [usize; 2]> {
    let sides =
        (0..regions.len()).flat_map(|cell| canvas.neighbours(cell).map(move |it| [cell, it]));
    sides.filter(|&[one, other]| regions[one] != regions[other] && zones[one] == zones[other])
}

/// For each cell, a bit for each grid that it is in.
pub(super) fn zones(rules: &Rules) -> Vec<u32> {
    let is_near = |from: u8, line: u8| {
        line.checked_sub(from)
            .is_some_and(|it| usize::from(it) < rules.size())
    };
    let zone = |cell: Position| {
        let is_in =
            |it: &Position| is_near(it.row(), cell.row()) && is_near(it.column(), cell.column());
        rules
            .grids()
            .iter()
            .fold(0, |zone, it| zone << 1 | u32::from(is_in(it)))
    };
    rules.positions().map(zone).collect()
}

/// The rows and columns that can have a clue outside, each listed from its clue, in sets that the
/// symmetry keeps together. They reach from edge to edge, and no other's clue would be in their place.
pub(super) fn outside_lines(
    canvas: &Canvas,
    rules: &Rules,
    layout: Layout,
) -> Vec<Vec<Vec<usize>>> {
    // The place before a line, counted so that those above and left of the board exist.
    let place = |line: &[usize]| {
        let [first, second] = [0, 1].map(|it| rules.position(line[it]));
        [Position::row, Position::column]
            .map(|axis| 2 * i32::from(axis(first)) - i32::from(axis(second)))
    };
    let is_outside = |line: &[usize]| {
        let [row, column] = place(line).map(|it| it as u32);
        Position::of_numbers(row, column)
            .and_then(|it| rules.index(it))
            .is_none()
    };
    let mut lines = Vec::new();
    rules.for_each_house(|house, cells| {
        let line = Vec::from_iter(cells.iter().map(|&it| usize::from(it)));
        let back = Vec::from_iter(line.iter().rev().copied());
        if matches!(house.kind, HouseKind::Row | HouseKind::Column)
            && is_outside(&line)
            && is_outside(&back)
        {
            lines.extend([line, back]);
        }
    });
    let places = Vec::from_iter(lines.iter().map(|it| place(it)));
    let has_room = |line: &[usize]| places.iter().filter(|&&it| it == place(line)).count() == 1;
    // A sandwich is the same from both ends, so its clue stands at the first that has room.
    let from_clue = |mut line: Vec<usize>| {
        if layout == Layout::Sandwich {
            line.sort_unstable();
            if !has_room(&line) {
                line.reverse();
            }
        }
        has_room(&line).then_some(line)
    };
    let orbit = |line: &Vec<usize>| {
        let mut orbit: Vec<_> = canvas
            .images(line)
            .into_iter()
            .map(from_clue)
            .collect::<Option<_>>()?;
        orbit.sort_unstable();
        orbit.dedup();
        (orbit[0] == *line).then_some(orbit)
    };
    lines.iter().filter_map(orbit).collect()
}
