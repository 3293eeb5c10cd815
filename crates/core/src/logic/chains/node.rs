//! A candidate that is on or off, and sets of those.

use crate::board::{CELLS, Cell};
use crate::logic::candidates::Candidate;
use crate::logic::mask::{Digit, Mask};

/// The bits are `cell << 5 | is_on << 4 | digit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Node(u16);

/// The length of a table indexed by [`Node::index`].
pub(super) const NODES: usize = CELLS << 5;

const ON: u16 = 1 << 4;

impl Node {
    #[inline]
    pub(super) const fn off(Candidate { cell, digit }: Candidate) -> Self {
        Self((cell.index() << 5 | digit.index()) as u16)
    }

    #[inline]
    pub(super) const fn on(candidate: Candidate) -> Self {
        Self::off(candidate).opposite()
    }

    pub(super) const fn opposite(self) -> Self {
        Self(self.0 ^ ON)
    }

    pub(super) const fn is_on(self) -> bool {
        self.0 & ON != 0
    }

    #[inline]
    pub(super) const fn candidate(self) -> Candidate {
        Candidate::new(Cell::at(self.index() >> 5), Digit::at(self.index() & 15))
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A word for each cell, with a bit for each of its nodes.
#[derive(Clone)]
pub(super) struct NodeSet([u32; CELLS]);

impl NodeSet {
    pub(super) const EMPTY: Self = Self([0; CELLS]);

    #[inline]
    pub(super) fn contains(&self, node: Node) -> bool {
        self.0[node.index() >> 5] >> (node.0 & 31) & 1 != 0
    }

    #[inline]
    pub(super) fn insert(&mut self, node: Node) {
        self.0[node.index() >> 5] |= 1 << (node.0 & 31);
    }

    /// The digits that are off in `cell`.
    #[inline]
    pub(super) fn off_in(&self, cell: Cell) -> Mask {
        Mask(self.0[cell.index()] as u16)
    }

    /// Keeps the nodes that `other` has too, and says whether any are left.
    pub(super) fn intersect(&mut self, other: &Self) -> bool {
        let mut left = 0;
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word &= other;
            left |= *word;
        }
        left != 0
    }
}
