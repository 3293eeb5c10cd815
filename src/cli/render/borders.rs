//! The lines of a drawn board.
//!
//! Boxes alone are drawn compactly. A jigsaw or a killer needs a line between any two cells: heavy
//! around regions, and light around cages, with each cage's sum in the line above its first cell.

use crate::cli::output::Text;
use crate::puzzle::{ConstraintKind, Rules};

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
    match rules.boxes() {
        Some(boxes) if lattice.sums.iter().all(Option::is_none) => {
            draw_boxes(text, rules.size(), boxes, cell)
        }
        _ => lattice.draw(text, cell),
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

fn draw_boxes(
    text: &mut Text,
    size: usize,
    (height, width): (usize, usize),
    cell: impl Fn(&mut Text, usize),
) {
    let sides = vec!["─".repeat(CELL_WIDTH * width); size / width];
    for row in 0..size {
        match row {
            0 => _ = text.line(format_args!("┌{}┐", sides.join("┬"))),
            _ if row % height == 0 => _ = text.line(format_args!("├{}┤", sides.join("┼"))),
            _ => {}
        }
        for column in 0..size {
            cell(
                text.push(if column % width == 0 { "│" } else { "" }),
                row * size + column,
            );
        }
        text.push("│\n");
    }
    text.line(format_args!("└{}┘", sides.join("┴")));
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
            let cells = || constraint.cells.iter().map(|it| it.index(rules.size()));
            is_drawn[index] = constraint.kind == ConstraintKind::Cage
                && constraint.value < 10u32.pow(CELL_WIDTH as u32)
                && cells().all(|it| cages[it].is_none());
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
        let lines = 1..=self.rules.size();
        (lines.contains(&row) && lines.contains(&column))
            .then(|| (row - 1) * self.rules.size() + column - 1)
    }

    /// Of the line between two neighbours. Where a cage crosses into another region, it has a gap.
    fn weight(&self, one: (usize, usize), other: (usize, usize)) -> Weight {
        let regions = self.rules.region_numbers();
        match (self.cell(one), self.cell(other)) {
            (None, None) => 0,
            (Some(a), Some(b)) if self.cages[a].is_some() && self.cages[a] == self.cages[b] => 0,
            (Some(a), Some(b)) if regions[a] == regions[b] => {
                usize::from(self.cages[a] != self.cages[b])
            }
            _ => 2,
        }
    }

    fn draw(&self, text: &mut Text, cell: impl Fn(&mut Text, usize)) {
        let size = self.rules.size();
        // The line above the cell at a row and a column, and the one to its left.
        let above = |row, column| self.weight((row - 1, column), (row, column));
        let beside = |row, column| self.weight((row, column - 1), (row, column));
        for row in 1..=size + 1 {
            for column in 1..=size + 1 {
                let junctions = JUNCTIONS[3 * beside(row - 1, column) + beside(row, column)];
                let junction = junctions
                    .chars()
                    .nth(3 * above(row, column - 1) + above(row, column));
                text.show(junction.unwrap_or(' '));
                if column <= size {
                    let sum = self.cell((row, column)).and_then(|it| self.sums[it]);
                    let sum = sum.map(|it| it.to_string()).unwrap_or_default();
                    text.push(&sum)
                        .push(ACROSS[above(row, column)].repeat(CELL_WIDTH - sum.len()));
                }
            }
            text.push("\n");
            if row <= size {
                for column in 1..=size {
                    cell(
                        text.push(DOWN[beside(row, column)]),
                        (row - 1) * size + column - 1,
                    );
                }
                text.push("┃\n");
            }
        }
    }
}
