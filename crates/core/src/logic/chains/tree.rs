//! The breadth-first search of simple chains, in which each node has one parent.

use std::ops::ControlFlow;

use super::links::{Links, Via};
use super::node::{Node, NodeSet};
use super::trace::{Cause, Trace};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::grid::Grid;

#[derive(Clone, Copy)]
struct Entry {
    node: Node,
    via: Via,
    parent: u16,
}

pub(super) struct Tree<'a> {
    grid: &'a Grid,
    entries: Vec<Entry>,
    reached: NodeSet,
    /// Where the deepest nodes start. They are all on, or all off.
    frontier: usize,
}

/// A path from a root that is on: to the node at `end`, which is on, and through `last` to the root.
#[derive(Clone, Copy)]
pub(super) struct Closing {
    end: usize,
    last: (Candidate, Via),
    back: Via,
}

impl<'a> Tree<'a> {
    pub(super) fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            entries: Vec::new(),
            reached: NodeSet::EMPTY,
            frontier: 0,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn restart(&mut self, root: Node) {
        self.entries.clear();
        self.entries.push(Entry {
            node: root,
            via: Via::Cell,
            parent: 0,
        });
        (self.reached, self.frontier) = (NodeSet::EMPTY, 0);
        self.reached.insert(root);
    }

    /// Adds the next level, and says whether it has any nodes.
    pub(super) fn grow(&mut self, links: Links) -> bool {
        let level = self.frontier..self.entries.len();
        self.frontier = level.end;
        for parent in level {
            let from = self.entries[parent].node;
            let mut add = |node, via| {
                if !self.reached.contains(node) {
                    self.reached.insert(node);
                    self.entries.push(Entry {
                        node,
                        via,
                        parent: parent as u16,
                    });
                }
                ControlFlow::<()>::Continue(())
            };
            let _ = match from.is_on() {
                true => links.weak(self.grid, from.candidate(), |to, via| {
                    add(Node::off(to), via)
                }),
                false => links.strong(self.grid, from.candidate(), |to, via| {
                    add(Node::on(to), via)
                }),
            };
        }
        self.frontier < self.entries.len()
    }

    /// The chain from `assumption` to its opposite, which must exist.
    pub(super) fn reversal(&mut self, links: Links, assumption: Node) -> Trace {
        self.restart(assumption);
        while !self.reached.contains(assumption.opposite()) && self.grow(links) {}
        let end = self
            .entries
            .iter()
            .position(|it| it.node == assumption.opposite());
        self.trace_to(end.expect("the chain exists"))
    }

    /// The ways from the deepest nodes, which are on, back to the root. `partners` are the
    /// candidates that turn the root on by being off.
    pub(super) fn closings(
        &self,
        links: Links,
        partners: &[(Candidate, Via)],
        mut visit: impl FnMut(Closing),
    ) {
        for end in self.frontier..self.entries.len() {
            let from = self.entries[end].node.candidate();
            let is_near = |&(partner, _): &(Candidate, Via)| {
                partner.cell == from.cell
                    || partner.digit == from.digit && Cells::peers(from.cell).contains(partner.cell)
            };
            if !partners.iter().any(is_near) {
                continue;
            }
            let _ = links.weak(self.grid, from, |last, via| {
                if let Some(&(_, back)) = partners.iter().find(|it| it.0 == last)
                    && self.path(end).all(|entry| entry.node != Node::off(last))
                {
                    visit(Closing {
                        end,
                        last: (last, via),
                        back,
                    });
                }
                ControlFlow::<()>::Continue(())
            });
        }
    }

    /// A digit that is on at one cell of the cycle and off at another is in one of the two. The
    /// scale removes nothing from the cycle's own cells.
    pub(super) fn removals(&self, closing: Closing) -> Candidates {
        let (mut seen, mut cells) = ([Candidates::NONE; 2], Cells::NONE);
        for node in self
            .path(closing.end)
            .map(|it| it.node)
            .chain([Node::off(closing.last.0)])
        {
            let Candidate { cell, digit } = node.candidate();
            seen[usize::from(node.is_on())].0[digit.index()] |= Cells::peers(cell);
            cells |= Cells::only(cell);
        }
        Candidates(
            (seen[0] & seen[1] & self.grid.all_candidates())
                .0
                .map(|it| it - cells),
        )
    }

    pub(super) fn cycle(&self, Closing { end, last, back }: Closing) -> Trace {
        let mut trace = self.trace_to(end);
        let last = trace.push(
            Node::off(last.0),
            Cause::Link(last.1),
            trace.nodes().len() - 1,
        );
        trace.push(self.entries[0].node, Cause::Link(back), last);
        trace
    }

    /// From `end` up to the root.
    fn path(&self, end: usize) -> impl Iterator<Item = Entry> {
        let up = |&position: &usize| (position != 0).then(|| self.entries[position].parent.into());
        std::iter::successors(Some(end), up).map(|position| self.entries[position])
    }

    fn trace_to(&self, end: usize) -> Trace {
        let mut trace = Trace::new();
        trace.restart(self.entries[0].node);
        let path: Vec<Entry> = self.path(end).collect();
        for (parent, entry) in path.iter().rev().skip(1).enumerate() {
            trace.push(entry.node, Cause::Link(entry.via), parent);
        }
        trace
    }
}
