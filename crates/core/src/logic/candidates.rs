//! Candidates, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use super::cells::Cells;
use super::mask::{Digit, Mask};
use crate::board::Cell;

/// A digit that a cell may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Candidate {
    pub(super) cell: Cell,
    pub(super) digit: Digit,
}

impl Candidate {
    pub(super) const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

/// The cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Candidates(pub(super) [Cells; 9]);

impl Candidates {
    pub(super) const NONE: Self = Self([Cells::NONE; 9]);

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub(super) fn new(cells: Cells, digits: Mask) -> Self {
        let mut set = Self::NONE;
        for digit in digits.iter() {
            set.0[digit] = cells;
        }
        set
    }

    #[inline]
    pub(super) fn insert(&mut self, Candidate { cell, digit }: Candidate) {
        self.0[digit.index()] |= Cells::only(cell);
    }

    #[inline]
    pub(super) fn cells(&self) -> Cells {
        self.0.into_iter().collect()
    }

    #[inline]
    pub(super) fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.0[digit.index()].contains(cell)
    }

    pub(super) fn digits(&self) -> Mask {
        Mask::of(|digit| !self.0[digit].is_empty())
    }

    pub(super) fn digits_in(&self, cell: Cell) -> Mask {
        Mask::of(|digit| self.0[digit].contains(cell))
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// By cell in row-major order, then by digit.
    pub(super) fn iter(&self) -> impl Iterator<Item = Candidate> {
        self.cells().iter().flat_map(|cell| {
            let digits = self.digits_in(cell).digits();
            digits.map(move |digit| Candidate::new(cell, digit))
        })
    }

    #[inline]
    fn combine(self, other: Self, each: impl Fn(Cells, Cells) -> Cells) -> Self {
        Self(std::array::from_fn(|it| each(self.0[it], other.0[it])))
    }
}

impl BitAnd for Candidates {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, Cells::bitand)
    }
}

impl BitOr for Candidates {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, Cells::bitor)
    }
}

impl Sub for Candidates {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, Cells::sub)
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::NONE;
        candidates.into_iter().for_each(|it| set.insert(it));
        set
    }
}
