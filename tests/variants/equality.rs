//! When two puzzles are equal.

use std::hash::{BuildHasher, RandomState};

use fastrand::Rng;
use sudokud::board::Board;
use sudokud::puzzle::{ConstraintKind, DigitSet, Position, Puzzle, Rules};

use crate::support::variants::constraint;

/// One of a few puzzles, each of which can be made in several ways.
fn similar_puzzle(rng: &mut Rng) -> Puzzle {
    let place = Position::new(1, rng.u8(1..=2)).unwrap();
    let digits = DigitSet::from_bits([0b1, 0b11, 0x1ff, 0x3ff][rng.usize(..4)]);
    let board = Board::EMPTY.with(place, digits);
    let classic = Rules::new(9).unwrap();
    let diagonals = [constraint(ConstraintKind::Diagonals, &[])];
    let rules = match rng.u8(..5) {
        0 => return board.into(),
        1 => return Puzzle::from(Board::EMPTY).with(place, digits),
        2 => classic,
        3 => classic.with_boxes(3, 3).unwrap(),
        _ => classic.with_constraints(diagonals).unwrap(),
    };
    match rng.u8(..4) {
        0 => Puzzle::from(board).under(rules),
        1 => Puzzle::new(rules).with(place, digits),
        2 => Puzzle::from_text(rules, "", board.candidates_text()).unwrap(),
        _ => {
            let mut sets = vec![u32::MAX; 81];
            sets[place.index(9)] = digits.bits();
            Puzzle::from_sets(rules, sets)
        }
    }
}

#[test]
fn equality_is_transitive_and_depends_only_on_stated_rules_and_candidates() {
    let (mut rng, hasher) = (Rng::with_seed(19), RandomState::new());
    let puzzles = Vec::from_iter((0..120).map(|_| similar_puzzle(&mut rng)));
    let mut equal_pairs = 0;
    for (index, a) in puzzles.iter().enumerate() {
        for b in &puzzles[..index] {
            let says_the_same = a.stated_rules() == b.stated_rules() && a.sets() == b.sets();
            assert_eq!(
                (a == b, b == a),
                (says_the_same, says_the_same),
                "{a:?} {b:?}"
            );
            if a == b {
                assert_eq!(hasher.hash_one(a), hasher.hash_one(b));
                assert!(puzzles.iter().all(|c| (a == c) == (b == c)));
                equal_pairs += 1;
            }
        }
    }
    assert!((300..2_000).contains(&equal_pairs), "{equal_pairs}");
}
