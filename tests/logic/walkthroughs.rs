//! The steps from seeded positions.

use fastrand::Rng;
use sudokud::analysis::{Attempt, Until, Verdict};
use sudokud::board::Board;
use sudokud::engine::{Outcome, Solver};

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
fn the_next_placement_is_the_start_of_the_walkthrough() {
    let mut longer_hints = 0;
    for puzzle in puzzles::seeded(5, 100) {
        let mut attempt = untouched(&puzzle);
        let mut marks = checker::start(&attempt);
        let steps = walkthrough(&attempt);
        let stretches = steps.split_inclusive(|step| !step.placements.is_empty());
        for (i, stretch) in stretches.enumerate() {
            // Entries cannot tell a cell with one mark from a filled one.
            let has_lone_mark = marks.0.iter().any(|digits| digits.len() == 1);
            if i == 0 || stretch.len() > 1 && !has_lone_mark {
                let hint = checked_hint(&attempt, Until::NextPlacement, LIMIT);
                assert_eq!(
                    (hint.outcome, hint.grade.verdict),
                    (Outcome::Unique, Verdict::OnTrack)
                );
                assert_eq!(hint.steps, stretch, "{attempt:?}");
                longer_hints += usize::from(stretch.len() > 1);
            }
            stretch.iter().for_each(|step| marks.apply(step));
            attempt.entries = written_out(&puzzle, &marks);
        }
    }
    assert!(longer_hints > 50, "{longer_hints}");
}

fn written_out(puzzle: &Board, marks: &checker::marks::Marks) -> Board {
    let mut cells = marks.0;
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
