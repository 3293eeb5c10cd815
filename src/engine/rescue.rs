//! The slow, strong search that takes over a lane whose guesses lead nowhere.
//!
//! On a few sparse boards a contradiction hides from the sweep, and the lane refutes it again
//! under millions of unrelated guesses. This search filters each unit completely, guesses among the
//! candidates that have failed before, and starts again now and then with what it has learnt. So it
//! decides such boards in a few dozen nodes.
//!
//! It works on the lane's own stack and stops at the next solution, so the two can take turns and no
//! solution is lost or found twice.

use super::lane::Lane;
use super::layout::{Frame, Unpacked, pack, unpack};
use super::matching;
use crate::board::{CELLS, UNITS};

/// The failures before the first restart. Each run is half as long again as the last.
const FIRST_RUN: u32 = 8;
/// A board that has taken more is simply hard, and a restart would lose too much.
const MAX_WORK_TO_RESTART: u64 = 30_000;

/// What one node of the search came to.
pub(super) enum Step {
    Continue,
    Solved(Frame),
    Exhausted,
}

/// One turn of the rescue.
pub(super) struct Rescue {
    /// The failures in which each cell, and each digit, was the guess.
    cell_failures: [u32; CELLS],
    digit_failures: [u32; 9],
    /// The cell and the digit's bit of the guess that made each of the frames on top of the stack.
    guesses: Vec<(usize, u16)>,
    failures: u32,
    restart_at: u32,
}

impl Rescue {
    pub(super) fn new() -> Self {
        Self {
            cell_failures: [0; CELLS],
            digit_failures: [0; 9],
            guesses: Vec::new(),
            failures: 0,
            restart_at: 0,
        }
    }

    /// Expands the top of the lane's stack, unless that is below its floor.
    pub(super) fn step(&mut self, lane: &mut Lane) -> Step {
        if self.failures >= self.restart_at && lane.work < MAX_WORK_TO_RESTART {
            self.restart_at = self.failures + FIRST_RUN + self.failures / 2;
            self.guesses.clear();
            lane.join_frames();
        }
        let has_frame = lane.stack.len() > lane.floor;
        let Some(frame) = lane.stack.pop_if(|_| has_frame) else {
            return Step::Exhausted;
        };
        let (mut cells, guess) = (unpack(&frame), self.guesses.pop());
        if !propagate(&mut cells) {
            if let Some((cell, digit)) = guess {
                self.cell_failures[cell] += 1;
                self.digit_failures[digit.trailing_zeros() as usize] += 1;
            }
            self.failures += 1;
            return Step::Continue;
        }
        let Some((cell, digit)) = self.choose(&cells) else {
            return Step::Solved(pack(&cells));
        };
        for branch in [cells[cell] ^ digit, digit] {
            cells[cell] = branch;
            lane.stack.push(pack(&cells));
            self.guesses.push((cell, digit));
        }
        Step::Continue
    }

    /// A cell and a digit's bit, from the best of all cells' digits and all digits' places in a unit:
    /// those that are few, and have failed most. None if every cell is settled.
    fn choose(&self, cells: &Unpacked) -> Option<(usize, u16)> {
        let weight = |cell: usize, digit: usize| {
            (1 + 4 * self.cell_failures[cell]) as f32 * (2 + self.digit_failures[digit]) as f32
        };
        let mut best = (0.0, None);
        let mut consider = |alternatives: &mut dyn Iterator<Item = (usize, usize)>| {
            let (mut count, mut total, mut first) = (0.0, 0.0, (0.0, None));
            for (cell, digit) in alternatives.filter(|&(cell, digit)| cells[cell] >> digit & 1 == 1)
            {
                let weight = weight(cell, digit);
                (count, total) = (count + 1.0, total + weight);
                if weight > first.0 {
                    first = (weight, Some((cell, 1 << digit)));
                }
            }
            let score = total / (count * count * count);
            if count > 1.0 && score > best.0 {
                best = (score, first.1);
            }
        };
        for cell in (0..CELLS).filter(|&cell| !cells[cell].is_power_of_two()) {
            consider(&mut (0..9).map(|digit| (cell, digit)));
        }
        for unit in &UNITS {
            let members = unit.cells.map(|cell| cell.index());
            // At `n`: the digits with more than `n` places.
            let mut more_than = [0; 4];
            for cell in members {
                for n in (1..4).rev() {
                    more_than[n] |= more_than[n - 1] & cells[cell];
                }
                more_than[0] |= cells[cell];
            }
            let few = more_than[1] & !more_than[3];
            for digit in (0..9).filter(|digit| few >> digit & 1 == 1) {
                consider(&mut members.into_iter().map(|cell| (cell, digit)));
            }
        }
        best.1
    }
}

/// Filters every unit and locks candidates until nothing changes. False on a contradiction.
fn propagate(cells: &mut Unpacked) -> bool {
    let mut filtered = [None; 27];
    loop {
        let before = *cells;
        for (unit, filtered) in UNITS.iter().zip(&mut filtered) {
            let mut members = unit.cells.map(|cell| cells[cell.index()]);
            if *filtered == Some(members) {
                continue;
            }
            if !matching::filter(&mut members) {
                return false;
            }
            *filtered = Some(members);
            for (cell, candidates) in unit.cells.iter().zip(members) {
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
