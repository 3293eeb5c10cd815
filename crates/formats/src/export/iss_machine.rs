//! A machine as ISS packs it, in the layout with lists that `variants/iss/packed.rs` describes.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sudokud_core::puzzle::Machine;

const MAX_SYMBOLS: usize = 16;

/// For a board with these `digits`. None if they and a break are too many symbols.
pub(super) fn pack(machine: &Machine, digits: &[u8]) -> Option<String> {
    let (starts, accepting) = (
        BTreeSet::from_iter(&machine.starts),
        BTreeSet::from_iter(&machine.accepting),
    );
    let moves = || machine.transitions.chunks(3);
    let mut states = Vec::from_iter(
        starts
            .iter()
            .chain(accepting.difference(&starts))
            .map(|it| **it),
    );
    let later_accepting = states.len() - starts.len();
    let others = BTreeSet::from_iter(moves().flat_map(|it| [it[0], it[2]]));
    states.extend(
        others
            .into_iter()
            .filter(|it| !starts.contains(it) && !accepting.contains(it)),
    );
    let numbers = BTreeMap::from_iter(states.iter().zip(0..));

    let mut lists = vec![BTreeSet::<(usize, usize)>::new(); states.len()];
    for it in moves() {
        let symbol = digits
            .iter()
            .position(|&digit| u32::from(digit) == it[1])
            .unwrap_or(digits.len());
        lists[numbers[&it[0]]].insert((symbol, numbers[&it[2]]));
    }
    let symbols = digits.len() + usize::from(moves().any(|it| it[1] == Machine::BREAK));
    let width = |highest: usize| (usize::BITS - highest.leading_zeros()) as usize;
    let (state_bits, length_bits) = (
        width(states.len()).max(1),
        width(lists.iter().map(BTreeSet::len).max().unwrap_or(0)).max(1),
    );
    (symbols <= MAX_SYMBOLS && length_bits < 16).then_some(())?;

    let mut bits = Vec::new();
    let mut put = |number: usize, count: usize| {
        bits.extend((0..count).rev().map(|it| (number >> it & 1) as u8))
    };
    for (number, count) in [
        (0, 2),
        (state_bits - 1, 4),
        (symbols - 1, 4),
        (starts.len(), state_bits),
        (later_accepting, state_bits),
    ] {
        put(number, count);
    }
    starts
        .iter()
        .rev()
        .for_each(|it| put(accepting.contains(it).into(), 1));
    put(length_bits, 4);
    for list in lists {
        put(list.len(), length_bits);
        for (symbol, next) in list {
            put(symbol, width(symbols - 1));
            put(next, state_bits);
        }
    }
    let byte = |bits: &[u8]| (0..8).fold(0, |byte, it| byte << 1 | bits.get(it).unwrap_or(&0));
    Some(URL_SAFE_NO_PAD.encode(Vec::from_iter(bits.chunks(8).map(byte))))
}
