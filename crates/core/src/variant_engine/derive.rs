//! Rules that follow from the stated ones, and tell the search more than they do.
//!
//! Whole houses have a known sum. Less the cages in them, that leaves a sum of the cells that stick
//! in or out: a killer player's innies and outies. Likewise, where rows and as many regions nearly
//! coincide, the cells that either has to spare hold the same digits: the law of leftovers.
//! Joining sums that run side by side is an idea from Interactive Sudoku Solver, by sigh.

use std::collections::HashSet;

use super::cell_sets::{cell_set, contains};
use super::meter::{Meter, OutOfWork};
use super::model::Model;
use super::rule::Rule;
use crate::memory::Claim;
use crate::pause::Pacer;
use crate::puzzle::{CellIndex, HouseKind, MAX_SIZE, all_digits, bits, digit_of};

/// The most cells in a derived sum, unless they all differ.
const MAX_TERMS: usize = 6;
/// The most stated sums that are added to one.
const MAX_JOINS: usize = 4;
/// The most sums that are derived from several houses, for each row of the board.
const MAX_SUMS_PER_ROW: usize = 16;
/// Up to this size every set of regions is tried, and above it only runs of them.
const MAX_SIZE_FOR_ALL_SETS: usize = 9;
/// The most groups that are tried for a pointing rule.
const MAX_POINTING: usize = 256;
/// About what an equation takes, in a list that may double.
const EQUATION_BYTES: usize = 2 * size_of::<Equation>() + 48;

/// Cells to add, cells to subtract, and the result.
type Equation = (Vec<CellIndex>, Vec<CellIndex>, i32);

/// Houses whose digits are known, and that do not overlap: the rows of a grid, its columns or its regions.
type Family = (HouseKind, Vec<Vec<CellIndex>>);

/// The stated sums that do not overlap, earlier ones first.
struct Cages {
    /// For each cell, the index of its sum.
    of_cell: Vec<Option<u16>>,
    /// For each sum, how many of its cells are in the area.
    inside: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Overlap {
    /// The part of a cage that is in the area is added.
    Innies,
    /// The cage counts as in the area, and the rest of it is subtracted.
    Outies,
    /// Whichever part is smaller.
    Fewest,
}

impl Cages {
    fn new(model: &Model) -> Self {
        let mut of_cell = vec![None; model.cell_count()];
        for (index, cells) in (0..).zip(model.sums.iter()) {
            if cells.iter().all(|&it| of_cell[usize::from(it)].is_none()) {
                cells
                    .iter()
                    .for_each(|&it| of_cell[usize::from(it)] = Some(index));
            }
        }
        let inside = vec![0; model.sums.len()];
        Self { of_cell, inside }
    }

    fn of(&self, cell: CellIndex) -> Option<usize> {
        self.of_cell[usize::from(cell)].map(usize::from)
    }

    /// Fills `equation` for an `area` with this `sum`. False if no cage is taken from it.
    fn subtract(
        &mut self,
        model: &Model,
        (area, sum): (&[CellIndex], i32),
        overlap: Overlap,
        equation: &mut Equation,
    ) -> bool {
        let (plus, minus, total) = equation;
        plus.clear();
        minus.clear();
        *total = sum;
        for &cell in area {
            if let Some(cage) = self.of(cell) {
                self.inside[cage] += 1;
            }
        }
        let mut in_area = None;
        for &cell in area {
            let Some(cage) = self.of(cell) else {
                plus.push(cell);
                continue;
            };
            let (cells, inside) = (&model.sums[cage], self.inside[cage]);
            let is_taken = match overlap {
                _ if inside == 0 => continue,
                Overlap::Innies => inside == cells.len(),
                Overlap::Outies => true,
                Overlap::Fewest => 2 * inside > cells.len(),
            };
            if !is_taken {
                plus.push(cell);
                continue;
            }
            *total -= model.totals[cage];
            self.inside[cage] = 0;
            if inside < cells.len() {
                let in_area = in_area.get_or_insert_with(|| cell_set(area));
                minus.extend(cells.iter().filter(|&&it| !contains(in_area, it.into())));
            }
        }
        for &cell in &*plus {
            if let Some(cage) = self.of(cell) {
                self.inside[cage] = 0;
            }
        }
        let has_taken = plus.len() < area.len();
        if plus.len() < minus.len() {
            std::mem::swap(plus, minus);
            *total = -*total;
        }
        has_taken
    }
}

/// The cells of a house that are in none of the cages within it make one more cage.
pub(super) fn sums_within_houses(model: &mut Model, meter: &mut Meter) {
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

/// Adds the rules that are worth their cost only to a long search.
///
/// They hold for searches within the candidates `whole`.
pub(super) async fn strengthen(
    model: &mut Model,
    whole: &[u32],
    meter: &mut Meter,
) -> Result<(), OutOfWork> {
    // The model stays whole if the work ends here, for it may be used again.
    let mut claim = meter.claim();
    let mut families = model.source.house_families();
    families
        .iter_mut()
        .for_each(|it| it.1.retain(|cells| digits_in(whole, cells).is_some()));
    families.retain(|it| !it.1.is_empty());
    let mut sums = sums_across_houses(model, whole, &families, meter, &mut claim).await?;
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
    let leftovers = leftovers(model, &families, meter).await?;
    let growth = model.list_bytes() + (sums.len() + leftovers.len()) * EQUATION_BYTES;
    model.claim.announce(model.bytes() + growth).await;
    let mut pacer = Pacer::default();
    for (plus, minus, total) in sums {
        model.add_sum(&plus, &minus, total);
        pacer.count(10 * (plus.len() + minus.len()).pow(2)).await;
    }
    for cells in leftovers {
        model.add_rule(Rule::SameDigits, &cells);
    }
    if model.source.has_full_lines() {
        add_bands(model, &families);
    } else {
        add_pointing(model, whole);
    }
    model.index_readers().await;
    model.is_strengthened = true;
    meter.spend(20 * model.rules.len());
    Ok(())
}

/// The digits of a `house`, if its cells have no more among their candidates than they need.
fn digits_in(whole: &[u32], house: &[CellIndex]) -> Option<u32> {
    let union = house
        .iter()
        .fold(0, |union, &it| union | whole[usize::from(it)]);
    (union.count_ones() as usize == house.len()).then_some(union)
}

fn digit_sum(set: u32) -> i32 {
    bits(set).map(|it| i32::from(digit_of(it))).sum()
}

/// Where lines are too short for every digit, bands do not apply.
fn add_pointing(model: &mut Model, whole: &[u32]) {
    for group in 0..model.groups.len().min(MAX_POINTING) {
        let cells = model.groups[group].to_vec();
        if let Some(digits) = digits_in(whole, &cells).filter(|_| cells.len() > 3) {
            model.add_rule(Rule::Pointing(digits), &cells);
        }
    }
}

fn add_bands(model: &mut Model, families: &[Family]) {
    let Some((height @ 2.., width @ 2..)) = model.source.boxes() else {
        return;
    };
    for (kind, houses) in families {
        let (lines, segment) = match kind {
            HouseKind::Row => (height, width),
            HouseKind::Column => (width, height),
            _ => continue,
        };
        let is_whole = houses.len() == model.size;
        for band in houses.chunks(lines).filter(|_| is_whole) {
            model.add_rule(Rule::Band { segment }, &band.concat());
        }
    }
}

/// Sets of houses of one kind, as bits: every run of up to half of them, or else `all` sets.
fn house_sets(count: usize, all: bool) -> Vec<u32> {
    // Only the pieces of a jigsaw on several grids can be more.
    let size = count.min(MAX_SIZE);
    if all {
        return (1..1u32 << size)
            .filter(|it| it.count_ones() as usize <= size / 2)
            .chain([(1 << size) - 1])
            .collect();
    }
    let runs = |len: usize| (0..=size - len).map(move |first| ((1 << len) - 1) << first);
    (1..=size).flat_map(runs).collect()
}

/// The cells of the `chosen` ones among `houses`.
fn area(houses: &[Vec<CellIndex>], chosen: u32, cells: &mut Vec<CellIndex>) {
    cells.clear();
    for (_, house) in (0..u32::BITS)
        .zip(houses)
        .filter(|it| chosen >> it.0 & 1 == 1)
    {
        cells.extend_from_slice(house);
    }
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
                let (plus, minus, total) = &mut equation;
                let is_known = houses.is_power_of_two()
                    && cells.len() == model.size
                    && matches!(overlap, Overlap::Innies);
                // With no cell left, a total of anything but 0 is a contradiction.
                let is_useful = match plus.len() + minus.len() {
                    0 => *total != 0,
                    terms => {
                        terms <= MAX_TERMS
                            || (minus.is_empty() && terms < model.size && model.all_differ(plus))
                    }
                };
                if has_taken && is_useful {
                    plus.sort_unstable();
                    minus.sort_unstable();
                    if seen.insert(equation.clone()) && !is_known {
                        found.push(equation.clone());
                    }
                }
            }
            claim.set(2 * seen.capacity() * EQUATION_BYTES);
            meter.spend(12 * cells.len());
            meter.yield_now().await?;
        }
    }
    found.sort_by_key(|(plus, minus, _)| plus.len() + minus.len());
    found.truncate(MAX_SUMS_PER_ROW * model.size * families.len().div_ceil(3));
    Ok(found)
}

/// Each is the cells that some lines have to spare, and then those that their regions have.
async fn leftovers(
    model: &Model,
    families: &[Family],
    meter: &mut Meter,
) -> Result<Vec<Vec<CellIndex>>, OutOfWork> {
    let (size, regions) = (model.size, model.source.region_numbers());
    let (mut found, mut lines, mut pieces) = (Vec::new(), Vec::new(), Vec::new());
    let [(_, rows), (_, columns), (_, all_pieces)] = families else {
        return Ok(found);
    };
    let are_all_known =
        model.source.has_full_lines() && families.iter().all(|it| it.1.len() == size);
    for family in [rows, columns]
        .into_iter()
        .filter(|_| are_all_known && model.source.grids().is_empty())
    {
        for houses in house_sets(size, false) {
            area(family, houses, &mut lines);
            let mut inside = vec![0; size];
            lines
                .iter()
                .for_each(|&it| inside[usize::from(regions[usize::from(it)])] += 1);
            let mostly_inside = (0..size).filter(|&region| 2 * inside[region] > size);
            let chosen = mostly_inside.fold(0u32, |set, region| set | 1 << region);
            area(all_pieces, chosen, &mut pieces);
            let (in_lines, in_pieces) = (cell_set(&lines), cell_set(&pieces));
            lines.retain(|&it| !contains(&in_pieces, it.into()));
            pieces.retain(|&it| !contains(&in_lines, it.into()));
            if chosen.count_ones() == houses.count_ones()
                && (1..size).contains(&lines.len())
                && model.all_differ(&lines)
                && model.all_differ(&pieces)
            {
                found.push([&lines[..], &pieces].concat());
            }
            meter.spend(10 * size * houses.count_ones() as usize);
            meter.yield_now().await?;
        }
    }
    Ok(found)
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
