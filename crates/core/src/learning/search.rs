//! The loop: propagate, decide, and on a conflict learn and go back.

use super::activity::Activity;
use super::analysis::{Analysis, Reasons};
use super::clauses::{ClauseCount, Clauses};
use super::theory::{Conflict, Theory};
use super::trail::{Literal, Reason, Trail};
use crate::lists::Lists;
use crate::memory::bytes_of;
use crate::pause::{LONG_STEP_TICKS, Pacer};

/// The level of the theory's assumptions.
const ASSUMED: u32 = 1;
/// The conflicts in the shortest run between restarts.
const RESTART_UNIT: u64 = 30;
/// The learnt clauses at which half are first dropped, and how many more may be kept each time.
const FIRST_MAX_LEARNT: usize = 2_000;
const MAX_LEARNT_STEP: usize = 100;
/// What the trail, the activities and the analysis take for each variable: 38 bytes at first, and
/// their lists of levels and literals.
const VARIABLE_BYTES: usize = 56;

pub(crate) struct LearningSearch {
    /// At most one literal of each is true. None has more than 32.
    exclusions: Lists<Literal>,
    /// For each literal, the exclusions that have it.
    exclusions_of: Lists<u32>,
    clauses: Clauses,
    trail: Trail,
    /// How many literals of the trail have been propagated.
    propagated: usize,
    activity: Activity,
    analysis: Analysis,
    causes: Vec<Literal>,
    is_unsolvable: bool,
    conflicts: u64,
    next_restart: u64,
    restarts: u64,
    max_learnt: usize,
    variables: usize,
    is_mid_step: bool,
}

impl LearningSearch {
    /// Exactly one literal is true in each of the first `exact` exclusions. Those are yet to be
    /// [made exact](LearningSearch::make_exact), and the `other` clauses to be stated.
    pub(crate) async fn new(
        variables: usize,
        exclusions: Lists<Literal>,
        exact: usize,
        other: ClauseCount,
    ) -> Self {
        let stated = ClauseCount {
            clauses: other.clauses + exact,
            literals: other.literals + exclusions.items_before(exact),
        };
        let mut pacer = Pacer::default();
        let exclusions_of = exclusions.inverse(2 * variables, &mut pacer).await;
        let clauses = Clauses::new(variables, stated, &mut pacer).await;
        let trail = Trail::new(variables);
        pacer.count(10 * variables).await;
        Self {
            exclusions_of,
            exclusions,
            clauses,
            trail,
            propagated: 0,
            activity: Activity::new(variables),
            analysis: Analysis::new(variables),
            causes: Vec::new(),
            is_unsolvable: false,
            conflicts: 0,
            next_restart: 0,
            restarts: 0,
            max_learnt: FIRST_MAX_LEARNT,
            variables,
            is_mid_step: false,
        }
    }

    /// The most that [`LearningSearch::bytes`] is once the clauses are stated.
    pub(crate) fn first_bytes(
        variables: usize,
        exclusions: ClauseCount,
        stated: ClauseCount,
    ) -> usize {
        let listed = exclusions.clauses + 2 * exclusions.literals + 2 * variables;
        listed * size_of::<u32>() + stated.bytes(variables) + VARIABLE_BYTES * variables
    }

    /// What it holds, and may add in a step.
    pub(crate) fn bytes(&self) -> usize {
        let lists = self.exclusions.bytes() + self.exclusions_of.bytes() + bytes_of(&self.causes);
        lists + self.clauses.bytes() + VARIABLE_BYTES * self.variables
    }

    /// Drops it, with pauses if it is large.
    pub(crate) async fn release(self) {
        self.clauses.release().await;
    }

    /// One of these literals is true. Every clause is stated before the first step.
    pub(crate) fn state(&mut self, clause: &[Literal]) {
        match *clause {
            [] => self.is_unsolvable = true,
            [only] if self.trail.value(only) == 0 => self.trail.assign(only, Reason::None),
            [only] => self.is_unsolvable |= self.trail.value(only) < 0,
            _ => self.clauses.state(clause),
        }
    }

    /// States that one literal of this exclusion is true.
    pub(crate) fn make_exact(&mut self, exclusion: usize) {
        let clause = self.exclusions[exclusion].to_vec();
        self.state(&clause);
    }

    pub(crate) fn is_true(&self, literal: Literal) -> bool {
        self.trail.value(literal) > 0
    }

    pub(crate) fn conflicts(&self) -> u64 {
        self.conflicts
    }

    /// The next step asks the theory what to assume.
    pub(crate) fn drop_assumptions(&mut self, theory: &mut impl Theory) {
        self.go_back(0, theory);
    }

    /// Whether the last step was cut short, as on a very large problem. The next call goes on with
    /// it, and only a pause may come between them. So where steps are cut changes nothing.
    pub(crate) fn is_mid_step(&self) -> bool {
        self.is_mid_step || self.clauses.is_dropping()
    }

    /// Works for a few microseconds. In the end it returns whether there is a solution, which is then
    /// what [`LearningSearch::is_true`].
    #[inline]
    pub(crate) fn step(&mut self, theory: &mut impl Theory, ticks: &mut usize) -> Option<bool> {
        if self.is_unsolvable {
            return Some(false);
        }
        if self.clauses.is_dropping() {
            *ticks += self.clauses.drop_half();
            return None;
        }
        self.is_mid_step = false;
        let progress = match self.propagate(theory, ticks) {
            Ok(()) if self.is_mid_step => return None,
            Ok(()) => theory.run_rule(&mut self.trail, &mut self.causes, ticks),
            Err(conflict) => Err(conflict),
        };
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
                    return Some(false);
                }
                self.go_back(level, theory);
                self.learn(theory, ticks);
            }
            Ok(false) if self.trail.level() < ASSUMED => {
                self.trail.open_level();
                if !theory.assume(&mut self.trail, ticks) {
                    return Some(false);
                }
            }
            Ok(false) if self.conflicts >= self.next_restart || self.clauses.is_full() => {
                self.restart(theory, ticks)
            }
            Ok(false) => return (!self.decide(ticks)).then_some(true),
        }
        None
    }

    /// Makes the most active variable true, which says far more than false. False if none is left.
    fn decide(&mut self, ticks: &mut usize) -> bool {
        let end = *ticks + LONG_STEP_TICKS;
        while let Some(variable) = self.activity.pop() {
            *ticks += 30;
            if self.trail.value(2 * variable) == 0 {
                self.trail.open_level();
                self.trail.assign(2 * variable, Reason::None);
                return true;
            }
            if *ticks >= end {
                self.is_mid_step = true;
                return true;
            }
        }
        false
    }

    /// Restarts come by the series of Luby, Sinclair and Zuckerman: 1, 1, 2, 1, 1, 2, 4, and so on.
    fn restart(&mut self, theory: &mut impl Theory, ticks: &mut usize) {
        self.go_back(ASSUMED, theory);
        self.restarts += 1;
        let mut term = self.restarts;
        while !(term + 1).is_power_of_two() {
            term -= (1 << term.ilog2()) - 1;
        }
        self.next_restart = self.conflicts + RESTART_UNIT * term.div_ceil(2);
        if self.clauses.learnt >= self.max_learnt || self.clauses.is_full() {
            self.go_back(0, theory);
            *ticks += self.clauses.drop_half();
            self.max_learnt += MAX_LEARNT_STEP;
        }
    }

    fn learn(&mut self, theory: &mut impl Theory, ticks: &mut usize) {
        let mut reasons = Reasons {
            theory,
            trail: &self.trail,
            clauses: &mut self.clauses,
        };
        *ticks += (self.analysis).run(&mut self.causes, &mut reasons, &mut self.activity);
        self.activity.fade();
        self.conflicts += 1;
        let second = self.analysis.clause.get(1);
        self.go_back(
            second.map_or(0, |&it| self.trail.assignment(it).level),
            theory,
        );
        let Analysis { clause, levels, .. } = &self.analysis;
        let reason = match clause.len() {
            1 => Reason::None,
            _ => Reason::Clause(self.clauses.learn(clause, *levels)),
        };
        self.trail.assign(clause[0], reason);
    }

    fn go_back(&mut self, level: u32, theory: &mut impl Theory) {
        if level >= self.trail.level() {
            return;
        }
        self.trail.go_back(level, |literal| {
            self.activity.insert(literal / 2);
            theory.forget(literal);
        });
        self.propagated = self.trail.literals.len();
        theory.settle();
    }

    fn propagate(&mut self, theory: &mut impl Theory, ticks: &mut usize) -> Result<(), Conflict> {
        let end = *ticks + LONG_STEP_TICKS;
        while let Some(&literal) = self.trail.literals.get(self.propagated) {
            if *ticks >= end {
                self.is_mid_step = true;
                break;
            }
            self.propagated += 1;
            *ticks += 12;
            theory.note(literal, ticks);
            self.exclude_rivals(literal, ticks)?;
            if let Err(clause) = self.clauses.propagate(literal ^ 1, &mut self.trail, ticks) {
                self.causes.extend_from_slice(self.clauses.literals(clause));
                return Err(Conflict);
            }
        }
        Ok(())
    }

    #[inline]
    fn exclude_rivals(&mut self, literal: Literal, ticks: &mut usize) -> Result<(), Conflict> {
        for &exclusion in &self.exclusions_of[literal as usize] {
            let rivals = &self.exclusions[exclusion as usize];
            *ticks += 2 * rivals.len();
            if let Err(rival) = self.trail.falsify_rivals(literal, rivals) {
                self.causes.extend([literal ^ 1, rival ^ 1]);
                return Err(Conflict);
            }
        }
        Ok(())
    }
}
