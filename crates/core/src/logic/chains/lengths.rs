//! How long each candidate's shortest chain back to its own opposite is.
//!
//! All candidates are searched at once. Each has a set, as bits, of the candidates that make it
//! true by being false. A round pushes those sets along one weak link and one strong link. That is
//! far cheaper than a search from each, which is then needed only where a chain is known to be.

use std::ops::ControlFlow;

use super::links::Links;
use super::node::{NODES, Node};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::grid::Grid;

pub(super) struct Graph {
    /// In the scale's order. The edges hold positions in this list.
    candidates: Vec<Candidate>,
    /// The candidates that have a strong link. No chain passes through any other.
    linked: Vec<u16>,
    strong: Vec<[u16; 2]>,
    /// From linked candidates only.
    weak: Vec<[u16; 2]>,
}

pub(super) struct Lengths {
    /// The shortest of each node that has one.
    pub(super) reversals: Vec<Reversal>,
    /// The candidates that, by being off, turn on one that is linked to them only weakly. Only
    /// such a candidate can close a cycle of more than four nodes: a search reaches the other end
    /// of a strong link at once, and never again.
    pub(super) closers: Candidates,
}

/// A chain from `assumption` to its opposite, with so many nodes.
pub(super) struct Reversal {
    pub(super) assumption: Node,
    pub(super) nodes: usize,
}

impl Graph {
    pub(super) fn new(grid: &Grid, links: Links) -> Self {
        let mut graph = Self {
            candidates: Vec::with_capacity(256),
            linked: Vec::with_capacity(128),
            strong: Vec::with_capacity(256),
            weak: Vec::with_capacity(1024),
        };
        let mut positions = [0; NODES];
        for cell in grid
            .empty_cells()
            .iter()
            .filter(|&it| grid.digits(it).len() >= 2)
        {
            for candidate in grid
                .digits(cell)
                .digits()
                .map(|it| Candidate::new(cell, it))
            {
                positions[Node::off(candidate).index()] = graph.candidates.len() as u16;
                graph.candidates.push(candidate);
            }
        }
        for (from, &candidate) in (0..).zip(&graph.candidates) {
            let add_to = |edges: &mut Vec<[u16; 2]>, to| {
                edges.push([from, positions[Node::off(to).index()]]);
                ControlFlow::<()>::Continue(())
            };
            let before = graph.strong.len();
            let _ = links.strong(grid, candidate, |to, _| add_to(&mut graph.strong, to));
            if graph.strong.len() > before {
                graph.linked.push(from);
                let _ = links.weak(grid, candidate, |to, _| add_to(&mut graph.weak, to));
            }
        }
        graph
    }

    pub(super) fn linked(&self) -> impl Iterator<Item = Candidate> {
        self.linked
            .iter()
            .map(|&it| self.candidates[usize::from(it)])
    }

    /// About what building the graph costs, and each round, in ticks.
    pub(super) fn ticks(&self) -> usize {
        self.candidates.len() + self.weak.len() / 4
    }

    /// For chains of `max_nodes` or fewer. With `shortest_only`, those longer than the shortest
    /// reversal may be left out.
    pub(super) fn lengths(&self, mut max_nodes: usize, shortest_only: bool) -> Lengths {
        let mut closers = Candidates::NONE;
        let count = self.candidates.len();
        // For each candidate, from off and from on.
        let mut shortest = vec![[usize::MAX; 2]; count];
        let mut sets = vec![0_u128; 3 * count];
        for sources in self.linked.chunks(128) {
            sets.fill(0);
            let (seen, rest) = sets.split_at_mut(count);
            let (on, off) = rest.split_at_mut(count);
            // `seen` is the sources that each candidate would turn off.
            for (bit, &source) in sources.iter().enumerate() {
                off[usize::from(source)] = 1 << bit;
            }
            spread(&self.weak, off, seen);
            for strong_links in 1.. {
                if 2 * strong_links > max_nodes || !spread(&self.strong, off, on) {
                    break;
                }
                spread(&self.weak, on, off);
                let mut note = |candidate: usize, is_on: bool| {
                    let (nodes, known) = (
                        2 * (strong_links + usize::from(is_on)),
                        &mut shortest[candidate][usize::from(is_on)],
                    );
                    *known = nodes.min(*known);
                    if shortest_only {
                        max_nodes = max_nodes.min(nodes);
                    }
                };
                for (bit, &source) in sources.iter().enumerate() {
                    if on[usize::from(source)] >> bit & 1 != 0 {
                        note(source.into(), false);
                    }
                }
                for (candidate, (off, seen)) in off.iter().zip(&*seen).enumerate() {
                    if off & seen != 0 {
                        note(candidate, true);
                    }
                }
            }
            self.note_closers(sources, on, &mut closers);
        }
        let mut found = Vec::new();
        for (&candidate, [from_off, from_on]) in self.candidates.iter().zip(shortest) {
            for (assumption, nodes) in [
                (Node::on(candidate), from_on),
                (Node::off(candidate), from_off),
            ] {
                if nodes != usize::MAX {
                    found.push(Reversal { assumption, nodes });
                }
            }
        }
        Lengths {
            reversals: found,
            closers,
        }
    }

    /// `on` has, for each candidate, those of `sources` that turn it on by being off.
    fn note_closers(&self, sources: &[u16], on: &[u128], closers: &mut Candidates) {
        let mut by_strong_link = vec![0; on.len()];
        let mut bits = vec![0; on.len()];
        for (bit, &source) in sources.iter().enumerate() {
            bits[usize::from(source)] = 1 << bit;
        }
        spread(&self.strong, &bits, &mut by_strong_link);
        for [from, to] in self.weak.iter().map(|edge| edge.map(usize::from)) {
            if on[from] & !by_strong_link[from] & bits[to] != 0 {
                closers.insert(self.candidates[to]);
            }
        }
    }
}

/// Adds the set at the start of each edge to that at its end, and says whether any grew.
#[inline]
fn spread(edges: &[[u16; 2]], from: &[u128], to: &mut [u128]) -> bool {
    let mut news = 0;
    for &[start, end] in edges {
        let (set, target) = (from[usize::from(start)], &mut to[usize::from(end)]);
        news |= set & !*target;
        *target |= set;
    }
    news != 0
}
