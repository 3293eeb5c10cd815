//! `Generate`.

use std::ops::Range;
use std::sync::Arc;

use super::board::{read_puzzle, read_solution};
use super::enums::SchemaEnum;
use super::error::{BadReply, InvalidRequest};
use super::rate::read_rating;
use super::remote::{Remote, Replies, read_in_order, work_limit_field};
use super::v1;
use super::variant::read_variant;
use crate::generate::{Generated, InvalidRecipe, Recipe, Symmetry};
use crate::job::{GenerateJob, Plan};
use crate::puzzle::Rules;
use crate::service::SearchLimits;

impl v1::GenerateRequest {
    /// The plan, and the indices of the puzzles.
    pub(crate) fn read(
        self,
        limits: &SearchLimits,
    ) -> Result<(Arc<Plan>, Range<u64>), InvalidRequest> {
        let Self {
            seed,
            count,
            first_index,
            level,
            min_rating,
            max_rating,
            technique,
            symmetry,
            min_givens,
            max_givens,
            rate,
            version,
            work_limit,
            variant,
            layout,
            pattern,
            max_technique,
        } = self;
        let recipe = Recipe {
            seed: if seed.is_empty() {
                Recipe::fresh_seed()
            } else {
                seed
            },
            level: read_choice("level", level)?,
            min_rating: (min_rating != 0.0).then_some(min_rating),
            max_rating: (max_rating != 0.0).then_some(max_rating),
            technique: read_choice("technique", technique)?,
            max_technique: read_choice("max_technique", max_technique)?,
            pattern: Some(pattern).filter(|it| !it.is_empty()),
            symmetry: read_symmetry(symmetry)?,
            min_givens: (min_givens != 0).then_some(min_givens),
            max_givens: (max_givens != 0).then_some(max_givens),
            rate,
            version: version.max(1),
            rules: variant.as_ref().map(read_rules).transpose()?,
            layout: read_choice("layout", layout)?,
        };
        let indices = Plan::indices(first_index, limits.puzzle_count("count", count)?)?;
        Ok((
            Plan::new(recipe, limits.work_limit("work_limit", work_limit)?)?,
            indices,
        ))
    }
}

fn read_rules(variant: &v1::Variant) -> Result<Rules, InvalidRecipe> {
    let puzzle = read_variant(variant).map_err(|it| InvalidRecipe::new(it.field(), it.cause()))?;
    if puzzle.givens().next().is_some() {
        return Err(InvalidRecipe::new(
            "variant.cells",
            "the givens are chosen for you, so give none",
        ));
    }
    Ok(puzzle.rules().clone())
}

/// `None` for 0.
fn read_choice<T: SchemaEnum>(
    field: &'static str,
    number: i32,
) -> Result<Option<T>, InvalidRecipe> {
    match T::from_number(number) {
        None if number != 0 => Err(InvalidRecipe::new(
            field,
            format!("{number} is not a known value"),
        )),
        found => Ok(found),
    }
}

pub(super) fn read_symmetry(number: i32) -> Result<Symmetry, InvalidRecipe> {
    Ok(read_choice("symmetry", number)?.unwrap_or_default())
}

impl v1::GenerateResponse {
    pub(crate) fn new(seed: &str, puzzles: &[Generated]) -> Self {
        let puzzle = |it: &Generated| v1::GeneratedPuzzle {
            index: it.index,
            puzzle: Some((&it.puzzle).into()),
            solution: Some((&it.solution).into()),
            rating: it.rating.map(Into::into),
        };
        Self {
            seed: seed.to_owned(),
            puzzles: puzzles.iter().map(puzzle).collect(),
        }
    }
}

/// Its items are consecutive indices.
impl Remote for v1::GenerateRequest {
    type Operation = GenerateJob;

    const MAX_ITEMS: usize = 512;

    fn new(indices: &[u64], plan: &Arc<Plan>) -> Self {
        let Recipe {
            seed,
            level,
            min_rating,
            max_rating,
            technique,
            symmetry,
            min_givens,
            max_givens,
            rate: _,
            version: _,
            max_technique,
            pattern,
            rules,
            layout,
        } = plan.recipe().clone();
        Self {
            seed,
            count: indices.len() as u64,
            first_index: indices[0],
            level: level.map_or(0, SchemaEnum::number),
            min_rating: min_rating.unwrap_or(0.0),
            max_rating: max_rating.unwrap_or(0.0),
            technique: technique.map_or(0, SchemaEnum::number),
            symmetry: symmetry.number(),
            min_givens: min_givens.unwrap_or(0),
            max_givens: max_givens.unwrap_or(0),
            rate: plan.recipe().wants_rating(),
            version: plan.version_to_send(),
            max_technique: max_technique.map_or(0, SchemaEnum::number),
            pattern: pattern.unwrap_or_default(),
            work_limit: work_limit_field(plan.work_limit()),
            variant: rules.as_ref().map(Into::into),
            layout: layout.map_or(0, SchemaEnum::number),
        }
    }

    fn read_replies(
        response: v1::GenerateResponse,
        _: u64,
        indices: &[u64],
        plan: &Arc<Plan>,
    ) -> Replies<Self> {
        let read = |it: &v1::GeneratedPuzzle, &index: &u64| {
            let (puzzle, rating) = (
                read_puzzle(it.puzzle.as_ref())?,
                it.rating.map(read_rating).transpose()?,
            );
            let has_rules = plan.recipe().rules.is_some() || plan.recipe().layout.is_some();
            if response.seed != plan.recipe().seed
                || puzzle.stated_rules().is_some() != has_rules
                || rating.is_some() != plan.recipe().wants_rating()
            {
                return Err(BadReply("a puzzle that was not asked for"));
            }
            let solution = it
                .solution
                .as_ref()
                .ok_or(BadReply("a puzzle without its solution"))?;
            Ok(Ok(Generated {
                index,
                solution: read_solution(solution, &puzzle)?,
                puzzle,
                rating,
            }))
        };
        read_in_order(
            &response.puzzles,
            (indices[0], indices),
            |it| it.index,
            read,
        )
    }
}
