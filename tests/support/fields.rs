//! Random values for the fields of the kinds that are built on machines, weights, counts and tables.

use fastrand::Rng;
use sudokud::puzzle::{Constraint, ConstraintKind as Kind, Machine};

/// `bare` with the fields that its kind takes, on a board of this `size`. They often fit the digits
/// that its cells have `held`.
pub fn with_fields(bare: Constraint, held: &[u8], size: u8, rng: &mut Rng) -> Constraint {
    let sum = |digits: &[u8]| digits.iter().map(|&it| u32::from(it)).sum::<u32>();
    let (count, highest) = (held.len() as u32, u32::from(size));
    let split = rng.u32(1..count.max(2));
    let lengths = Vec::from_iter([split, count - split].into_iter().filter(|&it| it > 0));
    match bare.kind {
        Kind::Modular | Kind::Lockout => bare.with_value(rng.u32(1..=3)),
        Kind::Skyscraper | Kind::HiddenSkyscraper | Kind::NumberedRoom => {
            bare.with_value(rng.u32(1..=highest))
        }
        Kind::SumLine | Kind::SumLoop => {
            bare.with_value(sum(&held[..rng.usize(1..=held.len())]).min(100))
        }
        Kind::XSum => bare
            .with_value(sum(&held[..held.len().min(held[0].into())]) + u32::from(rng.u8(..4) == 0)),
        Kind::Lunchbox => bare.with_value(sum(&held[1..rng.usize(1..=held.len())])),
        Kind::RellikCage => bare.with_value(rng.u32(1..=3 * highest)),
        Kind::SameDigits => bare.with_value(if count % 3 == 0 { 3 } else { 2 - count % 2 }),
        Kind::EqualSums => bare.with_lengths(lengths),
        Kind::WeightedSum => {
            let weights = Vec::from_iter(held.iter().map(|_| rng.i32(-3..=10)));
            let total: i32 = held
                .iter()
                .zip(&weights)
                .map(|(&a, b)| i32::from(a) * b)
                .sum();
            bare.with_weights(weights)
                .with_value(total.unsigned_abs() + u32::from(rng.u8(..4) == 0))
        }
        Kind::ContainExactly => bare.with_digits(held[rng.usize(..held.len())..].iter().copied()),
        Kind::LookAndSay => {
            let symbol = |digit: u8| char::from_digit(digit.into(), 36).unwrap();
            bare.with_pattern(format!(
                "{}{}{}{}",
                rng.u8(1..3),
                symbol(held[0]),
                rng.u8(..2),
                symbol(held[0] % size + 1)
            ))
        }
        Kind::PairTable | Kind::AllPairsTable => {
            let pairs = (1..=size).flat_map(|a| (1..=size).map(move |b| [a, b]));
            let kept = pairs.filter(|it| it[0] == 1 && it[1] == 2 || rng.u8(..4) > 0);
            bare.with_digits(kept.flatten()).with_lengths(lengths)
        }
        Kind::FullRank | Kind::FullRankWithTies => bare.with_value(
            (4 * u32::from(held[0] + u8::from(held.contains(&0)))).saturating_sub(rng.u32(..4)),
        ),
        Kind::OneOf => bare.with_digits((1..=size).filter(|&it| it == held[0] || rng.u8(..3) > 0)),
        Kind::Or | Kind::And => {
            let inner = (0..rng.usize(1..=3)).map(|_| inner(&bare, held, size, rng));
            Constraint::new(bare.kind, []).with_constraints(Vec::from_iter(inner))
        }
        Kind::Regex => bare.with_pattern(pattern(3, rng)),
        Kind::Automaton => {
            let moves = (0..4 * highest + 6).flat_map(|_| {
                let symbol = Some(rng.u32(..=highest))
                    .filter(|&it| it > 0 || held.contains(&0) && rng.bool());
                [rng.u32(..3), symbol.unwrap_or(Machine::BREAK), rng.u32(..3)]
            });
            let machine = Machine {
                starts: vec![0, 1],
                accepting: vec![1, 2],
                transitions: moves.collect(),
                breaks: (0..count)
                    .flat_map(|it| [it; 2])
                    .filter(|_| rng.u8(..8) == 0)
                    .collect(),
            };
            bare.with_machine(machine).with_lengths(lengths)
        }
        _ => bare,
    }
}

/// A constraint on a run of the cells of `outer`, of a kind that stands for each sort of requirement.
fn inner(outer: &Constraint, held: &[u8], size: u8, rng: &mut Rng) -> Constraint {
    let start = rng.usize(..held.len());
    let (cells, held) = (&outer.cells[start..], &held[start..]);
    let kinds = [
        Kind::OneOf,
        Kind::AllDifferent,
        Kind::WeightedSum,
        Kind::Regex,
        Kind::Renban,
        Kind::Cage,
        Kind::Thermo,
        Kind::PairTable,
        Kind::Arrow,
        Kind::And,
        Kind::Or,
    ];
    // Groups nest only as long as they have fewer and fewer cells.
    let choices = match held.len() {
        1 => 6,
        _ if start == 0 || held.len() > 4 => 9,
        _ => kinds.len(),
    };
    match Constraint::new(kinds[rng.usize(..choices)], cells.iter().copied()) {
        cage if cage.kind == Kind::Cage => {
            cage.with_value(held.iter().map(|&it| u32::from(it)).sum())
        }
        other => with_fields(other, held, size, rng),
    }
}

/// A regular expression of the digits 1 to 4, with groups up to this `depth`.
pub fn pattern(depth: usize, rng: &mut Rng) -> String {
    let part = |rng: &mut Rng| {
        let atom = match rng.usize(..if depth > 0 { 10 } else { 7 }) {
            choice @ ..7 => ["1", "3", ".", ".", "[^2]", "[2-4]", "[13-4]"][choice].into(),
            7 => format!("({})", pattern(depth - 1, rng)),
            _ => format!(
                "({}|{})",
                pattern(depth - 1, rng),
                ["", "2", "[^1]."][rng.usize(..3)]
            ),
        };
        atom + ["", "", "*", "+", "?", "{2}", "{0,2}", "{2,}", "{0}"][rng.usize(..9)]
    };
    (0..rng.usize(1..=3)).map(|_| part(rng)).collect()
}
