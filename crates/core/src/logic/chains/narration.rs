//! Telling a chain step in words and arrows.
//!
//! Each sentence ends in one new fact, after the facts that it rests on. A candidate that an
//! earlier digit rules out by sharing its cell or a unit gets no sentence of its own.

use std::collections::BTreeSet;

use super::links::Via;
use super::node::Node;
use super::proof::{Branch, Conclusion, Form, Proof};
use super::trace::{Cause, Helper, Trace};
use crate::logic::candidates::Candidate;
use crate::logic::cells::Cells;
use crate::logic::finding::{Description, Effect, Finding};
use crate::logic::grid::Grid;
use crate::logic::step::{Link, LinkKind};
use crate::logic::technique::{Technique, Tenths};
use crate::logic::words::{and, box_of, cannot_be, is, one, or};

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

    fn describe(&self, grid: &Grid) -> Description {
        let stories = self.stories();
        let first = stories[0].trace.nodes()[0].candidate();
        let result = match self.effect(grid) {
            Effect::Place(candidate) => is(candidate),
            Effect::Remove(removals) => cannot_be(&removals),
        };
        let told: Vec<String> = stories.iter().map(NeededTrace::tell).collect();
        let (told, mut area) = (told.join("\n"), Cells::NONE);
        let explanation = match self.form {
            Form::Cycle => format!("{told} {} Either way, {result}.", stories[0].alternatives()),
            Form::Reversal => format!("{told} That contradicts the start, so {result}."),
            Form::Contradiction => {
                let Branch { trace, last } = &self.branches[0];
                let Candidate { cell, digit } = trace.nodes()[*last].candidate();
                format!(
                    "{told} So {cell} both is and is not {digit}. That is impossible, so {result}."
                )
            }
            Form::Double => format!("There are two cases.\n{told}\nEither way, {result}."),
            Form::Cases(via) => {
                let cases = via.group(grid, first);
                let choice = match via {
                    Via::Cell => format!("{} is {}", first.cell, or(cases.map(|it| it.digit))),
                    Via::Unit(unit) => {
                        area = unit.cells();
                        format!(
                            "The {} of {unit} is at {}",
                            first.digit,
                            or(cases.map(|it| it.cell))
                        )
                    }
                };
                format!("{choice}.\n{told}\nIn every case, {result}.")
            }
        };
        let name = match self.technique {
            Technique::Nishio => "a Nishio, a contradiction within one digit,".to_owned(),
            technique => one(technique),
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
            nudge: format!("Look for {name} that starts in {}.", box_of(first.cell)),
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

    fn tell(&self) -> String {
        let (mut sentences, mut last_told) = (Vec::new(), 0);
        for &position in &self.needed {
            if let Some(sentence) = self.sentence(position, last_told) {
                sentences.push(sentence);
                last_told = position;
            }
        }
        sentences.join(" ")
    }

    fn sentence(&self, position: usize, last_told: usize) -> Option<String> {
        let candidate @ Candidate { cell, digit } = self.candidate(position);
        let is_on = self.trace.nodes()[position].is_on();
        let opening = || self.opening(position, last_told);
        Some(match self.trace.cause(position) {
            Cause::Assumed if is_on => format!("Suppose {cell} is {digit}."),
            Cause::Assumed => format!("Suppose {cell} is not {digit}."),
            Cause::Link(Via::Cell) if is_on => format!("{} {}.", opening(), is(candidate)),
            Cause::Link(Via::Unit(unit)) if is_on => {
                format!("{} the {digit} of {unit} is at {cell}.", opening())
            }
            Cause::Link(_) if self.ends.contains(&position) => {
                match self.trace.parents(position).next()? {
                    parent if parent == last_told => format!("Then {cell} cannot be {digit}."),
                    parent => format!(
                        "As {}, {cell} cannot be {digit}.",
                        is(self.candidate(parent))
                    ),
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
                let reason = match self.trace.helpers[usize::from(helper)] {
                    Helper::Locked(locked) => locked.summary() + ", and",
                    Helper::Set(set) => set.summary() + ", and",
                    Helper::Fish(fish) => fish.summary() + ", and",
                    Helper::Chain { technique, .. } => one(technique) + " shows that",
                };
                format!("{} {reason} {result}.", opening())
            }
        })
    }

    /// The words before a fact that rests on nodes that are off. "Then" means that those follow
    /// from the last sentence alone.
    fn opening(&self, position: usize, last_told: usize) -> String {
        let (trace, parents) = (self.trace, self.trace.parents(position));
        if parents.clone().all(|it| {
            trace.cause(it) == trace.cause(last_told) && it >= last_told && !self.is_weak(it)
        }) {
            return "Then".to_owned();
        }
        let weak = parents.clone().filter(|&it| self.is_weak(it));
        let causes: BTreeSet<usize> = weak.flat_map(|it| trace.parents(it)).collect();
        let is_all_weak = parents.clone().all(|it| self.is_weak(it));
        let words = match Vec::from_iter(causes)[..] {
            [cause] if cause == last_told && is_all_weak => "Then".to_owned(),
            [] => "By now".to_owned(),
            ref causes => {
                let causes = and(causes.iter().map(|&it| is(self.candidate(it))));
                format!("As {causes}, {}", if is_all_weak { "" } else { "by now" })
            }
        };
        let gone = cannot_be(&parents.map(|it| self.candidate(it)).collect());
        format!("{} {gone}, so", words.trim_end())
    }

    /// Whether a node that is off was turned off by one that is on.
    fn is_weak(&self, position: usize) -> bool {
        matches!(self.trace.cause(position), Cause::Link(_))
    }

    /// The two ways in which a cycle can be true.
    fn alternatives(&self) -> String {
        let nodes = &self.trace.nodes()[1..];
        let [on, off] = [true, false].map(|is_on| {
            let nodes = nodes.iter().filter(|node| node.is_on() == is_on);
            and(nodes.map(|node| is(node.candidate())))
        });
        format!("The loop closes, and it runs backwards too. Either {on}; or else {off}.")
    }
}
