//! The board itself: which digits each cell may hold.

use super::cell::{CELLS, Cell};
use super::digits::Digits;
use super::solution::Solution;

/// A 9×9 puzzle: for each cell, the digits that it may hold.
///
/// Most boards have only givens and blanks, and are parsed from 81 characters. A board may
/// also carry pencil marks; then every cell with a restriction counts as a given. A board is
/// well formed, but its givens may clash: see [`Board::violation`].
///
/// ```
/// use sudokud_core::board::Board;
/// use sudokud_core::puzzle::Position;
///
/// let board: Board = format!("53{}", ".".repeat(79)).parse()?;
/// assert_eq!(board.digit(Position::new(1, 2).unwrap()), Some(3));
/// assert_eq!(board.givens().count(), 2);
/// # Ok::<(), sudokud_core::board::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// 1 to 9 where a cell has exactly one candidate, else 0.
    pub(super) digits: [u8; CELLS],
    /// Every cell's candidates. Present only where `digits` cannot express them, so that equal
    /// boards have equal fields.
    marks: Option<Box<[Digits; CELLS]>>,
}

impl Board {
    /// The board with no givens.
    pub const EMPTY: Self = Self {
        digits: [0; CELLS],
        marks: None,
    };

    /// A board from each cell's candidates, in row-major order.
    pub(crate) fn from_marks(candidates: [Digits; CELLS]) -> Self {
        let has_marks = candidates
            .iter()
            .any(|&digits| digits != Digits::ALL && digits.single().is_none());
        Self {
            digits: candidates.map(|digits| digits.single().unwrap_or(0)),
            marks: has_marks.then(|| Box::new(candidates)),
        }
    }

    /// The digit in `cell`, if the board allows exactly one.
    pub(crate) fn digit_at(&self, cell: Cell) -> Option<u8> {
        Some(self.digits[cell.index()]).filter(|&digit| digit != 0)
    }

    /// The digits that the board allows in `cell`, before any rule is applied.
    pub(crate) fn marks_at(&self, cell: Cell) -> Digits {
        match &self.marks {
            Some(marks) => marks[cell.index()],
            None => self.digit_at(cell).map_or(Digits::ALL, Digits::only),
        }
    }

    /// Whether some cell is neither blank nor a single digit.
    #[inline]
    pub fn has_pencil_marks(&self) -> bool {
        self.marks.is_some()
    }

    pub(crate) fn is_given(&self, cell: Cell) -> bool {
        self.marks_at(cell) != Digits::ALL
    }

    /// A board of givens and blanks, from the values 0 to 9.
    pub(crate) fn from_digits(digits: [u8; CELLS]) -> Self {
        debug_assert!(digits.iter().all(|&digit| digit <= 9));
        Self {
            digits,
            marks: None,
        }
    }

    /// Makes `cell` a blank.
    #[inline]
    pub(crate) fn clear(&mut self, cell: Cell) {
        match self.marks {
            Some(_) => {
                let mut marks = self.marks();
                marks[cell.index()] = Digits::ALL;
                *self = Self::from_marks(marks);
            }
            None => self.digits[cell.index()] = 0,
        }
    }

    /// The board on which the restrictions of both apply.
    #[must_use]
    pub fn intersection(&self, other: &Self) -> Self {
        // Where no two digits disagree, a bitwise or merges them.
        let (mut merged, mut disagree) = (Self::EMPTY, false);
        for (i, digit) in merged.digits.iter_mut().enumerate() {
            let (a, b) = (self.digits[i], other.digits[i]);
            *digit = a | b;
            disagree |= (a != b) & (a != 0) & (b != 0);
        }
        if !(disagree || self.has_pencil_marks() || other.has_pencil_marks()) {
            return merged;
        }
        Self::from_marks(Cell::table(|cell| {
            self.marks_at(cell) & other.marks_at(cell)
        }))
    }

    pub(crate) fn marks(&self) -> [Digits; CELLS] {
        Cell::table(|cell| self.marks_at(cell))
    }

    /// Whether every cell has exactly one candidate. It has no branches, so that it vectorises.
    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.digits.iter().fold(true, |all, &it| all & (it != 0))
    }

    /// Each cell's digit in row-major order, or 0 where it has no single one.
    #[inline]
    pub fn digits(&self) -> &[u8; CELLS] {
        &self.digits
    }
}

impl From<Solution> for Board {
    fn from(solution: Solution) -> Self {
        Self {
            digits: solution.as_bytes().map(|byte| byte - b'0'),
            marks: None,
        }
    }
}
