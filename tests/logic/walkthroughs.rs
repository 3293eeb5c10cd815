//! The steps from seeded positions.

use fastrand::Rng;
use sudokud::analysis::{Attempt, Step, Technique, Until, Verdict};
use sudokud::board::Board;
use sudokud::engine::{Outcome, Solver};

use crate::checker::marks::Marks;
use crate::support::boards;
use crate::{LIMIT, checked_hint, checker, puzzles, rating, untouched, walkthrough};

#[test]
fn every_step_of_a_minimal_puzzle_meets_its_definition() {
    let walkthroughs = puzzles::seeded(1, 600).map(|puzzle| walkthrough(&untouched(&puzzle)));
    let steps: Vec<_> = walkthroughs.flatten().collect();
    let eliminating = steps.iter().filter(|it| it.placements.is_empty()).count();
    assert!(steps.len() > 30_000 && eliminating > 2000, "{eliminating}");
}

#[test]
fn every_step_from_entries_and_erased_marks_meets_its_definition() {
    let mut rng = Rng::with_seed(2);
    let mut positions = 0;
    for puzzle in puzzles::seeded(3, 400).filter(|puzzle| rating(puzzle).value > 2.5) {
        for (entries, erasures) in [(2, 0), (0, 25), (0, 60), (1, 40), (12, 100)] {
            let attempt = puzzles::under_way(&puzzle, entries, erasures, &mut rng);
            positions += walkthrough(&attempt).len();
        }
    }
    assert!(positions > 30_000, "{positions}");
}

#[test]
fn a_puzzle_of_pencil_marks_alone_has_a_rating_and_a_walkthrough() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..40 {
        let puzzle = puzzles::of_pencil_marks(&mut rng);
        assert!(Board::positions().all(|cell| puzzle.digit(cell).is_none()));
        assert!((1.0..12.0).contains(&rating(&puzzle).value), "{puzzle:?}");
        let steps = walkthrough(&untouched(&puzzle));
        assert_eq!(steps.iter().flat_map(|it| &it.placements).count(), 81);
    }
}

/// Follows each walkthrough as a player would, and asks again wherever marks are to be removed.
#[test]
fn the_next_placement_has_only_the_steps_of_the_walkthrough_that_it_needs() {
    let (mut longer_hints, mut shortened) = (0, 0);
    for puzzle in puzzles::seeded(5, 100) {
        let mut attempt = untouched(&puzzle);
        let mut marks = checker::start(&attempt);
        let steps = walkthrough(&attempt);
        let stretches = steps.split_inclusive(|step| !step.placements.is_empty());
        for (i, stretch) in stretches.enumerate() {
            // Entries cannot tell a cell with one mark from a filled one.
            let has_lone_mark = marks.cells.iter().any(|digits| digits.len() == 1);
            if i == 0 || stretch.len() > 1 && !has_lone_mark {
                let hint = checked_hint(&attempt, Until::NextPlacement, LIMIT);
                assert_eq!(
                    (hint.outcome, hint.grade.verdict),
                    (Outcome::Unique, Verdict::OnTrack)
                );
                let mut techniques = stretch.iter().map(|it| it.technique);
                for step in &hint.steps[..hint.steps.len() - 1] {
                    assert!(techniques.any(|it| it == step.technique), "{attempt:?}");
                }
                assert_none_can_be_left_out(&marks, &hint.steps);
                shortened += usize::from(hint.steps.len() < stretch.len());
                longer_hints += usize::from(stretch.len() > 1);
            }
            stretch.iter().for_each(|step| marks.apply(step));
            attempt.entries = written_out(&puzzle, &marks);
        }
    }
    assert!(longer_hints > 50, "{longer_hints}");
    assert!(shortened > 25, "{shortened}");
}

/// Without any one step's eliminations, some later step no longer meets its definition.
fn assert_none_can_be_left_out(start: &Marks, steps: &[Step]) {
    for left_out in 0..steps.len() - 1 {
        let mut marks = start.clone();
        let all_hold = steps
            .iter()
            .enumerate()
            .filter(|it| it.0 != left_out)
            .all(|(_, step)| {
                let holds = checker::meets_definition(&marks, step).is_ok();
                marks.apply(step);
                holds
            });
        assert!(!all_hold, "step {left_out} of {steps:#?} is needless");
    }
}

fn techniques(puzzle: &str) -> Vec<Technique> {
    let hint = checked_hint(
        &untouched(&boards::parse(puzzle)),
        Until::NextPlacement,
        LIMIT,
    );
    hint.steps.iter().map(|it| it.technique).collect()
}

#[test]
fn a_placement_after_many_eliminations_comes_with_few() {
    let puzzle =
        ".264..78.48.76..21...2.84.6...6..2455..923.6.26.584.9.3.....6.2..2.46...65...2..4";
    let all = walkthrough(&untouched(&boards::parse(puzzle)));
    assert!(all.iter().take(6).all(|it| it.placements.is_empty()));
    assert!(techniques(puzzle).len() <= 3, "{:?}", techniques(puzzle));
}

#[test]
fn a_naked_single_comes_before_a_hidden_pair_that_is_rated_lower() {
    let puzzle =
        ".28951..65..8.7.....73......5.783..2..65.2..8.8.1..3.581...54.9..5419.....4..8...";
    assert_eq!(techniques(puzzle), [Technique::NakedSingle]);
    assert_eq!(rating(&boards::parse(puzzle)).diamond, 2.0);
}

fn written_out(puzzle: &Board, marks: &Marks) -> Board {
    let mut cells = marks.cells;
    let solution = puzzles::solution(puzzle);
    for cell in Board::positions().filter(|&cell| marks.of(cell).is_empty()) {
        cells[cell.index(9)] = solution.candidates(cell);
    }
    Board::from_candidates(cells)
}

#[test]
fn givens_may_be_left_out_of_the_entries_or_repeated() {
    for puzzle in puzzles::seeded(6, 10) {
        let hint = |attempt| Solver::new().hint(&attempt, Until::End, LIMIT);
        assert_eq!(
            hint(untouched(&puzzle)),
            hint(Attempt::new(puzzle.clone(), puzzle))
        );
    }
}
