//! A plain grid of pencil marks, and the geometry that the definitions use.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use sudokud::analysis::Step;
use sudokud::board::Board;
use sudokud::puzzle::{DigitSet, Position};

pub type Mark = (Position, u8);
pub type Cells = BTreeSet<Position>;

static UNITS: LazyLock<Vec<Cells>> = LazyLock::new(|| {
    let unit = |i: usize| {
        Board::positions()
            .filter(|&it| homes(it).contains(&i))
            .collect()
    };
    (0..27).map(unit).collect()
});

/// The positions in [`units`] of a cell's row, column and box.
fn homes(cell: Position) -> [usize; 3] {
    let (row, column) = (cell.index(9) / 9, cell.index(9) % 9);
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}

pub fn units() -> &'static [Cells] {
    &UNITS
}

pub fn rows() -> &'static [Cells] {
    &UNITS[..9]
}

pub fn columns() -> &'static [Cells] {
    &UNITS[9..18]
}

pub fn lines() -> &'static [Cells] {
    &UNITS[..18]
}

pub fn boxes() -> &'static [Cells] {
    &UNITS[18..]
}

/// A cell's row, column and box.
pub fn units_of(cell: Position) -> [&'static Cells; 3] {
    homes(cell).map(|i| &UNITS[i])
}

pub fn sees(a: Position, b: Position) -> bool {
    a != b && homes(a).iter().zip(homes(b)).any(|(&a, b)| a == b)
}

pub fn sees_all(cell: Position, others: &Cells) -> bool {
    others.iter().all(|&other| sees(cell, other))
}

/// Whether the rules forbid two marks to be true together.
pub fn clash(a: Mark, b: Mark) -> bool {
    if a.1 == b.1 {
        sees(a.0, b.0)
    } else {
        a.0 == b.0
    }
}

pub fn cells_of(marks: &[Mark]) -> Cells {
    marks.iter().map(|mark| mark.0).collect()
}

pub fn digits_of(marks: &[Mark]) -> DigitSet {
    marks.iter().map(|mark| mark.1).collect()
}

pub fn area_of(step: &Step) -> Cells {
    step.area.iter().copied().collect()
}

/// Every way to choose `size` of `items`.
pub fn choices<T: Copy>(items: &[T], size: usize) -> impl Iterator<Item = Vec<T>> {
    let masks = (0_u32..1 << items.len()).filter(move |mask| mask.count_ones() as usize == size);
    masks.map(|mask| {
        let chosen = (0..items.len()).filter(|i| mask >> i & 1 == 1);
        chosen.map(|i| items[i]).collect()
    })
}

/// Two colours for `cells` such that linked cells differ, if they are connected and that can be done.
pub fn colours(cells: &Cells, linked: impl Fn(Position, Position) -> bool) -> Option<[Cells; 2]> {
    let mut waiting = vec![(*cells.first()?, false)];
    let mut colour_of = BTreeMap::new();
    while let Some((cell, colour)) = waiting.pop() {
        match colour_of.insert(cell, colour) {
            Some(earlier) if earlier != colour => return None,
            Some(_) => {}
            None => {
                let next = cells.iter().filter(|&&other| linked(cell, other));
                waiting.extend(next.map(|&other| (other, !colour)));
            }
        }
    }
    let group = |colour| {
        cells
            .iter()
            .copied()
            .filter(|it| colour_of[it] == colour)
            .collect()
    };
    (colour_of.len() == cells.len()).then(|| [false, true].map(group))
}

/// A position.
#[derive(Clone)]
pub struct Marks {
    /// The pencil marks of each cell. A filled cell has none.
    pub cells: [DigitSet; 81],
    pub placed: [Option<u8>; 81],
    /// Whether the puzzle allows every digit in the cell.
    pub is_free: [bool; 81],
}

impl Marks {
    pub fn of(&self, cell: Position) -> DigitSet {
        self.cells[cell.index(9)]
    }

    pub fn has(&self, (cell, digit): Mark) -> bool {
        self.of(cell).contains(digit)
    }

    pub fn digits_in(&self, cells: &Cells) -> DigitSet {
        cells.iter().flat_map(|&it| self.of(it).iter()).collect()
    }

    /// The marks for `digits` in `cells`, in row-major order.
    pub fn within(&self, cells: &Cells, digits: DigitSet) -> Vec<Mark> {
        let marks = |&cell: &Position| (self.of(cell) & digits).iter().map(move |it| (cell, it));
        cells.iter().flat_map(marks).collect()
    }

    pub fn places(&self, cells: &Cells, digit: u8) -> Cells {
        cells
            .iter()
            .copied()
            .filter(|&it| self.has((it, digit)))
            .collect()
    }

    pub fn empty_cells(&self) -> Cells {
        Board::positions()
            .filter(|&it| !self.of(it).is_empty())
            .collect()
    }

    /// The sets that hold `mark` and need one true member: its cell's marks, then its digit's
    /// places in its row, column and box.
    pub fn alternatives(&self, (cell, digit): Mark) -> [Vec<Mark>; 4] {
        let [row, column, block] = units_of(cell).map(|it| self.within(it, DigitSet::only(digit)));
        [
            self.within(&[cell].into(), Board::ALL_DIGITS),
            row,
            column,
            block,
        ]
    }

    /// Whether `a` and `b` are the only two marks of a cell, or the only two places in a unit.
    pub fn are_conjugate(&self, a: Mark, b: Mark) -> bool {
        self.alternatives(a).contains(&vec![a.min(b), a.max(b)])
    }

    pub fn without(&self, marks: &[Mark]) -> Self {
        let mut rest = self.clone();
        for &(cell, digit) in marks {
            rest.cells[cell.index(9)] = rest.of(cell) - DigitSet::only(digit);
        }
        rest
    }

    pub fn place(&mut self, (cell, digit): Mark) {
        self.cells[cell.index(9)] = DigitSet::NONE;
        self.placed[cell.index(9)] = Some(digit);
        for &peer in units_of(cell).into_iter().flatten() {
            self.cells[peer.index(9)] = self.of(peer) - DigitSet::only(digit);
        }
    }

    pub fn apply(&mut self, step: &Step) {
        *self = self.without(&step.eliminations);
        step.placements.iter().for_each(|&mark| self.place(mark));
    }
}
