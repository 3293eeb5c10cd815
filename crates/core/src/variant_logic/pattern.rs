//! A pattern names the houses, rules and digits of one deduction, and no more. Its effect is worked
//! out from a grid, so it can be tried again on a grid that has other marks.

use std::pin::Pin;
use std::sync::Arc;

use super::chains::Chain;
use super::grid::{Candidate, Effect, Grid};
use super::houses::fish::Fish;
use super::houses::locked::{Locked, hidden_single, naked_single};
use super::houses::subsets::Subset;
use super::houses::wings::Wing;
use super::model::{GroupIndex, RuleIndex};
use super::rules::across::{Comparison, KillerSet, Overlap, Required};
use super::rules::narrow::{self, Look};
use crate::logic::{OutOfWork, Work};
use crate::memory::bytes_of;
use crate::puzzle::CellIndex;

/// Work that calls itself.
pub(super) type Nested<'a, T> = Pin<Box<dyn Future<Output = Result<T, OutOfWork>> + Send + 'a>>;

#[derive(Clone)]
pub(super) enum Pattern {
    NakedSingle(CellIndex),
    /// With its house and its digit.
    HiddenSingle(GroupIndex, usize),
    Locked(Locked),
    Subset(Subset),
    Fish(Fish),
    Wing(Wing),
    Chain(Arc<Chain>),
    Rule(RuleIndex, Look),
    Required(Required),
    Overlap(Overlap),
    KillerSet(Arc<KillerSet>),
    Comparison(Comparison),
    WhatIf(Arc<WhatIf>),
}

/// A candidate that leads to a contradiction.
pub(super) struct WhatIf {
    pub(super) supposed: Candidate,
    pub(super) path: Vec<Pattern>,
    pub(super) end: End,
}

/// What a series of patterns is to reach.
#[derive(Clone)]
pub(super) enum End {
    EmptyCell(CellIndex),
    /// A house has no place for a digit.
    NoPlace(GroupIndex, usize),
    /// A placement, or a broken rule.
    Effect(Pattern, Effect),
}

impl End {
    pub(super) fn is_reached(&self, grid: &Grid, ticks: &mut usize) -> bool {
        match self {
            Self::EmptyCell(cell) => grid.raw(*cell) == 0,
            Self::NoPlace(house, digit) => grid.model.groups[*house]
                .iter()
                .all(|&it| grid.raw(it) >> digit & 1 == 0),
            Self::Effect(pattern, effect) => {
                pattern.plain_effect(grid, ticks).as_ref() == Some(effect)
            }
        }
    }
}

impl Pattern {
    /// None for a supposition, which may take long.
    pub(super) fn plain_effect(&self, grid: &Grid, ticks: &mut usize) -> Option<Effect> {
        *ticks += 8;
        match self {
            Self::NakedSingle(cell) => naked_single(grid, *cell),
            Self::HiddenSingle(house, digit) => hidden_single(grid, *house, *digit),
            Self::Locked(it) => it.effect(grid),
            Self::Subset(it) => it.effect(grid),
            Self::Fish(it) => it.effect(grid),
            Self::Wing(it) => it.effect(grid),
            Self::Chain(it) => it.effect(grid, ticks),
            Self::Rule(rule, look) => narrow::effect(grid, *rule, *look, ticks),
            Self::Required(it) => it.effect(grid, ticks),
            Self::Overlap(it) => it.effect(grid, ticks),
            Self::KillerSet(it) => it.effect(grid, ticks),
            Self::Comparison(it) => it.effect(grid, ticks),
            Self::WhatIf(_) => None,
        }
    }

    /// None if the pattern is not there, or shows nothing new.
    pub(super) async fn effect(
        &self,
        grid: &Grid<'_>,
        work: &mut Work,
    ) -> Result<Option<Effect>, OutOfWork> {
        if let Self::WhatIf(what_if) = self {
            return what_if.effect(grid, work).await;
        }
        let mut ticks = 0;
        let effect = self.plain_effect(grid, &mut ticks);
        work.spend(ticks).await.map(|()| effect)
    }

    /// About what it owns.
    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Chain(it) => 64 + 24 * it.nodes.len(),
            Self::KillerSet(_) => 128,
            Self::WhatIf(it) => {
                128 + it.path.capacity() * size_of::<Self>()
                    + it.path.iter().map(Self::bytes).sum::<usize>()
            }
            _ => 0,
        }
    }
}

impl WhatIf {
    fn effect<'a>(&'a self, grid: &'a Grid<'a>, work: &'a mut Work) -> Nested<'a, Option<Effect>> {
        Box::pin(async move {
            let Some(removal) =
                grid.removal([(self.supposed.cell, self.supposed.bit())].into_iter())
            else {
                return Ok(None);
            };
            let mut supposed = grid.clone();
            supposed.apply(&Effect::Place(self.supposed), |_, _| {});
            Ok(reaches(&mut supposed, self.path.iter(), &self.end, work)
                .await?
                .then_some(removal))
        })
    }
}

/// Whether each of the `patterns` shows something in turn, and then the `end` is reached.
async fn reaches(
    grid: &mut Grid<'_>,
    patterns: impl Iterator<Item = &Pattern>,
    end: &End,
    work: &mut Work,
) -> Result<bool, OutOfWork> {
    for pattern in patterns {
        match pattern.effect(grid, work).await? {
            None | Some(Effect::Broken) => return Ok(false),
            Some(effect) => grid.apply(&effect, |_, _| {}),
        }
    }
    let mut ticks = 2 + grid.cells.len() / 32;
    let is_reached = end.is_reached(grid, &mut ticks);
    work.spend(ticks).await.map(|()| is_reached)
}

/// The indices of those `patterns` that it takes to reach `end` from `start`, as all of them do.
/// Each is left out in turn, from the last, so the earlier and easier ones are those that stay.
pub(super) async fn needed(
    start: &Grid<'_>,
    patterns: &[Pattern],
    end: &End,
    work: &mut Work,
) -> Result<Vec<usize>, OutOfWork> {
    let mut claim = work.claim();
    let fixed = 2 * bytes_of(&start.cells) + 32 * patterns.len();
    claim.announce(fixed).await;
    let (mut grid, mut changes, mut marks) = (start.clone(), Vec::new(), Vec::new());
    for pattern in patterns {
        marks.push(changes.len());
        claim.announce(fixed + 2 * bytes_of(&changes)).await;
        if let Some(effect) = pattern.effect(&grid, work).await? {
            grid.apply(&effect, |cell, before| changes.push((cell, before)));
        }
    }
    let (mut kept, mut trial) = (Vec::<usize>::new(), grid.clone());
    for (index, &mark) in marks.iter().enumerate().rev() {
        if changes.len() == mark {
            continue;
        }
        for (cell, before) in changes.drain(mark..).rev() {
            grid.cells[usize::from(cell)] = before;
        }
        trial.cells.copy_from_slice(&grid.cells);
        let later = Vec::from_iter(kept.iter().rev().map(|&it| &patterns[it]));
        if !reaches(&mut trial, later.into_iter(), end, work).await? {
            kept.push(index);
        }
    }
    kept.reverse();
    Ok(kept)
}
