//! Cycles and simple forcing chains, on a grid that does not change.
//!
//! ```text
//! a on ─▶ b off ─▶ c on ─▶ a off            A reversal: a is false.
//! a on ─▶ b off ─▶ c on ─▶ d off ─▶ a on    A cycle: a and c are true, or b and d.
//! ```
//!
//! The scale makes three passes: within one digit, through bivalue cells, and by any links. A
//! step's rating depends on its pass, whichever links it uses.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::lengths::{Graph, Lengths, Reversal};
use super::links::{Links, Via};
use super::method::bonus;
use super::node::Node;
use super::proof::{Branch, Conclusion, Form, Proof};
use super::ranking::Goal;
use super::trace::Trace;
use super::tree::Tree;
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::grid::Grid;
use crate::logic::technique::{Technique, Tenths};
use crate::logic::work::{OutOfWork, Work};

pub(in crate::logic) async fn best(
    grid: &Grid,
    work: &mut Work,
) -> Result<Option<Proof>, OutOfWork> {
    let mut search = SimpleChainSearch::run(grid, Goal::Best, work).await?;
    Ok(search.finish().first().map(|offer| search.prove(offer)))
}

/// A step that is known to exist. A reversal is traced only if it is wanted.
pub(super) struct Offer {
    rank: Rank,
    technique: Technique,
    assumption: Node,
    cycle: Option<Arc<Trace>>,
    pub(super) conclusion: Conclusion,
}

/// The lowest wins. The fields after the complexity are the order in which the scale searches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    rating: Tenths,
    is_exact: bool,
    complexity: usize,
    links: Links,
    candidate: usize,
    /// A cycle, a reversal from on, or one from off.
    search: u8,
}

impl Rank {
    fn new(technique: Technique, complexity: usize, links: Links, assumption: Node) -> Self {
        let rating = technique.lowest_rating() + bonus(complexity);
        let is_reversal = matches!(technique, Technique::XChain | Technique::ForcingChain);
        Self {
            rating,
            // The scale adds floats, and these sums come out a little below their equals.
            is_exact: !(technique == Technique::XChain && matches!(rating, 67 | 69 | 72 | 74)),
            complexity,
            links,
            candidate: Node::off(assumption.candidate()).index(),
            search: u8::from(is_reversal) + u8::from(!assumption.is_on()),
        }
    }
}

pub(super) struct SimpleChainSearch<'a> {
    grid: &'a Grid,
    goal: Goal,
    tree: Tree<'a>,
    /// For the goal of the best, only that one.
    offers: Vec<Offer>,
}

/// Each pass, with the techniques of its cycles and its reversals.
const PASSES: [(Links, Technique, Option<Technique>); 3] = [
    (Links::X, Technique::XCycle, Some(Technique::XChain)),
    (Links::Y, Technique::YCycle, None),
    (
        Links::All,
        Technique::ContinuousLoop,
        Some(Technique::ForcingChain),
    ),
];

impl<'a> SimpleChainSearch<'a> {
    pub(super) async fn run(
        grid: &'a Grid,
        goal: Goal,
        work: &mut Work,
    ) -> Result<Self, OutOfWork> {
        let mut search = Self {
            grid,
            goal,
            tree: Tree::new(grid),
            offers: Vec::new(),
        };
        for (links, cycle, reversal) in PASSES {
            let Some(max_nodes) = search.max_complexity(cycle) else {
                continue;
            };
            let graph = Graph::new(grid, links);
            // Whatever a cycle removes has a reversal too, at most two nodes longer.
            // In the other passes a cycle may beat a shorter reversal.
            let shortest_only = goal == Goal::Best && links == Links::All;
            let Lengths { reversals, closers } =
                graph.lengths(max_nodes.saturating_add(2), shortest_only);
            work.spend(2 * graph.ticks()).await?;
            if reversals.is_empty() {
                continue;
            }
            if let Some(technique) = reversal {
                for Reversal { assumption, nodes } in reversals {
                    search.add(Offer {
                        rank: Rank::new(technique, nodes, links, assumption),
                        technique,
                        assumption,
                        cycle: None,
                        conclusion: Conclusion::Node(assumption.opposite()),
                    });
                }
            }
            for start in graph.linked() {
                search.find_cycles(links, cycle, start, &closers);
                work.spend(4 + search.tree.len() / 2).await?;
            }
        }
        Ok(search)
    }

    /// The longest step of `technique` that could still be wanted, if any could.
    fn max_complexity(&self, technique: Technique) -> Option<usize> {
        let Some(best) = self.offers.first().filter(|_| self.goal == Goal::Best) else {
            return Some(usize::MAX);
        };
        let lengths = (4..).step_by(2);
        lengths
            .take_while(|&it| technique.lowest_rating() + bonus(it) <= best.rank.rating)
            .last()
    }

    fn wants(&self, rank: Rank) -> bool {
        self.goal == Goal::All || self.offers.first().is_none_or(|best| rank < best.rank)
    }

    fn add(&mut self, offer: Offer) {
        if self.wants(offer.rank) {
            if self.goal == Goal::Best {
                self.offers.clear();
            }
            self.offers.push(offer);
        }
    }

    fn find_cycles(
        &mut self,
        links: Links,
        technique: Technique,
        start: Candidate,
        closers: &Candidates,
    ) {
        let (mut partners, mut count) = ([(start, Via::Cell); 4], 0);
        let _ = links.strong(self.grid, start, |partner, via| {
            partners[count] = (partner, via);
            count += 1;
            ControlFlow::<()>::Continue(())
        });
        let (partners, assumption) = (&partners[..count], Node::on(start));
        self.tree.restart(assumption);
        let may_be_long = partners.iter().any(|it| closers.contains(it.0));
        for length in (4..).step_by(2).take_while(|&it| it == 4 || may_be_long) {
            let rank = Rank::new(technique, length, links, assumption);
            if !(self.wants(rank) && self.tree.grow(links) && self.tree.grow(links)) {
                return;
            }
            let mut found = Vec::new();
            self.tree.closings(links, partners, |closing| {
                let removals = self.tree.removals(closing);
                if !removals.is_empty() {
                    found.push(Offer {
                        rank,
                        technique,
                        assumption,
                        cycle: Some(Arc::new(self.tree.cycle(closing))),
                        conclusion: Conclusion::Removals(removals),
                    });
                }
            });
            found.into_iter().for_each(|offer| self.add(offer));
        }
    }

    /// The best first.
    pub(super) fn finish(&mut self) -> Vec<Offer> {
        self.offers.sort_by_key(|offer| offer.rank);
        std::mem::take(&mut self.offers)
    }

    pub(super) fn prove(&mut self, offer: &Offer) -> Proof {
        let (form, trace) = match &offer.cycle {
            Some(cycle) => (Form::Cycle, cycle.clone()),
            None => (
                Form::Reversal,
                Arc::new(self.tree.reversal(offer.rank.links, offer.assumption)),
            ),
        };
        Proof {
            technique: offer.technique,
            lowest_rating: offer.technique.lowest_rating(),
            complexity: offer.rank.complexity,
            form,
            branches: vec![Branch {
                last: trace.nodes().len() - 1,
                trace,
            }],
            conclusion: offer.conclusion,
        }
    }
}
