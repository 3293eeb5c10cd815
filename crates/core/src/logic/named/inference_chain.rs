//! Alternating inference chains, and how they are told.
//!
//! ```text
//! a ══ b ── c ══ d    If a is false then b is true, so c is false, so d is true. So a
//!                     or d is true, and a candidate that clashes with both is false.
//! ```
//!
//! A *group* is a digit's places in the cells that a line and a box share. It is true if one of
//! them is, and can stand wherever a candidate can.

use crate::language::{Phrase, and, or, sentences};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::finding::{Described, Description};
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::say::{self, cannot_be, is};
use crate::logic::step::{Link, LinkKind};
use crate::logic::technique::Technique;
use crate::logic::units::{Unit, box_of};

/// A candidate, or a group.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Group {
    pub(super) cells: Cells,
    pub(super) digit: Digit,
}

impl Group {
    pub(super) fn candidates(self) -> Candidates {
        Candidates::new(self.cells, self.digit.mask())
    }

    /// What is false if it is true.
    pub(super) fn clashes(self, grid: &Grid) -> Candidates {
        let seen = grid.candidates(self.cells.common_peers(), self.digit.mask());
        match self.cells.has_several() {
            true => seen,
            false => seen | grid.candidates(self.cells, Mask::ALL - self.digit.mask()),
        }
    }

    fn is_true(self) -> Phrase {
        say::cells_are(or(self.cells.iter()), self.digit)
    }
}

impl From<Candidate> for Group {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        let cells = Cells::only(cell);
        Self { cells, digit }
    }
}

/// If `from` is false, `to` is true: they are all the places in `unit`, or else all of one cell.
#[derive(Clone, Copy)]
pub(super) struct StrongLink {
    pub(super) from: Group,
    pub(super) to: Group,
    pub(super) unit: Option<Unit>,
}

/// The chain in one of the scale's simple forcing chains. `nodes` are its candidates from a false
/// one on.
pub(in crate::logic) fn of_forcing_chain(grid: &Grid, nodes: &[Candidate]) -> Option<Described> {
    let link = |&[from, to]: &[Candidate; 2]| {
        let mut units = Unit::holding(Cells::from_iter([from.cell, to.cell]));
        StrongLink {
            from: from.into(),
            to: to.into(),
            unit: units.find(|&it| from.cell != to.cell && grid.places(it, to.digit).len() == 2),
        }
    };
    describe(grid, &Vec::from_iter(nodes.as_chunks().0.iter().map(link)))
}

/// `None` if the chain removes nothing.
pub(super) fn describe(grid: &Grid, chain: &[StrongLink]) -> Option<Described> {
    let (first, last) = (chain.first()?.from, chain.last()?.to);
    let removals = first.clashes(grid) & last.clashes(grid);
    if removals.is_empty() {
        return None;
    }
    let (mut pattern, mut basis, mut links) = (Candidates::NONE, Candidates::NONE, Vec::new());
    let mut told = vec![say::suppose_are_not(and(first.cells.iter()), first.digit)];
    let mut has_group = false;
    for (index, &StrongLink { from, to, unit }) in chain.iter().enumerate() {
        has_group |= from.cells.has_several() || to.cells.has_several();
        pattern = pattern | from.candidates() | to.candidates();
        let (needed, fact) = match unit {
            Some(unit) => (
                Candidates::new(unit.cells(), to.digit.mask()),
                say::digit_is_among(to.digit, unit, or(to.cells.iter())),
            ),
            None => (
                Candidates::new(to.cells, Mask::ALL),
                is(Candidate::new(to.cells.first(), to.digit)),
            ),
        };
        basis = basis | needed;
        told.push(match index {
            0 => say::then(fact),
            _ => say::then_gone(cannot_be(&from.candidates()), fact),
        });
        let next = chain.get(index + 1).map(|it| it.from.candidates());
        if to.cells.has_several() {
            // No one candidate is true, so the arrows pass over the group.
            let next = next.unwrap_or(removals);
            links.extend(Link::between(&from.candidates(), LinkKind::Nested, &next));
            pattern = pattern | next;
        } else {
            let (from, to) = (from.candidates(), to.candidates());
            links.extend(Link::between(&from, LinkKind::Strong, &to));
            links.extend(Link::between(
                &to,
                LinkKind::Weak,
                &next.unwrap_or_default(),
            ));
        }
    }
    told.push(say::one_end_is_true(first.is_true(), last.is_true()));
    told.push(say::either_way(cannot_be(&removals)));
    let technique = match has_group {
        true => Technique::GroupedChain,
        false => Technique::AlternatingInferenceChain,
    };
    Some(Described {
        technique,
        removals,
        basis,
        description: Description {
            pattern,
            links,
            nudge: say::chain_nudge(technique, box_of(first.cells.first())),
            explanation: sentences(told),
            ..Description::default()
        },
    })
}
