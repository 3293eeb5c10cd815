//! `Rate` and `Hint`.

use prost::Message;
use tonic::Code;

use crate::grpc::*;
use crate::support::boards::{EASY, HARD, IMPOSSIBLE};
use crate::ways::{Connection, Way, each_way};

each_way! {
    cancelling_stops_a_rating_and_a_deadline_stops_a_hint,
    a_walkthrough_of_nested_chains_reaches_the_end;
    streaming:
}

fn rating_of(boards: Vec<v1::Board>) -> v1::RateRequest {
    v1::RateRequest {
        boards,
        work_limit: 0,
    }
}

fn hint_for(puzzle: &str, to_end: bool) -> v1::HintRequest {
    v1::HintRequest {
        puzzle: Some(text(puzzle)),
        to_end,
        ..Default::default()
    }
}

#[tokio::test]
async fn each_board_gets_its_rating_or_its_outcome_in_order() {
    use v1::Outcome::*;
    let (server, mut client) = serve(&[]).await;
    let (empty, clash) = (".".repeat(81), format!("555{}", &EASY[3..]));
    let cases = [
        (EASY, Unique),
        ("123", Malformed),
        (&empty, Multiple),
        (IMPOSSIBLE, Unsolvable),
        (&clash, Conflict),
    ];
    let board = |index: usize| v1::Board {
        id: index.to_string(),
        ..text(cases[index % 5].0)
    };
    let mut stream = client
        .rate(rating_of((0..500).map(board).collect()))
        .await
        .unwrap()
        .into_inner();
    let mut results = Vec::new();
    while let Some(response) = stream.message().await.unwrap() {
        results.extend(response.results);
    }
    assert_eq!(results.len(), 500);
    let easy = v1::Rating {
        value: 1.2,
        pearl: 1.2,
        diamond: 1.2,
        level: v1::Level::Easy.into(),
        hardest: v1::Technique::HiddenSingle.into(),
        is_lower_bound: false,
        scale: v1::Scale::Explainer.into(),
    };
    for (index, result) in results.iter().enumerate() {
        assert_eq!(
            (result.index, &result.id),
            (index as u64, &index.to_string())
        );
        assert_eq!(result.outcome(), cases[index % 5].1);
        assert_eq!(result.rating, (index % 5 == 0).then_some(easy));
    }
    assert_eq!(
        server.metric("sudokud_results_total", &["rate", "multiple"]),
        100.0
    );
}

#[tokio::test]
async fn a_bad_request_names_its_field() {
    let (_server, mut client) = serve(&["--max-work-limit=5000"]).await;
    let good = hint_for(EASY, false);
    for (request, reason, field) in [
        (v1::HintRequest::default(), "MALFORMED_BOARD", "puzzle"),
        (hint_for("12", false), "MALFORMED_BOARD", "puzzle.cells"),
        (
            v1::HintRequest {
                attempt: Some(text("x")),
                ..good.clone()
            },
            "MALFORMED_BOARD",
            "attempt.cells",
        ),
        (
            v1::HintRequest {
                work_limit: 5001,
                ..good.clone()
            },
            "LIMIT_TOO_HIGH",
            "work_limit",
        ),
    ] {
        let status = client.hint(request).await.unwrap_err();
        assert_fault(&status, Code::InvalidArgument, reason);
        assert!(status.message().starts_with(field), "{status}");
    }
    let blank = v1::HintRequest {
        attempt: Some(v1::Board::default()),
        ..good
    };
    assert_eq!(
        client.hint(blank).await.unwrap().into_inner().steps.len(),
        1
    );
    let too_much = v1::RateRequest {
        work_limit: 5001,
        ..rating_of(vec![])
    };
    assert_fault(
        &client.rate(too_much).await.unwrap_err(),
        Code::InvalidArgument,
        "LIMIT_TOO_HIGH",
    );
}

#[tokio::test]
async fn hard_ratings_share_the_only_worker() {
    let (server, mut client) = serve(&["--workers=1"]).await;
    let rated = || server.metric("sudokud_results_total", &["rate", "unique"]);
    let _busy = client
        .rate(rating_of(vec![text(HARD); 10_000]))
        .await
        .unwrap();
    workers_become(&server, 1).await;
    for _ in 0..30 {
        let hint = client.hint(hint_for(EASY, false)).await.unwrap();
        let step = &hint.get_ref().steps[0];
        assert_eq!(step.technique(), v1::Technique::HiddenSingle);
    }
    // A worker that paused only between boards would have rated one for each hint.
    assert!(rated() < 15.0, "{}", rated());
}

async fn cancelling_stops_a_rating_and_a_deadline_stops_a_hint(way: Way) {
    let server = way.serve(&["--workers=1"]);
    let mut connection = Connection::open(way, &server).await;
    let rating = connection
        .start("Rate", &[], &rating_of(vec![text(HARD); 2000]))
        .await;
    workers_become(&server, 1).await;
    let hint = connection
        .start("Hint", &[way.timeout(20)], &hint_for(HARD, true))
        .await;
    assert_fault(
        &hint.refusal().await,
        Code::DeadlineExceeded,
        "DEADLINE_PASSED",
    );
    drop(rating);
    call_ends_with(&server, "Canceled").await;
    workers_become(&server, 0).await;
}

async fn a_walkthrough_of_nested_chains_reaches_the_end(way: Way) {
    let server = way.serve(&[]);
    let mut connection = Connection::open(way, &server).await;
    let hint: v1::HintResponse = connection
        .unary("Hint", &hint_for(HARD, true))
        .await
        .unwrap();
    assert_eq!(
        (hint.outcome(), hint.verdict()),
        (v1::Outcome::Unique, v1::Verdict::OnTrack)
    );
    let placements = hint.steps.iter().flat_map(|step| &step.placements);
    assert_eq!(placements.count(), HARD.matches('.').count());
    assert!(
        hint.steps
            .iter()
            .any(|it| it.technique() == v1::Technique::NestedForcingChain)
    );
    assert!(hint.encoded_len() < 4 << 20);
}
