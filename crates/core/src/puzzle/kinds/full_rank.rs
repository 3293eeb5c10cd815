//! A rank: the place of a line, from the least, among all rows and columns read both ways as numbers.
//!
//! Four lines start with each digit, one from each side. So a rank gives the first digit, and how many of
//! the other three are less.

use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::filters::Line;
use crate::puzzle::instance::Instance;
use crate::puzzle::position::CellIndex;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("its place from 1"),
    check,
    ..Definition::new("full_rank", "rank clue", Cells::AtLeast(2), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    require_rank(it, false, out);
}

pub(super) fn require_rank(it: &Instance, may_tie: bool, out: &mut dyn Requirements) {
    let Some(line) = line(it) else { return };
    let rank = Rank {
        line,
        size: it.size,
        rank: it.value as usize,
        may_tie,
    };
    out.within(it.cells[0], rank.first_digit());
    out.filtered(&it.all_cells(), Box::new(rank));
    // The line of the next clue with the same first digit need not be sought.
    let is_later = |value: u32| value > it.value && value.div_ceil(4) == it.value.div_ceil(4);
    let next = (it.alike)().into_iter().filter(|it| is_later(it.0)).min();
    let starts_as =
        |other: &Line| next.is_some_and(|it| other.cells().take(2).eq(it.1.map(usize::from)));
    if let Some(other) = Line::all(it.size).find(starts_as) {
        let cells = Vec::from_iter(line.cells().chain(other.cells()).map(|it| it as CellIndex));
        out.implied_filter(&cells, Box::new(FirstIsLess));
    }
}

/// Ranks are among the lines of one grid, which start with every digit on each side.
pub(super) fn check_board(it: &Instance) -> Result<(), InvalidPuzzle> {
    let is_fit = it.geometry.has_full_lines() && it.geometry.grids.is_empty();
    it.needs(is_fit, "one grid whose rows and columns hold every digit")
}

pub(super) fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    check_board(it)?;
    line(it).ok_or_else(|| {
        InvalidPuzzle::new(
            "cells",
            "they must be a whole row or column, in order from the clue",
        )
    })?;
    it.has_at_most(it.value as usize, 4 * it.size, "value")
}

fn line(it: &Instance) -> Option<Line> {
    Line::all(it.size).find(|line| line.cells().eq(it.cells.iter().map(|&it| usize::from(it))))
}

struct Rank {
    line: Line,
    size: usize,
    rank: usize,
    may_tie: bool,
}

impl Rank {
    fn first_digit(&self) -> u32 {
        1 << ((self.rank - 1) / 4)
    }

    fn allows(&self, other: Line, is_less: bool, sets: &[u32]) -> bool {
        sets[other.first] & self.first_digit() != 0
            && match is_less {
                true => other.can_be_less(self.line, false, sets),
                false => self.line.can_be_less(other, self.may_tie, sets),
            }
    }
}

impl Filter for Rank {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let (digit, wanted) = (self.first_digit(), (self.rank - 1) % 4);
        let lines = |side| Line::of_side(side, self.size);
        let sides = (0..4).filter(|&side| lines(side).all(|it| it != self.line));
        // For each other side: whether its line with that digit can be less, and whether it can be not less.
        let options = |side| {
            (
                side,
                [true, false]
                    .map(|is_less| lines(side).any(|it| self.allows(it, is_less, candidates))),
            )
        };
        let sides = Vec::from_iter(sides.map(options));
        let least = sides.iter().filter(|it| !it.1[1]).count();
        let most = sides.iter().filter(|it| it.1[0]).count();
        (least..=most).contains(&wanted).then_some(())?;
        for (side, [can_be_less, can_be_more]) in sides {
            let may_be_less = can_be_less && (!can_be_more || least < wanted);
            let may_be_more = can_be_more && (!can_be_less || most > wanted);
            for other in lines(side) {
                let is_less = may_be_less && self.allows(other, true, candidates);
                let is_more = may_be_more && self.allows(other, false, candidates);
                match (is_less, is_more, candidates[other.first] == digit) {
                    (false, false, true) => return None,
                    (false, false, false) => candidates[other.first] &= !digit,
                    (true, false, true) => other.keep_less(self.line, candidates)?,
                    (false, true, true) => self.line.keep_less(other, candidates)?,
                    _ => {}
                }
            }
        }
        Some(0)
    }

    fn fault(&self, ranks: &[u8], _: DigitRange) -> Option<String> {
        let orders = || Line::all(self.size).map(|it| it.read(ranks).cmp(self.line.read(ranks)));
        match orders().filter(|it| it.is_lt()).count() + 1 {
            rank if rank != self.rank => Some(format!("has the rank {rank}, not {}", self.rank)),
            _ => (!self.may_tie && orders().filter(|it| it.is_eq()).count() > 1)
                .then(|| "ties with another line".into()),
        }
    }

    fn cost(&self, cells: usize) -> usize {
        12 * cells
    }
}

/// Of two lines with one first digit, one after the other, the first is the lesser number.
struct FirstIsLess;

impl Filter for FirstIsLess {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let mut lines = Line::of_side(0, candidates.len() / 2);
        let (first, second) = (lines.next()?, lines.next()?);
        first.can_be_less(second, false, candidates).then_some(())?;
        first.keep_less(second, candidates).map(|()| 0)
    }

    fn fault(&self, ranks: &[u8], _: DigitRange) -> Option<String> {
        let (first, second) = ranks.split_at(ranks.len() / 2);
        (first >= second).then(|| "is not below the line of a higher clue".into())
    }
}
