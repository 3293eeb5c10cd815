//! The last resort: suppose a candidate, and follow it to a contradiction.
//!
//! Every candidate is followed for a few rounds, and then for more, until some fail. The shortest
//! path is the step. The others that failed are kept, since they will still fail when the
//! techniques next run out, and are taken then unless they would raise the rating.
//!
//! If none fails, suppositions are followed with patterns too, and at last with suppositions.

use std::sync::Arc;

use super::finder::{Finder, Move};
use super::grid::{Candidate, Effect, Grid};
use super::ladder::{FIRST_WHAT_IF, LADDER, Search, length_bonus};
use super::pattern::{End, Nested, Pattern, WhatIf, needed};
use super::probe::{Outcome, Prober};
use super::sets::{count, ones};
use crate::logic::{OutOfWork, Technique, Tenths, Work};
use crate::memory::{Claim, bytes_of};

/// The rounds for which all candidates are followed, one after another.
const ROUNDS: [usize; 4] = [1, 3, 8, usize::MAX - 1];
/// How many deep suppositions must fail before the shortest is taken.
const DEEP_CHOICES: usize = 2;
/// The most that length adds to the rating of a supposition.
const MAX_BONUS: Tenths = 14;

/// Finds the steps of one walkthrough, by techniques or else by supposition.
pub(super) struct Reasoner<'a> {
    pub(super) finder: Finder<'a>,
    /// Candidates that were seen to fail, with the lengths of their paths: the shortest last.
    failing: Vec<(usize, Candidate)>,
    /// Of the paths that were taken.
    longest: usize,
    /// For each ceiling of deep suppositions, and each cell: the digits that it did not refute.
    /// They are tried last.
    withstood: [Vec<u32>; 2],
    claim: Claim,
}

impl<'a> Reasoner<'a> {
    pub(super) async fn new(grid: &Grid<'a>, work: &mut Work) -> Result<Self, OutOfWork> {
        let finder = Finder::new(grid, work).await?;
        Ok(Self {
            finder,
            failing: Vec::new(),
            longest: 0,
            withstood: Default::default(),
            claim: work.claim(),
        })
    }

    /// As [`Finder::next`], and then suppositions.
    pub(super) async fn next(
        &mut self,
        ceiling: Tenths,
        singles_first: bool,
        work: &mut Work,
    ) -> Result<Option<Move>, OutOfWork> {
        if let found @ Some(_) = self.finder.next(ceiling, singles_first, work).await? {
            return Ok(found);
        }
        for rung in LADDER
            .iter()
            .filter(|it| it.technique == Technique::WhatIf && it.rating <= ceiling)
        {
            let found = match rung.search {
                Search::DeepWhatIf(inner) => self.suppose_deeply(inner, work).await?,
                _ => self.suppose(work).await?,
            };
            if let Some(found) = found {
                let what_if = self.shortened(found, work).await?;
                let supposed = what_if.supposed;
                return Ok(Some(Move {
                    // Each step of a path is about two links of a chain.
                    rating: rung.rating + length_bonus(2 * what_if.path.len()).min(MAX_BONUS),
                    technique: rung.technique,
                    effect: Effect::Remove(vec![(supposed.cell, supposed.bit())]),
                    pattern: Pattern::WhatIf(Arc::new(what_if)),
                }));
            }
        }
        Ok(None)
    }

    async fn shortened(&self, what_if: WhatIf, work: &mut Work) -> Result<WhatIf, OutOfWork> {
        let mut start = self.finder.grid.clone();
        start.apply(&Effect::Place(what_if.supposed), |_, _| {});
        let kept = needed(&start, &what_if.path, &what_if.end, work).await?;
        let path = kept
            .into_iter()
            .map(|it| what_if.path[it].clone())
            .collect();
        Ok(WhatIf { path, ..what_if })
    }

    /// The open candidates, those of the cells with the fewest first.
    async fn candidates(&mut self, work: &mut Work) -> Result<Vec<Candidate>, OutOfWork> {
        let grid = &self.finder.grid;
        let marks: usize = grid.all_cells().map(|it| count(grid.marks(it))).sum();
        self.claim
            .announce(48 * marks + 32 * grid.cells.len())
            .await;
        let mut cells = Vec::from_iter(grid.all_cells());
        cells.sort_by_key(|&it| count(grid.marks(it)));
        let each = |cell| ones(grid.marks(cell)).map(move |digit| Candidate::new(cell, digit));
        let candidates = cells.into_iter().flat_map(each).collect();
        work.spend(marks / 2 + grid.cells.len())
            .await
            .map(|()| candidates)
    }

    async fn suppose(&mut self, work: &mut Work) -> Result<Option<WhatIf>, OutOfWork> {
        let mut prober = Prober::new(&self.finder.grid, work).await;
        while let Some((_, supposed)) = self.failing.pop_if(|it| it.0 <= self.longest) {
            let grid = &self.finder.grid;
            if grid.marks(supposed.cell) & supposed.bit() != 0
                && let Outcome::Refuted(what_if, _) =
                    prober.follow(grid, supposed, ROUNDS[3], work).await?
                && what_if.path.len() <= self.longest
            {
                return Ok(Some(what_if));
            }
        }
        self.failing.clear();
        let candidates = self.candidates(work).await?;
        let grid = &self.finder.grid;
        // What follows from a candidate that does not fail cannot fail either.
        let (mut safe, mut best) = (vec![0; grid.cells.len()], None::<WhatIf>);
        for mut rounds in ROUNDS {
            for &supposed in &candidates {
                if safe[usize::from(supposed.cell)] & supposed.bit() != 0 {
                    continue;
                }
                match prober.follow(grid, supposed, rounds, work).await? {
                    Outcome::Refuted(what_if, taken) => {
                        rounds = rounds.min(taken + 2);
                        self.failing.push((what_if.path.len(), supposed));
                        if best
                            .as_ref()
                            .is_none_or(|it| what_if.path.len() < it.path.len())
                        {
                            best = Some(what_if);
                        }
                    }
                    Outcome::Settled => {
                        let filled = grid.all_cells().filter(|&it| !prober.grid.is_open(it));
                        filled.for_each(|it| safe[usize::from(it)] |= prober.grid.digits(it));
                    }
                    Outcome::OutOfRounds => {}
                }
                work.spend(4 + grid.cells.len() / 16).await?;
            }
            if let Some(best) = best {
                self.failing.reverse();
                self.failing.sort_by_key(|it| usize::MAX - it.0);
                self.longest = self.longest.max(best.path.len());
                return Ok(Some(best));
            }
        }
        Ok(None)
    }

    /// Follows suppositions with the techniques up to `ceiling`.
    fn suppose_deeply<'b>(
        &'b mut self,
        ceiling: Tenths,
        work: &'b mut Work,
    ) -> Nested<'b, Option<WhatIf>> {
        Box::pin(async move {
            let mut candidates = self.candidates(work).await?;
            let mut withstood =
                std::mem::take(&mut self.withstood[usize::from(ceiling >= FIRST_WHAT_IF)]);
            withstood.resize(self.finder.grid.cells.len(), 0);
            candidates.sort_by_key(|it| withstood[usize::from(it.cell)] & it.bit() != 0);
            let (mut inner, mut claim) =
                (Reasoner::new(&self.finder.grid, work).await?, work.claim());
            let (mut safe, mut found) = (vec![0; self.finder.grid.cells.len()], Vec::new());
            for supposed in candidates {
                let is_again = withstood[usize::from(supposed.cell)] & supposed.bit() != 0;
                if is_again && !found.is_empty() {
                    break;
                } else if safe[usize::from(supposed.cell)] & supposed.bit() != 0 {
                    continue;
                }
                inner.failing.clear();
                // Inner paths have no rating of their own, so any that fails will do.
                inner.longest = usize::MAX;
                work.spend(inner.finder.copy(&self.finder)).await?;
                let (mut effect, mut path, mut bytes) = (Effect::Place(supposed), Vec::new(), 0);
                let end = loop {
                    work.spend(inner.finder.apply(&effect) + inner.finder.grid.cells.len() / 2)
                        .await?;
                    if let end @ Some(_) = contradiction(&inner.finder.grid) {
                        break end;
                    }
                    let Some(step) = inner.next(ceiling, true, work).await? else {
                        break None;
                    };
                    if step.effect == Effect::Broken {
                        break Some(End::Effect(step.pattern, step.effect));
                    }
                    bytes += step.pattern.bytes();
                    claim
                        .announce((DEEP_CHOICES + 1) * (bytes + 2 * bytes_of(&path)))
                        .await;
                    effect = step.effect;
                    path.push(step.pattern);
                };
                let grid = &inner.finder.grid;
                match end {
                    Some(end) => found.push(
                        self.shortened(
                            WhatIf {
                                supposed,
                                path,
                                end,
                            },
                            work,
                        )
                        .await?,
                    ),
                    None => grid
                        .all_cells()
                        .filter(|&it| !grid.is_open(it))
                        .for_each(|it| safe[usize::from(it)] |= grid.digits(it)),
                }
                if found.len() == DEEP_CHOICES {
                    break;
                }
            }
            // After a full round, all are as likely to fail as each other.
            let is_round_over = found.first().is_some_and(|it: &WhatIf| {
                withstood[usize::from(it.supposed.cell)] & it.supposed.bit() != 0
            });
            for (old, new) in withstood.iter_mut().zip(safe) {
                *old = if is_round_over { new } else { *old | new };
            }
            self.withstood[usize::from(ceiling >= FIRST_WHAT_IF)] = withstood;
            Ok(found.into_iter().min_by_key(|it| {
                it.path.iter().map(Pattern::bytes).sum::<usize>()
                    + it.path.len() * size_of::<Pattern>()
            }))
        })
    }
}

/// A cell with no digit, or a digit with no place.
fn contradiction(grid: &Grid) -> Option<End> {
    let empty = grid.all_cells().find(|&it| grid.raw(it) == 0);
    empty.map(End::EmptyCell).or_else(|| {
        grid.model.houses.iter().find_map(|&house| {
            let [marks, _, filled] = grid.tally(house);
            let digit = ones(grid.model.all_digits() & !(marks | filled)).next()?;
            Some(End::NoPlace(house, digit))
        })
    })
}
