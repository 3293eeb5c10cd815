//! Narrowing a line whose digits must drive a finite machine to an accepting state.
//!
//! One pass forwards finds the states that can be reached before each cell. One pass backwards keeps
//! those from which the end can be reached, and the digits that lead on from them. That is exact for
//! one line of different cells, and is Pesant's propagator for the constraint "regular".

use std::iter;

/// A machine that reads digits. It may have several moves for one digit, or none.
pub(in crate::puzzle) trait Automaton {
    /// Its states are the numbers below this.
    fn states(&self) -> usize;

    fn starts(&self) -> impl Iterator<Item = usize> {
        iter::once(0)
    }

    /// Shows `each` move from `state` on any of the `digits`: those that make it, and the next state.
    fn moves(&self, state: usize, digits: u32, each: impl FnMut(u32, usize));

    fn accepts(&self, state: usize) -> bool;
}

/// Leaves the `candidates` that are in some line which `machine` accepts. None are left if there is
/// no such line.
pub(in crate::puzzle) fn narrow_line(machine: &impl Automaton, candidates: &mut [u32]) {
    let words = machine.states().div_ceil(64).max(1);
    // A set of states before each cell, and one after the last.
    let mut layers = vec![0u64; words * (candidates.len() + 1)];
    machine
        .starts()
        .for_each(|it| layers[it / 64] |= 1 << (it % 64));
    for (index, &digits) in candidates.iter().enumerate() {
        let (before, after) = layers[index * words..].split_at_mut(words);
        retain(before, |state| {
            machine.moves(state, digits, |_, next| {
                after[next / 64] |= 1 << (next % 64)
            });
            true
        });
    }
    retain(&mut layers[candidates.len() * words..], |it| {
        machine.accepts(it)
    });
    for (index, digits) in candidates.iter_mut().enumerate().rev() {
        let ((before, after), mut kept) = (layers[index * words..].split_at_mut(words), 0);
        retain(before, |state| {
            let mut useful = 0;
            machine.moves(state, *digits, |digits, next| {
                useful |= digits * (after[next / 64] >> (next % 64) & 1) as u32;
            });
            kept |= useful;
            useful != 0
        });
        *digits = kept;
    }
}

#[inline]
fn retain(states: &mut [u64], mut is_kept: impl FnMut(usize) -> bool) {
    for (index, word) in states.iter_mut().enumerate() {
        let mut rest = *word;
        while rest != 0 {
            let place = rest.trailing_zeros();
            *word &= !(u64::from(!is_kept(64 * index + place as usize)) << place);
            rest &= rest - 1;
        }
    }
}
