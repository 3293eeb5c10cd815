//! One pass of a plan's steps over all the lanes.
//!
//! As in the [agenda](crate::variant_engine::agenda), a step that the others imply and that does not
//! pay is run only now and then.

use super::cells::{Cells, Rows};
use super::houses::{band, house, same_digits};
use super::pairs::{apart, related};
use super::plan::Plan;
use super::sets::one_of;
use super::step::{Kind, Step};
use super::sums::{MAX_TERMS, Term};
use crate::engine::{LaneSet, Row, SHORTS, ShortWork, Shorts};
use crate::puzzle::bits;

/// What a step is credited with, in ticks, for each lane that it narrows and each that it ends.
const NARROWING_WORTH: u32 = 150;
const FAILURE_WORTH: u32 = 1_500;
/// In sweeps: how often the steps are judged, and how often those that do not pay are run.
const REVIEW_PERIOD: u32 = 128;
const OCCASIONAL_PERIOD: u32 = 32;

#[derive(Clone, Default)]
pub(super) struct Sweeper {
    /// For each step, what it has lately been worth, less what it has cost.
    gains: Vec<i32>,
    /// The indices of all the steps, and of those that are run in every sweep.
    all: Vec<u32>,
    usual: Vec<u32>,
    sweeps: u32,
    /// Of the last sweep: how often it narrowed a cell in each lane, and which lanes it ended.
    pub(super) changes: Row,
    pub(super) dead: LaneSet,
    /// For each of those, the step that did.
    pub(super) culprits: [u32; SHORTS],
}

/// A sweep of the `busy` lanes. It returns about the ticks that it took.
pub(super) struct Sweep<'a> {
    pub(super) sweeper: &'a mut Sweeper,
    pub(super) plan: &'a Plan,
    pub(super) rows: &'a mut Rows,
    pub(super) busy: LaneSet,
}

impl ShortWork for Sweep<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Shorts>(self, zero: V) -> usize {
        self.sweeper.sweep(self.plan, self.rows, self.busy, zero)
    }
}

impl Sweeper {
    pub(super) fn new(plan: &Plan) -> Self {
        let all = Vec::from_iter(0..plan.steps.len() as u32);
        Self {
            gains: vec![0; all.len()],
            usual: all.clone(),
            all,
            ..Self::default()
        }
    }

    #[inline(always)]
    fn sweep<V: Shorts>(&mut self, plan: &Plan, rows: &mut Rows, busy: LaneSet, zero: V) -> usize {
        self.sweeps = self.sweeps.wrapping_add(1);
        if self.sweeps.is_multiple_of(REVIEW_PERIOD) {
            self.review(plan);
        }
        let is_occasion = self.sweeps.is_multiple_of(OCCASIONAL_PERIOD);
        let (mut alive, mut all_changes, mut ticks) = (busy, zero, 0);
        let mut terms = [Term::new(zero); MAX_TERMS];
        for &index in if is_occasion { &self.all } else { &self.usual } {
            let (step, mut cells) = (&plan.steps[index as usize], Cells::new(rows, zero));
            apply(step, alive, &mut terms, &mut cells);
            let [changes, faults] = cells.finish();
            let ended = alive & !faults.zero_lanes();
            for lane in bits(ended).map(u32::trailing_zeros) {
                self.culprits[lane as usize % SHORTS] = index;
            }
            if step.is_implied {
                let narrowed = alive & !changes.zero_lanes();
                let worth =
                    NARROWING_WORTH * narrowed.count_ones() + FAILURE_WORTH * ended.count_ones();
                self.gains[index as usize] += worth as i32 - step.cost as i32;
            }
            (alive, all_changes) = (alive ^ ended, all_changes + changes);
            ticks += step.cost as usize;
        }
        (self.changes, self.dead) = (all_changes.to_row(), busy ^ alive);
        ticks
    }

    #[cold]
    fn review(&mut self, plan: &Plan) {
        let pays =
            |&&it: &&u32| !plan.steps[it as usize].is_implied || self.gains[it as usize] >= 0;
        self.usual.clear();
        self.usual.extend(self.all.iter().filter(pays));
        self.gains.iter_mut().for_each(|it| *it /= 2);
    }
}

#[inline(always)]
fn apply<V: Shorts>(step: &Step, alive: LaneSet, terms: &mut [Term<V>], cells: &mut Cells<V>) {
    let members = &*step.members;
    match &step.kind {
        Kind::House(digits) => house(members, *digits, cells),
        // The usual bands get code of their own, with no loops.
        Kind::Band {
            lines: 3,
            segment: 3,
        } => band(members, 3, 3, cells),
        Kind::Band {
            lines: 4,
            segment: 4,
        } => band(members, 4, 4, cells),
        Kind::Band { lines, segment } => band(members, *lines, *segment, cells),
        Kind::Apart => apart(members[0], &members[1..], cells),
        Kind::Related(partners) => related(members[0], &members[1..], partners, cells),
        Kind::Nearby(nearby) => nearby.apply(members[0], cells),
        Kind::SameDigits => same_digits(members, cells),
        Kind::OneOf(sets, pointing) => {
            let required = one_of(members, sets, alive, cells);
            pointing.apply(required, cells);
        }
        Kind::Pointing(digits, pointing) => pointing.apply(cells.zero.splat(*digits), cells),
        Kind::Sum(sum) => sum.apply(members, terms, cells),
    }
}
