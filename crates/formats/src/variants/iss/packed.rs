//! The fields of ISS that are packed in base64url: sets of bits, patterns and machines.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sudokud_core::puzzle::Machine;

/// The numbers of the bits that are set. There are six to a character, the lowest first.
pub(super) fn set_bits(text: &str) -> Option<Vec<usize>> {
    let alphabet = base64::alphabet::URL_SAFE;
    let mut set = Vec::new();
    for (index, character) in text.chars().enumerate() {
        let bits = alphabet.as_str().find(character)?;
        set.extend(
            (0..6)
                .filter(|it| bits >> it & 1 == 1)
                .map(|it| 6 * index + it),
        );
    }
    Some(set)
}

pub(super) fn pattern(text: &str) -> Option<String> {
    String::from_utf8(URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok()?).ok()
}

/// Bits in order, the highest of each byte first.
struct Bits {
    bytes: Vec<u8>,
    at: usize,
}

impl Bits {
    fn take(&mut self, count: u32) -> Option<u32> {
        let places = self.at..self.at + count as usize;
        self.at = Some(places.end).filter(|&it| it <= 8 * self.bytes.len())?;
        Some(places.fold(0, |number, it| {
            number << 1 | u32::from(self.bytes[it / 8] >> (7 - it % 8) & 1)
        }))
    }
}

/// The machine that `text` holds, for a board with these `digits`.
///
/// | Bits | Hold |
/// |---|---|
/// | 2 | The layout of the states: 0 for lists, 1 for masks |
/// | 4, 4 | The bits of a state's number, and the number of symbols, each less one |
/// | A state's, twice | How many states are starts, and how many after those accept |
/// | One for each start | Whether it accepts, the last start first |
/// | 4, for lists | The bits of a list's length |
/// | The rest | For each state, a list of symbols with next states; or a mask of symbols, and a next state for each |
///
/// Symbols count from 0, and the one after the digits is a break.
pub(super) fn machine(text: &str, digits: &[u8]) -> Option<Machine> {
    let mut machine = Machine::default();
    if text.is_empty() {
        return Some(machine);
    }
    let bytes = URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok()?;
    let mut bits = Bits { bytes, at: 0 };
    let has_masks = bits.take(2).filter(|&it| it < 2)? == 1;
    let (state_bits, symbols) = (bits.take(4)? + 1, bits.take(4)? + 1);
    let (starts, accepting) = (bits.take(state_bits)?, bits.take(state_bits)?);
    machine.starts.extend(0..starts);
    machine.accepting.extend(starts..starts + accepting);
    for start in (0..starts).rev() {
        machine
            .accepting
            .extend((bits.take(1)? == 1).then_some(start));
    }
    let head_bits = if has_masks { symbols } else { bits.take(4)? };
    let symbol_bits = u32::BITS - (symbols - 1).leading_zeros();
    for state in 0.. {
        let Some(head) = bits.take(head_bits).filter(|_| head_bits > 0) else {
            break;
        };
        let mut masked = (0..symbols).filter(|it| head >> it & 1 == 1);
        for _ in 0..if has_masks { head.count_ones() } else { head } {
            let symbol = if has_masks {
                masked.next()
            } else {
                bits.take(symbol_bits)
            }?;
            let next = bits.take(state_bits)?;
            // A symbol beyond those of this board is never read.
            if symbol as usize <= digits.len() {
                let digit = digits
                    .get(symbol as usize)
                    .map_or(Machine::BREAK, |&it| it.into());
                machine.transitions.extend([state, digit, next]);
            }
        }
    }
    Some(machine)
}
