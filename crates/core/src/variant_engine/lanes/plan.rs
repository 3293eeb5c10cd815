//! A model's rules as steps for the lanes, within candidates that are stable.

use std::sync::Arc;

use super::builder::Builder;
use super::cells::{MAX_CELLS, MAX_DIGITS};
use super::step::Step;
use crate::memory::{Claim, bytes_of};
use crate::pause::Pacer;
use crate::variant_engine::cell_sets;
use crate::variant_engine::meter::Meter;
use crate::variant_engine::model::Model;
use crate::variant_engine::rule::Rule;

/// With more rules, a sweep would be too long a step, and most of it in vain.
const MAX_RULES: usize = 2_048;
/// Filters run on one lane at a time. If together they take longer, the backtracker does better.
const MAX_FOREIGN_TICKS: u64 = 10_000;
/// About what a step takes, in a list that may double, and with its pointing.
const STEP_BYTES: usize = 2 * size_of::<Step>() + 256;

/// Whether the lanes can search it.
pub(in crate::variant_engine) fn fits(model: &Model) -> bool {
    let is_foreign = |&it: &usize| matches!(model.rules[it], Rule::Filter(_) | Rule::Weighted(..));
    let foreign = || {
        model
            .rules_without_clauses()
            .filter(is_foreign)
            .map(|it| u64::from(model.costs[it]))
    };
    model.size <= MAX_DIGITS
        && model.cell_count() <= MAX_CELLS
        && model.rules.len() <= MAX_RULES
        && foreign().sum::<u64>() <= MAX_FOREIGN_TICKS
}

pub(super) struct Plan {
    pub(super) model: Arc<Model>,
    /// No solution has any other candidate.
    pub(super) allowed: Vec<u16>,
    /// The cells that have several, each with those.
    pub(super) open: Vec<(u8, u16)>,
    pub(super) steps: Vec<Step>,
    /// The set of the rules that no step expresses, and their cells.
    pub(super) foreign: Vec<u64>,
    pub(super) foreign_cells: Vec<u8>,
    pub(super) has_clauses: bool,
    _claim: Claim,
}

impl Plan {
    /// `sets` are stable under every rule of the `model`, which is strengthened and [fits].
    pub(super) async fn new(model: &Arc<Model>, sets: &[u32], meter: &mut Meter) -> Self {
        let mut claim = meter.claim();
        let most = |it: &Rule| if matches!(it, Rule::Pair(_)) { 4 } else { 2 };
        let steps = model.rules.iter().map(most).sum::<usize>() + model.cell_count();
        claim
            .announce(steps * STEP_BYTES + 64 * model.size * model.cell_count())
            .await;
        let allowed = Vec::from_iter(sets.iter().map(|&it| it as u16));
        let mut builder = Builder::new(model, &allowed);
        let (mut foreign, mut pacer) = (vec![0; model.readers.words], Pacer::default());
        for index in 0..model.rules.len() {
            if !builder.add_rule(index) && !model.is_implied(index) {
                cell_sets::insert(&mut foreign, index);
            }
            pacer.count(1_000).await;
        }
        let mut steps = builder.finish(&mut pacer).await;
        steps.sort_by_key(|it| it.is_implied);
        let is_foreign = |&cell: &usize| {
            let mut readers = model.readers.of(cell).iter().zip(&foreign);
            readers.any(|(readers, foreign)| readers & foreign != 0)
        };
        let open = (0..=u8::MAX)
            .zip(allowed.iter().copied())
            .filter(|it| it.1.count_ones() > 1);
        meter.spend(300 * steps.len());
        claim
            .set(bytes_of(&steps) + steps.iter().map(Step::bytes).sum::<usize>() + 16 * sets.len());
        Self {
            model: Arc::clone(model),
            foreign_cells: Vec::from_iter((0..sets.len()).filter(is_foreign).map(|it| it as u8)),
            foreign,
            has_clauses: model.has_clauses(),
            open: open.collect(),
            allowed,
            steps,
            _claim: claim,
        }
    }
}
