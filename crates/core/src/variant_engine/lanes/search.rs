//! A depth-first search whose lanes share one stack, so that an idle lane takes the newest branch.

use std::sync::Arc;

use super::cells::{MAX_CELLS, MAX_DIGITS, Rows};
use super::choose::{Choose, Costs};
use super::frames::Frames;
use super::plan::Plan;
use super::step::Kind;
use super::sweep::{Sweep, Sweeper};
use crate::engine::{Backend, LaneSet, Row, SHORTS};
use crate::puzzle::bits;
use crate::variant_engine::branching::Branching;
use crate::variant_engine::meter::Meter;
use crate::variant_engine::propagation::{Propagated, Propagation};

const ALL_LANES: LaneSet = (1 << SHORTS) - 1;
/// A lane that a sweep narrows no more often is as good as stalled.
const FEW_CHANGES: u16 = 2;
/// The costs are worked out afresh for every so many choices.
const COSTS_PERIOD: u32 = 4;
/// The frames for which room is made at a time.
const GROWTH: usize = 4 * SHORTS;

pub(super) struct LaneSearch {
    plan: Arc<Plan>,
    backend: Backend,
    lanes: Box<Lanes>,
    sweeper: Sweeper,
    pub(super) branching: Branching,
    pub(super) stack: Frames,
    busy: LaneSet,
    /// The lanes that the sweeps have finished with: before the foreign rules have run, and after.
    stalled: LaneSet,
    stable: LaneSet,
    /// For each lane: the cell and digits of its branch, and how often it has been narrowed since.
    branches: [Option<(u8, u16)>; SHORTS],
    changes: [u32; SHORTS],
    /// As in a frame: of each lane, and of those that have ended since this was last taken.
    weights: [f32; SHORTS],
    pub(super) progress: f32,
    /// Runs the foreign rules, if there are any, and the lane that it has paused in.
    single: Option<Propagation>,
    single_lane: Option<usize>,
    /// The solutions that are yet to be taken: their number, and the grids if it keeps them.
    pub(super) count: u64,
    pub(super) solutions: Frames,
    pub(super) keeps_solutions: bool,
    choices: u32,
}

struct Lanes {
    rows: Rows,
    /// The cells of the foreign rules, as those last saw them.
    seen: Rows,
    costs: Costs,
}

fn each(lanes: LaneSet) -> impl Iterator<Item = usize> {
    bits(lanes).map(|it| it.trailing_zeros() as usize % SHORTS)
}

impl LaneSearch {
    pub(super) fn new(plan: &Arc<Plan>, backend: Backend, branching: Branching) -> Self {
        let cells = plan.allowed.len();
        Self {
            plan: Arc::clone(plan),
            backend,
            lanes: Box::new(Lanes {
                rows: [Row::default(); _],
                seen: [Row::default(); _],
                costs: [[0; MAX_DIGITS]; MAX_CELLS],
            }),
            sweeper: Sweeper::new(plan),
            branching,
            stack: Frames::new(cells),
            busy: 0,
            stalled: 0,
            stable: 0,
            branches: [None; _],
            changes: [0; _],
            weights: [0.0; _],
            progress: 0.0,
            single: (!plan.foreign_cells.is_empty())
                .then(|| Propagation::only(&plan.model, &plan.foreign)),
            single_lane: None,
            count: 0,
            solutions: Frames::new(cells),
            keeps_solutions: true,
            choices: 0,
        }
    }

    /// The most that a new one holds once it has made room.
    pub(super) fn first_bytes(plan: &Plan) -> usize {
        let (model, frames) = (
            &*plan.model,
            3 * GROWTH * Frames::bytes_each(plan.allowed.len()),
        );
        size_of::<(Self, Lanes)>()
            + 12 * plan.steps.len()
            + Propagation::bytes(model)
            + Branching::bytes(model)
            + frames
    }

    /// The most that it holds once it has made room again.
    pub(super) fn bytes(&self) -> usize {
        Self::first_bytes(&self.plan) + self.stack.bytes()
    }

    /// [`LaneSearch::run`] keeps nothing that it allocates, so that no helper has to claim memory.
    pub(super) fn make_room(&mut self) {
        if !self.stack.has_room(GROWTH / 2) {
            self.stack.reserve(GROWTH);
        }
        self.solutions
            .reserve(GROWTH * usize::from(self.keeps_solutions));
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.busy == 0 && self.stack.is_empty()
    }

    /// Forgets every branch and solution, but not what it has learnt.
    pub(super) fn clear(&mut self) {
        (self.busy, self.stalled, self.stable, self.single_lane) = (0, 0, 0, None);
        (self.count, self.progress) = (0, 0.0);
        self.stack.clear();
        self.solutions.clear();
    }

    /// Works until the meter is due, it has kept a solution, or it runs out of room or of branches.
    pub(super) fn run(&mut self, meter: &mut Meter) {
        let plan = Arc::clone(&self.plan);
        while !meter.is_due() && self.stack.has_room(SHORTS) && self.solutions.is_empty() {
            if let Some(lane) = self.single_lane.or_else(|| each(self.stalled).next()) {
                self.run_foreign(&plan, lane, meter);
                continue;
            }
            for lane in each(ALL_LANES & !self.busy) {
                self.load(&plan, lane, meter);
            }
            if self.busy == 0 {
                return;
            }
            // Choosing takes as long for one lane as for all, so it waits until half need it.
            if self.stable.count_ones() >= self.busy.count_ones().div_ceil(2) {
                self.choose(&plan, meter);
            } else {
                self.sweep(&plan, meter);
            }
        }
    }

    /// Gives an idle lane the newest branch, if there is one.
    fn load(&mut self, plan: &Plan, lane: usize, meter: &mut Meter) {
        let Lanes { rows, seen, .. } = &mut *self.lanes;
        self.stack.pop_with(|frame| {
            for (row, &set) in rows.iter_mut().zip(frame.sets) {
                row.0[lane] = set;
            }
            for cell in plan.foreign_cells.iter().map(|&it| usize::from(it)) {
                seen[cell].0[lane] = if frame.lost == 0 { 0 } else { frame.sets[cell] };
            }
            let set = &mut rows[usize::from(frame.cell)].0[lane];
            *set &= !frame.lost;
            self.branches[lane] = (frame.lost != 0).then_some((frame.cell, *set));
            (self.changes[lane], self.weights[lane]) = (0, frame.weight);
            self.busy |= 1 << lane;
            meter.spend(20 + frame.sets.len() / 2);
        });
    }

    fn sweep(&mut self, plan: &Plan, meter: &mut Meter) {
        let sweep = Sweep {
            sweeper: &mut self.sweeper,
            plan,
            rows: &mut self.lanes.rows,
            busy: self.busy,
        };
        meter.spend(100 + self.backend.run_shorts(sweep));
        meter.sweeps += u64::from(self.busy.count_ones());
        for lane in each(self.sweeper.dead) {
            let step = &plan.steps[self.sweeper.culprits[lane] as usize];
            // Of a house, the cell that it emptied says more than all its cells do.
            let is_empty = |&&cell: &&u8| self.lanes.rows[usize::from(cell)].0[lane] == 0;
            let empty =
                step.members.iter().find(is_empty).filter(|_| {
                    matches!(step.kind, Kind::Band { .. } | Kind::House(_) | Kind::Apart)
                });
            let cells = empty.map_or(&*step.members, std::slice::from_ref);
            self.fail(lane, cells.iter().map(|&it| it.into()));
            meter.spend(50);
        }
        let mut unchanged = 0;
        // The foreign rules need the digit of each filled cell gone from its peers, if a lane has any solution.
        let few = if self.single.is_some() {
            0
        } else {
            FEW_CHANGES
        };
        for (lane, &changes) in self.sweeper.changes.0.iter().enumerate() {
            self.changes[lane] += u32::from(changes);
            unchanged |= LaneSet::from(changes <= few) << lane;
        }
        unchanged &= self.busy;
        self.stable &= unchanged;
        match self.single {
            Some(_) => self.stalled = unchanged & !self.stable,
            None => self.stable = unchanged,
        }
    }

    /// Runs the foreign rules that have yet to see a stalled lane as it is.
    fn run_foreign(&mut self, plan: &Plan, lane: usize, meter: &mut Meter) {
        let (Some(single), Lanes { rows, seen, .. }) = (&mut self.single, &mut *self.lanes) else {
            return;
        };
        let (model, rows) = (&*plan.model, &mut rows[..plan.allowed.len()]);
        let foreign = plan.foreign_cells.iter().map(|&it| usize::from(it));
        self.stalled &= !(1 << lane);
        if self.single_lane.take().is_none() {
            let changed = foreign
                .clone()
                .filter(|&it| rows[it].0[lane] != seen[it].0[lane]);
            single.resume(model, rows.iter().map(|it| it.0[lane].into()), changed);
            meter.spend(3 * rows.len());
        }
        match single.run(model, meter) {
            Propagated::Paused => self.single_lane = Some(lane),
            Propagated::EmptyCell(cell) => self.fail(lane, [cell].into_iter()),
            Propagated::BrokenRule(rule) => {
                self.fail(lane, model.cells_of[rule].iter().map(|&it| it.into()))
            }
            Propagated::Stable => {
                if single.changes == 0 {
                    self.stable |= 1 << lane;
                } else {
                    self.changes[lane] += single.changes;
                    for (row, &set) in rows.iter_mut().zip(single.grid.sets()) {
                        row.0[lane] = set as u16;
                    }
                }
                foreign.for_each(|it| seen[it].0[lane] = rows[it].0[lane]);
            }
        }
    }

    /// The conflict showed in `cells`.
    fn fail(&mut self, lane: usize, cells: impl ExactSizeIterator<Item = usize>) {
        let branch = self.branches[lane].take();
        (self.branching).fail(
            cells,
            branch.map(|(cell, digits)| (cell.into(), digits.into())),
        );
        self.end(lane);
    }

    fn end(&mut self, lane: usize) {
        self.busy &= !(1 << lane);
        self.progress += self.weights[lane];
    }

    /// Makes a guess in each stable lane, or takes its solution.
    fn choose(&mut self, plan: &Plan, meter: &mut Meter) {
        let cells = plan.allowed.len();
        for lane in each(self.stable) {
            if let Some((cell, digits)) = self.branches[lane].take() {
                (self.branching).observe(cell.into(), digits.into(), Some(self.changes[lane]));
            }
        }
        let Lanes { rows, costs, .. } = &mut *self.lanes;
        if self.choices.is_multiple_of(COSTS_PERIOD) {
            (self.branching).write_costs(plan.open.iter().map(|it| it.0.into()), costs);
        }
        self.choices = self.choices.wrapping_add(1);
        // Limits on guesses stand for time, so those of all the lanes count as one.
        meter.guesses += 1;
        let open = &plan.open;
        let cheapest = self.backend.run_shorts(Choose { open, rows, costs });
        meter.spend(open.len() * (4 + plan.model.size));
        for lane in each(std::mem::take(&mut self.stable)) {
            let sets = rows[..cells].iter().map(|it| it.0[lane]);
            meter.spend(40 + cells / 2);
            if let Ok(cell) = u8::try_from(cheapest.0[lane]) {
                let set = rows[usize::from(cell)].0[lane];
                let digit = 1 << set.trailing_zeros();
                let weight = self.weights[lane] / set.count_ones() as f32;
                self.stack
                    .push(sets, cell, digit, self.weights[lane] - weight);
                self.weights[lane] = weight;
                rows[usize::from(cell)].0[lane] = digit;
                (self.branches[lane], self.changes[lane]) = (Some((cell, digit)), 0);
            } else if self.sweeper.changes.0[lane] == 0 {
                if self.keeps_solutions {
                    self.solutions.push(sets, 0, 0, 0.0);
                }
                self.count += 1;
                self.busy &= !(1 << lane);
                self.progress += self.weights[lane];
            }
        }
    }
}
