//! What every technique gives when it finds something.

use super::candidates::{Candidate, Candidates};
use super::cells::Cells;
use super::grid::Grid;
use super::step::{Link, Step};
use super::technique::{Technique, Tenths};
use crate::language::{Phrase, Reason};

pub(super) type Found = Box<dyn Finding>;

/// An instance of a technique. Each method takes the grid on which it was found, or an earlier one
/// that agrees with that on its basis. `effect` takes any earlier one.
pub(super) trait Finding: Send {
    fn technique(&self) -> Technique;

    fn rating(&self) -> Tenths {
        self.technique().lowest_rating()
    }

    fn effect(&self, grid: &Grid) -> Effect;

    /// Where the pattern looks: it holds, and reads the same, whatever candidates there are elsewhere.
    fn basis(&self, grid: &Grid) -> Candidates;

    /// No less than it holds.
    fn bytes(&self) -> usize {
        8 * 1024
    }

    /// Only hints pay for this.
    fn describe(&self, grid: &Grid) -> Description;
}

pub(super) enum Effect {
    Place(Candidate),
    /// Never empty.
    Remove(Candidates),
}

impl Effect {
    pub(super) fn apply(&self, grid: &mut Grid) {
        match self {
            Self::Place(candidate) => grid.place(*candidate),
            Self::Remove(candidates) => grid.remove_all(candidates),
        }
    }
}

/// The fields of a [`Step`] that are for people.
#[derive(Clone, Default)]
pub(super) struct Description {
    pub(super) pattern: Candidates,
    pub(super) area: Cells,
    pub(super) links: Vec<Link>,
    pub(super) nudge: Phrase,
    pub(super) explanation: Phrase,
}

/// A finding that is described at once, because only hints look for it.
pub(super) struct Described {
    pub(super) technique: Technique,
    pub(super) removals: Candidates,
    pub(super) basis: Candidates,
    pub(super) description: Description,
}

impl Finding for Described {
    fn technique(&self) -> Technique {
        self.technique
    }

    fn effect(&self, _: &Grid) -> Effect {
        Effect::Remove(self.removals)
    }

    fn basis(&self, _: &Grid) -> Candidates {
        self.basis
    }

    fn describe(&self, _: &Grid) -> Description {
        self.description.clone()
    }
}

pub(super) fn to_step(finding: &dyn Finding, grid: &Grid) -> Step {
    let list = |candidates: Candidates| candidates.iter().map(Into::into).collect();
    let (placements, eliminations) = match finding.effect(grid) {
        Effect::Place(candidate) => (vec![candidate.into()], Vec::new()),
        Effect::Remove(candidates) => (Vec::new(), list(candidates)),
    };
    let description = finding.describe(grid);
    let reason = Reason {
        nudge: description.nudge,
        explanation: description.explanation,
    };
    Step {
        placements,
        eliminations,
        pattern: list(description.pattern),
        area: description.area.iter().map(Into::into).collect(),
        links: description.links,
        ..Step::new(finding.technique(), reason)
    }
}
