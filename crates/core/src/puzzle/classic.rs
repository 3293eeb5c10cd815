//! A classic board's cells, in the types that every puzzle has.

use super::digit_set::DigitSet;
use super::position::Position;
use crate::board::{Board, CELLS, Cell, Digits};

impl Board {
    /// The digits 1 to 9: the candidates of a blank.
    pub const ALL_DIGITS: DigitSet = DigitSet::up_to(9);

    /// The 81 places, in row-major order.
    pub fn positions() -> impl DoubleEndedIterator<Item = Position> + Clone {
        Cell::all().map(Position::from)
    }

    /// A board from each cell's candidates in row-major order, less any above 9.
    pub fn from_candidates(candidates: [DigitSet; CELLS]) -> Self {
        Self::from_marks(candidates.map(DigitSet::to_classic))
    }

    /// The digit at `position`, if the board allows exactly one.
    pub fn digit(&self, position: Position) -> Option<u8> {
        self.digit_at(position.to_cell()?)
    }

    /// The digits that the board allows at `position`, before any rule is applied. None if that is
    /// off the board.
    pub fn candidates(&self, position: Position) -> DigitSet {
        let cell = position.to_cell();
        cell.map_or(Digits::NONE, |it| self.marks_at(it)).into()
    }

    /// Each cell's candidates, in row-major order.
    pub fn all_candidates(&self) -> [DigitSet; CELLS] {
        self.marks().map(Into::into)
    }

    /// The cells with a restriction, in row-major order.
    pub fn givens(&self) -> impl Iterator<Item = Position> {
        Cell::all().filter(|&it| self.is_given(it)).map(Into::into)
    }

    /// A copy in which `position` allows exactly `candidates`, less any above 9.
    /// [`Board::ALL_DIGITS`] makes it a blank.
    ///
    /// # Panics
    ///
    /// If `position` is off the board.
    #[must_use]
    pub fn with(&self, position: Position, candidates: DigitSet) -> Self {
        assert!(position.is_on_board(9), "{position} is off the board");
        let mut marks = self.marks();
        marks[position.index(9)] = candidates.to_classic();
        Self::from_marks(marks)
    }
}
