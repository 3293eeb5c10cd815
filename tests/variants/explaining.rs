//! Explaining and minimizing.

use fastrand::Rng;
use sudokud::analysis::Explanation;
use sudokud::engine::{Outcome, Solver};
use sudokud::generate::Symmetry;
use sudokud::puzzle::{Constraint, ConstraintKind as Kind, DigitSet, Position, Puzzle, Rules};

use crate::cases::{self, assert_covers};
use crate::support::brute_force::{Grid, Oracle, indices, solutions};
use crate::support::variants::{constraint, puzzle};

/// A puzzle with more solutions is passed over.
const MOST_SOLUTIONS: usize = 300;

fn count(puzzle: &Puzzle) -> usize {
    solutions(puzzle, 2).len()
}

fn without(puzzle: &Puzzle, cell: Position) -> Puzzle {
    puzzle.with(cell, puzzle.rules().digits())
}

fn compare(puzzle: &Puzzle) -> Option<Explanation> {
    let all = solutions(puzzle, MOST_SOLUTIONS + 1);
    if all.len() > MOST_SOLUTIONS {
        return None;
    }
    let found = Solver::new().explain(puzzle, 0);
    assert_eq!(
        found.outcome,
        cases::outcome(puzzle, all.len()),
        "{puzzle:?}"
    );
    match all.len() {
        0 => compare_corrections(puzzle, &found),
        1 => {
            let redundant = puzzle
                .givens()
                .filter(|&it| count(&without(puzzle, it)) == 1);
            assert_eq!(
                found.redundant_givens,
                Vec::from_iter(redundant),
                "{puzzle:?}"
            );
        }
        _ => compare_ambiguity(puzzle, &found, &all),
    }
    assert_eq!(found.true_candidates.is_empty(), all.len() < 2);
    Some(found)
}

fn compare_corrections(puzzle: &Puzzle, found: &Explanation) {
    let correction = |cell| {
        let digits = puzzle.rules().digits().iter();
        let unique = digits.filter(|&it| count(&puzzle.with(cell, DigitSet::only(it))) == 1);
        (cell, unique.collect())
    };
    let typos = puzzle
        .givens()
        .filter(|&it| count(&without(puzzle, it)) > 0);
    assert_eq!(
        found.corrections,
        Vec::from_iter(typos.map(correction)),
        "{puzzle:?}"
    );
}

fn compare_ambiguity(puzzle: &Puzzle, found: &Explanation, all: &[Grid]) {
    let held = |cell: usize| all.iter().map(|it| it[cell]).collect();
    let candidates: Vec<DigitSet> = (0..all[0].len()).map(held).collect();
    assert_eq!(found.true_candidates, candidates, "{puzzle:?}");

    let cells = puzzle.rules().positions().zip(&candidates).zip(&all[0]);
    let forced = cells.filter(|((cell, set), _)| set.len() == 1 && puzzle.digit(*cell).is_none());
    assert_eq!(
        found.forced,
        Vec::from_iter(forced.map(|((cell, _), &it)| (cell, it)))
    );

    let (cells, digits): (Vec<_>, Vec<u8>) = found.suggested_givens.iter().copied().unzip();
    let cells = indices(&cells, puzzle.size());
    let left = |skipped: usize| {
        let agrees = |grid: &Grid, it: usize| it == skipped || grid[cells[it]] == digits[it];
        Vec::from_iter(
            all.iter()
                .filter(|grid| (0..cells.len()).all(|it| agrees(grid, it))),
        )
    };
    assert_eq!(left(usize::MAX), [&all[0]], "{puzzle:?}");
    assert!((0..cells.len()).all(|it| left(it).len() > 1), "{puzzle:?}");
}

/// The named givens and constraints have no solution, and without any one of them there is one.
fn assert_minimal_contradiction(puzzle: &Puzzle, found: &Explanation) {
    let (givens, constraints) = (&found.contradiction, &found.contradicting_constraints);
    let is_solvable = |given: Option<Position>, constraint: Option<usize>| {
        let kept = givens.iter().filter(|&&it| Some(it) != given);
        let empty = Puzzle::new(puzzle.rules().clone());
        let part = kept.fold(empty, |part, &it| part.with(it, puzzle.candidates(it)));
        let is_kept = |it| constraints.contains(&it) && Some(it) != constraint;
        !Oracle::with_only(&part, is_kept).solutions(1).is_empty()
    };
    assert!(!is_solvable(None, None), "{puzzle:?}");
    assert!(
        givens.iter().all(|&it| is_solvable(Some(it), None)),
        "{puzzle:?}"
    );
    assert!(
        constraints.iter().all(|&it| is_solvable(None, Some(it))),
        "{puzzle:?}"
    );
}

#[test]
fn an_explanation_of_a_variant_is_what_all_its_solutions_show() {
    let (mut rng, mut outcomes, mut mixed_contradictions) = (Rng::with_seed(5), Vec::new(), 0);
    for _ in 0..500 {
        let puzzle = cases::mixture(&mut rng);
        let Some(found) = compare(&puzzle) else {
            continue;
        };
        // On a larger board with so few givens, the oracle is too slow.
        if !found.outcome.is_solved() && puzzle.size() <= 5 {
            assert_minimal_contradiction(&puzzle, &found);
            let fewest = found
                .contradiction
                .len()
                .min(found.contradicting_constraints.len());
            mixed_contradictions += usize::from(fewest > 0);
        }
        outcomes.push(found.outcome);
    }
    assert_covers(&outcomes, 30, "mixtures");
    assert!(mixed_contradictions > 30, "{mixed_contradictions}");
}

#[test]
fn so_is_one_of_a_classic_board() {
    let found = cases::classic(6, 60)
        .into_iter()
        .filter_map(|it| compare(&it));
    assert_covers(
        &Vec::from_iter(found.map(|it| it.outcome)),
        1,
        "classic boards",
    );
}

#[test]
fn rules_that_contradict_each_other_are_named_without_any_given() {
    let constraints = [
        constraint(Kind::Thermo, &[(1, 1), (1, 2), (1, 3)]),
        constraint(Kind::Odd, &[(4, 4)]),
        constraint(Kind::Cage, &[(1, 3), (2, 3)]).with_value(3),
    ];
    let found = Solver::new().explain(puzzle(4, "............2...", constraints), 0);
    assert_eq!(
        (
            found.outcome,
            found.contradiction,
            found.contradicting_constraints
        ),
        (Outcome::Unsolvable, vec![], vec![0, 2])
    );
}

#[test]
fn minimizing_keeps_the_rules_and_the_solution_and_no_spare_given() {
    let mut rng = Rng::with_seed(7);
    let mut puzzles = Vec::from_iter((0..300).map(|_| cases::mixture(&mut rng)));
    puzzles.retain(|it| it.size() <= 5);
    puzzles.extend(cases::classic(7, 10));
    rng.shuffle(&mut puzzles);
    let results = Solver::new().minimize_all(puzzles.clone(), Symmetry::None, 0);
    let mut outcomes = Vec::new();
    for (puzzle, result) in puzzles.iter().zip(results.map(Result::unwrap)) {
        assert_eq!(result.outcome, cases::outcome(puzzle, count(puzzle)));
        assert_eq!(result.puzzle.is_some(), result.outcome == Outcome::Unique);
        if let Some(less) = result.puzzle {
            assert_eq!(less.rules(), puzzle.rules());
            assert!(
                less.givens()
                    .all(|it| less.candidates(it) == puzzle.candidates(it))
            );
            assert_eq!(solutions(&less, 2), solutions(puzzle, 2));
            assert!(less.size() == 9 || less.givens().all(|it| count(&without(&less, it)) == 2));
        }
        outcomes.push(result.outcome);
    }
    assert_covers(&outcomes, 10, "mixtures");
}

#[test]
fn a_correction_of_a_constraint_is_each_one_whose_removal_leaves_a_solution() {
    let (mut rng, mut with_values) = (Rng::with_seed(12), 0);
    for _ in 0..250 {
        let puzzle = cases::with_kinds(
            &[Kind::Cage, [Kind::Thermo, Kind::Skyscraper][rng.usize(..2)]],
            &mut rng,
        );
        let (rules, all) = (puzzle.rules(), puzzle.rules().constraints());
        let count = |index: usize, other: Option<Constraint>| {
            let bare = match (rules.regions(), rules.boxes()) {
                (Some(labels), _) => Rules::new(rules.size()).unwrap().with_regions(labels),
                (_, boxes) => Rules::new(rules.size())
                    .unwrap()
                    .with_boxes(boxes.unwrap().0, boxes.unwrap().1),
            };
            let others = all[..index].iter().chain(&all[index + 1..]).cloned();
            let changed = bare.unwrap().with_constraints(others.chain(other));
            changed.map_or(0, |it| solutions(&puzzle.under(it), 2).len())
        };
        let is_unsolvable = solutions(&puzzle, 1).is_empty();
        let expected = (0..all.len())
            .filter(|&it| is_unsolvable && count(it, None) > 0)
            .map(|index| {
                let values = (0..50)
                    .filter(|&it| count(index, Some(all[index].clone().with_value(it))) == 1);
                (index, Vec::from_iter(values))
            });
        let found = Solver::new().explain(&puzzle, 0).constraint_corrections;
        with_values += found.iter().filter(|it| !it.values.is_empty()).count();
        assert_eq!(
            Vec::from_iter(found.into_iter().map(|it| (it.constraint, it.values))),
            Vec::from_iter(expected),
            "{puzzle:?}"
        );
    }
    assert!(with_values > 10, "{with_values}");
}

#[test]
fn the_true_candidates_alone_are_those_of_the_whole_explanation() {
    let mut rng = Rng::with_seed(13);
    for puzzle in (0..150).map(|_| cases::mixture(&mut rng)) {
        let (whole, brief) = (
            Solver::new().explain(&puzzle, 0),
            Solver::new().true_candidates(&puzzle, 0),
        );
        assert_eq!(
            (brief.outcome, brief.true_candidates),
            (whole.outcome, whole.true_candidates)
        );
        assert!(
            brief.forced.is_empty()
                && brief.contradiction.is_empty()
                && brief.redundant_givens.is_empty()
        );
    }
}
