//! Solving, counting and enumerating.

use fastrand::Rng;
use sudokud::engine::{Mode, Options, Outcome, Solver};
use sudokud::puzzle::{ConstraintKind, Puzzle, Rules};

use crate::cases::{self, assert_covers};
use crate::support::boards;
use crate::support::brute_force::{self, digits};

/// Solutions are compared up to so many.
const LIMIT: usize = 40;

/// Asks in every way, and returns the outcome.
fn compare(puzzle: &Puzzle) -> Outcome {
    let (solver, expected) = (Solver::new(), brute_force::solutions(puzzle, LIMIT + 1));
    let outcome = cases::outcome(puzzle, expected.len());

    let answer = solver.solve_puzzle(puzzle, Options::default());
    let first = answer.solution.as_ref().map(digits);
    assert_eq!(
        (answer.outcome, first.as_ref()),
        (outcome, expected.first()),
        "{puzzle:?}"
    );
    assert_eq!(
        answer.other_solution.is_some(),
        outcome == Outcome::Multiple
    );
    if let Some(other) = answer.other_solution.as_ref().map(digits) {
        assert!(
            brute_force::solves(puzzle, &other) && other != expected[0],
            "{puzzle:?}"
        );
    }

    let any = solver.solve_puzzle(puzzle, Options::new(Mode::Any));
    match any.solution {
        None => assert_eq!((any.outcome, expected.len()), (outcome, 0), "{puzzle:?}"),
        Some(grid) => assert!(brute_force::solves(puzzle, &digits(&grid)), "{puzzle:?}"),
    }

    let counting = Options::new(Mode::Count).with_count_limit(LIMIT as u64 + 1);
    let count = solver.solve_puzzle(puzzle, counting);
    assert_eq!(
        (count.outcome, count.solution_count, count.count_is_exact),
        (outcome, expected.len() as u64, expected.len() <= LIMIT),
        "{puzzle:?}"
    );

    let mut listing = solver.enumerate_puzzle(puzzle.clone(), LIMIT as u64, 0);
    let listed: Vec<_> = listing.by_ref().map(|it| digits(&it)).collect();
    assert_eq!(listed, expected[..expected.len().min(LIMIT)], "{puzzle:?}");
    assert_eq!(listing.answer(), Some(&count), "{puzzle:?}");
    outcome
}

#[test]
fn each_kind_alone_has_the_solutions_of_its_definition() {
    for (seed, &kind) in (0..).zip(ConstraintKind::ALL) {
        let mut rng = Rng::with_seed(seed);
        let puzzles = Vec::from_iter((0..120).map(|_| cases::with_kinds(&[kind], &mut rng)));
        assert!(puzzles.iter().any(Puzzle::has_pencil_marks));
        let mut outcomes = Vec::from_iter(puzzles.iter().map(compare));
        // With every dot given, few puzzles have several solutions.
        while !outcomes.contains(&Outcome::Multiple) && outcomes.len() < 5_000 {
            outcomes.push(compare(&cases::with_kinds(&[kind], &mut rng)));
        }
        assert_covers(&outcomes, 1, kind);
    }
}

#[test]
fn so_have_mixtures() {
    let mut rng = Rng::with_seed(1);
    let outcomes = Vec::from_iter((0..1200).map(|_| compare(&cases::mixture(&mut rng))));
    assert_covers(&outcomes, 80, "mixtures");
}

#[test]
fn so_has_each_kind_on_boards_of_other_shapes() {
    let (mut rng, mut outcomes) = (Rng::with_seed(5), Vec::new());
    for &kind in ConstraintKind::ALL {
        let puzzles =
            (0..60).map(|_| cases::on_board(cases::other_board(&mut rng), &[kind], &mut rng));
        let puzzles = Vec::from_iter(puzzles);
        let is_taken = puzzles
            .iter()
            .any(|it| !it.rules().constraints().is_empty());
        assert_eq!(
            is_taken,
            !matches!(kind, ConstraintKind::Windoku | ConstraintKind::Doppelganger),
            "{kind}"
        );
        outcomes.extend(puzzles.iter().map(compare));
    }
    assert_covers(&outcomes, 100, "other shapes");
}

#[test]
fn so_have_mixtures_on_boards_of_other_shapes() {
    let mut rng = Rng::with_seed(6);
    let outcomes = (0..600).map(|_| compare(&cases::shaped_mixture(&mut rng)));
    assert_covers(&Vec::from_iter(outcomes), 20, "mixtures of other shapes");
}

#[test]
fn so_have_boxes_and_jigsaws_with_no_constraint() {
    let mut rng = Rng::with_seed(2);
    let outcomes = Vec::from_iter((0..300).map(|_| compare(&cases::with_kinds(&[], &mut rng))));
    assert_covers(&outcomes, 5, "no constraint");
}

#[test]
fn an_empty_board_has_the_known_number_of_solutions() {
    for (size, expected) in [(4, 288), (5, 161_280)] {
        let (empty, options) = (
            Puzzle::new(Rules::new(size).unwrap()),
            Options::new(Mode::Count),
        );
        let answer = Solver::new().solve_puzzle(&empty, options.with_count_limit(u64::MAX));
        assert_eq!(
            (answer.solution_count, answer.count_is_exact),
            (expected, true)
        );
    }
}

#[test]
fn every_size_is_solved_from_an_empty_board() {
    for size in 4..=25 {
        let empty = Puzzle::new(Rules::new(size).unwrap());
        let answer = Solver::new().solve_puzzle(&empty, Options::new(Mode::Any));
        assert!(brute_force::solves(
            &empty,
            &digits(&answer.solution.unwrap())
        ));
    }
}

#[test]
fn variants_and_classic_boards_keep_their_order_among_each_other() {
    let mut rng = Rng::with_seed(3);
    let mut puzzles = cases::classic(3, 300);
    for _ in 0..60 {
        // Those that share their rules share a model.
        let puzzle = cases::mixture(&mut rng);
        let blanked = puzzle
            .givens()
            .take(2)
            .map(|it| puzzle.with(it, puzzle.rules().digits()));
        let place = rng.usize(..=puzzles.len());
        puzzles.splice(place..place, blanked.chain([puzzle.clone()]));
    }
    let (solver, options) = (Solver::new(), Options::default());
    for (puzzle, answer) in puzzles
        .iter()
        .zip(solver.solve_puzzles(puzzles.clone(), options))
    {
        let alone = solver.solve_puzzle(puzzle, options);
        assert_eq!(
            (answer.outcome, answer.solution),
            (alone.outcome, alone.solution)
        );
    }
    assert_eq!(
        solver.solve_puzzles(puzzles.clone(), options).count(),
        puzzles.len()
    );
}

#[test]
fn a_variant_with_the_classic_rules_is_the_classic_board() {
    let labels: String = (0..81)
        .map(|it| char::from(b'a' + it / 27 * 3 + it % 9 / 3))
        .collect();
    let plain = Rules::new(9).unwrap();
    let labelled = plain.clone().with_regions(&labels).unwrap();
    // This says nothing new, but keeps the puzzle from the classic engine.
    let row =
        sudokud::puzzle::Constraint::new(ConstraintKind::AllDifferent, plain.positions().take(9));
    let restated = plain.clone().with_constraints([row]).unwrap();
    for board in boards::mixed(4, 100) {
        let expected = Solver::new().solve(&board, Options::default());
        for rules in [&plain, &labelled, &restated] {
            let puzzle = Puzzle::from_text(rules.clone(), "", board.candidates_text()).unwrap();
            assert_eq!(puzzle.as_board(), (*rules != restated).then_some(&board));
            let answer = Solver::new().solve_puzzle(&puzzle, Options::default());
            assert_eq!(
                (answer.outcome, &answer.solution),
                (expected.outcome, &expected.solution)
            );
        }
    }
}

/// A probe for each cell would need three times this work.
#[test]
fn the_first_solution_of_a_large_empty_board_needs_few_probes() {
    let empty = Puzzle::new(Rules::new(18).unwrap());
    let answer = Solver::new().solve_puzzle(&empty, Options::default().with_work_limit(15_000));
    assert!(
        answer
            .solution
            .unwrap()
            .to_string()
            .starts_with("123456789ABCDEFGHI789ABC")
    );
}
