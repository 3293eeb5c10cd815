//! One solver's turn on a corpus. The engine timer shares this, so it uses only the released API.

use std::time::{Duration, Instant};

use sudokud::board::Board;
use sudokud::engine::{Mode, Options, Solver};

/// A single short pass would be timed with the caches that the last contender left.
const SHORTEST_TURN: Duration = Duration::from_millis(50);

/// The number of solutions up to 2, and the solution if there is exactly one.
pub type Verdict = (u64, Option<[u8; 81]>);

pub fn solve(solver: Solver, mode: Mode, lines: &[[u8; 81]], mut report: impl FnMut(Verdict)) {
    let boards = lines.iter().map(|line| Board::from_text(line, "").unwrap());
    for answer in solver.solve_all(boards, Options::new(mode)) {
        let solution = answer
            .solution
            .as_ref()
            .filter(|_| answer.solution_count == 1);
        report((
            answer.solution_count,
            solution.and_then(|grid| grid.as_bytes().first_chunk().copied()),
        ));
    }
}

/// The quickest pass of a turn.
pub fn microseconds_a_board(boards: usize, mut pass: impl FnMut()) -> f64 {
    let (started, mut best) = (Instant::now(), Duration::MAX);
    while started.elapsed() < SHORTEST_TURN {
        let start = Instant::now();
        pass();
        best = best.min(start.elapsed());
    }
    best.as_secs_f64() * 1e6 / boards as f64
}
