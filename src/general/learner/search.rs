//! The learner's loop: propagate, decide, and on a conflict learn and go back.

use super::activity::Activity;
use super::analysis::{Analysis, Reasons, describe};
use super::clauses::Clauses;
use super::encoding::{Encoding, Literal};
use super::trail::{Reason, Trail};
use crate::general::cell_sets::{self, members};
use crate::general::grid::Grid;
use crate::general::lists::Lists;
use crate::general::meter::{Meter, OutOfWork};
use crate::general::model::Model;
use crate::general::propagation::{Propagated, Propagation};
use crate::general::rule::Rule;
use crate::puzzle::{CellIndex, bits};

/// The level at which the subtree is assumed.
const ASSUMED: u32 = 1;
/// The conflicts in the shortest run between restarts.
const RESTART_UNIT: u64 = 30;
/// The learnt clauses at which half are first dropped, and how many more may be kept each time.
const FIRST_MAX_LEARNT: usize = 2_000;
const MAX_LEARNT_STEP: usize = 100;

pub(in crate::general) enum Verdict {
    /// Each cell's only candidate.
    Solution(Vec<u32>),
    NoSolution,
    Unknown,
}

/// The literals in `causes` are all false, though one must be true.
struct Conflict;

pub(in crate::general) struct Learner {
    encoding: Encoding,
    /// For each literal, the exclusions that have it.
    exclusions_of: Lists<u32>,
    clauses: Clauses,
    trail: Trail,
    /// How many literals of the trail have been propagated.
    propagated: usize,
    activity: Activity,
    analysis: Analysis,
    causes: Vec<Literal>,
    /// The candidates as the model's rules see them, and the rules that have yet to see them.
    grid: Grid,
    stale: Vec<u64>,
    /// The rules that the encoding does not express. Empty if there are none.
    foreign: Vec<u64>,
    /// The subtree that level 1 stands for.
    assumed: Vec<u32>,
    is_unsolvable: bool,
    conflicts: u64,
    next_restart: u64,
    restarts: u64,
    max_learnt: usize,
}

impl Learner {
    /// For subtrees of the candidates `whole`.
    pub(in crate::general) async fn new(
        model: &Model,
        whole: &[u32],
        meter: &mut Meter,
    ) -> Result<Self, OutOfWork> {
        let mut state = Propagation::new(model);
        state.load(model, whole);
        let is_unsolvable = loop {
            match state.run(model, meter) {
                Propagated::Paused => meter.rest().await?,
                end => break !matches!(end, Propagated::Stable),
            }
        };
        let encoding = Encoding::new(model, state.grid.sets(), meter).await?;
        let variables = encoding.variables;
        let mut foreign = Vec::new();
        for rule in model.rules_without_clauses() {
            foreign.resize(model.readers.words, 0);
            cell_sets::insert(&mut foreign, rule);
        }
        let mut learner = Self {
            exclusions_of: encoding.exclusions.inverse(2 * variables),
            clauses: Clauses::new(variables),
            trail: Trail::new(variables),
            propagated: 0,
            activity: Activity::new(variables),
            analysis: Analysis::new(variables),
            causes: Vec::new(),
            grid: state.grid,
            stale: vec![0; foreign.len()],
            foreign,
            assumed: Vec::new(),
            is_unsolvable,
            conflicts: 0,
            next_restart: 0,
            restarts: 0,
            max_learnt: FIRST_MAX_LEARNT,
            encoding,
        };
        let mut clause = Vec::new();
        for index in 0..learner.encoding.exact {
            learner.encoding.exclusions[index].clone_into(&mut clause);
            learner.state(&clause);
            meter.spend(100);
            meter.rest().await?;
        }
        // Each digit in either cell of a pair needs one of its partners in the other.
        for (rule, cells) in model.rules.iter().zip(model.cells_of.iter()) {
            let Rule::Pair(partners) = rule else { continue };
            for (from, partners) in partners.iter().enumerate() {
                for (digit, literal) in learner.encoding.literals_of(cells[from]) {
                    let partners = bits(partners[digit.trailing_zeros() as usize]);
                    clause.clear();
                    clause.push(literal ^ 1);
                    clause.extend(
                        partners.filter_map(|it| learner.encoding.literal(cells[1 - from], it)),
                    );
                    learner.state(&clause);
                }
            }
            meter.spend(200 * model.size);
            meter.rest().await?;
        }
        Ok(learner)
    }

    /// Nothing has been propagated yet.
    fn state(&mut self, clause: &[Literal]) {
        match *clause {
            [] => self.is_unsolvable = true,
            [only] if self.trail.value(only) == 0 => self.trail.assign(only, Reason::None),
            [only] => self.is_unsolvable |= self.trail.value(only) < 0,
            _ => self.clauses.state(clause),
        }
    }

    /// Whether the candidates `subtree` have a solution. It stops when the meter reads `until`, and
    /// goes on from there if it is asked the same again.
    pub(in crate::general) async fn solve(
        &mut self,
        model: &Model,
        subtree: &[u32],
        meter: &mut Meter,
        until: u64,
    ) -> Result<Verdict, OutOfWork> {
        if self.assumed != subtree {
            subtree.clone_into(&mut self.assumed);
            self.go_back(0);
        }
        while meter.ticks < until {
            if let Some(verdict) = self.search(model, meter) {
                self.assumed.clear();
                return Ok(verdict);
            }
            meter.rest().await?;
        }
        Ok(Verdict::Unknown)
    }

    /// Stops with no verdict when the meter is due.
    fn search(&mut self, model: &Model, meter: &mut Meter) -> Option<Verdict> {
        while !meter.is_due() {
            if self.is_unsolvable {
                return Some(Verdict::NoSolution);
            }
            let progress = self
                .propagate(model, meter)
                .and_then(|()| self.run_rule(model, meter));
            match progress {
                Ok(true) => {}
                Err(Conflict) => {
                    let levels = self
                        .causes
                        .iter()
                        .map(|&it| self.trail.assignment(it).level);
                    let level = levels.max().unwrap_or(0);
                    if level <= ASSUMED {
                        self.is_unsolvable = level == 0;
                        self.causes.clear();
                        return Some(Verdict::NoSolution);
                    }
                    self.go_back(level);
                    self.learn(model, meter);
                }
                Ok(false) if self.trail.level() < ASSUMED => {
                    meter.spend(4 * self.encoding.candidates.len());
                    if !self.assume() {
                        return Some(Verdict::NoSolution);
                    }
                }
                Ok(false) if self.conflicts >= self.next_restart || self.clauses.is_full() => {
                    self.restart(meter)
                }
                Ok(false) => {
                    if !self.decide(meter) {
                        return Some(Verdict::Solution(self.solution(model)));
                    }
                }
            }
        }
        None
    }

    /// False if the subtree is already known to have no solution.
    fn assume(&mut self) -> bool {
        self.trail.open_level();
        for (literal, &(cell, digit)) in (0..).step_by(2).zip(&self.encoding.candidates) {
            let allowed = self.assumed[usize::from(cell)];
            let literal = match allowed {
                _ if allowed == digit => literal,
                _ if allowed & digit == 0 => literal ^ 1,
                _ => continue,
            };
            match self.trail.value(literal) {
                0 => self.trail.assign(literal, Reason::None),
                1 => {}
                _ => return false,
            }
        }
        true
    }

    /// Makes the most active variable true, which says far more than false. False if none is left.
    fn decide(&mut self, meter: &mut Meter) -> bool {
        while let Some(variable) = self.activity.pop() {
            meter.spend(30);
            if self.trail.value(2 * variable) == 0 {
                self.trail.open_level();
                self.trail.assign(2 * variable, Reason::None);
                return true;
            }
        }
        false
    }

    fn solution(&self, model: &Model) -> Vec<u32> {
        let held = |cell| {
            self.encoding
                .literals_of(cell)
                .find(|it| self.trail.value(it.1) > 0)
        };
        (0..model.cell_count() as CellIndex)
            .map(|cell| held(cell).map_or(0, |it| it.0))
            .collect()
    }

    /// Restarts come by the series of Luby, Sinclair and Zuckerman: 1, 1, 2, 1, 1, 2, 4, and so on.
    fn restart(&mut self, meter: &mut Meter) {
        self.go_back(ASSUMED);
        self.restarts += 1;
        let mut term = self.restarts;
        while !(term + 1).is_power_of_two() {
            term -= (1 << term.ilog2()) - 1;
        }
        self.next_restart = self.conflicts + RESTART_UNIT * term.div_ceil(2);
        if self.clauses.learnt >= self.max_learnt || self.clauses.is_full() {
            self.go_back(0);
            meter.spend(self.clauses.drop_half());
            self.max_learnt += MAX_LEARNT_STEP;
        }
    }

    fn learn(&mut self, model: &Model, meter: &mut Meter) {
        let mut reasons = Reasons {
            model,
            encoding: &self.encoding,
            trail: &self.trail,
            clauses: &mut self.clauses,
        };
        meter.spend(
            self.analysis
                .run(&mut self.causes, &mut reasons, &mut self.activity),
        );
        self.activity.fade();
        self.conflicts += 1;
        meter.learnt += 1;
        let second = self.analysis.clause.get(1);
        self.go_back(second.map_or(0, |&it| self.trail.assignment(it).level));
        let Analysis { clause, levels, .. } = &self.analysis;
        let reason = match clause.len() {
            1 => Reason::None,
            _ => Reason::Clause(self.clauses.learn(clause, *levels)),
        };
        self.trail.assign(clause[0], reason);
    }

    fn go_back(&mut self, level: u32) {
        if level >= self.trail.level() {
            return;
        }
        self.trail.go_back(level, |literal| {
            self.activity.insert(literal / 2);
            if !self.foreign.is_empty()
                && let Some(&(cell, digit)) = self.encoding.candidates.get(literal as usize / 2)
            {
                self.grid.put(cell, self.grid.get(cell) | digit);
            }
        });
        self.propagated = self.trail.literals.len();
        self.stale.fill(0);
    }

    fn propagate(&mut self, model: &Model, meter: &mut Meter) -> Result<(), Conflict> {
        let mut ticks = 0;
        let mut result = Ok(());
        while result.is_ok()
            && let Some(&literal) = self.trail.literals.get(self.propagated)
        {
            self.propagated += 1;
            ticks += 12;
            result = self.exclude_rivals(literal, &mut ticks).and_then(|()| {
                let clause = self
                    .clauses
                    .propagate(literal ^ 1, &mut self.trail, &mut ticks);
                clause.map_err(|it| {
                    self.causes.extend_from_slice(self.clauses.literals(it));
                    Conflict
                })
            });
            if !self.foreign.is_empty()
                && literal % 2 == 1
                && let Some(&(cell, digit)) = self.encoding.candidates.get(literal as usize / 2)
            {
                self.grid.put(cell, self.grid.get(cell) & !digit);
                let readers = model.readers.of(cell.into()).iter().zip(&self.foreign);
                self.stale
                    .iter_mut()
                    .zip(readers)
                    .for_each(|(stale, (a, b))| *stale |= a & b);
                ticks += self.stale.len();
            }
        }
        meter.spend(ticks);
        result
    }

    #[inline]
    fn exclude_rivals(&mut self, literal: Literal, ticks: &mut usize) -> Result<(), Conflict> {
        for &exclusion in &self.exclusions_of[literal as usize] {
            let rivals = &self.encoding.exclusions[exclusion as usize];
            *ticks += 2 * rivals.len();
            if let Err(rival) = self.trail.falsify_rivals(literal, rivals) {
                self.causes.extend([literal ^ 1, rival ^ 1]);
                return Err(Conflict);
            }
        }
        Ok(())
    }

    /// Runs one of the model's rules, and returns whether there was any to run.
    fn run_rule(&mut self, model: &Model, meter: &mut Meter) -> Result<bool, Conflict> {
        let Some(rule) = members(&self.stale).next() else {
            return Ok(false);
        };
        self.stale[rule / 64] &= !(1 << (rule % 64));
        meter.spend(model.costs[rule] as usize + 20);
        let holds = model.narrow(rule, &mut self.grid);
        let (position, mut emptied) = (self.trail.literals.len() as u32, None);
        // The grid is put back as it was. It follows the trail when that is propagated.
        while let Some(cell) = self.grid.take_change() {
            let (cell, left) = (cell as CellIndex, self.grid.get(cell));
            let mut before = left;
            for (digit, literal) in self.encoding.literals_of(cell) {
                if left & digit == 0 && self.trail.value(literal) >= 0 {
                    before |= digit;
                    if left == 0 {
                        emptied = Some(cell);
                    } else if holds {
                        self.trail.assign(literal ^ 1, Reason::Rule(rule as u32));
                    }
                }
            }
            self.grid.put(cell, before);
        }
        if holds && emptied.is_none() {
            return Ok(true);
        }
        for cells in [&model.cells_of[rule], emptied.as_slice()] {
            describe(
                &self.encoding,
                &self.trail,
                cells,
                position,
                &mut self.causes,
            );
        }
        Err(Conflict)
    }
}
