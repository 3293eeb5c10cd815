//! A chain step: its branches, and what they prove.

use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

use super::links::Via;
use super::method::bonus;
use super::node::Node;
use super::trace::{Cause, Helper, Trace};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::grid::Grid;
use crate::logic::mask::Mask;
use crate::logic::technique::{Technique, Tenths};

pub(in crate::logic) struct Proof {
    pub(super) technique: Technique,
    /// Before the bonus.
    pub(super) lowest_rating: Tenths,
    pub(super) complexity: usize,
    pub(super) form: Form,
    pub(super) branches: Vec<Branch>,
    pub(super) conclusion: Conclusion,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// One branch, which ends as it began.
    Cycle,
    /// One branch, which ends at the opposite of its assumption.
    Reversal,
    /// Two branches from one assumption, to a node that is on and to its opposite.
    Contradiction,
    /// A branch for a candidate on, and one for it off, to the same node.
    Double,
    /// A branch for each candidate of a cell, or each place in a unit, to the same node.
    Cases(Via),
}

#[derive(Clone)]
pub(super) struct Branch {
    pub(super) trace: Arc<Trace>,
    pub(super) last: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Conclusion {
    Node(Node),
    /// Of a cycle.
    Removals(Candidates),
}

impl Conclusion {
    /// What it turns off inside another chain, where nothing is placed.
    pub(super) fn removals(&self, grid: &Grid) -> Candidates {
        match *self {
            Self::Removals(removals) => removals,
            Self::Node(node) => {
                let (cell, digit) = (
                    Cells::only(node.candidate().cell),
                    node.candidate().digit.mask(),
                );
                grid.candidates(
                    cell,
                    if node.is_on() {
                        Mask::ALL - digit
                    } else {
                        digit
                    },
                )
            }
        }
    }
}

impl Proof {
    pub(super) fn total_rating(&self) -> Tenths {
        self.lowest_rating + bonus(self.complexity)
    }

    pub(super) fn as_helper(&self) -> Helper {
        let mut hasher = DefaultHasher::new();
        for Branch { trace, last } in &self.branches {
            trace.hash_ancestry(*last, &mut hasher);
        }
        Helper::Chain {
            technique: self.technique,
            complexity: self.complexity,
            identity: hasher.finish(),
        }
    }

    /// For a simple chain that refutes its assumption, the candidates that it passes through,
    /// from the first false one on.
    pub(in crate::logic) fn refutation(&self) -> Option<Vec<Candidate>> {
        let nodes = self.branches[0].trace.nodes();
        let inner = &nodes[usize::from(nodes[0].is_on())..nodes.len() - 1];
        (self.technique == Technique::ForcingChain)
            .then(|| inner.iter().map(|it| it.candidate()).collect())
    }

    /// What its strong links, its cases and its patterns look at. A chain inside it keeps no such
    /// record, so then that is everything.
    pub(super) fn basis_of_links(&self) -> Candidates {
        let mut basis = Candidates::NONE;
        for Branch { trace, last } in &self.branches {
            for position in trace.ancestry(*last) {
                let node = trace.nodes()[position];
                basis = basis
                    | match (trace.cause(position), self.form) {
                        (Cause::Link(via), _) | (Cause::Assumed, Form::Cases(via))
                            if node.is_on() =>
                        {
                            via.span(node.candidate())
                        }
                        (Cause::Helper(helper), _) => match trace.helpers[usize::from(helper)] {
                            Helper::Locked(locked) => locked.premises(),
                            Helper::Set(set) => set.premises(),
                            Helper::Fish(fish) => fish.premises(),
                            Helper::Chain { .. } => return Candidates::new(Cells::ALL, Mask::ALL),
                        },
                        _ => continue,
                    };
            }
        }
        basis
    }

    /// The cells and units whose missing candidates make its strong links, and its cases.
    pub(super) fn premises(&self) -> Candidates {
        let mut premises = Candidates::NONE;
        for Branch { trace, last } in &self.branches {
            for position in trace.ancestry(*last) {
                let node = trace.nodes()[position];
                let via = match (trace.cause(position), self.form) {
                    // The scale reads a cycle backwards too, and then its weak links are strong.
                    (Cause::Link(via), form) if node.is_on() || form == Form::Cycle => via,
                    (Cause::Assumed, Form::Cases(via)) => via,
                    _ => continue,
                };
                let candidate = node.candidate();
                match via {
                    Via::Cell => premises
                        .0
                        .iter_mut()
                        .for_each(|it| *it |= Cells::only(candidate.cell)),
                    Via::Unit(unit) => premises.0[candidate.digit.index()] |= unit.cells(),
                }
            }
        }
        premises
    }
}

/// The nodes of each branch, plus the whole complexity of each distinct chain nested in any.
pub(super) fn complexity<'a>(branches: impl Iterator<Item = (&'a Trace, usize)>) -> usize {
    let (mut total, mut nested) = (0, Vec::new());
    for (trace, last) in branches {
        for position in trace.ancestry(last) {
            total += 1;
            if let Cause::Helper(helper) = trace.cause(position)
                && let Helper::Chain {
                    complexity,
                    identity,
                    ..
                } = trace.helpers[usize::from(helper)]
                && !nested.contains(&identity)
            {
                nested.push(identity);
                total += complexity;
            }
        }
    }
    total
}
