//! Forcing chains: Nishio, cell and region chains, dynamic chains, and the nested levels.
//!
//! ```text
//!     ┌─▶ x is on        a on ──┐         r1c1 is 1 ──┐
//! a ──┤                         ├─▶ x     r1c1 is 2 ──┼─▶ x
//!     └─▶ x is off       a off ─┘         r1c1 is 5 ──┘
//! Contradiction          Double           Cases, of a cell or a unit
//! ```

use std::pin::Pin;
use std::sync::Arc;

use super::links::Via;
use super::method::Method;
use super::node::{NODES, Node};
use super::proof::{Branch, Conclusion, Form, Proof, complexity};
use super::propagation::Propagation;
use super::ranking::{Goal, Offer, Ranking};
use super::simple;
use super::trace::Trace;
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::grid::Grid;
use crate::logic::technique::Technique;
use crate::logic::units::homes;
use crate::logic::work::{OutOfWork, Work};
use crate::memory::Claim;

/// About what one round of patterns costs.
const PATTERN_TICKS: usize = 96;
/// The most that a search adds between two pauses, with the next search inside it.
const STEP_BYTES: usize = 128 * 1024;

pub(in crate::logic) async fn best(
    grid: &Grid,
    method: Method,
    work: &mut Work,
) -> Result<Option<Proof>, OutOfWork> {
    let search = ForcingChainSearch::run(grid, method, Goal::Best, work).await?;
    Ok(search
        .ranking
        .finish()
        .first()
        .map(|offer| search.prove(offer)))
}

struct ForcingChainSearch<'a> {
    grid: &'a Grid,
    method: Method,
    propagation: Propagation<'a>,
    /// What follows from each assumption that has been tried, at `Self::slots[node]`.
    traces: Vec<Arc<Trace>>,
    slots: [u16; NODES],
    ranking: Ranking,
    trace_bytes: usize,
    claim: Claim,
}

const UNTRIED: u16 = u16::MAX;

type Running<'a> =
    Pin<Box<dyn Future<Output = Result<Box<ForcingChainSearch<'a>>, OutOfWork>> + Send + 'a>>;

impl<'a> ForcingChainSearch<'a> {
    /// Boxed, because a search may hold searches.
    fn run(grid: &'a Grid, method: Method, goal: Goal, work: &'a mut Work) -> Running<'a> {
        Box::pin(async move {
            let mut claim = work.claim();
            match goal {
                Goal::Best => claim.announce(STEP_BYTES).await,
                Goal::All => claim.set(STEP_BYTES),
            }
            let mut search = Box::new(Self {
                grid,
                method,
                propagation: Propagation::new(grid, method),
                traces: Vec::new(),
                slots: [UNTRIED; NODES],
                ranking: Ranking::new(goal),
                trace_bytes: 0,
                claim,
            });
            search.visit_cells(work).await?;
            Ok(search)
        })
    }

    async fn visit_cells(&mut self, work: &mut Work) -> Result<(), OutOfWork> {
        let (grid, method) = (self.grid, self.method);
        for cell in grid.empty_cells().iter() {
            let digits = grid.digits(cell);
            // So static chains also skip a unit whose first place is in a bivalue cell.
            if digits.len() < if method == Method::Static { 3 } else { 2 } {
                continue;
            }
            for candidate in digits.digits().map(|digit| Candidate::new(cell, digit)) {
                if method != Method::Static {
                    self.try_on_and_off(candidate, work).await?;
                }
                for home in homes(cell).iter().filter(|_| method != Method::Nishio) {
                    let places = grid.places(home.unit, candidate.digit);
                    if places.len() >= 2 && places.first() == home.place.first() {
                        self.try_cases(Via::Unit(home.unit), candidate, work)
                            .await?;
                    }
                }
            }
            if method != Method::Nishio {
                self.try_cases(Via::Cell, Candidate::new(cell, digits.first_digit()), work)
                    .await?;
            }
        }
        Ok(())
    }

    async fn try_on_and_off(
        &mut self,
        candidate: Candidate,
        work: &mut Work,
    ) -> Result<(), OutOfWork> {
        let both = [Node::on(candidate), Node::off(candidate)];
        for assumption in both {
            self.propagate(assumption, work).await?;
            let trace = self.trace(assumption);
            if trace.has_clash {
                self.ranking.add(Offer {
                    complexity: complexity(clash(trace).into_iter().map(|last| (&**trace, last))),
                    form: Form::Contradiction,
                    assumption,
                    conclusion: assumption.opposite(),
                });
            }
        }
        if self.method != Method::Nishio && self.grid.digits(candidate.cell).len() > 2 {
            work.spend(self.offer_common_nodes(Form::Double, both.into_iter()))
                .await?;
        }
        Ok(())
    }

    async fn try_cases(
        &mut self,
        via: Via,
        first: Candidate,
        work: &mut Work,
    ) -> Result<(), OutOfWork> {
        let assumptions = via.group(self.grid, first).map(Node::on);
        for assumption in assumptions.clone() {
            self.propagate(assumption, work).await?;
        }
        work.spend(self.offer_common_nodes(Form::Cases(via), assumptions))
            .await
    }

    /// Offers each node that follows from all the `assumptions`, and gives the ticks spent.
    fn offer_common_nodes(&mut self, form: Form, assumptions: impl Iterator<Item = Node>) -> usize {
        let mut traces = assumptions.map(|it| &*self.traces[usize::from(self.slots[it.index()])]);
        let Some(first) = traces.next() else { return 0 };
        let (mut branches, mut count) = ([(first, 0); 9], 1);
        let mut common = first.recorded.clone();
        for trace in traces {
            if !common.intersect(&trace.recorded) {
                return count;
            }
            branches[count].0 = trace;
            count += 1;
        }
        let (branches, mut ticks) = (&mut branches[..count], count);
        for is_on in [true, false] {
            for (position, &node) in first.nodes().iter().enumerate() {
                if !common.contains(node) || node.is_on() != is_on {
                    continue;
                }
                let (limit, mut depths) = (self.ranking.limit_for(node), first.depth(position));
                branches[0].1 = position;
                let may_be_best = branches[1..].iter_mut().all(|(trace, last)| {
                    depths < limit && {
                        *last = trace.position(node);
                        depths += trace.depth(*last);
                        depths <= limit
                    }
                });
                ticks += 1;
                if may_be_best {
                    ticks += depths / 2;
                    self.ranking.add(Offer {
                        complexity: complexity(branches.iter().copied()),
                        form,
                        assumption: first.nodes()[0],
                        conclusion: node,
                    });
                }
            }
        }
        ticks
    }

    fn trace(&self, assumption: Node) -> &Arc<Trace> {
        &self.traces[usize::from(self.slots[assumption.index()])]
    }

    async fn propagate(&mut self, assumption: Node, work: &mut Work) -> Result<(), OutOfWork> {
        if self.slots[assumption.index()] != UNTRIED {
            return Ok(());
        }
        let (method, propagation) = (self.method, &mut self.propagation);
        propagation.assume(assumption);
        if method.level() == 0 {
            // Without helpers nodes come in order of depth, and another branch has one at least.
            propagation.follow(self.ranking.limit() - 1);
        } else {
            loop {
                propagation.follow(usize::MAX);
                if propagation.trace.has_clash || !find_help(propagation, method, work).await? {
                    break;
                }
            }
        }
        self.slots[assumption.index()] = self.traces.len() as u16;
        let trace = Arc::new(propagation.trace.clone());
        self.trace_bytes += trace.bytes() + 4 * size_of::<usize>();
        self.traces.push(trace);
        (self.claim).set(STEP_BYTES + self.trace_bytes + 2 * self.ranking.bytes());
        work.spend(8 + propagation.trace.nodes().len()).await
    }

    fn prove(&self, offer: &Offer) -> Proof {
        let branch = |assumption| {
            let trace = self.trace(assumption).clone();
            Branch {
                last: trace.position(offer.conclusion),
                trace,
            }
        };
        let branches = match offer.form {
            Form::Double => vec![
                branch(offer.assumption),
                branch(offer.assumption.opposite()),
            ],
            Form::Cases(via) => via
                .group(self.grid, offer.candidate())
                .map(Node::on)
                .map(branch)
                .collect(),
            _ => {
                let trace = self.trace(offer.assumption);
                clash(trace)
                    .map(|last| Branch {
                        trace: trace.clone(),
                        last,
                    })
                    .into()
            }
        };
        Proof {
            technique: match (self.method, offer.form) {
                (Method::Static, Form::Cases(Via::Unit(_))) => Technique::RegionForcingChain,
                (method, _) => method.technique(),
            },
            lowest_rating: self.method.lowest_rating(),
            complexity: offer.complexity,
            form: offer.form,
            branches,
            conclusion: Conclusion::Node(offer.conclusion),
        }
    }
}

/// The positions of the two nodes that clash, the one that is on first.
fn clash(trace: &Trace) -> [usize; 2] {
    let last = trace.nodes().len() - 1;
    let node = trace.nodes()[last];
    let earlier = trace.position(node.opposite());
    if node.is_on() {
        [last, earlier]
    } else {
        [earlier, last]
    }
}

/// Adds all the steps of the first helper that has any, and says whether one had.
async fn find_help(
    propagation: &mut Propagation<'_>,
    method: Method,
    work: &mut Work,
) -> Result<bool, OutOfWork> {
    propagation.help_by_patterns();
    work.spend(PATTERN_TICKS).await?;
    if propagation.has_news() || method.level() < 2 {
        return Ok(propagation.has_news());
    }
    let grid = propagation.grid.clone();
    if method.level() < 4 {
        let mut chains = simple::SimpleChainSearch::run(&grid, Goal::All, work).await?;
        let mut tried = Vec::new();
        for offer in chains.finish() {
            help_by_chain(
                propagation,
                &mut tried,
                offer.conclusion.removals(&grid),
                || chains.prove(&offer),
            );
        }
    }
    for &nested in method.nested() {
        if propagation.has_news() {
            break;
        }
        let chains = ForcingChainSearch::run(&grid, nested, Goal::All, work).await?;
        let mut tried = Vec::new();
        for offer in chains.ranking.finish() {
            let removals = Conclusion::Node(offer.conclusion).removals(&grid);
            help_by_chain(propagation, &mut tried, removals, || chains.prove(&offer));
        }
    }
    Ok(propagation.has_news())
}

/// Of chains with equal removals the scale tries only the first, even if it then ignores that one.
fn help_by_chain(
    propagation: &mut Propagation<'_>,
    tried: &mut Vec<Candidates>,
    removals: Candidates,
    prove: impl FnOnce() -> Proof,
) {
    if !propagation.has_off(&removals) && !tried.contains(&removals) {
        let proof = prove();
        propagation.help(proof.as_helper(), proof.premises(), &removals);
        if !propagation.has_off(&removals) {
            tried.push(removals);
        }
    }
}
