//! Following one assumption until it clashes, or nothing more follows.
//!
//! A node that is on is expanded before any that is off. Each keeps the parents by which it was
//! first reached, even where others would make a shorter proof: the scale's ratings depend on that.

use std::ops::ControlFlow;

use super::links::{Links, Via};
use super::method::Method;
use super::node::{NODES, Node};
use super::trace::{Cause, Helper, Trace};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::grid::Grid;
use crate::logic::scale::{fish, locked, sets};

pub(super) struct Propagation<'a> {
    base: &'a Grid,
    method: Method,
    /// The base, less the nodes that are off and expanded, unless the method is static.
    pub(super) grid: Grid,
    pub(super) trace: Trace,
    /// The position in the trace of each recorded node.
    positions: [u16; NODES],
    /// The position before which every node is expanded.
    next: usize,
}

impl<'a> Propagation<'a> {
    pub(super) fn new(base: &'a Grid, method: Method) -> Self {
        Self {
            base,
            method,
            grid: base.clone(),
            trace: Trace::new(),
            positions: [0; NODES],
            next: 0,
        }
    }

    pub(super) fn assume(&mut self, node: Node) {
        self.grid.clone_from(self.base);
        self.trace.restart(node);
        (self.positions[node.index()], self.next) = (0, 0);
        if node.is_on() {
            // Nothing can clash yet.
            let _ = self.expand_on(0);
        }
    }

    /// Follows links as far as they go, or until every new node would be deeper than `max_depth`.
    pub(super) fn follow(&mut self, max_depth: usize) {
        while let Some(&node) = self.trace.nodes().get(self.next) {
            let position = self.next;
            self.next += 1;
            if node.is_on() {
                continue;
            }
            if self.trace.depth(position) >= max_depth || self.expand_off(position).is_break() {
                return;
            }
        }
    }

    fn links(&self) -> Links {
        if self.method == Method::Nishio {
            Links::X
        } else {
            Links::All
        }
    }

    /// Turns on what must be, and expands those nodes too.
    #[inline]
    fn expand_off(&mut self, position: usize) -> ControlFlow<()> {
        let (candidate, first_new) = (
            self.trace.nodes()[position].candidate(),
            self.trace.nodes().len(),
        );
        let is_dynamic = self.method != Method::Static;
        let links = self.links();
        let Self {
            base,
            grid,
            trace,
            positions,
            ..
        } = self;
        links.strong(grid, candidate, |last, via| {
            let node = Node::on(last);
            if trace.recorded.contains(node) {
                return ControlFlow::Continue(());
            }
            let new = trace.push(node, Cause::Link(via), position);
            if is_dynamic {
                for gone in via
                    .group(base, last)
                    .filter(|&it| it != last && it != candidate)
                {
                    trace.add_parent(positions[Node::off(gone).index()].into());
                }
            }
            record(trace, positions, node, new)
        })?;
        if is_dynamic {
            grid.remove(candidate);
        }
        (first_new..self.trace.nodes().len()).try_for_each(|new| self.expand_on(new))
    }

    #[inline]
    fn expand_on(&mut self, position: usize) -> ControlFlow<()> {
        let (candidate, links) = (self.trace.nodes()[position].candidate(), self.links());
        let Self {
            grid,
            trace,
            positions,
            ..
        } = self;
        links.weak(grid, candidate, |other: Candidate, via: Via| {
            let node = Node::off(other);
            if trace.recorded.contains(node) {
                return ControlFlow::Continue(());
            }
            let new = trace.push(node, Cause::Link(via), position);
            record(trace, positions, node, new)
        })
    }

    /// Whether all of `removals` are off already.
    pub(super) fn has_off(&self, removals: &Candidates) -> bool {
        let mut cells = removals.cells().iter();
        cells.all(|cell| {
            removals
                .digits_in(cell)
                .is_within(self.trace.recorded.off_in(cell))
        })
    }

    /// Turns off `removals`, because this propagation took some of `premises` from the grid.
    /// If it took none the helper holds without the assumption, and the scale ignores it.
    pub(super) fn help(&mut self, helper: Helper, premises: Candidates, removals: &Candidates) {
        let gone = premises & (self.base.all_candidates() - self.grid.all_candidates());
        if gone.is_empty() || self.has_off(removals) {
            return;
        }
        let parents: Vec<usize> = gone
            .iter()
            .map(|it| self.positions[Node::off(it).index()].into())
            .collect();
        let cause = Cause::Helper(self.trace.helpers.len() as u16);
        self.trace.helpers.push(helper);
        for node in removals.iter().map(Node::off) {
            if !self.trace.recorded.contains(node) {
                let new = self.trace.push(node, cause, parents[0]);
                parents[1..]
                    .iter()
                    .for_each(|&it| self.trace.add_parent(it));
                // A node that is on is alone in its cell and units by now, so no helper names it.
                self.trace.recorded.insert(node);
                self.positions[node.index()] = new as u16;
            }
        }
    }

    /// Whether some node is waiting to be expanded.
    pub(super) fn has_news(&self) -> bool {
        self.next < self.trace.nodes().len()
    }

    /// Adds every step of the first kind of pattern that has any.
    pub(super) fn help_by_patterns(&mut self) {
        let mut found = Vec::new();
        for kind in 0..4 {
            let mut keep = |helper| {
                found.push(helper);
                None::<()>
            };
            match kind {
                0 => locked::find_map(&self.grid, |it| keep(Helper::Locked(it))),
                1 => sets::find_map_hidden(&self.grid, 2, 5, |it| keep(Helper::Set(it))),
                2 => sets::find_map_naked(&self.grid, 2, |it| keep(Helper::Set(it))),
                _ => fish::all(&self.grid, 2)
                    .into_iter()
                    .find_map(|it| keep(Helper::Fish(it))),
            };
            for helper in found.drain(..) {
                let (premises, removals) = match helper {
                    Helper::Locked(it) => (it.premises(), it.removals(&self.grid)),
                    Helper::Set(it) => (it.premises(), it.removals(&self.grid)),
                    Helper::Fish(it) => (it.premises(), it.removals(&self.grid)),
                    Helper::Chain { .. } => continue,
                };
                self.help(helper, premises, &removals);
            }
            if self.has_news() {
                return;
            }
        }
    }
}

/// Records the node at `position`, or breaks if it clashes.
#[inline]
fn record(
    trace: &mut Trace,
    positions: &mut [u16; NODES],
    node: Node,
    position: usize,
) -> ControlFlow<()> {
    if trace.recorded.contains(node.opposite()) {
        trace.has_clash = true;
        return ControlFlow::Break(());
    }
    trace.recorded.insert(node);
    positions[node.index()] = position as u16;
    ControlFlow::Continue(())
}
