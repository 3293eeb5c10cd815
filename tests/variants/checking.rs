//! Grading attempts, and naming the rule that is broken.

use std::collections::HashSet;

use fastrand::Rng;
use sudokud::analysis::{Attempt, Verdict};
use sudokud::engine::Solver;
use sudokud::puzzle::{ConstraintKind as Kind, DigitSet, Puzzle};

use crate::cases;
use crate::support::brute_force::{Oracle, solutions};
use crate::support::variants::{constraint, puzzle};

#[test]
fn the_verdict_is_the_first_that_applies() {
    let (mut rng, mut seen) = (Rng::with_seed(8), HashSet::new());
    for case in [cases::mixture, cases::shaped_mixture]
        .into_iter()
        .cycle()
        .take(900)
    {
        let puzzle = case(&mut rng);
        let (rules, known) = (puzzle.rules().clone(), solutions(&puzzle, 2));
        let mut entries = Puzzle::new(rules.bare_board());
        let (mut both, share) = (puzzle.clone(), [2, 5, 10][rng.usize(..3)]);
        let mistake = rng.usize(..rules.cell_count() * 3 / 2);
        for (index, cell) in puzzle.rules().positions().enumerate() {
            let digit = match known.last() {
                _ if index == mistake => DigitSet::only(cases::any_digit(&rules, &mut rng)),
                Some(grid) if rng.u8(..10) < share => DigitSet::only(grid[index]),
                _ => continue,
            };
            entries = entries.with(cell, digit);
            both = both.with(cell, digit & puzzle.candidates(cell));
        }
        let cells = || puzzle.rules().positions();
        let expected = match () {
            _ if known.is_empty() => Verdict::PuzzleHasNoSolution,
            _ if cells().any(|it| both.candidates(it).is_empty()) => Verdict::GivenChanged,
            _ if Oracle::new(&both).is_broken_outright() => Verdict::RuleBroken,
            _ if solutions(&both, 1).is_empty() => Verdict::DeadEnd,
            _ if cells()
                .take(rules.board_cell_count())
                .all(|it| both.digit(it).is_some()) =>
            {
                Verdict::Complete
            }
            _ => Verdict::OnTrack,
        };
        let grade = Solver::new().check(Attempt::of_puzzle(puzzle.clone(), entries).unwrap(), 0);
        assert_eq!(grade.verdict, expected, "{both:?}");
        if expected == Verdict::DeadEnd {
            let blamed = |part: Puzzle, &cell| part.with(cell, both.candidates(cell));
            assert!(solutions(&grade.cells.iter().fold(puzzle, blamed), 1).is_empty());
        }
        seen.insert(expected);
    }
    assert_eq!(seen.len(), 6, "{seen:?}");
}

#[test]
fn a_broken_rule_is_named_with_its_cells() {
    let row = |kind, length| constraint(kind, &[(1, 1), (1, 2), (1, 3), (1, 4), (1, 5)][..length]);
    for (rule, cells, detail) in [
        (
            row(Kind::Cage, 3).with_value(15),
            3,
            "the cage at r1c1 sums to 14, not 15",
        ),
        (
            row(Kind::Thermo, 2),
            2,
            "the thermometer at r1c1 is broken by 6 at r1c1 and 3 at r1c2, which do not rise",
        ),
        (
            row(Kind::Arrow, 3),
            3,
            "the arrow at r1c1 sums to 8 from r1c2 to r1c3, but to 6 at r1c1",
        ),
        (
            row(Kind::PillArrow, 5).with_value(2),
            5,
            "the pill arrow at r1c1 sums to 8, but its pill reads 63",
        ),
        (
            row(Kind::Minimum, 2),
            2,
            "the minimum at r1c1 is broken by 6 at r1c1 and 3 at r1c2, which do not rise",
        ),
        (
            row(Kind::Renban, 3),
            3,
            "the renban line at r1c1 has 3 and 6, but no 4",
        ),
        (
            row(Kind::Odd, 3),
            1,
            "the odd mark at r1c1 is broken by 6 at r1c1",
        ),
        (
            row(Kind::Quadruple, 4).with_digits([2]),
            4,
            "the quadruple at r1c1 has no 2",
        ),
        (
            row(Kind::Sandwich, 4).with_value(7),
            4,
            "the sandwich at r1c1 sums to 8 between the 1 and the 6, not 7",
        ),
    ] {
        let entries = puzzle(6, &format!("{:.<36}", "63512"), []);
        let attempt = Attempt::of_puzzle(puzzle(6, "", [rule.clone()]), entries).unwrap();
        let grade = Solver::new().check(attempt, 0);
        assert_eq!(
            (grade.verdict, &grade.cells[..], &*grade.detail),
            (Verdict::RuleBroken, &rule.cells[..cells], detail)
        );
    }
}

#[test]
fn only_the_first_cell_of_a_pill_may_be_above_nine() {
    let cells = [(1, 1), (1, 2), (1, 3), (1, 4), (1, 5)];
    let pill = constraint(Kind::PillArrow, &cells).with_value(2);
    // 10 + 9 + 12 is 31, and so is 2 × 10 + 11.
    for (row, is_broken) in [("31A9C", false), ("2BA9C", true)] {
        let filled = puzzle(12, &format!("{row:.<144}"), [pill.clone()]);
        assert_eq!(filled.violation().is_some(), is_broken, "{row}");
    }
}

#[test]
fn entries_with_another_size_or_other_rules_are_no_attempt() {
    let diagonal = puzzle(4, "", [constraint(Kind::Diagonals, &[])]);
    let other = puzzle(4, "", [constraint(Kind::AntiKnight, &[])]);
    for (entries, field) in [(puzzle(6, "", []), "size"), (other, "constraints")] {
        assert_eq!(
            Attempt::of_puzzle(diagonal.clone(), entries)
                .unwrap_err()
                .field(),
            field
        );
    }
}

#[test]
fn the_distinct_groups_are_the_houses_and_what_plainly_differs() {
    use Kind::{AntiKing, Cage, Sum, Thermo};
    let rules = sudokud::puzzle::Rules::new(4).unwrap().with_constraints([
        constraint(Cage, &[(1, 1), (2, 3)]).with_value(5),
        constraint(Sum, &[(1, 2), (3, 3)]).with_value(4),
        constraint(Thermo, &[(4, 1), (3, 2), (2, 3)]),
        constraint(AntiKing, &[]),
    ]);
    let groups = rules.unwrap().distinct_groups();
    let differ = |one, other| {
        groups
            .iter()
            .any(|it| it.contains(&one) && it.contains(&other))
    };
    assert!(differ(0, 3) && differ(0, 12) && differ(0, 5));
    assert!(differ(0, 6) && differ(12, 6) && differ(5, 10));
    assert!(!differ(1, 10) && !differ(0, 15));
}
