//! `Explain`: each claim against its definition, with the textbook as the judge.

use sudokud::board::Board;
use sudokud::engine::{Backend, Mode, Options, Solver};
use sudokud::puzzle::{DigitSet, Position};
use tonic::Code;

use crate::grpc::{v1::Outcome, *};
use crate::support::boards::{HARD, IMPOSSIBLE, mixed, parse};
use crate::support::textbook::{count, solutions};

pub async fn explain(client: &mut Client, board: &Board, work_limit: u64) -> v1::ExplainResponse {
    let request = v1::ExplainRequest {
        board: Some(message(board)),
        work_limit,
        ..Default::default()
    };
    client.explain(request).await.unwrap().into_inner()
}

/// The boards of a seeded mix that have `outcomes`, with their explanations.
async fn explained(outcomes: &[Outcome]) -> Vec<(Board, v1::ExplainResponse)> {
    let (_server, mut client) = serve(&[]).await;
    let mut cases = Vec::new();
    for board in mixed(40, 200) {
        let explanation = explain(&mut client, &board, 0).await;
        if outcomes.contains(&explanation.outcome()) {
            cases.push((board, explanation));
        }
    }
    assert!(cases.len() > 10);
    cases
}

fn placements(placements: &[v1::Placement]) -> Vec<(Position, u8)> {
    let pair = |placement: &v1::Placement| (cell(&placement.cell.unwrap()), placement.digit as u8);
    placements.iter().map(pair).collect()
}

/// For boards so sparse that the textbook would never finish: a solution proves itself, and "none"
/// is the engine's word.
fn is_solvable(board: &Board) -> bool {
    let answer = Solver::new().solve(board, Options::new(Mode::Any));
    assert!(
        answer.count_is_exact
            || count(&answer.solution.as_ref().unwrap().to_board().unwrap(), 1) == 1
    );
    answer.solution.is_some()
}

#[tokio::test]
async fn a_contradiction_is_minimal_and_every_typo_is_listed() {
    for (board, explanation) in explained(&[Outcome::Unsolvable, Outcome::Conflict]).await {
        assert_eq!(count(&board, 1), 0);
        let core = cells(&explanation.contradiction);
        let alone = (core.iter()).fold(Board::EMPTY, |alone, &cell| {
            alone.with(cell, board.candidates(cell))
        });
        assert!(core.is_sorted() && !is_solvable(&alone), "{board:?}");
        assert!(
            core.iter()
                .all(|&cell| is_solvable(&alone.with(cell, Board::ALL_DIGITS))),
            "{board:?}"
        );

        let correction = |cell: Position| {
            let is_unique =
                |&digit: &u32| count(&board.with(cell, DigitSet::only(digit as u8)), 2) == 1;
            (cell, (1..=9).filter(is_unique).collect::<Vec<u32>>())
        };
        let typos = board
            .givens()
            .filter(|&cell| count(&board.with(cell, Board::ALL_DIGITS), 1) == 1);
        let listed = (explanation.corrections.iter())
            .map(|typo| (cell(&typo.cell.unwrap()), typo.digits.clone()));
        assert_eq!(
            listed.collect::<Vec<_>>(),
            typos.map(correction).collect::<Vec<_>>(),
            "{board:?}"
        );
    }
}

#[tokio::test]
async fn forced_cells_are_common_to_all_solutions_and_each_suggestion_is_needed() {
    for (board, explanation) in explained(&[Outcome::Multiple]).await {
        let all = solutions(&board, usize::MAX);
        let digit = |grid: &String, cell: Position| grid.as_bytes()[cell.index(9)] - b'0';
        let open = Board::positions().filter(|&cell| board.digit(cell).is_none());
        let forced = open.map(|cell| (cell, digit(&all[0], cell)));
        let forced =
            forced.filter(|&(cell, first)| all.iter().all(|grid| digit(grid, cell) == first));
        assert_eq!(placements(&explanation.forced), forced.collect::<Vec<_>>());

        let suggested = placements(&explanation.suggested_givens);
        let left_without = |skipped: Option<Position>| {
            let agrees = |grid: &&String| {
                (suggested.iter())
                    .all(|&(cell, given)| Some(cell) == skipped || digit(grid, cell) == given)
            };
            all.iter().filter(agrees).collect::<Vec<_>>()
        };
        assert_eq!(left_without(None), [&all[0]]);
        assert!(
            suggested
                .iter()
                .all(|&(cell, _)| left_without(Some(cell)).len() > 1)
        );
    }
}

#[tokio::test]
async fn redundant_givens_are_those_that_leave_it_unique() {
    for (board, explanation) in explained(&[Outcome::Unique]).await {
        let redundant = board
            .givens()
            .filter(|&cell| count(&board.with(cell, Board::ALL_DIGITS), 2) == 1);
        assert_eq!(
            cells(&explanation.redundant_givens),
            redundant.collect::<Vec<_>>()
        );
    }
}

#[tokio::test]
async fn an_explanation_is_the_same_on_every_backend() {
    let (_fastest, mut client) = serve(&[]).await;
    let (_portable, mut other) = serve(&["--backend", Backend::Portable.name()]).await;
    for board in mixed(41, 30)
        .into_iter()
        .chain([Board::EMPTY, parse(IMPOSSIBLE)])
    {
        assert_eq!(
            explain(&mut client, &board, 0).await,
            explain(&mut other, &board, 0).await
        );
    }
}

#[tokio::test]
async fn a_budget_that_runs_out_is_never_an_answer() {
    let (_server, mut client) = serve(&[]).await;
    for board in [
        parse(HARD),
        parse(&HARD.replacen("8.", "82", 1)),
        parse(&HARD.replacen('8', ".", 1)),
    ] {
        let whole = explain(&mut client, &board, 0).await;
        let nothing = explain(&mut client, &board, 1).await;
        let bare = v1::ExplainResponse {
            outcome: Outcome::GaveUp.into(),
            detail: nothing.detail.clone(),
            ..Default::default()
        };
        assert_eq!(nothing, bare);
        for limit in (1..12).map(|power| 1 << power) {
            let explanation = explain(&mut client, &board, limit).await;
            let is_partial = explanation.is_partial && explanation.outcome == whole.outcome;
            assert!(explanation == whole || explanation == bare || is_partial);
        }
    }
    let status = client
        .explain(v1::ExplainRequest {
            board: Some(text("1")),
            ..Default::default()
        })
        .await;
    assert_fault(
        &status.unwrap_err(),
        Code::InvalidArgument,
        "MALFORMED_BOARD",
    );
}
