//! The slow, strong search that takes over a lane whose guesses lead nowhere.
//!
//! On a few sparse boards a contradiction hides from the sweep, and the lane refutes it again
//! under millions of unrelated guesses. This search filters each unit completely, and so decides
//! such boards in a few dozen nodes. It works on the lane's own stack and stops at the next
//! solution, so the two can take turns and no solution is lost or found twice.

use super::layout::{Frame, Unpacked, pack, unpack};
use super::matching;
use crate::board::{CELLS, UNITS};

/// What one node of the search came to.
pub(super) enum Step {
    Continue,
    Solved(Frame),
    Exhausted,
}

/// Expands the top of `stack`, unless that is below `floor`.
pub(super) fn step(stack: &mut Vec<Frame>, floor: usize) -> Step {
    let has_frame = stack.len() > floor;
    let Some(frame) = stack.pop_if(|_| has_frame) else {
        return Step::Exhausted;
    };
    let mut cells = unpack(&frame);
    if !propagate(&mut cells) {
        return Step::Continue;
    }
    let Some((cell, digit)) = narrowest_choice(&cells) else {
        return Step::Solved(pack(&cells));
    };
    cells[cell] ^= digit;
    stack.push(pack(&cells));
    cells[cell] = digit;
    stack.push(pack(&cells));
    Step::Continue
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

/// A cell and a digit's bit, from the smallest of all cells' digits and all digits' places in a
/// unit. None if every cell is settled.
fn narrowest_choice(cells: &Unpacked) -> Option<(usize, u16)> {
    let lowest = |digits: u16| digits & digits.wrapping_neg();
    let open = (0..CELLS).filter(|&cell| !cells[cell].is_power_of_two());
    let cell = open.min_by_key(|&cell| cells[cell].count_ones())?;
    let (mut size, mut choice) = (
        cells[cell].count_ones() as usize,
        (cell, lowest(cells[cell])),
    );
    for unit in &UNITS {
        let members = unit.cells.map(|cell| cell.index());
        // At `n`: the digits with more than `n` places.
        let mut more_than = [0; 9];
        for cell in members {
            for n in (1..9).rev() {
                more_than[n] |= more_than[n - 1] & cells[cell];
            }
            more_than[0] |= cells[cell];
        }
        let with_places = |places: usize| more_than[places - 1] & !more_than[places];
        if let Some(places) = (2..size).find(|&places| with_places(places) != 0) {
            let digit = lowest(with_places(places));
            let cell = members.into_iter().find(|&cell| cells[cell] & digit != 0)?;
            (size, choice) = (places, (cell, digit));
        }
    }
    Some(choice)
}
