//! `Generate`, `Minimize` and `Canonicalize`.

use tonic::{Code, Status};

use crate::grpc::*;
use crate::support::boards::{EASY, HARD};
use crate::ways::{Connection, Way, each_way};

each_way! {
    a_deadline_stops_the_search_for_a_rare_puzzle;
    streaming:
}

/// The responses, and how they ended.
async fn generate(
    client: &mut Client,
    request: v1::GenerateRequest,
) -> (Vec<v1::GenerateResponse>, Option<Status>) {
    let mut responses = Vec::new();
    let mut stream = match client.generate(request).await {
        Ok(stream) => stream.into_inner(),
        Err(status) => return (responses, Some(status)),
    };
    loop {
        match stream.message().await {
            Ok(Some(response)) => responses.push(response),
            end => return (responses, end.err()),
        }
    }
}

#[tokio::test]
async fn an_empty_request_gives_one_puzzle_and_the_seed_that_repeats_it() {
    let (_server, mut client) = serve(&[]).await;
    let (first, end) = generate(&mut client, Default::default()).await;
    assert!(end.is_none() && first.len() == 1 && first[0].puzzles.len() == 1);
    assert!(
        grid(&first[0].puzzles[0].puzzle).contains('.') && first[0].puzzles[0].rating.is_none()
    );
    let again = v1::GenerateRequest {
        seed: first[0].seed.clone(),
        symmetry: v1::Symmetry::None.into(),
        version: 1,
        ..Default::default()
    };
    assert_eq!(generate(&mut client, again).await.0, first);
    assert_ne!(generate(&mut client, Default::default()).await.0, first);
}

#[tokio::test]
async fn a_rare_puzzle_ends_the_call_after_a_gapless_prefix() {
    let (_server, mut client) = serve(&[]).await;
    let request = v1::GenerateRequest {
        seed: "rare".into(),
        count: 10_000_000,
        level: v1::Level::Hard.into(),
        work_limit: 80,
        ..Default::default()
    };
    let (responses, end) = generate(&mut client, request).await;
    let (puzzles, end): (Vec<_>, _) = (
        responses.into_iter().flat_map(|it| it.puzzles).collect(),
        end.unwrap(),
    );
    assert_fault(&end, Code::ResourceExhausted, "WORK_LIMIT_REACHED");
    assert!(!puzzles.is_empty() && puzzles.iter().zip(0..).all(|(it, index)| it.index == index));
    assert!(
        end.message()
            .starts_with(&format!("puzzle {} was", puzzles.len())),
        "{end}"
    );
}

#[tokio::test]
async fn bad_options_are_refused_by_name() {
    let (_server, mut client) = serve(&[]).await;
    type Change = fn(&mut v1::GenerateRequest);
    let cases: [(Change, &str, &str); 7] = [
        (|it| it.level = 9, "INVALID_OPTIONS", "level"),
        (|it| it.technique = 999, "INVALID_OPTIONS", "technique"),
        (|it| it.symmetry = -1, "INVALID_OPTIONS", "symmetry"),
        (
            |it| it.max_rating = f64::NAN,
            "INVALID_OPTIONS",
            "max_rating",
        ),
        (
            |it| it.first_index = u64::MAX,
            "INVALID_OPTIONS",
            "first_index",
        ),
        (|it| it.count = u64::MAX, "LIMIT_TOO_HIGH", "count"),
        (
            |it| it.work_limit = u64::MAX,
            "LIMIT_TOO_HIGH",
            "work_limit",
        ),
    ];
    for (change, reason, field) in cases {
        let mut request = v1::GenerateRequest::default();
        change(&mut request);
        let status = generate(&mut client, request).await.1.unwrap();
        assert_fault(&status, Code::InvalidArgument, reason);
        assert!(status.message().starts_with(field), "{status}");
    }
}

#[tokio::test]
async fn a_board_that_cannot_be_minimized_or_canonicalized_spoils_only_itself() {
    use v1::Outcome::*;
    let (_server, mut client) = serve(&[]).await;
    let marks = v1::Board {
        candidates: "12.......".repeat(81),
        ..Default::default()
    };
    let boards = vec![
        text("1"),
        text(HARD),
        text(&"1".repeat(81)),
        marks,
        text(EASY),
    ];

    let request = v1::MinimizeRequest {
        boards: boards.clone(),
        symmetry: v1::Symmetry::Rotate180.into(),
        ..Default::default()
    };
    let (mut stream, mut found) = (
        client.minimize(request).await.unwrap().into_inner(),
        Vec::new(),
    );
    while let Some(response) = stream.message().await.unwrap() {
        found.extend(
            response
                .results
                .iter()
                .map(|it| (it.outcome(), it.puzzle.is_some())),
        );
    }
    assert_eq!(
        found,
        [Malformed, Malformed, Conflict, Unsolvable, Unique].map(|it| (it, it == Unique))
    );

    let stream = client
        .canonicalize(v1::CanonicalizeRequest { boards })
        .await;
    let (mut stream, mut found) = (stream.unwrap().into_inner(), Vec::new());
    while let Some(response) = stream.message().await.unwrap() {
        found.extend(
            response
                .results
                .iter()
                .map(|it| (it.outcome(), it.canonical.is_some())),
        );
    }
    assert_eq!(
        found,
        [Malformed, Unspecified, Conflict, Malformed, Unspecified]
            .map(|it| (it, it == Unspecified))
    );
}

async fn a_deadline_stops_the_search_for_a_rare_puzzle(way: Way) {
    let server = way.serve(&[]);
    let mut connection = Connection::open(way, &server).await;
    let request = v1::GenerateRequest {
        count: 100,
        max_givens: 17,
        work_limit: 1_000_000_000,
        ..Default::default()
    };
    let call = connection
        .start("Generate", &[way.timeout(200)], &request)
        .await;
    assert_fault(
        &call.read().await.1,
        Code::DeadlineExceeded,
        "DEADLINE_PASSED",
    );
    workers_become(&server, 0).await;
}
