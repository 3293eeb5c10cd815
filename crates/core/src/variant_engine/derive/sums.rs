//! Sums that follow from the stated ones.
//!
//! Whole houses have a known sum. Less the cages in them, that leaves a sum of the cells that stick
//! in or out: a killer player's innies and outies. Joining sums that run side by side is an idea
//! from Interactive Sudoku Solver, by sigh.

use std::collections::HashSet;

use super::areas::{Family, area, digits_in, house_sets};
use super::cages::{Cages, Equation, Overlap};
use crate::memory::Claim;
use crate::puzzle::{CellIndex, HouseKind, all_digits, bits, digit_of};
use crate::variant_engine::cell_sets::{cell_set, contains};
use crate::variant_engine::meter::{Meter, OutOfWork};
use crate::variant_engine::model::Model;
use crate::variant_engine::rule::Rule;

/// The most cells in a derived sum, unless they all differ.
const MAX_TERMS: usize = 6;
/// The most stated sums that are added to one.
const MAX_JOINS: usize = 4;
/// The most sums that are derived from several houses, for each row of the board.
const MAX_SUMS_PER_ROW: usize = 16;
/// Up to this size every set of regions is tried, and above it only runs of them.
const MAX_SIZE_FOR_ALL_SETS: usize = 9;
/// About what an equation takes, in a list that may double.
pub(super) const EQUATION_BYTES: usize = 2 * size_of::<Equation>() + 48;

/// The cells of a house that are in none of the cages within it make one more cage.
pub(in crate::variant_engine) fn sums_within_houses(model: &mut Model, meter: &mut Meter) {
    if model.totals.is_empty() {
        return;
    }
    let (mut cages, mut equation) = (Cages::new(model), Equation::default());
    for house in 0..model.houses().count() {
        if cages.subtract(
            model,
            (&model.cells_of[house], digit_sum(all_digits(model.size))),
            Overlap::Innies,
            &mut equation,
        ) && !equation.0.is_empty()
        {
            model.add_rule(Rule::Cage(equation.2), &equation.0);
        }
        meter.spend(8 * model.size);
    }
}

/// Those that are worth their cost only to a long search. `claim` is left with what they take.
pub(super) async fn derived_sums(
    model: &Model,
    whole: &[u32],
    families: &[Family],
    meter: &mut Meter,
    claim: &mut Claim,
) -> Result<Vec<Equation>, OutOfWork> {
    let mut sums = sums_across_houses(model, whole, families, meter, claim).await?;
    let most = model
        .totals
        .len()
        .pow(2)
        .min(2 * MAX_SUMS_PER_ROW * model.size);
    claim
        .announce((sums.capacity() + most) * EQUATION_BYTES)
        .await;
    sums.extend(nested_sums(model, meter).await?);
    sums.extend(joined_sums(model, meter).await?);
    Ok(sums)
}

fn digit_sum(set: u32) -> i32 {
    bits(set).map(|it| i32::from(digit_of(it))).sum()
}

async fn sums_across_houses(
    model: &Model,
    whole: &[u32],
    families: &[Family],
    meter: &mut Meter,
    claim: &mut Claim,
) -> Result<Vec<Equation>, OutOfWork> {
    if model.totals.is_empty() {
        return Ok(Vec::new());
    }
    let (mut cages, mut equation, mut cells) = (Cages::new(model), Equation::default(), Vec::new());
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    for (kind, family) in families {
        let sums = Vec::from_iter(
            family
                .iter()
                .filter_map(|it| digits_in(whole, it).map(digit_sum)),
        );
        let are_regions = matches!(kind, HouseKind::Box | HouseKind::Region);
        for houses in house_sets(
            family.len(),
            are_regions && family.len() <= MAX_SIZE_FOR_ALL_SETS,
        ) {
            area(family, houses, &mut cells);
            let sum = bits(houses)
                .map(|it| sums[it.trailing_zeros() as usize])
                .sum();
            for overlap in [Overlap::Innies, Overlap::Outies, Overlap::Fewest] {
                let has_taken = cages.subtract(model, (&cells, sum), overlap, &mut equation);
                let is_known = houses.is_power_of_two()
                    && cells.len() == model.size
                    && matches!(overlap, Overlap::Innies);
                if has_taken
                    && is_useful(model, &mut equation)
                    && seen.insert(equation.clone())
                    && !is_known
                {
                    found.push(equation.clone());
                }
            }
            claim.set(2 * seen.capacity() * EQUATION_BYTES);
            meter.spend(12 * cells.len());
            meter.yield_now().await?;
        }
    }
    if model.source.has_full_lines() && model.source.grids().is_empty() {
        let corners = corner_sums(model, &mut cages, meter).await?;
        found.extend(corners.into_iter().filter(|it| seen.insert(it.clone())));
    }
    found.sort_by_key(|(plus, minus, _)| plus.len() + minus.len());
    found.truncate(MAX_SUMS_PER_ROW * model.size * families.len().div_ceil(3));
    Ok(found)
}

/// Cut the grid between two rows and between two columns. Two opposite corners are what some rows and
/// some columns have that the others lack, so their sums differ by that of whole lines.
async fn corner_sums(
    model: &Model,
    cages: &mut Cages,
    meter: &mut Meter,
) -> Result<Vec<Equation>, OutOfWork> {
    let (size, line_sum) = (model.size, digit_sum(all_digits(model.size)));
    let (mut found, mut cells, mut parts) = (Vec::new(), Vec::new(), <[Equation; 2]>::default());
    for (height, width) in (1..size).flat_map(|height| (1..size).map(move |width| (height, width)))
    {
        for [top, bottom] in [
            [0..width, width..size],
            [size - width..size, 0..size - width],
        ] {
            let corners = [(0..height, top), (height..size, bottom)];
            for ((rows, columns), part) in corners.into_iter().zip(&mut parts) {
                cells.clear();
                cells.extend(rows.flat_map(|row| {
                    columns
                        .clone()
                        .map(move |it| (row * size + it) as CellIndex)
                }));
                cages.subtract(model, (&cells, 0), Overlap::Fewest, part);
                meter.spend(6 * cells.len());
            }
            let [top, bottom] = &parts;
            let terms = [&top.0, &bottom.1, &top.1, &bottom.0];
            if terms.iter().map(|it| it.len()).sum::<usize>() <= MAX_TERMS && found.len() < size {
                let lines = (height + width) as i32 - size as i32;
                let [a, b, c, d] = terms.map(|it| &it[..]);
                let mut equation = (
                    [a, b].concat(),
                    [c, d].concat(),
                    lines * line_sum + top.2 - bottom.2,
                );
                let all = [a, b, c, d].concat();
                let has_repeat = (0..all.len()).any(|it| all[..it].contains(&all[it]));
                if !has_repeat && is_useful(model, &mut equation) {
                    found.push(equation);
                }
            }
        }
        meter.yield_now().await?;
    }
    Ok(found)
}

/// Puts `equation` in its one form, and says whether it is worth a rule.
fn is_useful(model: &Model, (plus, minus, total): &mut Equation) -> bool {
    if plus.len() < minus.len() {
        std::mem::swap(plus, minus);
        *total = -*total;
    }
    let is_useful = match plus.len() + minus.len() {
        // With no cell left, a total of anything but 0 is a contradiction.
        0 => *total != 0,
        terms => {
            terms <= MAX_TERMS || (minus.is_empty() && terms < model.size && model.all_differ(plus))
        }
    };
    if is_useful {
        plus.sort_unstable();
        minus.sort_unstable();
    }
    is_useful
}

/// Sums that run side by side share houses, so that together they have narrower bounds than apart.
async fn joined_sums(model: &Model, meter: &mut Meter) -> Result<Vec<Equation>, OutOfWork> {
    // How far the total is from the least that the cells can have, and from the most.
    let slack = |cells: &[CellIndex], total: i32| {
        let mut least = 0;
        model.cut_into_parts(&mut cells.to_vec(), |len| {
            least += (len * (len + 1) / 2) as i32
        });
        [
            total - least,
            (cells.len() * (model.size + 1)) as i32 - least - total,
        ]
    };
    let stated = model.sums.iter().zip(model.totals.iter().copied());
    let is_loose = |cells: &[CellIndex]| cells.len() <= 2 * model.size && !model.all_differ(cells);
    let stated = Vec::from_iter(stated.filter(|it| is_loose(it.0)).take(2 * model.size));
    let mut found: Vec<Equation> = Vec::new();
    for &(cells, total) in &stated {
        for side in 0..2 {
            let (mut cells, mut total) = (cells.to_vec(), total);
            for _ in 0..MAX_JOINS {
                let (own, mut best) = (slack(&cells, total)[side], None);
                let mut least = i32::MAX;
                for &(other, more) in stated
                    .iter()
                    .filter(|it| it.0.iter().all(|it| !cells.contains(it)))
                {
                    let joined = [&cells[..], other].concat();
                    let together = slack(&joined, total + more)[side];
                    meter.spend(10 * joined.len() * joined.len());
                    meter.yield_now().await?;
                    if together < least && together < own + slack(other, more)[side] {
                        (least, best) = (together, Some((joined, total + more)));
                    }
                }
                let Some(best) = best else { break };
                (cells, total) = best;
                cells.sort_unstable();
                if least < 2 * model.size as i32 && found.iter().all(|it| it.0 != cells) {
                    found.push((cells.clone(), Vec::new(), total));
                }
            }
        }
    }
    Ok(found)
}

/// Where one stated sum lies within another, the cells that are left have the difference.
async fn nested_sums(model: &Model, meter: &mut Meter) -> Result<Vec<Equation>, OutOfWork> {
    let (mut found, most) = (Vec::new(), MAX_SUMS_PER_ROW * model.size);
    let stated = || model.sums.iter().zip(model.totals.iter().copied());
    for (outer, outer_total) in stated() {
        let (in_outer, mut ticks) = (cell_set(outer), outer.len() + 4 * model.totals.len());
        for (inner, inner_total) in stated() {
            let is_near = outer
                .len()
                .checked_sub(inner.len())
                .is_some_and(|it| it <= MAX_TERMS);
            if is_near
                && inner
                    .iter()
                    .inspect(|_| ticks += 2)
                    .all(|&it| contains(&in_outer, it.into()))
            {
                let in_inner = cell_set(inner);
                let rest = Vec::from_iter(
                    outer
                        .iter()
                        .copied()
                        .filter(|&it| !contains(&in_inner, it.into())),
                );
                let equation = (rest, Vec::new(), outer_total - inner_total);
                ticks += 20 + 4 * (outer.len() + found.len());
                match equation {
                    (ref rest, _, 0) if rest.is_empty() => {}
                    // This is a contradiction.
                    (ref rest, ..) if rest.is_empty() => return Ok(vec![equation]),
                    _ if found.len() < most && !found.contains(&equation) => found.push(equation),
                    _ => {}
                }
            }
        }
        meter.spend(ticks);
        meter.yield_now().await?;
    }
    Ok(found)
}
