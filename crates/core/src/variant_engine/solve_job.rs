//! Puzzles of every kind as one job: classic boards go to the lanes, and the rest are solved in turn.

use std::collections::VecDeque;
use std::pin::Pin;

use super::answer::{Carried, solve};
use super::known::{KNOWN_BYTES, Known};
use super::meter::{Counters, Meter};
use super::offer::Offer;
use super::pace::Pace;
use crate::engine::{
    Answer, ClassicJob, Helper, Job, MAX_WEIGHT, Options, READ_AHEAD, Solver, Stats, run_all,
    run_one,
};
use crate::pause::poll_once;
use crate::puzzle::Puzzle;

/// A variant is solved alone, and may be large. So a job holds only so many.
const MAX_VARIANTS: usize = 4;

impl Solver {
    /// As [`Solver::solve`], for a puzzle of any size and rules.
    pub fn solve_puzzle(self, puzzle: &Puzzle, options: Options) -> Answer {
        match puzzle.as_board() {
            Some(board) => self.solve(board, options),
            None => run_one(SolveJob::new(self), puzzle.clone(), options),
        }
    }

    /// As [`Solver::solve_all`], for puzzles of any sizes and rules.
    pub fn solve_puzzles(
        self,
        puzzles: impl IntoIterator<Item = Puzzle>,
        options: Options,
    ) -> impl Iterator<Item = Answer> {
        run_all(SolveJob::new(self), puzzles, options)
    }
}

type Solving = Pin<Box<dyn Future<Output = (Answer, Carried)> + Send>>;

/// The job of [`Solver::solve_puzzle`].
pub struct SolveJob {
    classic: ClassicJob,
    /// The puzzles that state their rules, each with its number in the order of arrival. One whose
    /// rules are classic is in `classic` too.
    stated: VecDeque<(u64, Puzzle)>,
    /// Of the puzzles in `stated`.
    weight: usize,
    pushed: u64,
    popped: u64,
    /// The variants that are yet to be begun, the one under way, and the answers of those before.
    waiting: VecDeque<(Puzzle, Options)>,
    solving: Option<Solving>,
    answers: VecDeque<Answer>,
    carried: Carried,
    shares_solutions: bool,
    solver: Solver,
    counters: Counters,
}

impl SolveJob {
    /// One whose long searches of variants make this `offer` to helpers.
    pub(crate) fn offering(solver: Solver, offer: Offer) -> Self {
        Self {
            classic: ClassicJob::new(solver),
            stated: VecDeque::new(),
            weight: 0,
            pushed: 0,
            popped: 0,
            waiting: VecDeque::new(),
            solving: None,
            answers: VecDeque::new(),
            carried: Carried::default(),
            shares_solutions: false,
            solver,
            counters: Counters::offering(offer),
        }
    }

    /// Drops every puzzle, and the solutions that it has shared so far.
    #[cfg(feature = "analysis")]
    pub(crate) fn clear(&mut self) {
        let shares_solutions = self.shares_solutions;
        *self = Self::offering(self.solver, self.counters.offer().clone());
        if shares_solutions {
            self.share_solutions();
        }
    }

    /// The lanes, for work on classic boards alone. They are to be left as they were found.
    pub(crate) fn classic(&mut self) -> &mut ClassicJob {
        &mut self.classic
    }

    /// From now on all its variants are on one board, and each search uses the solutions of those
    /// before. That changes only where a search gives up.
    #[cfg(feature = "analysis")]
    pub(crate) fn share_solutions(&mut self) {
        (self.carried.known, self.shares_solutions) = (Some(Known::default()), true);
    }

    #[cold]
    fn push_stated(&mut self, puzzle: Puzzle, options: Options) {
        match puzzle.as_board() {
            Some(board) => self.classic.push(board.clone(), options),
            None => self.waiting.push_back((puzzle.clone(), options)),
        }
        self.weight += puzzle.weight();
        self.stated.push_back((self.pushed, puzzle));
    }

    /// Works on the oldest unanswered variant, up to its next pause.
    fn advance_variant(&mut self) {
        if self.solving.is_none()
            && let Some((puzzle, options)) = self.waiting.pop_front()
        {
            let mut meter = Meter::new(
                Pace::USUAL,
                self.solver.backend(),
                options.work_limit,
                self.counters.clone(),
            );
            let mut carried = std::mem::take(&mut self.carried);
            self.solving = Some(Box::pin(async move {
                (
                    solve(&puzzle, options, &mut carried, &mut meter).await,
                    carried,
                )
            }));
        }
        if let Some((answer, carried)) = self.solving.as_mut().and_then(|it| poll_once(it.as_mut()))
        {
            self.answers.push_back(answer);
            (self.solving, self.carried) = (None, carried);
        }
    }
}

impl Job for SolveJob {
    type Item = Puzzle;
    type Options = Options;
    type Reply = Answer;

    fn new(solver: Solver) -> Self {
        Self::offering(solver, Offer::default())
    }

    #[inline]
    fn push(&mut self, puzzle: Puzzle, options: Options) {
        match puzzle.into_plain_board() {
            Ok(board) => self.classic.push(board, options),
            Err(puzzle) => self.push_stated(puzzle, options),
        }
        self.pushed += 1;
    }

    #[inline]
    fn len(&self) -> usize {
        (self.pushed - self.popped) as usize
    }

    fn advance(&mut self, steps: u32) {
        if !self.classic.is_empty() {
            self.classic.advance(steps);
        }
        self.advance_variant();
    }

    fn time_out(&mut self) {
        self.classic.time_out();
        self.counters.time_out();
    }

    #[inline]
    fn pop_with<T>(&mut self, look: impl FnOnce(&Puzzle, &Answer) -> T) -> Option<T> {
        let seen = match self.stated.front().filter(|it| it.0 == self.popped) {
            None => self
                .classic
                .pop_with(|board, answer| look(&board.into(), answer))?,
            Some((_, puzzle)) => {
                let answer = match puzzle.as_board() {
                    Some(_) => self.classic.pop()?,
                    None => self.answers.pop_front()?,
                };
                let seen = look(puzzle, &answer);
                self.weight -= puzzle.weight();
                self.stated.pop_front();
                seen
            }
        };
        self.popped += 1;
        Some(seen)
    }

    fn stats(&self) -> Stats {
        self.classic.stats().plus(self.counters.stats())
    }

    fn memory(&self) -> usize {
        let stated = self.stated.capacity() * size_of::<(u64, Puzzle)>();
        self.classic.memory()
            + self.counters.memory()
            + stated
            + self.weight
            + usize::from(self.shares_solutions) * KNOWN_BYTES
    }

    fn helper(&mut self) -> Option<Helper> {
        self.classic
            .helper()
            .or_else(|| self.counters.offer().helper())
    }

    #[inline]
    fn weight(puzzle: &Puzzle) -> usize {
        puzzle.weight()
    }

    #[inline]
    fn wants_more(&self) -> bool {
        self.len() < READ_AHEAD
            && self.waiting.len() + self.answers.len() < MAX_VARIANTS
            && self.weight < MAX_WEIGHT
    }
}
