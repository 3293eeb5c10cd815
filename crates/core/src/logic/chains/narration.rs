//! Telling a chain step in words and arrows.
//!
//! Each sentence ends in one new fact, after the facts that it rests on. A candidate that an
//! earlier digit rules out by sharing its cell or a unit gets no sentence of its own.

use std::collections::BTreeSet;

use super::links::Via;
use super::node::Node;
use super::proof::{Branch, Conclusion, Form, Proof};
use super::trace::{Cause, Helper, Trace};
use crate::language::{Phrase, and, lines, or, sentences};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::finding::{Description, Effect, Finding};
use crate::logic::grid::Grid;
use crate::logic::say::{self, cannot_be, is};
use crate::logic::step::{Link, LinkKind};
use crate::logic::technique::{Technique, Tenths};
use crate::logic::units::box_of;

impl Finding for Proof {
    fn technique(&self) -> Technique {
        self.technique
    }

    fn rating(&self) -> Tenths {
        self.total_rating()
    }

    fn effect(&self, grid: &Grid) -> Effect {
        match self.conclusion {
            Conclusion::Node(node) if node.is_on() => Effect::Place(node.candidate()),
            conclusion => Effect::Remove(conclusion.removals(grid)),
        }
    }

    fn basis(&self, _: &Grid) -> Candidates {
        self.basis_of_links()
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + self
                .branches
                .iter()
                .map(|it| 64 + it.trace.bytes())
                .sum::<usize>()
    }

    fn describe(&self, grid: &Grid) -> Description {
        let stories = self.stories();
        let first = stories[0].trace.nodes()[0].candidate();
        let result = match self.effect(grid) {
            Effect::Place(candidate) => is(candidate),
            Effect::Remove(removals) => cannot_be(&removals),
        };
        let told = lines(stories.iter().map(NeededTrace::tell));
        let mut area = Cells::NONE;
        let explanation = match self.form {
            Form::Cycle => sentences([told, stories[0].alternatives(), say::either_way(result)]),
            Form::Reversal => sentences([told, say::contradicts_the_start(result)]),
            Form::Contradiction => {
                let Branch { trace, last } = &self.branches[0];
                let Candidate { cell, digit } = trace.nodes()[*last].candidate();
                sentences([told, say::both_is_and_is_not(cell, digit, result)])
            }
            Form::Double => lines([say::two_cases(), told, say::either_way(result)]),
            Form::Cases(via) => {
                let cases = via.group(grid, first);
                let choice = match via {
                    Via::Cell => say::cases_of_cell(first.cell, or(cases.map(|it| it.digit))),
                    Via::Unit(unit) => {
                        area = unit.cells();
                        say::cases_of_unit(first.digit, unit, or(cases.map(|it| it.cell)))
                    }
                };
                lines([choice, told, say::in_every_case(result)])
            }
        };
        let nudge = match self.technique {
            Technique::Nishio => say::nishio_nudge(box_of(first.cell)),
            technique => say::chain_nudge(technique, box_of(first.cell)),
        };
        Description {
            pattern: stories
                .iter()
                .flat_map(NeededTrace::nodes)
                .map(Node::candidate)
                .collect(),
            area,
            links: (0..)
                .zip(&stories)
                .flat_map(|(branch, story)| story.links(branch))
                .collect(),
            nudge,
            explanation,
        }
    }
}

impl Proof {
    /// One for each assumption.
    fn stories(&self) -> Vec<NeededTrace<'_>> {
        let together = if self.form == Form::Contradiction {
            2
        } else {
            1
        };
        let stories = self.branches.chunks(together).map(|branches| NeededTrace {
            trace: &branches[0].trace,
            needed: branches
                .iter()
                .flat_map(|it| it.trace.ancestry(it.last))
                .collect(),
            ends: branches.iter().map(|it| it.last).collect(),
        });
        stories.collect()
    }
}

/// The part of a trace that a proof needs, by position.
struct NeededTrace<'a> {
    trace: &'a Trace,
    needed: BTreeSet<usize>,
    ends: Vec<usize>,
}

impl NeededTrace<'_> {
    fn nodes(&self) -> impl Iterator<Item = Node> {
        self.needed
            .iter()
            .map(|&position| self.trace.nodes()[position])
    }

    fn candidate(&self, position: usize) -> Candidate {
        self.trace.nodes()[position].candidate()
    }

    fn links(&self, branch: u8) -> impl Iterator<Item = Link> {
        self.needed.iter().flat_map(move |&position| {
            let kind = match self.trace.cause(position) {
                Cause::Helper(_) => LinkKind::Nested,
                _ if self.trace.nodes()[position].is_on() => LinkKind::Strong,
                _ => LinkKind::Weak,
            };
            self.trace.parents(position).map(move |parent| Link {
                branch,
                ..Link::new(self.candidate(parent), kind, self.candidate(position))
            })
        })
    }

    fn tell(&self) -> Phrase {
        let (mut told, mut last_told) = (Vec::new(), 0);
        for &position in &self.needed {
            if let Some(sentence) = self.sentence(position, last_told) {
                told.push(sentence);
                last_told = position;
            }
        }
        sentences(told)
    }

    fn sentence(&self, position: usize, last_told: usize) -> Option<Phrase> {
        let candidate @ Candidate { cell, digit } = self.candidate(position);
        let is_on = self.trace.nodes()[position].is_on();
        let deduce = |fact| self.deduce(position, last_told, fact);
        Some(match self.trace.cause(position) {
            Cause::Assumed if is_on => say::suppose_is(cell, digit),
            Cause::Assumed => say::suppose_is_not(cell, digit),
            Cause::Link(Via::Cell) if is_on => deduce(is(candidate)),
            Cause::Link(Via::Unit(unit)) if is_on => deduce(say::digit_is_at(digit, unit, cell)),
            Cause::Link(_) if self.ends.contains(&position) => {
                let fact = cannot_be(&[candidate].into_iter().collect());
                match self.trace.parents(position).next()? {
                    parent if parent == last_told => say::then(fact),
                    parent => say::because(and([is(self.candidate(parent))]), fact),
                }
            }
            Cause::Link(_) => return None,
            Cause::Helper(helper) => {
                let shares = |&other: &usize| self.trace.cause(other) == Cause::Helper(helper);
                let mut siblings = self.needed.iter().copied().filter(shares).peekable();
                if siblings.peek() != Some(&position) {
                    return None;
                }
                let result = cannot_be(&siblings.map(|it| self.candidate(it)).collect());
                deduce(match self.trace.helpers[usize::from(helper)] {
                    Helper::Locked(locked) => locked.summary(result),
                    Helper::Set(set) => set.summary(result),
                    Helper::Fish(fish) => fish.summary(result),
                    Helper::Chain { technique, .. } => say::inner_chain(technique, result),
                })
            }
        })
    }

    /// The sentence for a fact that rests on nodes that are off. "Then" means that those follow
    /// from the last sentence alone.
    fn deduce(&self, position: usize, last_told: usize, fact: Phrase) -> Phrase {
        let (trace, parents) = (self.trace, self.trace.parents(position));
        if parents.clone().all(|it| {
            trace.cause(it) == trace.cause(last_told) && it >= last_told && !self.is_weak(it)
        }) {
            return say::then(fact);
        }
        let weak = parents.clone().filter(|&it| self.is_weak(it));
        let causes: BTreeSet<usize> = weak.flat_map(|it| trace.parents(it)).collect();
        let is_all_weak = parents.clone().all(|it| self.is_weak(it));
        let gone = cannot_be(&parents.map(|it| self.candidate(it)).collect());
        match Vec::from_iter(causes)[..] {
            [cause] if cause == last_told && is_all_weak => say::then_gone(gone, fact),
            [] => say::by_now_gone(gone, fact),
            ref causes => {
                let causes = and(causes.iter().map(|&it| is(self.candidate(it))));
                match is_all_weak {
                    true => say::because_gone(causes, gone, fact),
                    false => say::because_by_now_gone(causes, gone, fact),
                }
            }
        }
    }

    /// Whether a node that is off was turned off by one that is on.
    fn is_weak(&self, position: usize) -> bool {
        matches!(self.trace.cause(position), Cause::Link(_))
    }

    /// The two ways in which a cycle can be true.
    fn alternatives(&self) -> Phrase {
        let nodes = &self.trace.nodes()[1..];
        let [on, off] = [true, false].map(|is_on| {
            let nodes = nodes.iter().filter(|node| node.is_on() == is_on);
            and(nodes.map(|node| is(node.candidate())))
        });
        say::loop_closes(on, off)
    }
}
