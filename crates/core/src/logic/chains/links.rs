//! The consequences of a node, in the scale's order.

use std::ops::ControlFlow;

use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::grid::Grid;
use crate::logic::mask::Mask;
use crate::logic::units::{Unit, homes};

/// What two linked candidates share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Via {
    Cell,
    /// The digit, and this unit.
    Unit(Unit),
}

/// The links that a search may follow.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Links {
    /// Within one digit.
    X,
    /// Strong links only within cells.
    Y,
    All,
}

impl Links {
    /// Visits what `from` turns off: the rest of its cell, then its digit in peer order.
    #[inline(always)]
    pub(super) fn weak<B>(
        self,
        grid: &Grid,
        from: Candidate,
        mut visit: impl FnMut(Candidate, Via) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Candidate { cell, digit } = from;
        if self != Self::X {
            for other in (grid.digits(cell) - digit.mask()).digits() {
                visit(Candidate::new(cell, other), Via::Cell)?;
            }
        }
        for home in homes(cell) {
            for place in (grid.places(home.unit, digit) & home.new_peers).iter() {
                visit(
                    Candidate::new(home.unit.cell(place), digit),
                    Via::Unit(home.unit),
                )?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits what `from` turns on by being off: in its cell, then in its box, row and column.
    /// Two units may give the same candidate.
    #[inline(always)]
    pub(super) fn strong<B>(
        self,
        grid: &Grid,
        from: Candidate,
        mut visit: impl FnMut(Candidate, Via) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Candidate { cell, digit } = from;
        let others = grid.digits(cell) - digit.mask();
        if self != Self::X && others.len() == 1 {
            visit(Candidate::new(cell, others.first_digit()), Via::Cell)?;
        }
        if self != Self::Y {
            for home in homes(cell) {
                let others = grid.places(home.unit, digit) - home.place;
                if others.len() == 1 {
                    visit(
                        Candidate::new(home.unit.cell(others.first()), digit),
                        Via::Unit(home.unit),
                    )?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

impl Via {
    /// Every digit of the cell of `member`, or its digit in every cell of the unit.
    pub(super) fn span(self, member: Candidate) -> Candidates {
        match self {
            Self::Cell => Candidates::new(Cells::only(member.cell), Mask::ALL),
            Self::Unit(unit) => Candidates::new(unit.cells(), member.digit.mask()),
        }
    }

    /// The candidates of the cell, or the places in the unit, of which `member` is one.
    #[inline]
    pub(super) fn group(
        self,
        grid: &Grid,
        member: Candidate,
    ) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let Candidate { cell, digit } = member;
        let members = match self {
            Self::Cell => grid.digits(cell),
            Self::Unit(unit) => grid.places(unit, digit),
        };
        members.digits().map(move |nth| match self {
            Self::Cell => Candidate::new(cell, nth),
            Self::Unit(unit) => Candidate::new(unit.cell(nth.index()), digit),
        })
    }
}
