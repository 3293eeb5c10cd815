//! One rule, or a few that share a cell, in the form that the lanes run.

use super::pairs::{DigitMap, Nearby};
use super::sets::Pointing;
use super::sums::Sum;
use crate::memory::bytes_of;

pub(super) struct Step {
    pub(super) kind: Kind,
    pub(super) members: Box<[u8]>,
    /// About the ticks that it takes.
    pub(super) cost: u32,
    /// The search would be right without it.
    pub(super) is_implied: bool,
}

pub(super) enum Kind {
    /// With the digits that it has yet to place.
    House(u16),
    Band {
        lines: usize,
        segment: usize,
    },
    /// The first member differs from the others.
    Apart,
    /// The others are in one relation to the first member.
    Related(DigitMap),
    /// Of the first member.
    Nearby(Nearby),
    SameDigits,
    OneOf(Box<[u16]>, Pointing),
    /// The members hold all of these digits.
    Pointing(u16, Pointing),
    Sum(Sum),
}

impl Kind {
    pub(super) fn cost(&self, members: usize) -> usize {
        let pointing = |it: &Pointing| it.lists.len() + it.lists.items_before(it.lists.len()) / 2;
        5 + match self {
            Self::House(_) | Self::SameDigits => 2 * members,
            Self::Band { .. } | Self::Apart => members,
            Self::Related(_) => 4 + members,
            Self::Nearby(_) => 14,
            Self::OneOf(sets, lists) => members * (2 + sets.len()) + pointing(lists),
            Self::Pointing(_, lists) => pointing(lists),
            Self::Sum(_) => 10 + 8 * members,
        }
    }
}

impl Step {
    /// What it owns.
    pub(super) fn bytes(&self) -> usize {
        self.members.len()
            + match &self.kind {
                Kind::Related(partners) => partners.bytes(),
                Kind::Nearby(it) => {
                    bytes_of(&it.digits) + it.elsewhere.bytes() + it.clashes.bytes()
                }
                Kind::OneOf(sets, pointing) => size_of_val(&**sets) + pointing.lists.bytes(),
                Kind::Pointing(_, pointing) => pointing.lists.bytes(),
                Kind::Sum(sum) => size_of_val(&*sum.parts),
                _ => 0,
            }
    }
}
