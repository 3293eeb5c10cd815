//! Finding the easiest step, one after another.
//!
//! A search that finds nothing in a group or a rule is not run there again until one of its cells
//! changes. Each group and rule has a bit for each rung of the ladder that has yet to look at it.

use std::sync::Arc;

use super::chains;
use super::grid::{Effect, Grid};
use super::houses::fish::Fish;
use super::houses::locked::{Locked, find_hidden_single, naked_single};
use super::houses::subsets::Subset;
use super::houses::wings::Wing;
use super::ladder::{LADDER, SINGLES, Search, name_chain};
use super::model::{Class, GroupIndex};
use super::pattern::Pattern;
use super::rules::across::{Comparison, Holder, KillerSet, Overlap, Required, is_handy};
use super::rules::narrow::{self, Look};
use super::sets::ones;
use crate::logic::{OutOfWork, Technique, Tenths, Work};
use crate::memory::Claim;

type Found = Result<Option<Pattern>, OutOfWork>;
type Rungs = u128;
const _: () = assert!(LADDER.len() <= Rungs::BITS as usize);

pub(super) struct Move {
    pub(super) pattern: Pattern,
    pub(super) effect: Effect,
    pub(super) technique: Technique,
    pub(super) rating: Tenths,
}

pub(super) struct Finder<'a> {
    pub(super) grid: Grid<'a>,
    stale_groups: Vec<Rungs>,
    stale_rules: Vec<Rungs>,
    stale_digits: [Rungs; 32],
    _claim: Claim,
}

impl<'a> Finder<'a> {
    pub(super) async fn new(grid: &Grid<'a>, work: &mut Work) -> Result<Self, OutOfWork> {
        let (model, mut claim) = (grid.model, work.claim());
        let items = model.groups.len() + model.rules.len();
        claim
            .announce(size_of::<Rungs>() * items + 4 * grid.cells.len())
            .await;
        work.spend(items / 8).await?;
        Ok(Self {
            grid: grid.clone(),
            stale_groups: vec![!0; model.groups.len()],
            stale_rules: vec![!0; model.rules.len()],
            stale_digits: [!0; 32],
            _claim: claim,
        })
    }

    /// Goes to the position of `other`, which has the same model. Returns the ticks.
    pub(super) fn copy(&mut self, other: &Self) -> usize {
        self.grid.cells.copy_from_slice(&other.grid.cells);
        self.stale_groups.copy_from_slice(&other.stale_groups);
        self.stale_rules.copy_from_slice(&other.stale_rules);
        self.stale_digits = other.stale_digits;
        (self.stale_groups.len() + self.stale_rules.len()) / 8
    }

    /// Returns the ticks.
    pub(super) fn apply(&mut self, effect: &Effect) -> usize {
        let (model, mut touched, mut digits) = (self.grid.model, 0, 0);
        self.grid.apply(effect, |cell, before| {
            model
                .groups_with(cell)
                .for_each(|it| self.stale_groups[it] = !0);
            model
                .rules_with(cell)
                .for_each(|it| self.stale_rules[it] = !0);
            touched += 8 + model.groups_of[cell.into()].len() + model.rules_of[cell.into()].len();
            digits |= before;
        });
        ones(digits).for_each(|it| self.stale_digits[it] = !0);
        8 + touched / 8
    }

    /// The easiest step up to the rating `ceiling`, short of suppositions. With `singles_first`, any
    /// single comes before the steps that only remove marks.
    pub(super) async fn next(
        &mut self,
        ceiling: Tenths,
        singles_first: bool,
        work: &mut Work,
    ) -> Result<Option<Move>, OutOfWork> {
        if singles_first && let found @ Some(_) = self.next_single(ceiling, work).await? {
            return Ok(found);
        }
        self.climb(ceiling, |it| !singles_first || !it.is_single(), work)
            .await
    }

    pub(super) async fn next_single(
        &mut self,
        ceiling: Tenths,
        work: &mut Work,
    ) -> Result<Option<Move>, OutOfWork> {
        self.climb(ceiling.min(SINGLES), Search::is_single, work)
            .await
    }

    async fn climb(
        &mut self,
        ceiling: Tenths,
        is_wanted: impl Fn(Search) -> bool,
        work: &mut Work,
    ) -> Result<Option<Move>, OutOfWork> {
        for (index, rung) in LADDER
            .iter()
            .enumerate()
            .take_while(|it| it.1.rating <= ceiling)
        {
            if !is_wanted(rung.search) || self.is_idle(rung.search) {
                continue;
            }
            let Some(pattern) = self.search(rung.search, 1 << index, work).await? else {
                continue;
            };
            let (technique, rating) = match &pattern {
                Pattern::Chain(chain) => name_chain(chain),
                _ => (rung.technique, rung.rating),
            };
            if let Some(effect) = pattern.effect(&self.grid, work).await? {
                return Ok(Some(Move {
                    pattern,
                    effect,
                    technique,
                    rating,
                }));
            }
        }
        Ok(None)
    }

    /// Whether the puzzle has nothing for it to look at.
    fn is_idle(&self, search: Search) -> bool {
        let model = self.grid.model;
        match search {
            Search::Rules(class, ..) | Search::Required(class, ..) | Search::Overlap(class) => {
                model.by_class[class as usize].is_empty()
            }
            Search::KillerSet(_) | Search::Comparison => {
                !(0..model.rules.len()).any(|it| model.is_stated(it))
            }
            _ => false,
        }
    }

    async fn search(&mut self, search: Search, rung: Rungs, work: &mut Work) -> Found {
        let model = self.grid.model;
        let (regions, others) = model.houses.split_at(model.region_count);
        let houses = |in_regions| if in_regions { regions } else { others }.iter().copied();
        let all_houses = model.houses.iter().copied();
        let single = |is_last| {
            move |grid: &Grid, house, _: &mut usize| {
                Some(Pattern::HiddenSingle(
                    house,
                    find_hidden_single(grid, house, is_last)?,
                ))
            }
        };
        let locked = |has_cover| {
            move |grid: &Grid, house, ticks: &mut usize| {
                Locked::find(grid, house, has_cover, ticks).map(Pattern::Locked)
            }
        };
        let subset = |size, is_hidden| {
            move |grid: &Grid, group, ticks: &mut usize| {
                Subset::find(grid, group, size, is_hidden, ticks).map(Pattern::Subset)
            }
        };
        match search {
            Search::FullHouse => self.in_groups(all_houses, rung, work, single(true)).await,
            Search::HiddenSingle { in_regions } => {
                self.in_groups(houses(in_regions), rung, work, single(false))
                    .await
            }
            Search::NakedSingle => {
                work.spend(self.grid.cells.len() / 8).await?;
                let cell = self
                    .grid
                    .all_cells()
                    .find(|&it| naked_single(&self.grid, it).is_some());
                Ok(cell.map(Pattern::NakedSingle))
            }
            Search::Locked { in_regions } => {
                self.in_groups(houses(in_regions), rung, work, locked(true))
                    .await
            }
            Search::CommonPeers => self.in_groups(all_houses, rung, work, locked(false)).await,
            Search::Naked(size) => {
                self.in_groups(0..model.groups.len(), rung, work, subset(size, false))
                    .await
            }
            Search::Hidden(size) => {
                self.in_groups(all_houses, rung, work, subset(size, true))
                    .await
            }
            Search::Fish(size) => self.fish([true, true], size, rung, work).await,
            Search::DoubleLocked { from_regions } => {
                self.fish([!from_regions, from_regions], 2, rung, work)
                    .await
            }
            Search::Wing(marks) => self.wing(marks, work).await,
            Search::Rules(class, look, most_open) => {
                self.look_at_rules(class, look, most_open, rung, work).await
            }
            Search::Required(class, look, most_open) => {
                self.required(class, look, most_open, rung, work).await
            }
            Search::Overlap(class) => self.overlap(class, rung, work).await,
            Search::KillerSet(size) => self.among_holders(Some(size), work).await,
            Search::Comparison => self.among_holders(None, work).await,
            Search::Chain => Ok(chains::find(&self.grid, work)
                .await?
                .map(|it| Pattern::Chain(Arc::new(it)))),
            Search::WhatIf | Search::DeepWhatIf(_) => Ok(None),
        }
    }

    async fn in_groups(
        &mut self,
        groups: impl ExactSizeIterator<Item = GroupIndex>,
        rung: Rungs,
        work: &mut Work,
        find: impl Fn(&Grid, GroupIndex, &mut usize) -> Option<Pattern>,
    ) -> Found {
        work.spend(1 + groups.len() / 8).await?;
        for group in groups {
            if self.stale_groups[group] & rung != 0 {
                let mut ticks = 1 + self.grid.model.groups[group].len() / 4;
                let found = find(&self.grid, group, &mut ticks);
                work.spend(ticks).await?;
                if found.is_some() {
                    return Ok(found);
                }
                self.stale_groups[group] &= !rung;
            }
        }
        Ok(None)
    }

    /// `are_lines` says of the bases and of the covers whether they are lines, or else regions.
    async fn fish(
        &mut self,
        are_lines: [bool; 2],
        size: usize,
        rung: Rungs,
        work: &mut Work,
    ) -> Found {
        let model = self.grid.model;
        for digit in 0..model.size {
            for (crossing, families) in model.crossings.iter().enumerate() {
                if self.stale_digits[digit] & rung != 0
                    && families.map(|it| model.families[it].is_lines) == are_lines
                {
                    let mut ticks = 0;
                    let found = Fish::find(&self.grid, crossing, digit, size, &mut ticks);
                    work.spend(ticks).await?;
                    if found.is_some() {
                        return Ok(found.map(Pattern::Fish));
                    }
                }
            }
            self.stale_digits[digit] &= !rung;
        }
        Ok(None)
    }

    async fn wing(&self, marks: usize, work: &mut Work) -> Found {
        for pivot in self.grid.all_cells() {
            let mut ticks = 1;
            let found = Wing::find(&self.grid, pivot, marks, &mut ticks);
            work.spend(ticks).await?;
            if found.is_some() {
                return Ok(found.map(Pattern::Wing));
            }
        }
        Ok(None)
    }

    async fn look_at_rules(
        &mut self,
        class: Class,
        look: Look,
        most_open: usize,
        rung: Rungs,
        work: &mut Work,
    ) -> Found {
        let model = self.grid.model;
        work.spend(model.by_class[class as usize].len() / 8).await?;
        for rule in model.rules_in(class) {
            if self.stale_rules[rule] & rung == 0 {
                continue;
            }
            let (open, mut ticks) = (self.grid.open(&model.rule_cells[rule]).count(), 1);
            let is_found = open <= most_open
                && (open > 0 || look == Look::Last)
                && narrow::effect(&self.grid, rule, look, &mut ticks).is_some();
            work.spend(ticks).await?;
            if is_found {
                return Ok(Some(Pattern::Rule(rule, look)));
            }
            self.stale_rules[rule] &= !rung;
        }
        Ok(None)
    }

    async fn required(
        &mut self,
        class: Class,
        look: Look,
        most_open: usize,
        rung: Rungs,
        work: &mut Work,
    ) -> Found {
        let (model, grid) = (self.grid.model, &self.grid);
        work.spend(model.by_class[class as usize].len() / 8).await?;
        for rule in model.rules_in(class) {
            let open = grid.open(&model.rule_cells[rule]);
            if self.stale_rules[rule] & rung != 0
                && is_handy(model, rule)
                && (2..=most_open).contains(&open.clone().count())
            {
                for digit in ones(open.fold(0, |all, it| all | grid.marks(it))) {
                    let mut ticks = 4;
                    for places in
                        Required::choices(grid, rule, digit, look == Look::Fillings, &mut ticks)
                    {
                        let required = Required {
                            rule,
                            look,
                            digit,
                            places,
                        };
                        let is_found = required.effect(grid, &mut ticks).is_some();
                        work.spend(std::mem::take(&mut ticks)).await?;
                        if is_found {
                            return Ok(Some(Pattern::Required(required)));
                        }
                    }
                }
            }
            self.stale_rules[rule] &= !rung;
        }
        Ok(None)
    }

    async fn overlap(&mut self, class: Class, rung: Rungs, work: &mut Work) -> Found {
        let (model, grid) = (self.grid.model, &self.grid);
        for &house in &model.houses {
            let places = grid.places(house);
            for digit in (0..model.size).filter(|&it| places[it] != 0) {
                let first = model.groups[house][places[digit].trailing_zeros() as usize];
                work.spend(2 + model.rules_of[first.into()].len() / 4)
                    .await?;
                for rule in model.rules_with(first) {
                    let is_stale = (self.stale_groups[house] | self.stale_rules[rule]) & rung != 0;
                    if is_stale && model.rules[rule].class == class && is_handy(model, rule) {
                        let (overlap, mut ticks) = (Overlap { rule, house, digit }, 0);
                        let is_found = overlap.effect(grid, &mut ticks).is_some();
                        work.spend(ticks).await?;
                        if is_found {
                            return Ok(Some(Pattern::Overlap(overlap)));
                        }
                    }
                }
            }
        }
        model
            .houses
            .iter()
            .for_each(|&it| self.stale_groups[it] &= !rung);
        model
            .rules_in(class)
            .for_each(|it| self.stale_rules[it] &= !rung);
        Ok(None)
    }

    /// A killer set of this `size`, or with none, a comparison.
    async fn among_holders(&self, size: Option<usize>, work: &mut Work) -> Found {
        let grid = &self.grid;
        for &house in &grid.model.houses {
            let (mut ticks, mut holdings) = (0, Vec::new());
            for holder in Holder::within(grid, house, &mut ticks) {
                holdings.extend(holder.holding(grid, &mut ticks));
                work.spend(std::mem::take(&mut ticks)).await?;
            }
            let mut found = None;
            if let Some(size) = size.filter(|&it| it <= holdings.len()) {
                found = KillerSet::find(grid, house, &holdings, size, &mut ticks)
                    .map(|it| Pattern::KillerSet(Arc::new(it)));
            }
            for own in holdings.iter().filter(|_| size.is_none()) {
                for other in &holdings {
                    if found.is_none() {
                        let comparison = Comparison::of(house, own, other);
                        found = comparison
                            .filter(|it| it.effect(grid, &mut ticks).is_some())
                            .map(Pattern::Comparison);
                        work.spend(1 + std::mem::take(&mut ticks)).await?;
                    }
                }
            }
            work.spend(ticks).await?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }
}
