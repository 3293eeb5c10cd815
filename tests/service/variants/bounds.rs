//! The largest variants, the size of their replies, and what a long search holds.

use serde_json::json;

use super::*;
use crate::grpc::*;
use crate::plain::{JSON, Socket};
use crate::support::variants::{self, heaviest, patterned};

#[tokio::test]
async fn the_largest_grade_has_the_size_that_the_schema_states() {
    let (_server, mut client) = serve(&[]).await;
    let attempt = v1::Attempt {
        puzzle: Some(board(sized(
            25,
            &variants::text(&patterned(5, 5)).replace('1', "."),
        ))),
        attempt: Some(text(&"1".repeat(625))),
        ..Default::default()
    };
    let request = v1::CheckAttemptsRequest {
        attempts: vec![attempt; 100],
        ..Default::default()
    };
    let response = client.check_attempts(request).await.unwrap().into_inner();
    assert!((100 * 3_600..100 * 4_000).contains(&response.encoded_len()));
}

#[tokio::test]
async fn replies_stay_small_for_large_boards_and_heavy_rules() {
    let (_server, mut client) = serve(&[]).await;
    let open = variants::text(&patterned(5, 5)).replace(['1', '2'], ".");
    let request = v1::SolveBatchRequest {
        boards: vec![board(sized(25, &open)); 900],
        options: None,
    };
    let replies = messages(client.solve_batch(request).await).await;
    let results = replies.iter().flat_map(|it| &it.results);
    assert_eq!(
        results
            .filter(|it| grid(&it.other_solution).len() == 625)
            .count(),
        900
    );

    let heavy = variant_of(&heaviest(2).0);
    assert!(16 * heavy.encoded_len() > 1 << 20);
    let request = v1::MinimizeRequest {
        boards: vec![board(heavy.clone()); 16],
        ..Default::default()
    };
    let replies = messages(client.minimize(request).await).await;
    let heavy = Some(v1::Variant {
        cells: BLANK.into(),
        ..heavy
    });
    let results = replies.into_iter().flat_map(|it| it.results);
    assert_eq!(
        results
            .filter(|it| it.puzzle.as_ref().unwrap().variant == heavy)
            .count(),
        16
    );

    let request = v1::GenerateRequest {
        count: 16,
        variant: heavy,
        ..Default::default()
    };
    let replies = messages(client.generate(request).await).await;
    assert_eq!(replies.iter().flat_map(|it| &it.puzzles).count(), 16);
}

#[tokio::test]
async fn the_largest_variant_is_solved_as_protobuf_and_as_json() {
    let ((server, mut client), (puzzle, solution)) = (serve(&[]).await, heaviest(5));
    let (solution, marks) = (variants::text(&solution), puzzle.candidates_text());
    let largest = v1::Variant {
        candidates: marks.clone(),
        ..variant_of(&puzzle)
    };
    let answer = client
        .solve(request(board(largest.clone())))
        .await
        .unwrap()
        .into_inner();
    assert_eq!(grid(&answer.solution), solution);

    let constraint = |it: &v1::Constraint| {
        let cells = Vec::from_iter(
            it.cells
                .iter()
                .map(|it| json!({"row": it.row, "column": it.column})),
        );
        json!({"kind": it.kind().as_str_name(), "cells": cells, "value": it.value, "digits": it.digits})
    };
    let constraints = Vec::from_iter(largest.constraints.iter().map(constraint));
    let body = json!({"board": {"variant": {"size": 25, "candidates": marks, "constraints": constraints}}});
    let answer = Socket::open(&server.address).post("Solve", &[JSON], body.to_string());
    assert_eq!(answer.json()["solution"]["cells"], solution);
}

#[tokio::test]
async fn a_long_search_shares_its_worker_and_cancelling_frees_it_and_its_memory() {
    let (server, mut client) = serve(&["--workers=1", NO_COUNT_LIMIT]).await;
    let endless = v1::SolveStreamRequest {
        boards: vec![board(sized(25, ""))],
        ..endless()
    };
    let conversation = Conversation::open(&mut client).await.unwrap();
    conversation.requests.send(endless).unwrap();
    workers_become(&server, 1).await;
    let holds_memory = || server.metric("sudokud_work_bytes", &[]) > 0.0;
    eventually("it took memory", holds_memory).await;

    let answer = client
        .solve(request(board(caged(SMALL))))
        .await
        .unwrap()
        .into_inner();
    assert_eq!(grid(&answer.solution), SMALL_SOLUTION);
    drop(conversation);
    workers_become(&server, 0).await;
    eventually("its memory was freed", || !holds_memory()).await;
}
