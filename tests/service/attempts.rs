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

fn reply(puzzle: v1::Board, text: &str) -> v1::Attempt {
    v1::Attempt {
        puzzle: Some(puzzle),
        text: text.into(),
        attempt: None,
    }
}

#[tokio::test]
async fn a_text_is_graded_by_its_final_answer_and_a_bad_one_spoils_no_other() {
    let (_server, mut client) = serve(&[]).await;
    let changed = EASY_SOLUTION.replacen('5', "1", 1);
    let attempts = vec![
        reply(text(EASY), &format!("<answer>{EASY_SOLUTION}</answer>")),
        reply(text(EASY), &format!("<think>{EASY_SOLUTION}</think>No.")),
        reply(text(EASY), &format!("{EASY_SOLUTION}? No, {changed}.")),
        reply(text(EASY), ""),
        v1::Attempt {
            text: "Yes.".into(),
            ..pair(EASY, EASY_SOLUTION)
        },
        pair(EASY, EASY_SOLUTION),
        pair(EASY, EASY),
        pair(&".".repeat(81), EASY),
    ];
    let results = check(&mut client, attempts, 0).await;
    let grade =
        |it: &v1::AttemptResult| (it.verdict(), it.score, it.found.clone().map(|it| it.cells));
    assert_eq!(
        Vec::from_iter(results.iter().map(grade)),
        [
            (Verdict::Complete, Some(1.0), Some(EASY_SOLUTION.into())),
            (Verdict::Malformed, Some(0.0), None),
            (Verdict::GivenChanged, Some(51.0 / 52.0), Some(changed)),
            (Verdict::Malformed, Some(0.0), None),
            (Verdict::Malformed, Some(0.0), None),
            (Verdict::Complete, Some(1.0), None),
            (Verdict::OnTrack, Some(0.0), None),
            (Verdict::OnTrack, None, None),
        ]
    );
}

#[tokio::test]
async fn the_largest_grades_are_within_the_sizes_that_the_schema_states() {
    use prost::Message;

    let (_server, mut client) = serve(&[]).await;
    for (size, most) in [(9, 1024), (25, 5120)] {
        // The first solution of a blank 25x25 is slow to find, so the puzzle has its digits.
        let side = (size as usize).isqrt();
        let digit = |at: usize| (at / side.pow(2) * side + at / side.pow(3) + at) % side.pow(2);
        let cells = String::from_iter(
            (0..side.pow(4)).map(|at| char::from(b"123456789ABCDEFGHIJKLMNOP"[digit(at)])),
        );
        let moved = format!("{}{}", &cells[1..], "2");
        let variant = v1::Variant {
            cells,
            size,
            ..Default::default()
        };
        let puzzle = v1::Board {
            variant: Some(variant),
            ..Default::default()
        };
        let result = &check(&mut client, vec![reply(puzzle, &moved)], 0).await[0];
        assert!(result.cells.len() > side.pow(4) * 9 / 10, "{result:?}");
        // What is left is for the detail.
        assert!(result.encoded_len() - result.detail.len() + 400 < most);
    }
}
