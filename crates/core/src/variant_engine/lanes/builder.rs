//! From each rule of a model to its steps.
//!
//! The cells that are filled are left out of nearly every step: their rules have done all they can.

use std::collections::BTreeMap;

use super::cells::{MAX_CELLS, MAX_DIGITS};
use super::pairs::{DigitMap, Nearby};
use super::sets::Pointing;
use super::step::{Kind, Step};
use super::sums::{LAST_INDEX, MAX_TERMS, Part, Sum};
use crate::lists::Lists;
use crate::pause::Pacer;
use crate::puzzle::{CellIndex, HouseKind, combinations};
use crate::variant_engine::cell_sets::{self, SetTable, members};
use crate::variant_engine::model::Model;
use crate::variant_engine::rule::Rule;
use crate::variant_engine::sum;

/// A cage with more combinations is narrowed by bounds.
const MAX_SETS: usize = 32;

pub(super) struct Builder<'a> {
    model: &'a Model,
    allowed: &'a [u16],
    steps: Vec<Step>,
    /// For each cell, the peers from which no step yet keeps it apart.
    uncovered: SetTable,
    /// By a cell and the partners of each of its digits, the cells that hold one of those.
    related: BTreeMap<(u8, [u16; MAX_DIGITS]), Vec<u8>>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(model: &'a Model, allowed: &'a [u16]) -> Self {
        Self {
            model,
            allowed,
            steps: Vec::new(),
            uncovered: model.peers.clone(),
            related: BTreeMap::new(),
        }
    }

    fn is_open(&self, cell: usize) -> bool {
        self.allowed[cell].count_ones() > 1
    }

    fn open(&self, cells: &[CellIndex]) -> Vec<u8> {
        let open = cells.iter().filter(|&&it| self.is_open(it.into()));
        open.map(|&it| it as u8).collect()
    }

    fn union(&self, cells: &[u8]) -> u16 {
        (cells.iter()).fold(0, |union, &it| union | self.allowed[usize::from(it)])
    }

    fn filled(&self, cells: &[CellIndex]) -> impl Iterator<Item = u16> {
        let sets = cells.iter().map(|&it| self.allowed[usize::from(it)]);
        sets.filter(|it| it.is_power_of_two())
    }

    fn add(&mut self, kind: Kind, members: Vec<u8>, is_implied: bool) {
        self.steps.push(Step {
            cost: kind.cost(members.len()) as u32,
            kind,
            members: members.into(),
            is_implied,
        });
    }

    /// A step keeps these `cells` apart.
    fn cover(&mut self, cells: &[CellIndex]) {
        let all = cell_sets::cell_set(cells);
        for &cell in cells {
            let peers = self.uncovered.of_mut(cell.into()).iter_mut();
            peers.zip(all).for_each(|(word, all)| *word &= !all);
        }
    }

    /// False if it has no step, though it needs one.
    pub(super) fn add_rule(&mut self, index: usize) -> bool {
        let model = self.model;
        let (rule, cells) = (&model.rules[index], &model.cells_of[index]);
        let (open, is_derived) = (self.open(cells), index >= model.first_derived);
        match rule {
            _ if open.is_empty() => {}
            Rule::House => self.add_house(index, open),
            Rule::Band { segment } => {
                let (lines, segment) = (model.size / segment, *segment);
                let members = cells.iter().map(|&it| it as u8).collect();
                self.add(Kind::Band { lines, segment }, members, false);
            }
            Rule::Pointing(_) => self.add_pointing(open),
            Rule::SameDigits => self.add(
                Kind::SameDigits,
                cells.iter().map(|&it| it as u8).collect(),
                true,
            ),
            Rule::Pair(partners) if open.len() == 2 => {
                for (from, partners) in partners.iter().enumerate() {
                    let key = (open[from], std::array::from_fn(|it| partners[it] as u16));
                    self.related.entry(key).or_default().push(open[1 - from]);
                }
            }
            Rule::Pair(_) => {}
            Rule::Cage(total) => {
                let filled = self
                    .filled(cells)
                    .map(|it| i64::from(it.trailing_zeros()) + 1);
                let rest = i64::from(*total) - filled.sum::<i64>();
                let sets = combinations(self.union(&open).into(), open.len(), rest);
                let sets = Vec::from_iter(sets.take(MAX_SETS + 1).map(|it| it as u16));
                if sets.len() > MAX_SETS {
                    let (len, sign) = (cells.len(), 1);
                    return self.add_sum(cells, &[sum::Part { len, sign }], *total, is_derived);
                }
                self.add_one_of(cells, sets, is_derived);
            }
            Rule::Sum(parts, total) => return self.add_sum(cells, parts, *total, is_derived),
            Rule::Filter(_) => {
                let Some(sets) = rule.digit_sets(cells.len()) else {
                    return false;
                };
                let filled = self.filled(cells).fold(0, |union, it| union | it);
                let sets = sets.iter().map(|&it| it as u16 ^ filled);
                let union = self.union(&open);
                self.add_one_of(cells, sets.filter(|it| it & !union == 0).collect(), false);
            }
            Rule::Group | Rule::Weighted(..) => return false,
        }
        true
    }

    fn add_house(&mut self, index: usize, open: Vec<u8>) {
        let model = self.model;
        let is_line = matches!(
            model.house_kinds.get(index),
            Some(HouseKind::Row | HouseKind::Column)
        );
        self.cover(&model.cells_of[index]);
        if !(is_line && model.is_banded) {
            self.add(Kind::House(self.union(&open)), open.clone(), false);
        }
        if model.source.has_full_lines() && !(model.is_banded && index < model.house_kinds.len()) {
            self.add_pointing(open);
        }
    }

    /// For cells that hold all their candidates.
    fn add_pointing(&mut self, open: Vec<u8>) {
        let digits = self.union(&open);
        if digits.count_ones() as usize == open.len() {
            self.add(Kind::Pointing(digits, self.pointing(&open)), open, true);
        }
    }

    fn add_one_of(&mut self, cells: &[CellIndex], sets: Vec<u16>, is_implied: bool) {
        let open = self.open(cells);
        if !is_implied {
            self.cover(cells);
        }
        self.add(
            Kind::OneOf(sets.into(), self.pointing(&open)),
            open,
            is_implied,
        );
    }

    fn pointing(&self, own: &[u8]) -> Pointing {
        // For each cell, the members that it sees.
        let mut seen = [0u16; MAX_CELLS];
        for (index, &cell) in own.iter().enumerate() {
            members(self.model.peers.of(cell.into())).for_each(|it| seen[it] |= 1 << index);
        }
        own.iter().for_each(|&it| seen[usize::from(it)] = 0);
        let sees_several = |&cell: &usize| seen[cell].count_ones() > 1 && self.is_open(cell);
        let mut others = Vec::from_iter(
            (0..self.allowed.len())
                .filter(sees_several)
                .map(|it| it as u8),
        );
        others.sort_by_key(|&it| seen[usize::from(it)]);
        let (mut lists, mut unseen) = (Lists::with_capacity(0, 0), Vec::new());
        for alike in others.chunk_by(|&a, &b| seen[usize::from(a)] == seen[usize::from(b)]) {
            let is_unseen = |&index: &usize| seen[usize::from(alike[0])] >> index & 1 == 0;
            unseen.clear();
            unseen.extend((0..own.len()).filter(is_unseen).map(|it| own[it]));
            lists.push(&unseen);
            lists.push(alike);
        }
        Pointing { lists }
    }

    /// False if it is too long.
    fn add_sum(
        &mut self,
        mut cells: &[CellIndex],
        parts: &[sum::Part],
        total: i32,
        is_implied: bool,
    ) -> bool {
        let (mut members, mut open_parts, mut rest) = (Vec::new(), Vec::new(), total);
        for &sum::Part { len, sign } in parts {
            let part;
            (part, cells) = cells.split_at(len);
            let open = self.open(part);
            let filled: u32 = self.filled(part).map(u16::trailing_zeros).sum();
            rest -= sign * (filled as i32 + len as i32);
            if sign < 0 {
                rest += i32::from(LAST_INDEX) * open.len() as i32;
            }
            if !open.is_empty() {
                open_parts.push(Part {
                    len: open.len(),
                    is_subtracted: sign < 0,
                });
            }
            members.extend(open);
        }
        let image = i32::from(LAST_INDEX) * members.len() as i32 - rest;
        let (Ok(rest), Ok(image), ..=MAX_TERMS) =
            (rest.try_into(), image.try_into(), members.len())
        else {
            return false;
        };
        let sum = Sum {
            parts: open_parts.into(),
            totals: [rest, image],
        };
        self.add(Kind::Sum(sum), members, is_implied);
        true
    }

    /// Each of the `near` cells after the first holds one of the `partners` of the first's digit.
    fn add_nearby(&mut self, near: &[u8], partners: &[u16; MAX_DIGITS]) {
        let (model, mut digits, mut elsewhere) =
            (self.model, Vec::new(), Lists::with_capacity(3, 24));
        let readers = members(model.readers.of(near[0].into()));
        for house in readers.take_while(|&it| matches!(model.rules[it], Rule::House)) {
            let mut open = self.open(&model.cells_of[house]);
            let (all, count) = (self.union(&open), open.len());
            open.retain(|it| !near.contains(it));
            if count - open.len() > 1 {
                digits.push(all);
                elsewhere.push(&open);
            }
        }
        let clashes = |digit: usize| {
            let clashes =
                (0..model.size).filter(|&it| it != digit && partners[it] >> digit & 1 == 0);
            clashes.fold(0, |set, it| set | 1 << it)
        };
        if let Some(all) = digits.iter().copied().reduce(|a, b| a | b) {
            let clashes: [u16; MAX_DIGITS] = std::array::from_fn(clashes);
            let clashes = DigitMap::new(all, |it| clashes[it]);
            self.add(
                Kind::Nearby(Nearby {
                    digits,
                    elsewhere,
                    clashes,
                }),
                vec![near[0]],
                true,
            );
        }
    }

    /// Adds the steps that gather what several rules say of one cell, and returns them all.
    pub(super) async fn finish(mut self, pacer: &mut Pacer) -> Vec<Step> {
        for ((cell, partners), others) in std::mem::take(&mut self.related) {
            let map = DigitMap::new(self.allowed[usize::from(cell)], |it| partners[it]);
            let members = [&[cell], &*others].concat();
            self.add_nearby(&members, &partners);
            self.add(Kind::Related(map), members, false);
            pacer.count(1_000).await;
        }
        for cell in 0..self.allowed.len() {
            let peers = members(self.uncovered.of(cell)).filter(|&it| self.is_open(it));
            let all = Vec::from_iter([cell].into_iter().chain(peers).map(|it| it as u8));
            if self.is_open(cell) && all.len() > 1 {
                self.add(Kind::Apart, all, false);
            }
        }
        self.steps
    }
}
