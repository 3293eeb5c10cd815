//! A recipe that has been checked, in the form in which the generator uses it.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::random::Random;
use super::recipe::{Layout, Recipe};
use super::symmetry::{Orbit, Symmetry};
use crate::analysis::HasWorkLimit;
use crate::logic::{BEYOND_THE_SCALE, Technique, Tenths};
use crate::puzzle::{ConstraintKind, Rules};

const MAX_SEED_BYTES: usize = 128;
/// McGuire, Tugemann and Civario proved that no puzzle has fewer.
const FEWEST_GIVENS: u32 = 17;
/// The largest size that can be generated. Above it, even a full grid can take minutes to find.
pub const MAX_SIZE: usize = 16;
/// The ratings below 6.5 that a step can have. From there up to the highest known, all occur.
const LOW_RATINGS: &[Tenths] = &[
    10, 12, 15, 17, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 45, 46, 47, 48, 49, 50, 51,
    52, 53, 54, 56, 57, 58, 59, 60, 61, 62,
];
const HIGH_RATINGS: RangeInclusive<Tenths> = 65..=119;

/// A recipe that no puzzle can meet, or that is not well formed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct InvalidRecipe {
    field: String,
    cause: String,
}

impl InvalidRecipe {
    #[doc(hidden)]
    pub fn new(field: &str, cause: impl Into<String>) -> Self {
        Self {
            field: field.into(),
            cause: cause.into(),
        }
    }

    /// The name of a field that is at fault.
    pub fn field(&self) -> &str {
        &self.field
    }
}

/// A [`Recipe`] that has been checked, with a work limit: the options of a
/// [`GenerateJob`](crate::job::GenerateJob).
pub struct Plan {
    pub(super) recipe: Recipe,
    work_limit: u64,
    pub(super) ratings: RangeInclusive<Tenths>,
    pub(super) givens: RangeInclusive<u32>,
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
        if recipe.version != 1 {
            let cause = format!(
                "there is no generator of version {}, only of 1",
                recipe.version
            );
            return Err(InvalidRecipe::new("version", cause));
        }
        if !recipe.is_classic() {
            check_variant(&recipe)?;
        }
        let (ratings, givens) = (ratings(&recipe)?, givens(&recipe)?);
        // One of any three blanks is alone in its row or its column.
        let is_beyond_full_houses = *ratings.start() > 10
            || recipe
                .technique
                .is_some_and(|it| it != Technique::FullHouse);
        if *givens.start() >= 78 && is_beyond_full_houses {
            return Err(InvalidRecipe::new(
                "min_givens",
                "a puzzle with three blanks or fewer is rated 1.0",
            ));
        }
        if let Some(technique) = recipe.technique {
            check_technique(technique, *ratings.end())?;
        }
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
        Ok(Arc::new(Self {
            key: bounds.map(u64::from).into_iter().fold(key, Random::with),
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
}

/// From the lowest to the highest that can occur, so that equal wishes give equal puzzles.
fn ratings(recipe: &Recipe) -> Result<RangeInclusive<Tenths>, InvalidRecipe> {
    let bounds = [
        ("min_rating", recipe.min_rating),
        ("max_rating", recipe.max_rating),
    ];
    for (field, bound) in bounds {
        match bound {
            Some(_) if recipe.level.is_some() => {
                return Err(InvalidRecipe::new(
                    field,
                    "give a level or ratings, not both",
                ));
            }
            Some(bound) if !(0.0..=f64::MAX).contains(&bound) => {
                return Err(InvalidRecipe::new(
                    field,
                    format!("{bound} is not a rating"),
                ));
            }
            _ => {}
        }
    }
    let (min, max) = (
        recipe.min_rating.unwrap_or(0.0),
        recipe.max_rating.unwrap_or(f64::MAX),
    );
    // A bound that has passed through a 32-bit float is a little off its tenth.
    let is_within = |tenths| (min - 1e-4..=max + 1e-4).contains(&(f64::from(tenths) / 10.0));
    let is_wanted = |&tenths: &Tenths| {
        is_within(tenths) && recipe.level.is_none_or(|it| it.tenths().contains(&tenths))
    };
    let mut wanted = LOW_RATINGS
        .iter()
        .copied()
        .chain(HIGH_RATINGS)
        .filter(is_wanted);
    let Some(lowest) = wanted.next() else {
        return Err(match max {
            _ if min > max => {
                InvalidRecipe::new("min_rating", format!("{min} is above max_rating, {max}"))
            }
            _ if min > 11.9 => InvalidRecipe::new("min_rating", "no puzzle above 11.9 is known"),
            _ => InvalidRecipe::new(
                "max_rating",
                format!("the scale has no rating from {min} to {max}"),
            ),
        });
    };
    let highest = wanted.next_back().unwrap_or(lowest);
    Ok(lowest..=if max > 11.95 && highest == *HIGH_RATINGS.end() {
        BEYOND_THE_SCALE
    } else {
        highest
    })
}

fn givens(recipe: &Recipe) -> Result<RangeInclusive<u32>, InvalidRecipe> {
    let (min, max) = (
        recipe.min_givens.unwrap_or(0),
        recipe.max_givens.unwrap_or(u32::MAX),
    );
    let size = recipe.rules().size();
    let (fewest, most) = (
        if recipe.is_classic() {
            FEWEST_GIVENS
        } else {
            0
        },
        (size * size - 1) as u32,
    );
    if recipe.layout == Some(Layout::Killer) && min == 0 {
        return Ok(0..=0);
    }
    // With no constraint, two digits that are never given can be swapped in any solution.
    let has_constraints =
        recipe.layout == Some(Layout::Killer) || !recipe.rules().constraints().is_empty();
    let range = min.max(fewest)..=max.min(most);
    let (field, cause) = match recipe.symmetry {
        _ if min > max => ("min_givens", format!("{min} is above max_givens, {max}")),
        _ if min > most => ("min_givens", format!("a puzzle has at most {most} givens")),
        _ if max < fewest => (
            "max_givens",
            format!("no puzzle with fewer than {FEWEST_GIVENS} givens has one solution"),
        ),
        _ if max == 0 => ("max_givens", "only a killer is made with no givens".into()),
        _ if !has_constraints && (max as usize) < size - 1 => (
            "max_givens",
            format!(
                "with no constraints, no {size}x{size} puzzle with fewer than {} givens has one solution",
                size - 1
            ),
        ),
        symmetry if !range.clone().any(|it| symmetry.allows(it, size)) => (
            "symmetry",
            format!(
                "{symmetry} allows no number of givens from {min} to {}: it takes cells in twos or fours",
                range.end()
            ),
        ),
        _ => return Ok(range),
    };
    Err(InvalidRecipe::new(field, cause))
}

fn check_variant(recipe: &Recipe) -> Result<(), InvalidRecipe> {
    let (rules, layout) = (recipe.rules(), recipe.layout);
    let classic_options = [
        ("level", recipe.level.is_some()),
        ("min_rating", recipe.min_rating.is_some()),
        ("max_rating", recipe.max_rating.is_some()),
        ("technique", recipe.technique.is_some()),
        ("rate", recipe.rate),
    ];
    if let Some((field, _)) = classic_options.into_iter().find(|it| it.1) {
        let cause = "only classic puzzles are rated; for a variant, the number of givens sets the difficulty, so ask for min_givens";
        return Err(InvalidRecipe::new(field, cause));
    }
    let uses_regions = |kind| {
        matches!(
            kind,
            ConstraintKind::DisjointGroups
                | ConstraintKind::RegionSumLine
                | ConstraintKind::BoxIndexer
        )
    };
    let (field, cause) = match layout {
        _ if !rules.is_square() => (
            if rules.grids().is_empty() {
                "variant.shape"
            } else {
                "variant.grids"
            },
            "puzzles are made only on one square grid, with digits from 1".into(),
        ),
        _ if rules.size() > MAX_SIZE => (
            "variant.size",
            format!("puzzles are made up to {MAX_SIZE}x{MAX_SIZE}"),
        ),
        Some(Layout::Jigsaw) if rules.regions().is_some() || rules.unusual_boxes().is_some() => (
            "layout",
            "a jigsaw's regions are invented, so give none, and no boxes".into(),
        ),
        Some(Layout::Jigsaw)
            if rules
                .constraints()
                .iter()
                .any(|it| it.has_kind(uses_regions)) =>
        {
            (
                "layout",
                "disjoint_groups and region_sum_line need regions that are known beforehand".into(),
            )
        }
        Some(Layout::Killer)
            if recipe.symmetry != Symmetry::None && recipe.min_givens.unwrap_or(0) == 0 =>
        {
            (
                "symmetry",
                "it is of the givens, and a killer has none unless min_givens is set".into(),
            )
        }
        Some(Layout::Killer) if !has_room_for_cages(rules) => (
            "variant.constraints",
            "there are too many to add a cage for every cell".into(),
        ),
        _ => return Ok(()),
    };
    Err(InvalidRecipe::new(field, cause))
}

fn has_room_for_cages(rules: &Rules) -> bool {
    let listed = |index: usize| {
        rules
            .constraints()
            .iter()
            .map(|it| it.counts()[index])
            .sum::<usize>()
    };
    Rules::check_counts([
        listed(0) + rules.cell_count(),
        listed(1) + rules.cell_count(),
        0,
        0,
    ])
    .is_ok()
}

fn check_technique(technique: Technique, highest: Tenths) -> Result<(), InvalidRecipe> {
    let needed = match technique.is_on_scale() {
        // Hints try those that are off the scale only when all below the XY-wing have failed.
        false => Technique::XyWing.lowest_rating(),
        true => technique.lowest_rating(),
    };
    let cause = match technique {
        Technique::Unknown => "it is not a known technique".to_owned(),
        _ if technique.is_only_for_variants() => format!("no classic puzzle needs {technique}"),
        Technique::YCycle => "hints show a y_cycle as an xy_chain, so ask for that".to_owned(),
        _ if needed > highest => format!(
            "a puzzle that needs {technique} is rated {:.1} or more, above what was asked for",
            f64::from(needed) / 10.0
        ),
        _ => return Ok(()),
    };
    Err(InvalidRecipe::new("technique", cause))
}
