//! The lines of a drawn board.
//!
//! Boxes alone are drawn compactly. A jigsaw or a killer needs a line between any two cells: heavy
//! around regions, and light around cages, with each cage's sum in the line above its first cell.

use crate::cli::output::Text;
use crate::puzzle::{ConstraintKind, Position, Rules};

/// No line, a light one and a heavy one are 0, 1 and 2.
type Weight = usize;

/// By the weights of the arms: each string for up and down, and within it for left and right.
const JUNCTIONS: [&str; 9] = [
    " ╶╺╴─╼╸╾━",
    "╷┌┍┐┬┮┑┭┯",
    "╻┎┏┒┰┲┓┱┳",
    "╵└┕┘┴┶┙┵┷",
    "│├┝┤┼┾┥┽┿",
    "╽┟┢┧╁╆┪╅╈",
    "╹┖┗┚┸┺┛┹┻",
    "╿┞┡┦╀╄┩╃╇",
    "┃┠┣┨╂╊┫╉╋",
];
const ACROSS: [&str; 3] = [" ", "─", "━"];
const DOWN: [&str; 3] = [" ", "│", "┃"];
/// The characters that a cell takes.
const CELL_WIDTH: usize = 3;

/// Draws the lines, and has `cell` write each cell, by its row-major index.
pub(super) fn draw(text: &mut Text, rules: &Rules, cell: impl Fn(&mut Text, usize)) {
    let lattice = Lattice::new(rules);
    let has_sums = lattice.sums.iter().any(Option::is_some);
    lattice.draw(text, rules.boxes().is_some() && !has_sums, &cell);
    let extra = Vec::from_iter(rules.board_cell_count()..rules.cell_count());
    for row in extra.chunks(rules.extent().1) {
        text.push("Extra, from ")
            .show(rules.position(row[0]))
            .push(":");
        row.iter().for_each(|&it| cell(text, it));
        text.push("\n");
    }
    let undrawn = |kind| {
        let constraints = rules.constraints().iter().zip(&lattice.is_drawn);
        match constraints
            .filter(|(it, is_drawn)| it.kind == kind && !**is_drawn)
            .count()
        {
            0 => None,
            _ if kind.is_global() => Some(kind.to_string()),
            count => Some(format!("{kind} × {count}")),
        }
    };
    let undrawn: Vec<String> = ConstraintKind::ALL
        .iter()
        .copied()
        .filter_map(undrawn)
        .collect();
    if !undrawn.is_empty() {
        text.push("Not drawn: ").line(undrawn.join(", "));
    }
}

struct Lattice<'a> {
    rules: &'a Rules,
    /// For each cell: the index of its cage, and the sum if it is the first of that.
    cages: Vec<Option<usize>>,
    sums: Vec<Option<u32>>,
    /// For each constraint. A cage that overlaps an earlier one is not.
    is_drawn: Vec<bool>,
}

impl<'a> Lattice<'a> {
    fn new(rules: &'a Rules) -> Self {
        let (mut cages, mut sums) = (
            vec![None; rules.cell_count()],
            vec![None; rules.cell_count()],
        );
        let mut is_drawn = vec![false; rules.constraints().len()];
        for (index, constraint) in rules.constraints().iter().enumerate() {
            let cells = || constraint.cells.iter().filter_map(|&it| rules.index(it));
            is_drawn[index] = constraint.kind == ConstraintKind::Cage
                && constraint.value < 10u32.pow(CELL_WIDTH as u32)
                && cells().all(|it| cages[it].is_none() && it < rules.board_cell_count());
            if let Some(first) = cells().min().filter(|_| is_drawn[index]) {
                cells().for_each(|it| cages[it] = Some(index));
                sums[first] = Some(constraint.value);
            }
        }
        Self {
            rules,
            cages,
            sums,
            is_drawn,
        }
    }

    /// Rows and columns count from 1 here, so that 0 is off the board.
    fn cell(&self, (row, column): (usize, usize)) -> Option<usize> {
        let cell = self
            .rules
            .index(Position::of_numbers(row as u32, column as u32)?)?;
        (cell < self.rules.board_cell_count()).then_some(cell)
    }

    /// Of the line between two neighbours. Where a cage crosses into another region, it has a gap.
    fn weight(&self, one: (usize, usize), other: (usize, usize)) -> Weight {
        let (regions, has_regions) = (
            self.rules.region_numbers(),
            self.rules.shape().is_none_or(|it| !it.no_houses),
        );
        match (self.cell(one), self.cell(other)) {
            (None, None) => 0,
            (Some(a), Some(b)) if self.cages[a].is_some() && self.cages[a] == self.cages[b] => 0,
            (Some(a), Some(b)) if regions[a] == regions[b] || !has_regions => {
                usize::from(self.cages[a] != self.cages[b])
            }
            _ => 2,
        }
    }

    /// If `is_compact`, its lines are light, and take no room where there is none.
    fn draw(&self, text: &mut Text, is_compact: bool, cell: impl Fn(&mut Text, usize)) {
        let ((height, width), heaviest) = (self.rules.extent(), if is_compact { 1 } else { 2 });
        // The line above the cell at a row and a column, and the one to its left.
        let above = |row, column| self.weight((row - 1, column), (row, column)).min(heaviest);
        let beside = |row, column| self.weight((row, column - 1), (row, column)).min(heaviest);
        let has_line_beside =
            |column| !is_compact || (1..=height).any(|row| beside(row, column) > 0);
        let columns = Vec::from_iter((1..=width + 1).map(|it| (it, has_line_beside(it))));
        for row in 1..=height + 1 {
            let mut line = String::new();
            for &(column, has_line) in &columns {
                let junctions = JUNCTIONS[3 * beside(row - 1, column) + beside(row, column)];
                let junction = junctions
                    .chars()
                    .nth(3 * above(row, column - 1) + above(row, column));
                line.extend(junction.filter(|_| has_line));
                let sum = self.cell((row, column)).and_then(|it| self.sums[it]);
                let sum = sum.map(|it| it.to_string()).unwrap_or_default();
                line.extend([
                    &*sum,
                    &ACROSS[above(row, column)].repeat(CELL_WIDTH - sum.len()),
                ]);
            }
            if !is_compact || (1..=width).any(|column| above(row, column) > 0) {
                text.line(line.trim_end());
            }
            let Some(last) = (1..=width).rfind(|&column| self.cell((row, column)).is_some()) else {
                text.push(if row <= height { "\n" } else { "" });
                continue;
            };
            for &(column, has_line) in &columns[..last] {
                text.push(if has_line {
                    DOWN[beside(row, column)]
                } else {
                    ""
                });
                match self.cell((row, column)) {
                    Some(index) => cell(text, index),
                    None => _ = text.push(" ".repeat(CELL_WIDTH)),
                }
            }
            text.line(DOWN[heaviest]);
        }
    }
}
