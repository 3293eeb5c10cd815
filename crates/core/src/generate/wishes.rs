//! The ratings, givens and pattern that a recipe asks for, in one form for all ways of asking.

use std::ops::RangeInclusive;

use super::recipe::{InvalidRecipe, Layout, Recipe};
use crate::logic::{self, BEYOND_THE_SCALE, Technique, Tenths};
use crate::puzzle::{Constraint, ConstraintKind};
use crate::variant_logic;

/// McGuire, Tugemann and Civario proved that no classic puzzle has fewer.
const FEWEST_GIVENS: u32 = 17;
/// The classic ratings below 6.5 that a step can have. From there up to the highest known, all occur.
const LOW_RATINGS: &[Tenths] = &[
    10, 12, 15, 17, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 45, 46, 47, 48, 49, 50, 51,
    52, 53, 54, 56, 57, 58, 59, 60, 61, 62,
];
const HIGH_RATINGS: RangeInclusive<Tenths> = 65..=119;

/// From the lowest to the highest that can occur, so that equal wishes give equal puzzles.
pub(super) fn ratings(recipe: &Recipe) -> Result<RangeInclusive<Tenths>, InvalidRecipe> {
    for (field, bound) in [
        ("min_rating", recipe.min_rating),
        ("max_rating", recipe.max_rating),
    ] {
        let cause = match bound {
            Some(_) if recipe.level.is_some() => "give a level or ratings, not both".into(),
            Some(bound) if !(0.0..=f64::MAX).contains(&bound) => format!("{bound} is not a rating"),
            _ => continue,
        };
        return Err(InvalidRecipe::new(field, cause));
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
    let (low, high) = match recipe.is_classic() {
        true => (LOW_RATINGS.to_vec(), HIGH_RATINGS),
        false => (
            variant_logic::low_ratings().collect(),
            variant_logic::HIGH_RATINGS,
        ),
    };
    let top = f64::from(*high.end()) / 10.0;
    let mut wanted = low.into_iter().chain(high.clone()).filter(is_wanted);
    let Some(lowest) = wanted.next() else {
        let (field, cause) = match max {
            _ if min > max => ("min_rating", format!("{min} is above max_rating, {max}")),
            _ if min > top => ("min_rating", format!("no puzzle above {top} is known")),
            _ => (
                "max_rating",
                format!("the scale has no rating from {min} to {max}"),
            ),
        };
        return Err(InvalidRecipe::new(field, cause));
    };
    let highest = wanted.next_back().unwrap_or(lowest);
    let is_open = max > 11.95 && highest == *high.end();
    let highest = if is_open { BEYOND_THE_SCALE } else { highest };
    match recipe
        .max_technique
        .and_then(|it| Some((it, highest_rating(recipe, it)?)))
    {
        None => Ok(lowest..=highest),
        Some((_, bound)) if bound >= lowest => Ok(lowest..=highest.min(bound)),
        Some((technique, bound)) => Err(InvalidRecipe::new(
            "max_technique",
            format!(
                "a puzzle that needs nothing after {technique} is rated {:.1} or less, below what was asked for",
                f64::from(bound) / 10.0
            ),
        )),
    }
}

/// Of a puzzle that needs nothing after `last`, if that is known.
fn highest_rating(recipe: &Recipe, last: Technique) -> Option<Tenths> {
    if recipe.is_classic() {
        return logic::highest_rating_up_to(last);
    }
    let each = variant_logic::techniques_up_to(last).filter(|&it| recipe.may_need(it));
    each.filter_map(variant_logic::ratings_of)
        .map(|it| *it.end())
        .max()
}

/// The cells that a pattern gives, if there is one.
pub(super) fn pattern(recipe: &Recipe) -> Result<Option<Vec<usize>>, InvalidRecipe> {
    let Some(text) = &recipe.pattern else {
        return Ok(None);
    };
    let (rules, invalid) = (recipe.rules(), |cause| {
        Err(InvalidRecipe::new("pattern", cause))
    });
    let marks = Vec::from_iter(text.chars().filter(|it| !it.is_whitespace()));
    let (cells, found) = (rules.board_cell_count(), marks.len());
    if found != cells {
        return invalid(format!(
            "expected {cells} characters, one for each cell, found {found}"
        ));
    }
    if let Some(at) = marks.iter().position(|it| !matches!(it, '.' | 'x' | 'X')) {
        let (found, cell) = (marks[at], rules.position(at));
        return invalid(format!(
            "unexpected {found:?} at {cell}: expected x for a given, or . for a blank"
        ));
    }
    Ok(Some((0..cells).filter(|&it| marks[it] != '.').collect()))
}

/// Two digits that no rule tells apart can be swapped in any solution, unless one of them is given.
fn fewest_different_digits(recipe: &Recipe) -> usize {
    use ConstraintKind::*;
    let rules = recipe.rules();
    let ignores_values = |it: &Constraint| {
        let is_house = matches!(
            it.kind,
            Diagonals | RisingDiagonal | FallingDiagonal | Windoku | DisjointGroups
        );
        is_house
            || matches!(
                it.kind,
                AntiKnight
                    | AntiKing
                    | AllDifferent
                    | CageWithoutSum
                    | Palindrome
                    | Clone
                    | SameValues
            )
    };
    match recipe.layout {
        _ if !rules.has_full_lines() || !rules.constraints().iter().all(ignores_values) => 0,
        None | Some(Layout::Jigsaw) => rules.size() - 1,
        Some(Layout::OddEven) => rules.size() - 2,
        Some(_) => 0,
    }
}

/// `pattern` is the number of givens in any pattern.
pub(super) fn givens(
    recipe: &Recipe,
    pattern: Option<u32>,
) -> Result<RangeInclusive<u32>, InvalidRecipe> {
    let (min, max) = (
        recipe.min_givens.unwrap_or(0),
        recipe.max_givens.unwrap_or(u32::MAX),
    );
    let ([min, max], [low, high]) = match pattern {
        None => ([min, max], ["min_givens", "max_givens"]),
        Some(count) if (min..=max).contains(&count) => ([count; 2], ["pattern"; 2]),
        Some(count) => {
            let cause = format!("it has {count} givens, which min_givens and max_givens rule out");
            return Err(InvalidRecipe::new("pattern", cause));
        }
    };
    let (rules, size) = (recipe.rules(), recipe.rules().size());
    let fewest = if recipe.is_classic() {
        FEWEST_GIVENS
    } else {
        0
    };
    let most = rules.cell_count() as u32 - 1;
    if recipe.layout == Some(Layout::Killer) && min == 0 {
        return Ok(0..=0);
    }
    let needed = fewest_different_digits(recipe);
    let range = min.max(fewest)..=max.min(most);
    let (field, cause) = match recipe.symmetry {
        _ if min > max => (low, format!("{min} is above max_givens, {max}")),
        _ if min > most => (low, format!("a puzzle has at most {most} givens")),
        _ if max < fewest => (
            high,
            format!("no puzzle with fewer than {FEWEST_GIVENS} givens has one solution"),
        ),
        _ if max == 0
            && pattern.is_none()
            && recipe.layout.is_none_or(|it| it == Layout::Jigsaw) =>
        {
            (
                high,
                "only a killer, a layout of marks or a pattern of blanks is made with no givens"
                    .into(),
            )
        }
        _ if (max as usize) < needed => (
            high,
            format!(
                "with these rules, no {size}x{size} puzzle with fewer than {needed} givens has one solution"
            ),
        ),
        symmetry if rules.is_square() && !range.clone().any(|it| symmetry.allows(it, size)) => (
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
