//! From a puzzle's rules to their model.

use std::sync::Arc;

use super::cell_sets::SetTable;
use super::derive;
use super::meter::{Meter, OutOfWork};
use super::model::Model;
use super::rule::{Partners, Rule};
use crate::lists::Lists;
use crate::memory::bytes_of;
use crate::puzzle::{CellIndex, Constraint, Filter, MAX_SIZE, Relation, Requirements, Rules, bits};

/// Above any sum that a board can have, and far from overflowing.
const MAX_TOTAL: u32 = 1 << 20;
const MAX_WEIGHTED_TOTAL: u32 = 1 << 30;
/// The ticks to take in one cell of a requirement.
const CELL_TICKS: usize = 8;
/// About what compiling takes for each constraint, for one with digits besides, and for each cell.
const CONSTRAINT_BYTES: usize = 192;
const FILTER_BYTES: usize = 224;
const CELL_BYTES: usize = 96;
/// Likewise for each constraint that is within another, and each of its cells.
const INNER_BYTES: usize = 256;

pub(super) async fn compile(rules: &Rules, meter: &mut Meter) -> Result<Model, OutOfWork> {
    let (cells, mut claim) = (rules.cell_count(), meter.claim());
    let named = |it: &Constraint| match it.kind.is_global() {
        true => 2 * cells,
        false => it.counts()[1],
    };
    let each = |(_, it): (_, &Constraint)| {
        let digits = usize::from(!it.digits.is_empty()) * FILTER_BYTES + it.digits.len();
        let [constraints, cells, _, numbers] = it.counts();
        let inner = INNER_BYTES * (constraints - 1 + cells) * usize::from(constraints > 1);
        CONSTRAINT_BYTES + CELL_BYTES * named(it) + digits + inner + 8 * numbers
    };
    let peers = SetTable::bytes(cells, cells);
    let houses = rules.grids().len() * rules.size() * (3 * CONSTRAINT_BYTES + 32 * rules.size());
    let usual = peers + houses + rules.in_force().map(each).sum::<usize>();
    claim.announce(usual).await;
    let mut builder = Builder {
        model: Model::empty(rules, meter.claim()),
        others: Vec::new(),
        other_cells: Lists::with_capacity(rules.constraints().len(), rules.cell_count()),
        relations: Vec::new(),
        cells_seen: 0,
        filter_bytes: 0,
    };
    builder.model.add_houses(|model, cells| {
        model.add_group(cells);
        if cells.len() == model.size {
            model.add_rule(Rule::House, cells);
        } else if cells.len() > 2 {
            builder.others.push(Pending::Rule(Rule::Group));
            builder.other_cells.push(cells);
        }
    });
    let mut scratch = Vec::new();
    for (_, constraint) in rules.in_force() {
        rules.require(constraint, &mut scratch, &mut builder);
        meter.spend(CELL_TICKS * std::mem::take(&mut builder.cells_seen));
        if meter.is_due() {
            claim.set(usual.max(peers + 2 * (builder.bytes() + builder.model.list_bytes())));
        }
        meter.yield_now().await?;
    }
    let pending = builder.bytes();
    let mut model = builder.model;
    model.boxed_bytes += builder.relations.len() * size_of::<Partners>();
    for (other, cells) in builder.others.into_iter().zip(builder.other_cells.iter()) {
        match other {
            Pending::Rule(rule) => model.add_rule(rule, cells),
            Pending::Weighted(weights, total) => model.add_weighted_sum(cells, &weights, total),
            Pending::Sum { plus, total } => model.add_sum(&cells[..plus], &cells[plus..], total),
        }
        meter.spend(cells.len() * (CELL_TICKS + cells.len()));
        if meter.is_due() {
            claim.set(usual.max(peers + pending + 2 * (model.list_bytes() + model.boxed_bytes)));
        }
        meter.yield_now().await?;
    }
    model.first_derived = model.rules.len();
    drop(builder.other_cells);
    derive::sums_within_houses(&mut model, meter);
    model
        .claim
        .set(model.list_bytes() + model.boxed_bytes + peers);
    drop(claim);
    model.index_readers().await;
    meter.spend(CELL_TICKS * model.cell_count());
    model.compile_ticks = meter.ticks;
    Ok(model)
}

/// A rule that waits until all the houses and groups are known.
enum Pending {
    Rule(Rule),
    /// The first `plus` cells are added, and the rest subtracted.
    Sum {
        plus: usize,
        total: i32,
    },
    /// With the weights and the total.
    Weighted(Box<[i32]>, i32),
}

struct Builder {
    model: Model,
    others: Vec<Pending>,
    other_cells: Lists<CellIndex>,
    /// Each relation so far, in order.
    relations: Vec<(Relation, Arc<Partners>)>,
    cells_seen: usize,
    /// What the filters among `others` own.
    filter_bytes: usize,
}

impl Builder {
    /// Apart from the model.
    fn bytes(&self) -> usize {
        bytes_of(&self.others) + self.other_cells.bytes() + self.filter_bytes
    }

    fn add(&mut self, pending: Pending, cells: &[CellIndex]) {
        self.model.is_symmetric &= matches!(pending, Pending::Rule(Rule::Group));
        self.others.push(pending);
        self.other_cells.push(cells);
        self.cells_seen += cells.len();
    }

    fn partners(&mut self, relation: Relation) -> Arc<Partners> {
        let place = self.relations.binary_search_by_key(&relation, |it| it.0);
        let place = place.unwrap_or_else(|place| {
            let seconds = relation.partners(self.model.source.digit_range());
            self.relations
                .insert(place, (relation, both_ways(&seconds)));
            self.cells_seen += self.model.size.pow(2) / CELL_TICKS;
            place
        });
        Arc::clone(&self.relations[place].1)
    }

    /// In ranks, the total of digits whose weights sum to `weight`.
    fn rank_sum(&self, total: u32, weight: i32) -> i32 {
        self.model
            .source
            .digit_range()
            .rank_sum(total.into(), weight) as i32
    }
}

fn both_ways(seconds: &[u32; MAX_SIZE]) -> Arc<Partners> {
    let mut partners = Partners::default();
    for (first, &seconds) in seconds.iter().enumerate() {
        partners[0][first] = seconds;
        bits(seconds).for_each(|it| partners[1][it.trailing_zeros() as usize] |= 1 << first);
    }
    Arc::new(partners)
}

impl Requirements for Builder {
    fn within(&mut self, cell: CellIndex, digits: u32) {
        self.model.allowed[usize::from(cell)] &= digits;
        self.model.is_symmetric = false;
    }

    fn distinct(&mut self, cells: &[CellIndex]) {
        self.cells_seen += cells.len();
        if cells.len() > self.model.size {
            return self.within(cells[0], 0);
        }
        self.model.add_group(cells);
        if cells.len() == self.model.size {
            self.model.add_rule(Rule::House, cells);
        } else if cells.len() > 2 {
            self.add(Pending::Rule(Rule::Group), cells);
        }
    }

    fn implied_distinct(&mut self, cells: &[CellIndex]) {
        self.distinct(cells);
    }

    fn related(&mut self, cells: [CellIndex; 2], relation: Relation) {
        let rule = Rule::Pair(self.partners(relation));
        self.add(Pending::Rule(rule), &cells);
    }

    fn tabled(&mut self, pairs: &[[CellIndex; 2]], seconds: &[u32; MAX_SIZE]) {
        let size = self.model.size;
        let partners = both_ways(seconds);
        self.model.boxed_bytes += size_of::<Partners>();
        self.cells_seen += size * size / CELL_TICKS;
        for cells in pairs {
            self.add(Pending::Rule(Rule::Pair(Arc::clone(&partners))), cells);
        }
    }

    fn sum(&mut self, cells: &[CellIndex], total: u32) {
        // A cage's sum says all that its group would.
        let last = self.others.len().wrapping_sub(1);
        if matches!(self.others.last(), Some(Pending::Rule(Rule::Group)))
            && self.other_cells[last] == *cells
        {
            self.others.pop();
            self.other_cells.pop();
        }
        let (plus, total) = (
            cells.len(),
            self.rank_sum(total.min(MAX_TOTAL), cells.len() as i32),
        );
        self.model.sums.push(cells);
        self.model.totals.push(total);
        self.add(Pending::Sum { plus, total }, cells);
    }

    fn equal_sums(&mut self, first: &[CellIndex], second: &[CellIndex]) {
        let plus = first.len();
        let total = self.rank_sum(0, plus as i32 - second.len() as i32);
        self.add(Pending::Sum { plus, total }, &[first, second].concat());
    }

    fn weighted_sum(
        &mut self,
        cells: &[CellIndex],
        weights: &[i32],
        total: u32,
        _: &dyn Fn(&[u8], i64) -> String,
    ) {
        self.add(
            Pending::Weighted(
                weights.into(),
                self.rank_sum(total.min(MAX_WEIGHTED_TOTAL), weights.iter().sum()),
            ),
            cells,
        );
    }

    fn implied_filter(&mut self, cells: &[CellIndex], filter: Box<dyn Filter>) {
        self.filtered(cells, filter);
    }

    fn filtered(&mut self, cells: &[CellIndex], filter: Box<dyn Filter>) {
        self.filter_bytes += filter.bytes();
        self.cells_seen += filter.cost(cells.len()) / CELL_TICKS;
        self.add(Pending::Rule(Rule::Filter(filter)), cells);
    }
}
