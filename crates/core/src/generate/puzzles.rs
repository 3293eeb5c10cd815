//! Generating: a puzzle is the first of its own series of candidates that meets the plan.
//!
//! Candidates are made in rounds, many side by side so that the lanes stay full. They are judged in
//! order, so the size of a round changes no puzzle.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use super::candidate::Filling;
use super::plan::Plan;
use super::recipe::{InvalidRecipe, Recipe};
use super::removal::Removal;
use super::trials::Failure;
use super::{steered, variant};
use crate::analysis::{Analysis, GaveUp, Replies, Searcher, analysis_job};
use crate::engine::{Job, Limit, Solver, run_all};
use crate::logic::{self, BEYOND_THE_SCALE, Level, OutOfWork, Rating, Work};
use crate::pause::pause;
use crate::puzzle::{FullGrid, Puzzle};
use crate::variant_logic;

const ROUND: usize = 128;
/// A puzzle may take so many times the work limit, since it is one of many candidates to be rated.
const WORK_FACTOR: u64 = 4;
/// About what a candidate costs in units of work: plainly, and by scanning.
const CANDIDATE_UNITS: usize = 16;
const SCANNING_UNITS: usize = 64;

/// A puzzle with exactly one solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Generated {
    /// Its number among the puzzles of its recipe.
    pub index: u64,
    /// The rules and the givens. [`Puzzle::as_board`] gives a classic one as a board.
    pub puzzle: Puzzle,
    /// The only one.
    pub solution: FullGrid,
    /// Present if the recipe has `rate`, a level, a rating or a technique.
    pub rating: Option<Rating>,
}

/// No candidate met the recipe within a limit, or its rules have no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("puzzle {index} was not found{}", if *.is_impossible {
    ": no grid obeys these rules"
} else if *.limit == Limit::Time {
    " within the time limit: ask for less, or allow more time"
} else {
    " within the work limit: such puzzles are rare, so ask for less or allow more work"
})]
#[non_exhaustive]
pub struct TooRare {
    /// The number of the puzzle.
    pub index: u64,
    /// The rules have no solution, so more work would not help.
    pub is_impossible: bool,
    /// The one that was reached, unless `is_impossible`.
    pub limit: Limit,
}

impl TooRare {
    fn at(limit: Limit, index: u64) -> Self {
        Self {
            index,
            is_impossible: false,
            limit,
        }
    }
}

impl Solver {
    /// Makes the puzzles of `recipe` that have these `indices`, lazily and in order. An error is
    /// the last item.
    ///
    /// `work_limit` is for each puzzle, and changes no puzzle. The default, for 0, is some seconds.
    ///
    /// ```
    /// use sudokud_core::analysis::Level;
    /// use sudokud_core::engine::{Options, Solver};
    /// use sudokud_core::generate::{Recipe, Symmetry};
    ///
    /// let mut recipe = Recipe::new("2026-12-25");
    /// (recipe.level, recipe.symmetry) = (Some(Level::Hard), Symmetry::Rotate180);
    /// for puzzle in Solver::new().generate(&recipe, 0..3, Options::DEFAULT_WORK_LIMIT)? {
    ///     assert_eq!(puzzle?.rating.unwrap().level(), Level::Hard);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate(
        self,
        recipe: &Recipe,
        indices: Range<u64>,
        work_limit: u64,
    ) -> Result<impl Iterator<Item = Result<Generated, TooRare>> + use<>, InvalidRecipe> {
        let plan = Plan::new(recipe.clone(), work_limit)?;
        let mut puzzles = Some(run_all(GenerateJob::new(self), indices, plan));
        Ok(std::iter::from_fn(move || {
            let next = puzzles.as_mut()?.next()?;
            puzzles.take_if(|_| next.is_err());
            Some(next)
        }))
    }
}

analysis_job! {
    /// The job of [`Solver::generate`]. An item is the number of a puzzle.
    GenerateJob: (u64, Arc<Plan>) -> Result<Generated, TooRare>
}

/// The search for one puzzle.
struct PendingPuzzle {
    index: u64,
    /// The candidates made, and those judged.
    attempts: u64,
    judged: u64,
    work: Work,
    result: Option<Result<Generated, OutOfWork>>,
}

impl Analysis for GenerateJob {
    const GROUP_SIZE: usize = 256;

    async fn analyse(
        searcher: &mut Searcher,
        indices: &[u64],
        plan: Arc<Plan>,
        replies: &Replies<Self::Reply>,
    ) {
        let work_limit = searcher.work_limit().saturating_mul(WORK_FACTOR);
        if !plan.recipe.is_classic() || plan.canvas.is_some() {
            for &index in indices {
                let made = Box::pin(make_alone(searcher, &plan, index, work_limit)).await;
                replies.give([made.map_err(|failure| TooRare {
                    is_impossible: failure == Failure::NoSolution,
                    ..TooRare::at(searcher.limit(), index)
                })]);
            }
            return;
        }
        let wanted = |&index| PendingPuzzle {
            index,
            attempts: 0,
            judged: 0,
            work: searcher.work(work_limit),
            result: None,
        };
        let mut wanted: VecDeque<PendingPuzzle> = indices.iter().map(wanted).collect();
        while !wanted.is_empty() {
            let (owners, fillings) = next_round(&mut wanted, &plan);
            let mut given = 0;
            let Ok(candidates) = make(searcher, &plan, fillings).await else {
                return replies.give(wanted.into_iter().map(|it| it.reply(searcher.limit())));
            };
            for (owner, candidate) in owners.into_iter().zip(candidates) {
                if let Some(owner) = owner.checked_sub(given) {
                    wanted[owner].consider(&plan, candidate).await;
                }
                while wanted.front().is_some_and(|it| it.result.is_some()) {
                    replies.give(wanted.pop_front().map(|it| it.reply(searcher.limit())));
                    given += 1;
                }
            }
        }
    }
}

/// A variant, or a classic puzzle with a pattern. Neither shares the lanes with others.
async fn make_alone(
    searcher: &mut Searcher,
    plan: &Plan,
    index: u64,
    work_limit: u64,
) -> Result<Generated, Failure> {
    let (puzzle, solution, rating) = match &plan.canvas {
        Some(canvas) => {
            let (puzzle, solution, rating) =
                steered::make(searcher, plan, canvas, index, work_limit).await?;
            (
                puzzle,
                solution,
                plan.recipe.wants_rating().then_some(rating),
            )
        }
        None => {
            let (puzzle, solution) = variant::make(searcher, plan, index, work_limit).await?;
            let mut rating = None;
            if plan.recipe.rate {
                let work = &mut searcher.work(work_limit);
                rating = Some(variant_logic::rate_up_to(&puzzle, BEYOND_THE_SCALE, work).await);
            }
            if rating.is_some_and(|it| it.is_lower_bound) {
                return Err(Failure::OutOfWork);
            }
            (puzzle, solution, rating)
        }
    };
    // A classic board states its rules only if the recipe does.
    let puzzle = match (&plan.recipe.rules, puzzle.as_board()) {
        (None, Some(board)) => board.into(),
        _ => puzzle,
    };
    Ok(Generated {
        index,
        puzzle,
        solution,
        rating,
    })
}

/// The next candidates, each with the position of its puzzle. One that has failed often gets more,
/// so that a rare kind comes one puzzle at a time, and the first reaches its work limit soon.
fn next_round(wanted: &mut VecDeque<PendingPuzzle>, plan: &Plan) -> (Vec<usize>, Vec<Filling>) {
    let (mut owners, mut fillings) = (Vec::new(), Vec::new());
    for (owner, puzzle) in wanted
        .iter_mut()
        .enumerate()
        .filter(|(_, it)| it.result.is_none())
    {
        for _ in 0..(1 + puzzle.attempts as usize / 8).min(ROUND - owners.len()) {
            owners.push(owner);
            fillings.push(Filling::new(plan, puzzle.index, puzzle.attempts));
            puzzle.attempts += 1;
        }
    }
    (owners, fillings)
}

/// Few minimal puzzles are easy. So an easy one keeps the givens that it needs to be easy.
fn is_by_scanning(plan: &Plan) -> bool {
    Level::Easy.tenths().contains(plan.ratings.end())
}

/// These searches have no work limit, since giving up on one would change a puzzle. Each is of a board
/// that is nearly unique, or nearly empty, and takes microseconds.
async fn make(
    searcher: &mut Searcher,
    plan: &Plan,
    mut fillings: Vec<Filling>,
) -> Result<Vec<Removal>, GaveUp> {
    searcher.inquire(&mut fillings, u64::MAX).await?;
    let mut removals: Vec<Removal> = fillings
        .into_iter()
        .map(|it| it.into_removal(plan))
        .collect();
    if !is_by_scanning(plan) {
        searcher.inquire(&mut removals, u64::MAX).await?;
    }
    Ok(removals)
}

impl PendingPuzzle {
    /// The puzzle if it was found, and otherwise that `limit` was reached.
    fn reply(self, limit: Limit) -> Result<Generated, TooRare> {
        let found = self.result.and_then(Result::ok);
        found.ok_or(TooRare::at(limit, self.index))
    }

    async fn consider(&mut self, plan: &Plan, candidate: Removal) {
        if self.result.is_none() {
            self.result = self.judge(plan, candidate).await.transpose();
        }
    }

    async fn judge(
        &mut self,
        plan: &Plan,
        mut candidate: Removal,
    ) -> Result<Option<Generated>, OutOfWork> {
        let (work, ceiling) = (&mut self.work, plan.ceiling(self.judged));
        self.judged += 1;
        work.spend_units(CANDIDATE_UNITS).await?;
        if is_by_scanning(plan) {
            work.spend_units(SCANNING_UNITS).await?;
            while candidate.try_next_by_scanning(ceiling) {}
            pause().await;
        }
        if !plan.givens.contains(&candidate.count) {
            return Ok(None);
        }
        let Removal {
            puzzle, solution, ..
        } = candidate;
        if plan.wants_only_extreme() {
            work.spend_units(CANDIDATE_UNITS).await?;
            if logic::yields_to_short_trials(&puzzle) {
                return Ok(None);
            }
        }
        if !plan.stays_within(&puzzle, work).await? || !plan.has_technique(&puzzle, work).await? {
            return Ok(None);
        }
        let mut rating = None;
        if plan.recipe.wants_rating() {
            match logic::rate_up_to(&puzzle, ceiling, work).await {
                found if found.is_lower_bound => return Err(OutOfWork),
                found if (*plan.ratings.start()..=ceiling).contains(&found.tenths()) => {
                    rating = Some(found)
                }
                _ => return Ok(None),
            }
        }
        let puzzle = Puzzle::from(puzzle);
        Ok(Some(Generated {
            index: self.index,
            puzzle: match &plan.recipe.rules {
                Some(rules) => puzzle.under(rules.clone()),
                None => puzzle,
            },
            solution: solution.into(),
            rating,
        }))
    }
}
