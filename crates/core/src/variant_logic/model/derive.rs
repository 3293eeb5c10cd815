//! Rules that follow from several houses together.
//!
//! The *rule of 45*: some houses have a known total. Take away the cages within them, and the cells
//! that are left, the *innies*, have a known total too. Take away the cages that stick out as well,
//! and so have the cells outside, the *outies*. Any stated sum serves as a cage, and the shaft of
//! an arrow is exchanged for its circle.
//!
//! The *law of leftovers*: as many lines as regions hold the same digits, and so do the cells that
//! are only in the lines and those that are only in the regions.

use std::collections::BTreeSet;

use super::types::{Body, Class, Derivation, GroupIndex, Model, RuleIndex, Source};
use crate::logic::{OutOfWork, Work};
use crate::memory::bytes_of;
use crate::puzzle::CellIndex;
use crate::puzzle::HouseKind;
use crate::variant_logic::sets::{CellSets, cells_of};

/// The most cells of a derived sum, and on each side of leftovers.
const MAX_CELLS: usize = 12;
const MAX_LEFTOVERS: usize = 8;
/// The most regions that are added up, and the most such sets in all.
const MAX_REGIONS: usize = 4;
const MAX_UNIONS: usize = 400;
/// The most rules that are derived.
const MAX_RULES: usize = 2_000;

pub(super) async fn add_all(model: &mut Model, work: &mut Work) -> Result<(), OutOfWork> {
    add_sums(model, work).await?;
    add_leftovers(model, work).await
}

/// Each run of neighbouring lines in a family of `houses`, the shortest first, but for all of them.
fn bands(houses: &[GroupIndex]) -> impl Iterator<Item = &[GroupIndex]> {
    (1..houses.len()).flat_map(|len| houses.windows(len))
}

/// The sum of each cell's digit times its weight is `total`.
#[derive(Clone)]
struct Equation {
    weights: Vec<i32>,
    total: i64,
    sums: Vec<RuleIndex>,
}

impl Equation {
    fn subtract(&mut self, model: &Model, rule: RuleIndex) {
        let Some((weights, total)) = model.sum(rule) else {
            return;
        };
        for (&cell, weight) in model.rule_cells[rule].iter().zip(weights) {
            self.weights[usize::from(cell)] -= weight;
        }
        self.total -= total;
        self.sums.push(rule);
    }

    /// Of the cells that `rule` adds: how many the equation adds too, and how many it does not.
    fn overlap(&self, model: &Model, rule: RuleIndex) -> [usize; 2] {
        let weights = model.sum(rule).map_or(&[][..], |it| it.0);
        let added = model.rule_cells[rule]
            .iter()
            .zip(weights)
            .filter(|it| *it.1 > 0);
        added.fold([0, 0], |mut counts, (&cell, _)| {
            counts[usize::from(self.weights[usize::from(cell)] <= 0)] += 1;
            counts
        })
    }

    /// Its cells and their weights, unless there are too many. Outies alone are added.
    fn terms(&self) -> Option<(Vec<(CellIndex, i32)>, i64)> {
        let all = (0..).zip(self.weights.iter().copied());
        let mut terms = Vec::from_iter(all.filter(|it| it.1 != 0).take(MAX_CELLS + 1));
        let sign = if terms.iter().all(|it| it.1 < 0) {
            -1
        } else {
            1
        };
        terms.iter_mut().for_each(|it| it.1 *= sign);
        (1..=MAX_CELLS)
            .contains(&terms.len())
            .then_some((terms, self.total * i64::from(sign)))
    }
}

/// The sums so far, so that none is stated twice.
#[derive(Default)]
struct Known(BTreeSet<Vec<(CellIndex, i32)>>);

impl Known {
    /// About what it takes for a sum, besides its terms.
    const BYTES: usize = 96;

    fn add(
        &mut self,
        model: &mut Model,
        class: Class,
        (terms, total): (Vec<(CellIndex, i32)>, i64),
        derivation: Derivation,
    ) -> Option<RuleIndex> {
        let (cells, weights): (Vec<_>, Vec<_>) = terms.iter().copied().unzip();
        (model.derivations.len() < MAX_RULES && self.0.insert(terms)).then(|| {
            let body = model.sum_body(&weights, total);
            add_derived(model, class, body, &cells, derivation)
        })
    }
}

fn add_derived(
    model: &mut Model,
    class: Class,
    body: Body,
    cells: &[CellIndex],
    derivation: Derivation,
) -> RuleIndex {
    let lists = [&derivation.houses, &derivation.regions, &derivation.sums];
    model.boxed_bytes += lists.map(bytes_of).iter().sum::<usize>();
    model.add_rule(
        class,
        body,
        Source::Derived(model.derivations.len() as u32),
        cells,
    );
    model.derivations.push(derivation);
    model.rules.len() - 1
}

async fn add_sums(model: &mut Model, work: &mut Work) -> Result<(), OutOfWork> {
    // Cages and plain sums, the largest first, and then arrows.
    let subtracted = |&rule: &RuleIndex| {
        let weights = model.sum(rule)?.0;
        let count = weights.iter().filter(|&&it| it < 0).count();
        (count <= 1 && weights.iter().all(|it| it.abs() == 1)).then_some(count)
    };
    let sums = model
        .rules_in(Class::Cage)
        .chain(model.rules_in(Class::Sum));
    let mut sums = Vec::from_iter(sums.filter(|it| subtracted(it).is_some()));
    if sums.is_empty() {
        return Ok(());
    }
    sums.sort_by_cached_key(|it| (subtracted(it), usize::MAX - model.rule_cells[*it].len()));
    let sum_cells: usize = sums.iter().map(|&it| model.rule_cells[it].len()).sum();

    let mut claim = work.claim();
    let lines = model.families.iter().filter(|it| it.is_lines);
    let band_bytes: usize = lines
        .map(|it| it.houses.len().pow(2) * (32 + 2 * it.houses.len()))
        .sum();
    let scratch = band_bytes
        + 256 * MAX_UNIONS
        + Known::BYTES * (model.houses.len() + sums.len())
        + 16 * (sum_cells + model.cell_count());
    claim.announce(scratch).await;
    let mut areas = Vec::from_iter(model.houses.iter().map(|&it| vec![it]));
    for family in model.families.iter().filter(|it| it.is_lines) {
        let whole =
            |band: &&[GroupIndex]| band.len() > 1 && band.iter().all(|&it| model.is_house(it));
        areas.extend(bands(&family.houses).filter(whole).map(<[_]>::to_vec));
    }
    areas.extend(region_unions(model, &sums, work).await?);
    areas.sort_by_key(Vec::len);

    let mut known = Known::default();
    for &rule in &sums {
        let weights = model.sum(rule).map_or(&[][..], |it| it.0);
        let mut terms = Vec::from_iter(
            model.rule_cells[rule]
                .iter()
                .copied()
                .zip(weights.iter().copied()),
        );
        terms.sort_unstable();
        known.0.insert(terms);
    }
    for houses in areas {
        claim.set(scratch + (model.derivations.len() + 8) * (Known::BYTES + 16 * MAX_CELLS));
        model.claim_for(32 * (sums.len() + houses.len())).await;
        add_sums_of(model, &houses, &sums, &mut known);
        work.spend(32 + (sum_cells + model.cell_count()) / 2)
            .await?;
    }
    Ok(())
}

fn add_sums_of(model: &mut Model, houses: &[GroupIndex], sums: &[RuleIndex], known: &mut Known) {
    let mut innies = Equation {
        weights: vec![0; model.cell_count()],
        total: houses.len() as i64 * model.house_total(),
        sums: Vec::new(),
    };
    for &cell in houses.iter().flat_map(|&it| &model.groups[it]) {
        innies.weights[usize::from(cell)] += 1;
    }
    let mut partial = Vec::new();
    for &rule in sums {
        match innies.overlap(model, rule) {
            [0, _] => {}
            [_, 0] => innies.subtract(model, rule),
            _ => partial.push(rule),
        }
    }
    let (mut outies, mut fewest) = (innies.clone(), innies.clone());
    for &rule in &partial {
        if outies.overlap(model, rule)[0] > 0 {
            outies.subtract(model, rule);
        }
        let [inside, outside] = fewest.overlap(model, rule);
        if inside > outside {
            fewest.subtract(model, rule);
        }
    }
    for equation in [innies, outies, fewest] {
        let Some(sum) = equation.terms().filter(|_| !equation.sums.is_empty()) else {
            continue;
        };
        let class = match sum.0.iter().all(|it| it.1 == 1) {
            true => Class::HiddenCage,
            false => Class::Difference,
        };
        let derivation = Derivation {
            houses: houses.into(),
            regions: Vec::new(),
            sums: equation.sums,
            part: None,
        };
        if let Some(part) = known
            .add(model, class, sum, derivation)
            .filter(|_| class == Class::HiddenCage)
        {
            split_cage(model, part, &partial, known);
        }
    }
}

/// If the hidden cage `part` lies within one of the `cages`, adds the rest of that.
fn split_cage(
    model: &mut Model,
    part: RuleIndex,
    cages: &[RuleIndex],
    known: &mut Known,
) -> Option<RuleIndex> {
    let cells = &model.rule_cells[part];
    let has_all = |&&cage: &&RuleIndex| {
        model.rules[cage].class == Class::Cage
            && cells.iter().all(|it| model.rule_cells[cage].contains(it))
    };
    // One cell is simply filled.
    let cage = *cages.iter().find(has_all).filter(|_| cells.len() > 1)?;
    let rest = model.rule_cells[cage]
        .iter()
        .filter(|it| !cells.contains(it));
    let mut terms = Vec::from_iter(rest.map(|&it| (it, 1)));
    terms.sort_unstable();
    let total = model.sum(cage)?.1 - model.sum(part)?.1;
    let derivation = Derivation {
        houses: Vec::new(),
        regions: Vec::new(),
        sums: vec![cage],
        part: Some(part),
    };
    (!terms.is_empty()).then(|| known.add(model, Class::SplitCage, (terms, total), derivation))?
}

/// Sets of regions that `sums` join, the smallest first.
async fn region_unions(
    model: &Model,
    sums: &[RuleIndex],
    work: &mut Work,
) -> Result<Vec<Vec<GroupIndex>>, OutOfWork> {
    let regions = &model.houses[..model.region_count];
    let mut joined = CellSets::new(regions.len(), regions.len());
    for &rule in sums {
        let groups = model.rule_cells[rule]
            .iter()
            .flat_map(|&it| model.groups_with(it));
        let mut touched = Vec::from_iter(groups.filter_map(|it| regions.binary_search(&it).ok()));
        work.spend(8 * touched.len()).await?;
        touched.dedup();
        for pair in touched.windows(2) {
            joined.insert(pair[0], pair[1] as CellIndex);
            joined.insert(pair[1], pair[0] as CellIndex);
        }
    }
    let mut unions = Vec::from_iter((0..regions.len()).map(|it| vec![it]));
    let (mut seen, mut next) = (BTreeSet::new(), 0);
    while let Some(union) = unions
        .get(next)
        .filter(|it| it.len() < MAX_REGIONS)
        .cloned()
    {
        let neighbours = union
            .iter()
            .flat_map(|&it| cells_of(joined.words(it).iter().copied()));
        for region in neighbours.map(usize::from) {
            let Err(at) = union.binary_search(&region) else {
                continue;
            };
            let larger = [&union[..at], &[region], &union[at..]].concat();
            if seen.len() < MAX_UNIONS && seen.insert(larger.clone()) {
                unions.push(larger);
            }
        }
        next += 1;
        work.spend(64).await?;
    }
    let larger = unions.into_iter().skip(regions.len());
    Ok(larger
        .map(|it| it.iter().map(|&at| regions[at]).collect())
        .collect())
}

async fn add_leftovers(model: &mut Model, work: &mut Work) -> Result<(), OutOfWork> {
    let most = model.derivations.len() + MAX_RULES;
    for [lines, regions] in model.crossings.clone() {
        let [lines, regions] = [lines, regions].map(|it| model.families[it].houses.clone());
        let is_jigsaw = regions
            .first()
            .is_some_and(|&it| model.house_kind(it) == Some(HouseKind::Region));
        if !is_jigsaw || !lines.iter().chain(&regions).all(|&it| model.is_house(it)) {
            continue;
        }
        // A band at an edge has the same leftovers as the larger one at the other edge.
        let is_repeat = |band: &[GroupIndex]| {
            2 * band.len() > lines.len()
                && (band.first() == lines.first() || band.last() == lines.last())
        };
        for band in bands(&lines).filter(|it| !is_repeat(it)) {
            if model.derivations.len() < most {
                model.claim_for(0).await;
                add_leftovers_of(model, band, &regions);
                work.spend(model.cell_count() / 2).await?;
            }
        }
    }
    Ok(())
}

fn add_leftovers_of(model: &mut Model, band: &[GroupIndex], regions: &[GroupIndex]) {
    let mut excess = vec![0i8; model.cell_count()];
    for &cell in band.iter().flat_map(|&it| &model.groups[it]) {
        excess[usize::from(cell)] = 1;
    }
    let outside = |&region: &GroupIndex| {
        model.groups[region]
            .iter()
            .filter(|&&it| excess[usize::from(it)] == 0)
            .count()
    };
    let mut regions = regions.to_vec();
    regions.sort_by_cached_key(outside);
    regions.truncate(band.len());
    regions.sort_unstable();
    for &cell in regions.iter().flat_map(|&it| &model.groups[it]) {
        excess[usize::from(cell)] -= 1;
    }
    let side = |wanted| {
        (0..)
            .zip(&excess)
            .filter(move |it| *it.1 == wanted)
            .map(|it| it.0)
    };
    let cells = Vec::from_iter(side(1).chain(side(-1)));
    if (2..=2 * MAX_LEFTOVERS).contains(&cells.len()) {
        let derivation = Derivation {
            houses: band.into(),
            regions,
            sums: Vec::new(),
            part: None,
        };
        add_derived(
            model,
            Class::Leftovers,
            Body::SameDigits,
            &cells,
            derivation,
        );
    }
}
