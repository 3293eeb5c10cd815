//! Time limits. Each slow board here takes a thousand times its limit, or for ever.

use futures_util::stream::{self, TryStreamExt};
use sudokud::board::Board;
use tonic::Code;

use crate::grpc::v1::{self, Outcome};
use crate::grpc::{
    NO_COUNT_LIMIT, assert_fault, endless, endless_one, message, serve, solve_batch, solve_stream,
    text,
};
use crate::support::boards::{EASY, HARD};

const LIMIT_MS: u32 = 100;
const MOST_WORK: u64 = 1_000_000_000;

fn endless_count(time_limit_ms: u32) -> Option<v1::SolveOptions> {
    endless().options.map(|it| v1::SolveOptions {
        time_limit_ms,
        ..it
    })
}

fn empty_25x25() -> v1::Board {
    let variant = Some(v1::Variant {
        size: 25,
        ..Default::default()
    });
    v1::Board {
        variant,
        ..Default::default()
    }
}

#[track_caller]
fn assert_names_time(detail: &str) {
    assert!(
        detail.contains("the time limit") && !detail.contains("work"),
        "{detail}"
    );
}

#[track_caller]
fn assert_counted_in_part(result: &v1::SolveResponse) {
    assert_eq!(
        (result.outcome(), result.count_is_exact),
        (Outcome::GaveUp, false)
    );
    assert!(result.solution_count > 0);
    assert_names_time(&result.detail);
}

#[tokio::test]
async fn a_count_stops_at_its_limit_in_every_call_and_its_neighbours_are_answered() {
    let (_server, mut client) = serve(&[NO_COUNT_LIMIT]).await;
    let options = endless_count(LIMIT_MS);
    let alone = client
        .solve(v1::SolveRequest {
            options,
            ..endless_one()
        })
        .await;
    assert_counted_in_part(alone.unwrap().get_ref());

    let empty = Board::EMPTY.to_string();
    let boards = [EASY, &empty, EASY, &empty, EASY];
    let results = solve_batch(&mut client, boards.map(text).into(), options)
        .await
        .unwrap();
    results
        .iter()
        .skip(1)
        .step_by(2)
        .for_each(assert_counted_in_part);
    let expected = [1, 0, 1, 0, 1].map(|it| [Outcome::GaveUp, Outcome::Unique][it]);
    assert_eq!(
        Vec::from_iter(results.iter().map(|it| it.outcome())),
        expected
    );

    let request = v1::SolvePackedRequest {
        cells: boards.concat().into(),
        options,
    };
    let responses = client.solve_packed(stream::iter([request])).await.unwrap();
    let responses: Vec<_> = responses.into_inner().try_collect().await.unwrap();
    let outcomes = responses.iter().flat_map(|it| it.outcomes.iter().copied());
    assert_eq!(Vec::from_iter(outcomes), expected.map(|it| it as u8));
    assert!(
        responses
            .iter()
            .flat_map(|it| &it.solution_counts)
            .all(|&it| it > 0)
    );
}

#[tokio::test]
async fn each_message_of_a_stream_has_its_own_limit() {
    let (_server, mut client) = serve(&[NO_COUNT_LIMIT, "--workers=1"]).await;
    let limited = v1::SolveStreamRequest {
        options: endless_count(1),
        ..endless()
    };
    let unlimited = v1::SolveStreamRequest {
        options: crate::grpc::counting(300_000),
        ..endless()
    };
    let requests = vec![limited.clone(), unlimited.clone(), limited, unlimited];
    let (results, end) = solve_stream(&mut client, requests).await;
    end.unwrap();
    let outcomes = Vec::from_iter(results.iter().map(|it| it.outcome()));
    assert_eq!(outcomes, [Outcome::GaveUp, Outcome::Multiple].repeat(2));
}

#[tokio::test]
async fn an_explanation_keeps_its_outcome_at_whichever_limit_is_enough_to_find_that() {
    let (_server, mut client) = serve(&[]).await;
    for time_limit_ms in (0..).map(|power| 1 << power) {
        let request = v1::ExplainRequest {
            board: Some(empty_25x25()),
            time_limit_ms,
            ..Default::default()
        };
        let found = client.explain(request).await.unwrap().into_inner();
        assert_names_time(&found.detail);
        assert_eq!(found.is_partial, found.outcome() != Outcome::GaveUp);
        if found.is_partial {
            return assert_eq!(found.outcome(), Outcome::Multiple);
        }
    }
}

#[tokio::test]
async fn the_operators_limit_refuses_a_higher_one() {
    let (_server, mut client) = serve(&["--max-time-limit=2s"]).await;
    let solve = |ms| v1::SolveRequest {
        board: Some(text(EASY)),
        options: Some(v1::SolveOptions {
            time_limit_ms: ms,
            ..Default::default()
        }),
    };
    assert!(client.solve(solve(2_000)).await.is_ok());
    let (board, time_limit_ms) = (Some(text(EASY)), 2_001);
    let refusals = [
        client.solve(solve(time_limit_ms)).await.unwrap_err(),
        solve_batch(&mut client, Vec::new(), solve(time_limit_ms).options)
            .await
            .unwrap_err(),
        client
            .explain(v1::ExplainRequest {
                board,
                time_limit_ms,
                ..Default::default()
            })
            .await
            .unwrap_err(),
        client
            .check_attempts(v1::CheckAttemptsRequest {
                time_limit_ms,
                ..Default::default()
            })
            .await
            .unwrap_err(),
        client
            .minimize(v1::MinimizeRequest {
                time_limit_ms,
                ..Default::default()
            })
            .await
            .unwrap_err(),
    ];
    for status in refusals {
        assert_fault(&status, Code::InvalidArgument, "LIMIT_TOO_HIGH");
        assert!(
            status
                .message()
                .ends_with("time_limit_ms: 2001 is above this server's maximum of 2000")
        );
    }
}

#[tokio::test]
async fn the_operators_limit_holds_for_calls_that_ask_for_none_or_cannot_ask() {
    let (_server, mut client) = serve(&[NO_COUNT_LIMIT, "--max-time-limit=1ms"]).await;
    assert_names_time(&client.solve(endless_one()).await.unwrap().get_ref().detail);

    let request = v1::EnumerateSolutionsRequest {
        board: Some(message(&Board::EMPTY)),
        limit: u64::MAX,
        work_limit: 0,
    };
    let pages = client
        .enumerate_solutions(request)
        .await
        .unwrap()
        .into_inner();
    let last = pages.try_collect::<Vec<_>>().await.unwrap().pop().unwrap();
    assert_eq!((last.outcome(), last.complete), (Outcome::GaveUp, false));
    assert_names_time(&last.detail);

    let request = v1::RateRequest {
        boards: vec![text(HARD)],
        work_limit: MOST_WORK,
    };
    let rated = client
        .rate(request)
        .await
        .unwrap()
        .into_inner()
        .message()
        .await;
    assert_names_time(&rated.unwrap().unwrap().results[0].detail);

    let request = v1::HintRequest {
        language: String::new(),
        puzzle: Some(text(HARD)),
        attempt: None,
        to_end: true,
        work_limit: MOST_WORK,
    };
    assert_names_time(&client.hint(request).await.unwrap().get_ref().detail);

    let request = v1::GenerateRequest {
        max_givens: 17,
        count: 3,
        work_limit: MOST_WORK,
        ..Default::default()
    };
    let end = async { client.generate(request).await?.into_inner().message().await };
    let status = end.await.unwrap_err();
    assert_fault(&status, Code::ResourceExhausted, "TIME_LIMIT_REACHED");
    assert_names_time(status.message());
}
