//! `EnumerateSolutions`.

use sudokud::board::Board;
use tonic::Code;

use crate::grpc::{v1::Outcome, *};
use crate::raw;
use crate::support::boards::{HARD, mixed, parse};
use crate::support::textbook;

fn request(board: &Board, limit: u64, work_limit: u64) -> v1::EnumerateSolutionsRequest {
    v1::EnumerateSolutionsRequest {
        board: Some(message(board)),
        limit,
        work_limit,
    }
}

/// The solutions, and the last message, which alone may have an outcome.
pub async fn enumerate(
    client: &mut Client,
    board: &Board,
    limit: u64,
    work_limit: u64,
) -> (Vec<String>, v1::EnumerateSolutionsResponse) {
    let mut messages = client
        .enumerate_solutions(request(board, limit, work_limit))
        .await
        .unwrap()
        .into_inner();
    let (mut solutions, mut last) = (Vec::new(), v1::EnumerateSolutionsResponse::default());
    while let Some(next) = messages.message().await.unwrap() {
        assert_eq!(
            (last.outcome(), last.complete),
            (Outcome::Unspecified, false)
        );
        last = next;
        solutions.extend(last.solutions.drain(..).map(|board| board.cells));
    }
    (solutions, last)
}

#[tokio::test]
async fn it_lists_the_textbooks_solutions_and_says_whether_that_was_all() {
    let (_server, mut client) = serve(&[]).await;
    for board in mixed(50, 100) {
        let all = textbook::solutions(&board, usize::MAX);
        let none = board
            .violation()
            .map_or(Outcome::Unsolvable, |_| Outcome::Conflict);
        for limit in [1, all.len().max(1), all.len() + 1] {
            let (listed, last) = enumerate(&mut client, &board, limit as u64, 0).await;
            assert_eq!(
                (&listed[..], last.complete),
                (&all[..limit.min(all.len())], all.len() <= limit)
            );
            assert_eq!(
                last.outcome(),
                [none, Outcome::Unique, Outcome::Multiple][all.len().min(2)]
            );
        }
    }
}

#[tokio::test]
async fn limits_have_defaults_and_maxima() {
    let (_server, mut client) = serve(&[]).await;
    assert_eq!(
        enumerate(&mut client, &Board::EMPTY, 0, 0).await.0.len(),
        1000
    );
    assert_eq!(
        enumerate(&mut client, &Board::EMPTY, 5000, 0).await.0,
        textbook::solutions(&Board::EMPTY, 5000)
    );

    let (listed, last) = enumerate(&mut client, &parse(HARD), 0, 1).await;
    assert_eq!(
        (listed.len(), last.outcome(), last.complete),
        (0, Outcome::GaveUp, false)
    );
    let status = client
        .enumerate_solutions(request(&Board::EMPTY, 10_000_001, 0))
        .await;
    assert_fault(
        &status.unwrap_err(),
        Code::InvalidArgument,
        "LIMIT_TOO_HIGH",
    );
}

#[tokio::test]
async fn the_search_waits_for_a_caller_who_does_not_read() {
    let (server, _) = serve(&[NO_COUNT_LIMIT]).await;
    let mut call = raw::Connection::open(&server.address)
        .await
        .call("EnumerateSolutions", &[]);
    call.send(&request(&Board::EMPTY, u64::MAX, 0));
    call.finish();
    eventually("the search began", || {
        server.metric("sudokud_guesses_total", &[]) > 0.0
    })
    .await;
    workers_become(&server, 0).await;
    assert!(server.metric("sudokud_guesses_total", &[]) < 20_000.0);
}
