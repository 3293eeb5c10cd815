//! A position: the filled cells, and the pencil marks of the others.

use super::model::{GroupIndex, Model};
use super::sets::{is_single, ones};
use crate::puzzle::{CellIndex, MAX_SIZE, Position, Puzzle};

/// Beside the one digit of a filled cell. A cell with one mark is still open.
pub(crate) const FILLED: u32 = 1 << 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    pub(crate) cell: CellIndex,
    pub(crate) digit: u8,
}

impl Candidate {
    #[inline]
    pub(crate) fn new(cell: CellIndex, digit: usize) -> Self {
        let digit = digit as u8;
        Self { cell, digit }
    }

    /// As the public types have it.
    pub(crate) fn placement(self, model: &Model) -> (Position, u8) {
        (model.position(self.cell), model.digit(self.digit.into()))
    }

    #[inline]
    pub(crate) fn bit(self) -> u32 {
        1 << self.digit
    }
}

/// What a pattern shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Place(Candidate),
    /// Marks that are there. The list is not empty.
    Remove(Vec<(CellIndex, u32)>),
    /// A rule cannot be met. Only a supposition leads to that.
    Broken,
}

#[derive(Clone)]
pub(crate) struct Grid<'a> {
    pub(crate) model: &'a Model,
    /// Each cell's digits, perhaps with [`FILLED`].
    pub(crate) cells: Vec<u32>,
}

impl<'a> Grid<'a> {
    /// `cells` are as in the field, but a filled digit may still be among its peers' marks.
    pub(crate) fn new(model: &'a Model, mut cells: Vec<u32>) -> Self {
        for group in model.groups.iter() {
            let sets = group.iter().map(|&it| cells[usize::from(it)]);
            let filled = sets
                .filter(|it| it & FILLED != 0)
                .fold(0, |all, it| all | it);
            for &cell in group {
                let set = &mut cells[usize::from(cell)];
                *set &= if *set & FILLED == 0 { !filled } else { !0 };
            }
        }
        Self { model, cells }
    }

    #[inline]
    pub(crate) fn raw(&self, cell: CellIndex) -> u32 {
        self.cells[usize::from(cell)]
    }

    /// Its marks, or the digit that fills it.
    #[inline]
    pub(crate) fn digits(&self, cell: CellIndex) -> u32 {
        self.raw(cell) & !FILLED
    }

    /// None for a filled cell.
    #[inline]
    pub(crate) fn marks(&self, cell: CellIndex) -> u32 {
        if self.is_open(cell) {
            self.raw(cell)
        } else {
            0
        }
    }

    #[inline]
    pub(crate) fn is_open(&self, cell: CellIndex) -> bool {
        self.raw(cell) & FILLED == 0
    }

    pub(crate) fn is_full(&self) -> bool {
        self.cells.iter().all(|it| it & FILLED != 0)
    }

    pub(crate) fn all_cells(&self) -> impl Iterator<Item = CellIndex> + use<> {
        0..self.cells.len() as CellIndex
    }

    pub(crate) fn open(&self, cells: &[CellIndex]) -> impl Iterator<Item = CellIndex> + Clone {
        cells.iter().copied().filter(|&it| self.is_open(it))
    }

    /// Those of `cells` that have `digit` as a mark.
    pub(crate) fn having(
        &self,
        cells: &[CellIndex],
        digit: usize,
    ) -> impl Iterator<Item = CellIndex> + Clone {
        cells
            .iter()
            .copied()
            .filter(move |&it| self.marks(it) >> digit & 1 == 1)
    }

    /// For each digit, where in `group` it is a mark.
    #[inline]
    pub(crate) fn places(&self, group: GroupIndex) -> [u32; MAX_SIZE] {
        let mut places = [0; MAX_SIZE];
        for (place, &cell) in self.model.groups[group].iter().enumerate() {
            ones(self.marks(cell)).for_each(|digit| places[digit] |= 1 << place);
        }
        places
    }

    /// The digits of `group`: its marks, those that occur more than once, and its filled digits.
    #[inline]
    pub(crate) fn tally(&self, group: GroupIndex) -> [u32; 3] {
        let [mut once, mut twice, mut all] = [0; 3];
        for &cell in &self.model.groups[group] {
            let marks = self.marks(cell);
            twice |= once & marks;
            once |= marks;
            all |= self.raw(cell) ^ marks;
        }
        [once, twice, all & !FILLED]
    }

    /// Removing those of these digits that the cells have as marks, if there are any.
    #[inline]
    pub(crate) fn removal(
        &self,
        unwanted: impl Iterator<Item = (CellIndex, u32)>,
    ) -> Option<Effect> {
        let mut present = Vec::new();
        unwanted.for_each(|(cell, digits)| {
            if digits & self.marks(cell) != 0 {
                present.push((cell, digits & self.marks(cell)));
            }
        });
        (!present.is_empty()).then_some(Effect::Remove(present))
    }

    /// Removing `digits` from the cells that see all of `cells`.
    #[inline]
    pub(crate) fn removal_near(
        &self,
        cells: impl Iterator<Item = CellIndex> + Clone,
        digits: u32,
    ) -> Option<Effect> {
        self.removal(self.model.common_peers(cells).map(|it| (it, digits)))
    }

    /// Tells `changed` each cell that it changes, and what that was before.
    #[inline]
    pub(crate) fn apply(&mut self, effect: &Effect, mut changed: impl FnMut(CellIndex, u32)) {
        let model = self.model;
        let mut remove = |cell: CellIndex, digits: u32, added: u32| {
            let set = &mut self.cells[usize::from(cell)];
            if *set & FILLED == 0 && *set & digits != 0 {
                changed(cell, *set);
                *set = *set & !digits | added;
            }
        };
        match effect {
            Effect::Place(placed) => {
                remove(placed.cell, !0, placed.bit() | FILLED);
                model
                    .peers_of(placed.cell)
                    .for_each(|it| remove(it, placed.bit(), 0));
            }
            Effect::Remove(marks) => marks.iter().for_each(|it| remove(it.0, it.1, 0)),
            Effect::Broken => {}
        }
    }
}

/// The cells for [`Grid::new`]. One that has a single digit is filled if it `is_written`.
pub(crate) fn start_of(puzzle: &Puzzle, is_written: impl Fn(Position) -> bool) -> Vec<u32> {
    let rules = puzzle.rules();
    let cell = |position| {
        let set = rules.digit_range().to_ranks(puzzle.candidates(position));
        if is_single(set) && is_written(position) {
            set | FILLED
        } else {
            set
        }
    };
    rules.positions().map(cell).collect()
}
