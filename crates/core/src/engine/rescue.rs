//! The slow, strong search that takes over a lane whose guesses lead nowhere.
//!
//! On a few sparse boards a contradiction hides from the sweep, and the lane refutes it again under
//! millions of unrelated guesses. The rescue first filters each unit completely, which finds the
//! contradictions that are a matter of counting. Then it learns clauses, which keep it from refuting
//! the same thing again.
//!
//! It works on the lane's own stack and stops at the next solution, so the two can take turns and no
//! solution is lost or found twice.

use super::lane::{Lane, union};
use super::layout::{Frame, Unpacked, pack, unpack};
use super::learner::{Learner, SubtreeResult};
use super::matching;
use crate::board::{CELLS, UNITS};

/// The learner's work in one node: some microseconds.
const TICKS_PER_NODE: usize = 8_000;

/// What one node of the search came to.
pub(super) enum NodeResult {
    Continue,
    Solved(Frame),
    Exhausted,
}

/// One turn of the rescue, on the frames above a lane's floor.
#[derive(Default)]
pub(super) struct Rescue {
    /// Those frames as one, filtered.
    subtree: Option<Unpacked>,
}

impl Rescue {
    pub(super) fn step(&mut self, lane: &mut Lane) -> NodeResult {
        let Some(subtree) = &self.subtree else {
            self.subtree = filtered_union(&lane.stack[lane.floor..]);
            if self.subtree.is_none() {
                lane.stack.truncate(lane.floor);
                return NodeResult::Exhausted;
            }
            if let Some(learner) = &mut lane.learner {
                learner.leave_subtree();
            }
            return NodeResult::Continue;
        };
        let Some(learner) = &mut lane.learner else {
            // It is made for all that the lane has left, so what it learns holds in later turns.
            lane.learner = filtered_union(&lane.stack).map(|it| Box::new(Learner::new(&it)));
            return NodeResult::Continue;
        };
        let Some(verdict) = learner.advance(subtree, TICKS_PER_NODE) else {
            return NodeResult::Continue;
        };
        lane.stack.truncate(lane.floor);
        let SubtreeResult::Solution(solution) = verdict else {
            return NodeResult::Exhausted;
        };
        push_the_rest(*subtree, &solution, &mut lane.stack);
        NodeResult::Solved(pack(&solution))
    }
}

/// `None` if filtering shows that the frames have no solution.
fn filtered_union(frames: &[Frame]) -> Option<Unpacked> {
    let mut cells = unpack(&union(frames)?);
    propagate(&mut cells).then_some(cells)
}

/// Pushes the branches that guessing `solution` cell by cell would leave of `subtree`.
fn push_the_rest(mut subtree: Unpacked, solution: &Unpacked, stack: &mut Vec<Frame>) {
    for cell in 0..CELLS {
        if subtree[cell] != solution[cell] {
            subtree[cell] ^= solution[cell];
            stack.push(pack(&subtree));
            subtree[cell] = solution[cell];
        }
    }
}

/// Filters every unit and locks candidates until nothing changes. False on a contradiction.
fn propagate(cells: &mut Unpacked) -> bool {
    let mut filtered = [None; 27];
    loop {
        let before = *cells;
        for (unit, filtered) in UNITS.iter().zip(&mut filtered) {
            let mut members = unit.map(|cell| cells[cell.index()]);
            if *filtered == Some(members) {
                continue;
            }
            if !matching::filter(&mut members) {
                return false;
            }
            *filtered = Some(members);
            for (cell, candidates) in unit.iter().zip(members) {
                cells[cell.index()] = candidates;
            }
        }
        for band in 0..3 {
            lock_candidates(cells, |line, along| (band * 3 + line) * 9 + along);
            lock_candidates(cells, |line, along| along * 9 + band * 3 + line);
        }
        if *cells == before {
            return true;
        }
    }
}

/// The sweep's band rule, for the band or stack whose cells `at` gives by line and position.
fn lock_candidates(cells: &mut Unpacked, at: impl Fn(usize, usize) -> usize) {
    let mut triads = [[0; 3]; 3];
    for (line, triads) in triads.iter_mut().enumerate() {
        (0..9).for_each(|along| triads[along / 3] |= cells[at(line, along)]);
    }
    for line in 0..3 {
        let (p, q) = (triads[(line + 1) % 3], triads[(line + 2) % 3]);
        for along in 0..9 {
            let (a, b) = ((along / 3 + 1) % 3, (along / 3 + 2) % 3);
            cells[at(line, along)] &= (p[a] & q[b]) | (p[b] & q[a]);
        }
    }
}
