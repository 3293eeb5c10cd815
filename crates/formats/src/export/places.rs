//! How cells lie on one grid, for the rules that other programs tie to a shape.

use sudokud_core::puzzle::{Constraint, ConstraintKind as Kind, Position, Rules};

/// The rows down and the columns right.
fn step(from: Position, to: Position) -> (isize, isize) {
    let along = |line: fn(Position) -> u8| isize::from(line(to)) - isize::from(line(from));
    (along(Position::row), along(Position::column))
}

/// Whether they are two cells of the board that share a side.
pub(super) fn is_domino(rules: &Rules, cells: &[Position]) -> bool {
    let &[first, second] = cells else {
        return false;
    };
    let (down, right) = step(first, second);
    down.abs() + right.abs() == 1 && cells.iter().all(|&it| rules.is_on_board(it))
}

pub(super) fn neighbours(rules: &Rules, cell: Position) -> impl Iterator<Item = Position> {
    let around = [(-1, 0), (0, -1), (0, 1), (1, 0)]
        .into_iter()
        .filter_map(move |(down, right)| cell.moved(down, right));
    around.filter(|&it| rules.is_on_board(it))
}

/// The step between `cells`, if they are a whole row, column or diagonal in order, of two or more.
pub(super) fn whole_line(rules: &Rules, cells: &[Position]) -> Option<(isize, isize)> {
    let (down, right) = step(*cells.first()?, *cells.get(1)?);
    let is_off = |cell: Option<Position>| cell.is_none_or(|it| !rules.is_on_board(it));
    let is_whole = down.abs().max(right.abs()) == 1
        && cells
            .windows(2)
            .all(|it| step(it[0], it[1]) == (down, right))
        && cells.iter().all(|&it| rules.is_on_board(it))
        && is_off(cells[0].moved(-down, -right))
        && is_off(cells.last()?.moved(down, right));
    is_whole.then_some((down, right))
}

/// The top left one, if they are a 2×2 of the board.
pub(super) fn square(rules: &Rules, cells: &[Position]) -> Option<Position> {
    let first = *cells.iter().min()?;
    let is_there = |it: isize| {
        first
            .moved(it / 2, it % 2)
            .is_some_and(|it| cells.contains(&it) && rules.is_on_board(it))
    };
    (cells.len() == 4 && (0..4).all(is_there)).then_some(first)
}

/// Whether it exempts two neighbours from the rules that all dots are given.
pub(super) fn is_dot(rules: &Rules, it: &Constraint) -> bool {
    matches!(
        it.kind,
        Kind::WhiteDot | Kind::BlackDot | Kind::Difference | Kind::Ratio
    ) && is_domino(rules, &it.cells)
}

/// The letter with which it exempts two neighbours from the rule that every X and V is given.
pub(super) fn letter(rules: &Rules, it: &Constraint) -> Option<&'static str> {
    match (it.kind, it.value) {
        (Kind::X, _) | (Kind::Sum, 10) => Some("X"),
        (Kind::V, _) | (Kind::Sum, 5) => Some("V"),
        _ => None,
    }
    .filter(|_| is_domino(rules, &it.cells))
}

/// The cells of each region, in order.
pub(super) fn regions(rules: &Rules) -> Vec<Vec<Position>> {
    let mut regions: Vec<Vec<_>> = Vec::new();
    for (cell, &number) in rules
        .positions()
        .zip(rules.region_numbers())
        .take(rules.board_cell_count())
    {
        match regions.get_mut(usize::from(number)) {
            Some(region) => region.push(cell),
            None if number == u16::MAX => {}
            None => regions.push(vec![cell]),
        }
    }
    regions
}

/// The cells that are at the same place in their regions.
pub(super) fn disjoint_groups(rules: &Rules) -> Vec<Vec<Position>> {
    let regions = regions(rules);
    let group =
        |place: usize| Vec::from_iter(regions.iter().filter_map(|it| it.get(place).copied()));
    (0..rules.size())
        .map(group)
        .filter(|it| it.len() > 1)
        .collect()
}
