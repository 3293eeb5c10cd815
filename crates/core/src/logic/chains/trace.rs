//! The record of what followed from one assumption.

use std::hash::{Hash, Hasher};

use super::links::Via;
use super::node::{Node, NodeSet};
use crate::logic::scale::fish::Fish;
use crate::logic::scale::locked::Locked;
use crate::logic::scale::sets::Set;
use crate::logic::technique::Technique;
use crate::memory::bytes_of;

/// Nodes in the order in which they were reached, so parents come before their children. They are
/// known by their positions here. The first is the assumption.
#[derive(Clone)]
pub(super) struct Trace {
    nodes: Vec<Node>,
    entries: Vec<Entry>,
    /// The parents of each node in turn.
    parents: Vec<u16>,
    pub(super) helpers: Vec<Helper>,
    /// All the nodes, except a last one that clashes.
    pub(super) recorded: NodeSet,
    /// The last node is the opposite of an earlier one.
    pub(super) has_clash: bool,
}

#[derive(Clone, Copy)]
struct Entry {
    cause: Cause,
    /// The nodes on the line of first parents, both ends included. No proof of it has fewer.
    depth: u16,
    parents_start: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Assumed,
    Link(Via),
    /// The position of a helper.
    Helper(u16),
}

/// A step that holds under the assumption, and turns nodes off.
#[derive(Clone, Copy)]
pub(super) enum Helper {
    Locked(Locked),
    Set(Set),
    Fish(Fish),
    Chain {
        technique: Technique,
        complexity: usize,
        /// Equal for chains with the same nodes.
        identity: u64,
    },
}

impl Trace {
    pub(super) const fn new() -> Self {
        Self {
            nodes: Vec::new(),
            entries: Vec::new(),
            parents: Vec::new(),
            helpers: Vec::new(),
            recorded: NodeSet::EMPTY,
            has_clash: false,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let lists = bytes_of(&self.nodes) + bytes_of(&self.entries) + bytes_of(&self.parents);
        size_of::<Self>() + lists + bytes_of(&self.helpers)
    }

    pub(super) fn restart(&mut self, assumption: Node) {
        self.nodes.clear();
        self.entries.clear();
        self.parents.clear();
        self.helpers.clear();
        (self.recorded, self.has_clash) = (NodeSet::EMPTY, false);
        self.nodes.push(assumption);
        self.entries.push(Entry {
            cause: Cause::Assumed,
            depth: 1,
            parents_start: 0,
        });
        self.recorded.insert(assumption);
    }

    /// Adds a node with its first parent, and gives its position. It is not yet recorded.
    #[inline]
    pub(super) fn push(&mut self, node: Node, cause: Cause, parent: usize) -> usize {
        self.entries.push(Entry {
            cause,
            depth: self.entries[parent].depth + 1,
            parents_start: self.parents.len() as u32,
        });
        self.nodes.push(node);
        self.add_parent(parent);
        self.nodes.len() - 1
    }

    /// Gives the last node another parent.
    #[inline]
    pub(super) fn add_parent(&mut self, parent: usize) {
        self.parents.push(parent as u16);
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The position of a node that is here.
    pub(super) fn position(&self, node: Node) -> usize {
        let position = self.nodes.iter().position(|&it| it == node);
        position.expect("the node is in the trace")
    }

    pub(super) fn cause(&self, position: usize) -> Cause {
        self.entries[position].cause
    }

    pub(super) fn depth(&self, position: usize) -> usize {
        self.entries[position].depth.into()
    }

    #[inline]
    pub(super) fn parents(&self, position: usize) -> impl Iterator<Item = usize> + Clone {
        let start = |entry: &Entry| entry.parents_start as usize;
        let end = self
            .entries
            .get(position + 1)
            .map_or(self.parents.len(), start);
        self.parents[start(&self.entries[position])..end]
            .iter()
            .map(|&it| it.into())
    }

    /// The node at `last` and all its ancestors, each once, from the last to the first.
    #[inline]
    pub(super) fn ancestry(&self, last: usize) -> impl Iterator<Item = usize> {
        // Each of 729 candidates can be here once, and one of them twice.
        let mut waiting = [0_u64; 12];
        let mut word = last / 64;
        waiting[word] = 1 << (last % 64);
        std::iter::from_fn(move || {
            while waiting[word] == 0 {
                word = word.checked_sub(1)?;
            }
            let bit = waiting[word].ilog2() as usize;
            waiting[word] ^= 1 << bit;
            for parent in self.parents(word * 64 + bit) {
                waiting[parent / 64] |= 1 << (parent % 64);
            }
            Some(word * 64 + bit)
        })
    }

    /// Hashes the ancestry of `last` breadth first, which is how the scale tells chains apart.
    pub(super) fn hash_ancestry(&self, last: usize, hasher: &mut impl Hasher) {
        let mut order = vec![last];
        let mut next = 0;
        while let Some(&position) = order.get(next) {
            self.nodes[position].hash(hasher);
            for parent in self.parents(position) {
                if !order.contains(&parent) {
                    order.push(parent);
                }
            }
            next += 1;
        }
    }
}
