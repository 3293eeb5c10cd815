//! Hints from pencil marks that are only half made.

use sudokud::analysis::{Attempt, Hint, Until, Verdict};
use sudokud::board::Board;
use sudokud::engine::Solver;
use sudokud::puzzle::{DigitSet, Position};

use crate::checker::{self, marks::boxes};
use crate::{LIMIT, puzzles, untouched};

fn hint(puzzle: &Board, digits: &Board, notes: impl Fn(Position) -> DigitSet) -> Hint {
    let mut cells = [DigitSet::NONE; 81];
    Board::positions().for_each(|cell| cells[cell.index(9)] = notes(cell));
    let attempt = Attempt::with_marks(
        puzzle.clone(),
        digits.clone(),
        &Board::from_candidates(cells),
    );
    Solver::new().hint(&attempt, Until::NextPlacement, LIMIT)
}

#[test]
fn notes_that_rule_nothing_out_give_the_hint_of_no_notes() {
    for puzzle in puzzles::seeded(30, 40) {
        let marks = checker::start(&untouched(&puzzle));
        let has_two_places = |cell: Position, digit| {
            let block = boxes().iter().find(|it| it.contains(&cell)).unwrap();
            marks.places(block, digit).len() == 2
        };
        let habits: [&dyn Fn(Position, u8) -> bool; 5] = [
            &|_, _| false,
            &|_, _| true,
            &|cell, _| marks.of(cell).len() == 2,
            &|_, digit| digit <= 6,
            &has_two_places,
        ];
        let plain = Solver::new().hint(&untouched(&puzzle), Until::NextPlacement, LIMIT);
        for is_noted in habits {
            let notes = |cell| {
                marks
                    .of(cell)
                    .iter()
                    .filter(|&it| is_noted(cell, it))
                    .collect()
            };
            assert_eq!(hint(&puzzle, &puzzle, notes), plain, "{puzzle}");
        }
    }
}

#[test]
fn an_entry_outranks_the_notes_left_in_its_cell() {
    for puzzle in puzzles::seeded(31, 10) {
        let cell = Board::positions()
            .find(|&it| puzzle.digit(it).is_none())
            .unwrap();
        let truth = puzzles::solution(&puzzle).candidates(cell);
        let entries = Board::EMPTY.with(cell, truth);
        let stale = |it| {
            if it == cell {
                Board::ALL_DIGITS - truth
            } else {
                DigitSet::NONE
            }
        };
        let plain = Attempt::new(puzzle.clone(), entries.clone());
        assert_eq!(
            hint(&puzzle, &entries, stale),
            Solver::new().hint(&plain, Until::NextPlacement, LIMIT)
        );
    }
}

#[test]
fn an_erased_mark_counts_where_the_rest_of_the_board_has_no_notes() {
    for puzzle in puzzles::seeded(32, 20) {
        let (marks, solution) = (
            checker::start(&untouched(&puzzle)),
            puzzles::solution(&puzzle),
        );
        // A cell whose digits all have another place in its box.
        let (block, cell) = (boxes()
            .iter()
            .flat_map(|block| block.iter().map(move |&it| (block, it))))
        .find(|&(block, cell)| {
            marks.of(cell).len() > 2
                && marks
                    .of(cell)
                    .iter()
                    .all(|it| marks.places(block, it).len() > 1)
        })
        .unwrap();
        for digit in marks.of(cell).iter() {
            let left = marks.of(cell) - DigitSet::only(digit);
            let hint = hint(&puzzle, &puzzle, |it| match it {
                _ if it == cell => left,
                _ if block.contains(&it) => marks.of(it),
                _ => DigitSet::NONE,
            });
            if solution.digit(cell) == Some(digit) {
                assert_eq!(
                    (hint.grade.verdict, hint.grade.cells),
                    (Verdict::DeadEnd, vec![cell])
                );
            } else {
                assert_eq!(hint.candidates.unwrap()[cell.index(9)], left);
            }
        }
    }
}
