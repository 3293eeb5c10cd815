//! One try at a puzzle: a random grid, less all the givens that it can spare.

use super::plan::Plan;
use super::random::Random;
use super::removal::Removal;
use crate::analysis::Inquiry;
use crate::board::{Board, CELLS, Cell, Solution};
use crate::engine::{Answer, Question};

/// The making of a full grid.
///
/// Three boxes that share no line are filled at random, and can always be completed. The first
/// completion in row-major order is the same for any solver. It favours low digits near the top,
/// which relabelling and shuffling then undo.
pub(super) struct Filling {
    random: Random,
    completion: Option<Solution>,
}

impl Filling {
    /// For the try number `attempt` at the puzzle number `index`.
    pub(super) fn new(plan: &Plan, index: u64, attempt: u64) -> Self {
        Self {
            random: plan.key.with(index).with(attempt),
            completion: None,
        }
    }

    /// The grid, with its givens in the order in which they will be tried.
    pub(super) fn into_removal(mut self, plan: &Plan) -> Removal {
        let completion = self.completion.expect("the inquiry has ended");
        let random = &mut self.random;
        let (labels, rows, columns) = (random.order::<9>(), lines(random), lines(random));
        let (row_stride, column_stride) = [(9, 1), (1, 9)][random.below(2)];
        let mut solution = Solution::UNFILLED;
        for (cell, digit) in solution.as_mut_bytes().iter_mut().enumerate() {
            let source = rows[cell / 9] * row_stride + columns[cell % 9] * column_stride;
            *digit = b'1' + labels[usize::from(completion.digit(Cell::at(source.into())) - 1)];
        }
        let mut orbits = plan.orbits.clone();
        random.shuffle(&mut orbits);
        Removal::new(solution.into(), solution, orbits, *plan.givens.start())
    }
}

impl Inquiry for Filling {
    fn next_question(&mut self) -> Option<Question> {
        if self.completion.is_some() {
            return None;
        }
        let mut digits = [0; CELLS];
        for corner in [0, 30, 60] {
            for (place, digit) in self.random.order::<9>().into_iter().enumerate() {
                digits[corner + place / 3 * 9 + place % 3] = digit + 1;
            }
        }
        Some(Question::First(Board::from_digits(digits)))
    }

    fn record_answer(&mut self, answer: &Answer) {
        self.completion = (answer.solution.as_ref()).and_then(|it| it.as_solution().copied());
    }
}

/// An order of the nine rows, or columns, that keeps each three together.
fn lines(random: &mut Random) -> [u8; 9] {
    let bands = random
        .order::<3>()
        .map(|band| random.order::<3>().map(|line| 3 * band + line));
    std::array::from_fn(|line| bands[line / 3][line % 3])
}
