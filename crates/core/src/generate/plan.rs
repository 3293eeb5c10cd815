//! A recipe that has been checked, in the form in which the generator uses it.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::canvas::Canvas;
use super::random::Random;
use super::recipe::{InvalidRecipe, Recipe};
use super::symmetry::Orbit;
use super::{refusals, wishes};
use crate::analysis::HasWorkLimit;
use crate::board::Board;
use crate::logic::{self, BEYOND_THE_SCALE, Level, OutOfWork, Technique, Tenths, Work};
use crate::variant_logic;

const MAX_SEED_BYTES: usize = 128;
/// About what a classic puzzle's walkthrough costs in units of work, apart from chains.
const WALKTHROUGH_UNITS: usize = 64;

/// A [`Recipe`] that has been checked, with a work limit: the options of a
/// [`GenerateJob`](crate::job::GenerateJob).
pub struct Plan {
    pub(super) recipe: Recipe,
    work_limit: u64,
    pub(super) ratings: RangeInclusive<Tenths>,
    pub(super) givens: RangeInclusive<u32>,
    /// The cells that are given, if a pattern says so.
    pub(super) pattern: Option<Vec<usize>>,
    /// Present if the techniques steer the making. They then go up to the rating `aim`.
    pub(super) canvas: Option<Canvas>,
    pub(super) aim: Tenths,
    /// Of a classic board.
    pub(super) orbits: Vec<Orbit>,
    /// Of the seed and the options, so that a day's easy and hard puzzles have different solutions.
    pub(super) key: Random,
}

impl PartialEq for Plan {
    fn eq(&self, other: &Self) -> bool {
        (&self.recipe, self.work_limit) == (&other.recipe, other.work_limit)
    }
}

impl HasWorkLimit for Arc<Plan> {
    fn work_limit(&self) -> u64 {
        self.work_limit
    }
}

impl Plan {
    /// `work_limit` is as in [`Solver::generate`](crate::engine::Solver::generate).
    pub fn new(recipe: Recipe, work_limit: u64) -> Result<Arc<Self>, InvalidRecipe> {
        if !(1..=MAX_SEED_BYTES).contains(&recipe.seed.len()) {
            let cause = format!(
                "it has {} bytes, and must have 1 to {MAX_SEED_BYTES}",
                recipe.seed.len()
            );
            return Err(InvalidRecipe::new("seed", cause));
        }
        if !matches!(recipe.version, 1 | 2) {
            let cause = format!(
                "there is no generator of version {}, only of 1 and 2",
                recipe.version
            );
            return Err(InvalidRecipe::new("version", cause));
        }
        refusals::check_layout(&recipe)?;
        refusals::check_techniques_exist(&recipe)?;
        let pattern = wishes::pattern(&recipe)?;
        let canvas = recipe
            .is_steered()
            .then(|| checked_canvas(&recipe, pattern.as_deref()))
            .transpose()?;
        let ratings = wishes::ratings(&recipe)?;
        let givens = wishes::givens(&recipe, pattern.as_ref().map(|it| it.len() as u32))?;
        refusals::check_difficulty(&recipe, &ratings, *givens.start())?;
        refusals::check_technique(&recipe, *ratings.end())?;
        let bounds = [
            (*ratings.start()).into(),
            (*ratings.end()).into(),
            *givens.start(),
            *givens.end(),
        ];
        let names = [
            recipe.seed.as_str(),
            recipe.symmetry.name(),
            recipe.technique.map_or("", Technique::name),
        ];
        let key = names.into_iter().fold(Random::START, Random::with_text);
        let key = bounds.map(u64::from).into_iter().fold(key, Random::with);
        let key = recipe
            .max_technique
            .iter()
            .fold(key, |key, it| key.with_text(it.name()));
        Ok(Arc::new(Self {
            key: pattern
                .iter()
                .flatten()
                .fold(key, |key, &it| key.with(it as u64)),
            aim: aim(&recipe, &ratings),
            pattern,
            canvas,
            orbits: recipe.symmetry.classic_orbits(),
            recipe,
            work_limit,
            ratings,
            givens,
        }))
    }

    /// The recipe that it was made from.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The version to ask a server for. It is 2 wherever an older one might ignore an option, and both
    /// give the same puzzles.
    #[doc(hidden)]
    pub fn version_to_send(&self) -> u32 {
        1 + u32::from(self.recipe.is_version_2() || self.canvas.is_some())
    }

    /// The work limit that it was made with.
    pub fn work_limit(&self) -> u64 {
        self.work_limit
    }

    /// The numbers of `count` puzzles from `first`.
    #[doc(hidden)]
    pub fn indices(first: u64, count: u64) -> Result<Range<u64>, InvalidRecipe> {
        let too_high = || InvalidRecipe::new("first_index", "with the count, it passes 64 bits");
        Ok(first..first.checked_add(count).ok_or_else(too_high)?)
    }

    /// The highest rating that the try number `attempt` may have.
    ///
    /// A candidate above 7.4 takes ten times as long to rate. So a bounded range that also has
    /// lower ratings takes one only at every fourth try.
    pub(super) fn ceiling(&self, attempt: u64) -> Tenths {
        const LAST_QUICK: Tenths = 74;
        let highest = *self.ratings.end();
        let has_choice = self.ratings.contains(&LAST_QUICK) && highest < BEYOND_THE_SCALE;
        let wants_quick = has_choice && self.recipe.technique.is_none() && attempt % 4 != 3;
        if wants_quick { LAST_QUICK } else { highest }
    }

    /// Whether it passes over the candidates that are unlikely to be extreme, with no rating.
    pub(super) fn wants_only_extreme(&self) -> bool {
        self.recipe.is_version_2() && self.ratings.start() >= Level::Extreme.tenths().start()
    }

    /// Whether a classic puzzle uses any `technique`.
    pub(super) async fn has_technique(
        &self,
        board: &Board,
        work: &mut Work,
    ) -> Result<bool, OutOfWork> {
        let Some(technique) = self.recipe.technique else {
            return Ok(true);
        };
        work.spend_units(WALKTHROUGH_UNITS).await?;
        logic::uses(board, technique, self.recipe.is_version_2(), work).await
    }

    /// Whether a classic puzzle needs nothing after any `max_technique`.
    pub(super) async fn stays_within(
        &self,
        board: &Board,
        work: &mut Work,
    ) -> Result<bool, OutOfWork> {
        let Some(last) = self.recipe.max_technique else {
            return Ok(true);
        };
        work.spend_units(WALKTHROUGH_UNITS).await?;
        logic::stays_within(board, last, work).await
    }
}

fn checked_canvas(recipe: &Recipe, pattern: Option<&[usize]>) -> Result<Canvas, InvalidRecipe> {
    let lacking = || {
        InvalidRecipe::new(
            "symmetry",
            format!("the board itself lacks {}", recipe.symmetry),
        )
    };
    let canvas = Canvas::new(recipe.rules(), recipe.symmetry).ok_or_else(lacking)?;
    refusals::check_canvas(recipe, &canvas)?;
    pattern
        .map(|it| refusals::check_pattern(recipe, &canvas, it))
        .transpose()?;
    Ok(canvas)
}

/// A range with no upper end is aimed at as high as `hard` goes, or well above what it must reach.
fn aim(recipe: &Recipe, ratings: &RangeInclusive<Tenths>) -> Tenths {
    const HEADROOM: Tenths = 25;
    if *ratings.end() < BEYOND_THE_SCALE {
        return *ratings.end();
    }
    let hard = *Level::Hard.tenths().end();
    let for_technique = recipe
        .technique
        .and_then(variant_logic::ratings_of)
        .map_or(hard, |it| *it.end());
    for_technique.max(ratings.start() + HEADROOM)
}
