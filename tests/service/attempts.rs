//! `CheckAttempts`: each verdict against its definition.

use fastrand::Rng;
use sudokud::board::Board;
use sudokud::puzzle::{DigitSet, Position};
use tonic::Code;

use crate::grpc::{v1::Verdict, *};
use crate::support::boards::{self, EASY, EASY_SOLUTION, HARD, HARD_SOLUTION, mixed, parse};
use crate::support::textbook::{count, solutions};

fn pair(puzzle: &str, attempt: &str) -> v1::Attempt {
    v1::Attempt {
        puzzle: Some(text(puzzle)),
        attempt: Some(text(attempt)),
        ..Default::default()
    }
}

async fn check(
    client: &mut Client,
    attempts: Vec<v1::Attempt>,
    work_limit: u64,
) -> Vec<v1::AttemptResult> {
    let count = attempts.len();
    let response = client
        .check_attempts(v1::CheckAttemptsRequest {
            attempts,
            work_limit,
            ..Default::default()
        })
        .await;
    let results = response.unwrap().into_inner().results;
    assert_eq!(results.len(), count);
    results
}

/// Part or all of one of the puzzle's solutions, with up to two mistakes.
fn attempt_at(puzzle: &Board, rng: &mut Rng) -> Board {
    let grid = rng
        .choice(solutions(puzzle, 5))
        .map_or_else(|| boards::grid(rng), |grid| parse(&grid));
    let entries = boards::part_of(&grid, [3, 10, 60, 81][rng.usize(..4)], rng);
    (0..rng.u8(..3)).fold(entries, |entries, _| boards::with_typo(&entries, rng))
}

fn enter(puzzle: &Board, entries: &Board, cells: impl Iterator<Item = Position>) -> Board {
    cells.fold(puzzle.clone(), |board, cell| {
        board.with(cell, puzzle.candidates(cell) & entries.candidates(cell))
    })
}

#[tokio::test]
async fn the_first_verdict_that_applies_is_given_with_its_cells() {
    let (_server, mut client) = serve(&[]).await;
    let mut rng = Rng::with_seed(60);
    let cases: Vec<_> = (mixed(61, 900).into_iter())
        .map(|puzzle| (attempt_at(&puzzle, &mut rng), puzzle))
        .collect();
    let attempts = cases.iter().map(|(entries, puzzle)| v1::Attempt {
        puzzle: Some(message(puzzle)),
        attempt: Some(message(entries)),
        ..Default::default()
    });
    let results = check(&mut client, attempts.collect(), 0).await;

    let clashing = |board: &Board| {
        board
            .violation()
            .map_or(Vec::new(), |conflict| conflict.cells().to_vec())
    };
    let mut seen = Vec::new();
    for ((entries, puzzle), result) in cases.iter().zip(results) {
        let (board, named, of_puzzle) = (
            enter(puzzle, entries, Board::positions()),
            cells(&result.cells),
            solutions(puzzle, 2),
        );
        let changed: Vec<Position> = Board::positions()
            .filter(|&cell| board.candidates(cell) == DigitSet::NONE)
            .collect();
        let expected = match of_puzzle.len() {
            0 => (Verdict::PuzzleHasNoSolution, clashing(puzzle)),
            _ if !changed.is_empty() => (Verdict::GivenChanged, changed),
            _ if board.violation().is_some() => (Verdict::RuleBroken, clashing(&board)),
            _ if Board::positions().all(|cell| board.digit(cell).is_some()) => {
                (Verdict::Complete, Vec::new())
            }
            _ if count(&board, 1) == 1 => (Verdict::OnTrack, Vec::new()),
            1 => {
                let solution = parse(&of_puzzle[0]);
                assert!(!result.detail.contains(|c: char| c.is_ascii_digit()));
                (
                    Verdict::DeadEnd,
                    entries
                        .givens()
                        .filter(|&cell| entries.digit(cell) != solution.digit(cell))
                        .collect(),
                )
            }
            _ => {
                let without = |skipped| {
                    enter(
                        puzzle,
                        entries,
                        named.iter().copied().filter(|&cell| Some(cell) != skipped),
                    )
                };
                assert_eq!(count(&without(None), 1), 0);
                assert!(
                    named
                        .iter()
                        .all(|&cell| count(&without(Some(cell)), 1) == 1)
                );
                (Verdict::DeadEnd, named.clone())
            }
        };
        assert_eq!(
            (result.verdict(), named),
            expected,
            "{puzzle:?} {entries:?}"
        );
        seen.push((expected.0 as usize, of_puzzle.len()));
    }
    seen.sort_unstable();
    seen.dedup();
    assert_eq!(
        seen.len(),
        1 + 5 * 2,
        "each verdict is met on unique and ambiguous puzzles"
    );
}

#[tokio::test]
async fn a_malformed_attempt_keeps_its_place_and_says_which_board() {
    let (_server, mut client) = serve(&[]).await;
    let attempts = vec![
        pair("1", EASY),
        pair(EASY, EASY_SOLUTION),
        pair(EASY, "x"),
        v1::Attempt::default(),
        pair(EASY, EASY),
    ];
    let results = check(&mut client, attempts, 0).await;
    let verdicts: Vec<Verdict> = results.iter().map(v1::AttemptResult::verdict).collect();
    assert_eq!(
        verdicts,
        [
            Verdict::Malformed,
            Verdict::Complete,
            Verdict::Malformed,
            Verdict::Malformed,
            Verdict::OnTrack
        ]
    );
    assert!(
        results[0].detail.starts_with("puzzle: ") && results[2].detail.starts_with("attempt: ")
    );
    assert_eq!(check(&mut client, Vec::new(), 0).await, []);
}

#[tokio::test]
async fn complete_attempts_need_no_search_and_others_may_be_given_up() {
    let (server, mut client) = serve(&[]).await;
    let results = check(&mut client, vec![pair(HARD, HARD_SOLUTION); 20_000], 1).await;
    assert!(
        results
            .iter()
            .all(|result| result.verdict() == Verdict::Complete)
    );
    assert_eq!(server.metric("sudokud_guesses_total", &[]), 0.0);

    let results = check(
        &mut client,
        vec![pair(HARD, HARD), pair(HARD, &"1".repeat(81))],
        1,
    )
    .await;
    assert!(
        results
            .iter()
            .all(|result| result.verdict() == Verdict::GaveUp && result.cells.is_empty())
    );

    let request = v1::CheckAttemptsRequest {
        attempts: vec![v1::Attempt::default(); 40_001],
        ..Default::default()
    };
    assert_fault(
        &client.check_attempts(request).await.unwrap_err(),
        Code::InvalidArgument,
        "TOO_MANY_BOARDS",
    );
}
