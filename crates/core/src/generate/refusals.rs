//! The options that no puzzle can meet together, each with its reason.

use std::ops::RangeInclusive;

use super::canvas::Canvas;
use super::places::{has_trades, outside_lines};
use super::recipe::{InvalidRecipe, Layout, Recipe};
use crate::logic::{self, Technique, Tenths};
use crate::puzzle::{ConstraintKind as Kind, HouseKind, Rules};
use crate::variant_logic;

type Checked = Result<(), InvalidRecipe>;

/// Of any 4×4 with its boxes and no constraint.
const HIGHEST_PLAIN_4X4: Tenths = 12;

/// The layout against the fixed rules.
pub(super) fn check_layout(recipe: &Recipe) -> Checked {
    let (rules, Some(layout)) = (recipe.rules(), recipe.layout) else {
        return Ok(());
    };
    let has =
        |is_wanted: fn(Kind) -> bool| rules.constraints().iter().any(|it| it.has_kind(is_wanted));
    let (field, cause) = match layout {
        _ if rules.shape().is_some() => (
            "variant.shape",
            "a layout needs square grids, with digits from 1",
        ),
        Layout::Jigsaw if rules.regions().is_some() || rules.unusual_boxes().is_some() => (
            "layout",
            "a jigsaw's regions are invented, so give none, and no boxes",
        ),
        Layout::Jigsaw
            if has(|it| {
                matches!(
                    it,
                    Kind::DisjointGroups | Kind::RegionSumLine | Kind::BoxIndexer
                )
            }) =>
        {
            (
                "layout",
                "disjoint_groups and region_sum_line need regions that are known beforehand",
            )
        }
        Layout::Kropki
            if has(|it| {
                matches!(
                    it,
                    Kind::AllDotsGiven | Kind::AllWhiteDotsGiven | Kind::AllBlackDotsGiven
                )
            }) =>
        {
            (
                "layout",
                "kropki adds the rule that all dots are given by itself, so leave that out",
            )
        }
        Layout::Xv if has(|it| it == Kind::AllXvGiven) => (
            "layout",
            "xv adds the rule that every X and V is given by itself, so leave that out",
        ),
        _ if layout != Layout::Jigsaw && !has_room(rules, layout) => (
            "variant.constraints",
            "there are too many to add a cage or a mark for every cell",
        ),
        _ => return Ok(()),
    };
    Err(InvalidRecipe::new(field, cause))
}

fn has_room(rules: &Rules, layout: Layout) -> bool {
    let listed = |index: usize| {
        rules
            .constraints()
            .iter()
            .map(|it| it.counts()[index])
            .sum::<usize>()
    };
    let cells = rules.cell_count();
    let [count, named] = match layout {
        Layout::GreaterThan => [cells * 8 / 5, cells * 16 / 5],
        Layout::Skyscraper => [cells / 2, 4 * cells],
        _ => [cells; 2],
    };
    Rules::check_counts([listed(0) + count, listed(1) + named, 0, 0]).is_ok()
}

/// What a layout needs of the board and the symmetry.
pub(super) fn check_canvas(recipe: &Recipe, canvas: &Canvas) -> Checked {
    let (rules, symmetry) = (recipe.rules(), recipe.symmetry);
    let (field, cause) = match recipe.layout {
        Some(Layout::Jigsaw) if !canvas.keeps(rules.region_numbers()) => (
            "symmetry",
            format!("a jigsaw has {symmetry} only on a size with square boxes, such as 9"),
        ),
        Some(Layout::Jigsaw) if !has_trades(canvas, rules) => (
            "layout",
            "no two boxes are in the same grids, so none can change its shape".into(),
        ),
        Some(layout @ (Layout::Sandwich | Layout::Skyscraper))
            if outside_lines(canvas, rules, layout).is_empty() =>
        {
            (
                "layout",
                "no row or column reaches from edge to edge, so there is no place for a clue"
                    .into(),
            )
        }
        _ => return Ok(()),
    };
    Err(InvalidRecipe::new(field, cause))
}

/// `given` has the cells of the pattern, in order.
pub(super) fn check_pattern(recipe: &Recipe, canvas: &Canvas, given: &[usize]) -> Checked {
    let (rules, is_given) = (recipe.rules(), |cell: &usize| {
        given.binary_search(cell).is_ok()
    });
    for &cell in given {
        if let Some(blank) = canvas
            .images(&[cell])
            .concat()
            .into_iter()
            .find(|it| !is_given(it))
        {
            let [cell, blank] = [cell, blank].map(|it| rules.position(it));
            let cause = format!(
                "it lacks the symmetry {}: {cell} is given, and {blank} is not",
                recipe.symmetry
            );
            return Err(InvalidRecipe::new("pattern", cause));
        }
    }
    let is_plain = recipe.layout.is_none() && !recipe.has_constraints() && rules.is_square();
    let Some((height, width)) = rules.boxes().filter(|_| is_plain) else {
        return Ok(());
    };
    for (kind, name, side) in [
        (HouseKind::Row, "rows", height),
        (HouseKind::Column, "columns", width),
    ] {
        let mut lines = Vec::new();
        rules.for_each_house(|house, cells| {
            lines
                .extend((house.kind == kind).then(|| cells.iter().any(|&it| is_given(&it.into()))));
        });
        let empty = Vec::from_iter((0..lines.len()).filter(|&it| !lines[it]));
        if let Some(pair) = empty
            .windows(2)
            .find(|it| side == 1 || it[0] / side == it[1] / side)
        {
            let [one, other] = [pair[0] + 1, pair[1] + 1];
            let cause = format!(
                "{name} {one} and {other} have no given, so they could change places in any solution"
            );
            return Err(InvalidRecipe::new("pattern", cause));
        }
    }
    Ok(())
}

/// Whether so small or so full a board can be as hard as was asked.
pub(super) fn check_difficulty(
    recipe: &Recipe,
    ratings: &RangeInclusive<Tenths>,
    fewest_givens: u32,
) -> Checked {
    let rules = recipe.rules();
    let is_beyond = |rating: Tenths, techniques: &[Technique]| {
        *ratings.start() > rating || recipe.technique.is_some_and(|it| !techniques.contains(&it))
    };
    let is_small = rules.size() == 4 && rules.is_plain() && recipe.layout.is_none();
    // One of any three blanks is alone in its row or its column.
    let is_full = rules.has_full_lines() && fewest_givens as usize + 3 >= rules.cell_count();
    let (field, cause) = if is_full && is_beyond(10, &[Technique::FullHouse]) {
        let field = if recipe.pattern.is_some() {
            "pattern"
        } else {
            "min_givens"
        };
        (field, "a puzzle with three blanks or fewer is rated 1.0")
    } else if is_small
        && is_beyond(
            HIGHEST_PLAIN_4X4,
            &[Technique::FullHouse, Technique::HiddenSingle],
        )
    {
        (
            "variant.size",
            "hidden singles in boxes solve every plain 4x4, so all are easy",
        )
    } else {
        return Ok(());
    };
    Err(InvalidRecipe::new(field, cause))
}

/// Whether hints can have `technique` and `max_technique` at all.
pub(super) fn check_techniques_exist(recipe: &Recipe) -> Checked {
    for (field, technique) in [
        ("technique", recipe.technique),
        ("max_technique", recipe.max_technique),
    ] {
        let cause = match (technique, recipe.is_classic()) {
            (Some(Technique::Unknown), _) => "it is not a known technique".into(),
            (Some(it), true) if it.is_only_for_variants() => {
                format!("no classic puzzle needs {it}")
            }
            (Some(Technique::YCycle), true) => {
                "hints show a y_cycle as an xy_chain, so ask for that".into()
            }
            (Some(Technique::ForcingChain), true) if recipe.is_version_2() => {
                "hints show a forcing_chain as an alternating_inference_chain, so ask for that"
                    .into()
            }
            (Some(it), false) if variant_logic::ratings_of(it).is_none() => {
                format!("only classic puzzles have hints with {it}")
            }
            (Some(it), false) if field == "technique" && !recipe.may_need(it) => {
                format!("no puzzle with these rules needs {it}")
            }
            _ => continue,
        };
        return Err(InvalidRecipe::new(field, cause));
    }
    Ok(())
}

/// `technique` against `max_technique` and the `highest` rating.
pub(super) fn check_technique(recipe: &Recipe, highest: Tenths) -> Checked {
    let Some(technique) = recipe.technique else {
        return Ok(());
    };
    let is_after = |&last: &Technique| match recipe.is_classic() {
        true => logic::comes_after(technique, last),
        false => variant_logic::techniques_up_to(last).all(|it| it != technique),
    };
    let needed = match variant_logic::ratings_of(technique) {
        Some(ratings) if !recipe.is_classic() => *ratings.start(),
        _ if technique.is_on_scale() => technique.lowest_rating(),
        // Hints try those that are off the scale only when all below the XY-wing have failed.
        _ => Technique::XyWing.lowest_rating(),
    };
    let cause = match recipe.max_technique.filter(is_after) {
        Some(last) => format!("{technique} comes after {last}, which is the max_technique"),
        None if needed > highest => format!(
            "a puzzle that needs {technique} is rated {:.1} or more, above what was asked for",
            f64::from(needed) / 10.0
        ),
        None => return Ok(()),
    };
    Err(InvalidRecipe::new("technique", cause))
}
