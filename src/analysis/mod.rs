//! Questions about a board that take many searches: why it fails, and whether an attempt is right.
//!
//! Each is written as a plain `async` function that awaits its searches. There is no runtime:
//! the compiler's state machine is only what lets an [`Inquiry`] pause in the middle of one.

mod check;
mod explain;

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

pub(crate) use check::{Attempt, Grade, Verdict, check};
pub(crate) use explain::{Explanation, explain};

use crate::board::{Board, Cell, Digits};
use crate::engine::{Answer, Mode, Options, Outcome, STRIDE, Search, Solver, Stats};

/// A question under way.
pub(crate) struct Inquiry<T>(Pin<Box<dyn Future<Output = (T, Stats)> + Send>>);

impl<T> Inquiry<T> {
    /// Works for a fraction of a millisecond. Must not be called after it has returned a value.
    pub(crate) fn advance(&mut self) -> Option<(T, Stats)> {
        match (self.0.as_mut()).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// Works to the end.
    pub(crate) fn finish(mut self) -> T {
        loop {
            if let Some((result, _)) = self.advance() {
                return result;
            }
        }
    }
}

/// A search reached the work limit, so nothing that depends on it may be claimed.
struct GaveUp;

/// Runs the searches of one inquiry.
struct Asker {
    search: Search,
    work_limit: u64,
}

impl Asker {
    fn new(solver: Solver, work_limit: u64) -> Self {
        Self {
            search: solver.search(),
            work_limit,
        }
    }

    /// Solves `boards` side by side, pausing before each stride.
    async fn solve_each(&mut self, mode: Mode, boards: Vec<Board>) -> Vec<Answer> {
        let mut answers = Vec::with_capacity(boards.len());
        for board in boards {
            (self.search).push(board, Options::new(mode).with_work_limit(self.work_limit));
        }
        while !self.search.is_empty() {
            pause().await;
            self.search.advance(STRIDE);
            answers.extend(std::iter::from_fn(|| {
                self.search.pop_with(|_, answer| answer.clone())
            }));
        }
        answers
    }

    /// Whether each of `boards` has `property`.
    async fn have(&mut self, property: Property, boards: Vec<Board>) -> Result<Vec<bool>, GaveUp> {
        let mode = match property {
            Property::NoSolution => Mode::Any,
            Property::OneSolution => Mode::Count,
        };
        let answers = self.solve_each(mode, boards).await;
        let holds = |answer: &Answer| match (answer.outcome, property) {
            (Outcome::GaveUp, _) => Err(GaveUp),
            (outcome, Property::NoSolution) => Ok(!outcome.is_solved()),
            (outcome, Property::OneSolution) => Ok(outcome == Outcome::Unique),
        };
        answers.iter().map(holds).collect()
    }

    /// The `items` whose board has `property`.
    async fn filter<T: Copy>(
        &mut self,
        property: Property,
        items: &[T],
        board_of: impl Fn(T) -> Board,
    ) -> Result<Vec<T>, GaveUp> {
        let boards = items.iter().map(|&item| board_of(item)).collect();
        let passed = self.have(property, boards).await?;
        let items = items.iter().zip(passed);
        Ok(items
            .filter_map(|(&item, passed)| passed.then_some(item))
            .collect())
    }

    /// The cells of a minimal set of restrictions that keep `property`.
    ///
    /// `tight` has the property, and restricts `loose`. Each cell in turn is put back as it is in
    /// `loose`, and stays so if the property survives. Only the order of cells decides the result.
    async fn minimise(
        &mut self,
        property: Property,
        mut tight: Board,
        loose: &Board,
    ) -> Result<Vec<Cell>, GaveUp> {
        let mut needed = Vec::new();
        for cell in differences(&tight, loose) {
            let relaxed = tight.with(cell, loose.candidates(cell));
            if self.have(property, vec![relaxed.clone()]).await? == [true] {
                tight = relaxed;
            } else {
                needed.push(cell);
            }
        }
        Ok(needed)
    }
}

#[derive(Clone, Copy)]
enum Property {
    NoSolution,
    OneSolution,
}

/// The cells whose candidates differ, in row-major order.
fn differences(a: &Board, b: &Board) -> Vec<Cell> {
    let differs = |&cell: &Cell| a.candidates(cell) != b.candidates(cell);
    Cell::all().filter(differs).collect()
}

/// `board` with `digit` in `cell`.
fn place(board: &Board, cell: Cell, digit: u8) -> Board {
    board.with(cell, Digits::only(digit))
}

/// Returns control to whoever called [`Inquiry::advance`], once.
async fn pause() {
    let mut has_paused = false;
    std::future::poll_fn(|_| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await;
}
