//! Rules that are malformed, too many, repeated or absurd.

use std::iter::repeat_n;

use sudokud::engine::{Mode, Options, Outcome, Solver};
use sudokud::puzzle::{Constraint, ConstraintKind as Kind, Machine, Puzzle, Rules};

use crate::support::brute_force::digits;
use crate::support::variants::{at, constraint, heaviest, puzzle};

/// A hundredth of the default.
const LITTLE_WORK: u64 = 10_000;

fn outcome(puzzle: &Puzzle) -> Outcome {
    let options = Options::new(Mode::Count).with_work_limit(LITTLE_WORK);
    Solver::new().solve_puzzle(puzzle, options).outcome
}

#[test]
fn a_malformed_constraint_is_refused_with_its_place() {
    let two = |kind| constraint(kind, &[(1, 1), (1, 2)]);
    let three = |kind| constraint(kind, &[(1, 1), (1, 2), (1, 3)]);
    for (bad, expected) in [
        (
            constraint(Kind::Odd, &[(1, 1), (7, 1)]),
            "cells[1]: r7c1 is off the board",
        ),
        (
            constraint(Kind::Thermo, &[(1, 1), (1, 2), (1, 1)]),
            "cells[2]: r1c1 is listed twice",
        ),
        (
            constraint(Kind::Whisper, &[(1, 1), (1, 1)]).with_value(2),
            "cells[1]: r1c1 is listed",
        ),
        (
            constraint(Kind::WhiteDot, &[(1, 1)]),
            "cells: white_dot takes 2 cells, and has 1",
        ),
        (
            constraint(Kind::Renban, &[]),
            "cells: renban takes 1 or more",
        ),
        (two(Kind::AntiKing), "cells: anti_king takes no cells"),
        (two(Kind::Cage), "value: cage needs a value"),
        (
            two(Kind::Arrow).with_value(3),
            "value: arrow takes no value",
        ),
        (
            two(Kind::Even).with_digits([2]),
            "digits: even takes no digits",
        ),
        (two(Kind::Quadruple), "digits: quadruple needs digits"),
        (
            two(Kind::Quadruple).with_digits([1, 7]),
            "digits[1]: 7 is not a digit from 1 to 6",
        ),
        (
            two(Kind::Table).with_digits([1, 2, 3]),
            "digits: 3 digits are not a whole number",
        ),
        (
            constraint(Kind::Clone, &[(1, 1)]),
            "cells: clone takes two lists of cells of one length, and has 1",
        ),
        (
            three(Kind::PillArrow).with_value(u32::MAX),
            "value: a pill has 2 or 3 cells",
        ),
        (
            three(Kind::PillArrow).with_value(3),
            "cells: the pill takes all 3",
        ),
        (constraint(Kind::Windoku, &[]), "kind: windoku is for 9x9"),
    ] {
        let refusal = Rules::new(6)
            .unwrap()
            .with_constraints([two(Kind::Odd), bad]);
        let refusal = refusal.unwrap_err().to_string();
        assert!(
            refusal.starts_with(&format!("constraints[1].{expected}")),
            "{refusal}"
        );
    }
}

#[test]
fn so_are_malformed_sizes_regions_and_cells() {
    let four = || Rules::new(4).unwrap();
    let text = |cells, marks| Puzzle::from_text(four(), cells, marks).err();
    for (refusal, expected) in [
        (Rules::new(3).err(), "size: 3 is not from 4 to 25"),
        (Rules::new(26).err(), "size: 26 is not"),
        (
            four().with_boxes(usize::MAX, 2).err(),
            "box_height: boxes of",
        ),
        (
            four().with_regions("AABB").err(),
            "regions: expected 16 labels",
        ),
        (
            four().with_regions("AAAA ABBB CCCC DDDD").err(),
            "regions: the region 'A' at r1c1 has 5",
        ),
        (
            four().with_regions("AAAA BBBB CCCC DDDE").err(),
            "regions: 'E' at r4c4 is one label too",
        ),
        (
            text("1234", ""),
            "cells: expected 16 cells for a 4x4 board, found 4",
        ),
        (
            text(".5..............", ""),
            "cells: unexpected character '5' at position 2 (r1c2)",
        ),
        (text("", "2"), "candidates: unexpected character '2'"),
    ] {
        let refusal = refusal.unwrap().to_string();
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

#[test]
fn a_puzzle_at_every_limit_is_solved_and_one_more_of_anything_is_refused() {
    let (heaviest, grid) = heaviest(5);
    let answer = Solver::new().solve_puzzle(&heaviest, Options::default());
    assert_eq!(
        (answer.outcome, digits(&answer.solution.unwrap())),
        (Outcome::Unique, grid)
    );

    type Change = fn(&mut Vec<Constraint>);
    let changes: [(Change, &str); 3] = [
        (
            |it| it.push(constraint(Kind::Diagonals, &[])),
            "at most 2000 constraints",
        ),
        (|it| it[0].cells.push(at(600, 25)), "at most 5000 cells"),
        (|it| it[1999].digits.extend([1, 2]), "at most 32768 digits"),
    ];
    for (change, expected) in changes {
        let mut constraints = heaviest.rules().constraints().to_vec();
        change(&mut constraints);
        let refusal = Rules::new(25)
            .unwrap()
            .with_constraints(constraints)
            .unwrap_err();
        assert!(refusal.to_string().contains(expected), "{refusal}");
    }
    let endless = std::iter::repeat(constraint(Kind::Diagonals, &[]));
    assert!(Rules::new(9).unwrap().with_constraints(endless).is_err());
}

#[test]
fn setting_up_counts_as_work() {
    let answer = Solver::new().solve_puzzle(&heaviest(5).0, Options::default().with_work_limit(1));
    assert_eq!(answer.outcome, Outcome::GaveUp);
}

#[test]
fn a_repeated_constraint_changes_nothing() {
    for rule in [
        constraint(Kind::AntiKnight, &[]),
        constraint(Kind::AllXvGiven, &[]),
        constraint(Kind::Cage, &[(1, 1), (1, 2)]).with_value(9),
        constraint(Kind::Thermo, &[(1, 2), (1, 1)]),
        constraint(Kind::Renban, &[(1, 1), (3, 3)]),
    ] {
        let [once, often] = [1, Rules::MAX_CONSTRAINTS].map(|count| {
            let options = Options::default().with_work_limit(10 * LITTLE_WORK);
            Solver::new().solve_puzzle(&puzzle(6, "", repeat_n(rule.clone(), count)), options)
        });
        assert_eq!(
            (often.outcome, often.solution),
            (Outcome::Multiple, once.solution)
        );
    }
}

#[test]
fn absurd_and_contradictory_rules_take_little_work() {
    for size in [4, 9, 16, 25] {
        let first = |kind, count| Constraint::new(kind, (0..count).map(|it| at(it, size)));
        let whole = |kind| first(kind, size * size);
        let pair = |kind| first(kind, 2);
        let row_total = (size * (size + 1) / 2) as u32;
        let cases = [
            vec![pair(Kind::Cage).with_value(u32::MAX)],
            vec![whole(Kind::Sum).with_value(u32::MAX)],
            vec![whole(Kind::Sum).with_value(1)],
            vec![pair(Kind::Whisper).with_value(u32::MAX)],
            vec![first(Kind::Sandwich, size).with_value(u32::MAX)],
            vec![first(Kind::Cage, size).with_value(row_total - 1)],
            vec![first(Kind::Sum, size).with_value(row_total + 1)],
            vec![first(Kind::AllDifferent, size + 1)],
            vec![whole(Kind::Cage).with_value(row_total)],
            vec![whole(Kind::Thermo)],
            vec![whole(Kind::Renban)],
            vec![whole(Kind::Arrow)],
            vec![whole(Kind::Between)],
            vec![whole(Kind::Maximum)],
            vec![whole(Kind::SameValues)],
            vec![first(Kind::PillArrow, 4).with_value(3)],
            vec![pair(Kind::Ratio).with_value(u32::MAX)],
            vec![pair(Kind::Difference).with_value(u32::MAX)],
            vec![whole(Kind::Odd)],
            vec![pair(Kind::Palindrome)],
            vec![pair(Kind::Quadruple).with_digits(repeat_n(1, Rules::MAX_DIGITS))],
            vec![pair(Kind::Table).with_digits([1, 1])],
            vec![first(Kind::Odd, 1), first(Kind::Even, 1)],
            vec![
                pair(Kind::Cage).with_value(5),
                pair(Kind::Cage).with_value(6),
            ],
            vec![
                pair(Kind::Thermo),
                constraint(Kind::Thermo, &[(1, 2), (1, 1)]),
            ],
            vec![pair(Kind::WhiteDot), constraint(Kind::NonConsecutive, &[])],
        ];
        let decided = cases.into_iter().map(|it| outcome(&puzzle(size, "", it)));
        let wrong = decided
            .enumerate()
            .filter(|(_, it)| *it != Outcome::Unsolvable);
        assert_eq!(Vec::from_iter(wrong), [], "on {size}x{size}");
    }
}

#[test]
fn running_out_of_work_is_never_an_answer() {
    let (solver, empty) = (Solver::new(), puzzle(16, "", []));
    assert_eq!(solver.explain(&empty, 1).outcome, Outcome::GaveUp);
    let mut listing = solver.enumerate_puzzle(empty.clone(), 10, 1);
    assert_eq!(listing.next(), None);
    assert_eq!(listing.answer().unwrap().outcome, Outcome::GaveUp);
    let answer = solver.solve_puzzle(&empty, Options::default().with_work_limit(1));
    assert_eq!(
        (answer.outcome, answer.solution, answer.count_is_exact),
        (Outcome::GaveUp, None, false)
    );
}

#[test]
fn a_malformed_rule_of_ones_own_is_refused_with_its_place() {
    let two = |kind| constraint(kind, &[(1, 1), (1, 2)]);
    let regex = |pattern: &str| two(Kind::Regex).with_pattern(pattern);
    let machine = |transitions: &[u32], breaks: &[u32]| {
        let (transitions, breaks) = (transitions.to_vec(), breaks.to_vec());
        two(Kind::Automaton).with_machine(Machine {
            transitions,
            breaks,
            ..Machine::default()
        })
    };
    let every_cell = (0..36).map(|it| at(it, 6)).cycle().take(1_000);
    for (bad, expected) in [
        (two(Kind::Regex), "pattern: regex needs its pattern"),
        (
            two(Kind::Thermo).with_pattern("1"),
            "pattern: thermo takes no pattern",
        ),
        (
            two(Kind::Thermo).with_lengths([2]),
            "lengths: thermo takes no lengths",
        ),
        (
            regex("1(2|3"),
            "pattern: a group is not closed, at character 5",
        ),
        (
            regex("1)"),
            "pattern: this bracket closes no group, at character 2",
        ),
        (
            regex("[17]"),
            "pattern: expected a digit of the board, at character 3",
        ),
        (regex("1{3,2}"), "pattern: expected a count"),
        (
            regex("((.?){999}){99999999999999999999}"),
            "pattern: it repeats too much",
        ),
        (regex("((){9999}){9999}"), "pattern: it repeats too much"),
        (
            regex(&"(".repeat(9_999)),
            "pattern: the groups are nested too deeply",
        ),
        (
            Constraint::new(Kind::Regex, every_cell).with_pattern(".{0,2000}"),
            "pattern: a line of 1000 cells may have 2000 states",
        ),
        (
            two(Kind::WeightedSum).with_weights([1]),
            "weights: expected 2, one for each cell, found 1",
        ),
        (
            two(Kind::WeightedSum).with_weights([1, i32::MIN]),
            "weights[1]: a weight is from",
        ),
        (
            two(Kind::EqualSums).with_lengths([1, 2]),
            "lengths: each must be 1 or more",
        ),
        (
            two(Kind::LookAndSay).with_pattern("1222"),
            "pattern: expected pairs",
        ),
        (
            machine(&[0, 7, 0], &[]),
            "machine.transitions[1]: 7 is not a digit",
        ),
        (
            machine(&[0, 1, 4096], &[]),
            "machine.transitions[2]: states go from 0 to 4095",
        ),
        (
            machine(&[0, 1], &[]),
            "machine.transitions[1]: each move takes three",
        ),
        (
            machine(&[], &[1, 0]),
            "machine.breaks[1]: the places must be in order",
        ),
    ] {
        let error = Rules::new(6)
            .unwrap()
            .with_constraints([bad])
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with(&format!("constraints[0].{expected}")),
            "{error}"
        );
    }
    let many = Rules::new(6)
        .unwrap()
        .with_constraints(repeat_n(regex(".{0,2000}"), 100));
    assert!(
        many.unwrap_err()
            .to_string()
            .contains("states and moves in all")
    );
}
