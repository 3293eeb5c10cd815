//! Rules that follow from the stated ones, and tell the search more than they do.
//!
//! Most are `sums`. Where rows and as many regions nearly coincide, the cells that either has to
//! spare hold the same digits: the law of leftovers.

mod areas;
mod cages;
mod sums;

pub(super) use sums::sums_within_houses;

use self::areas::{Family, area, digits_in, house_sets};
use self::sums::{EQUATION_BYTES, derived_sums};
use super::cell_sets::{cell_set, contains};
use super::meter::{Meter, OutOfWork};
use super::model::Model;
use super::rule::Rule;
use crate::pause::Pacer;
use crate::puzzle::{CellIndex, HouseKind};

/// The most groups that are tried for a pointing rule.
const MAX_POINTING: usize = 256;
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
    let sums = derived_sums(model, whole, &families, meter, &mut claim).await?;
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
    let count = model.rules.len();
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
    let lines =
        (model.house_kinds.iter()).filter(|it| matches!(it, HouseKind::Row | HouseKind::Column));
    let banded = model.cells_of.iter().skip(count).map(<[_]>::len);
    model.is_banded = banded.sum::<usize>() == lines.count() * model.size;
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
    // Boxes leave no cells over but whole lines.
    let is_jigsaw = model.source.grids().is_empty() && model.source.boxes().is_none();
    for family in [rows, columns]
        .into_iter()
        .filter(|_| are_all_known && is_jigsaw)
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
