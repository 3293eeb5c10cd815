//! Other sizes and rules in every call, among classic boards.

use futures_util::TryStreamExt;
use prost::Message;
use serde_json::{Value, json};
use sudokud::puzzle::{Constraint, Puzzle};
use tonic::{Code, Status, Streaming};
use tonic_types::StatusExt;

use crate::grpc::v1::{ConstraintKind as Kind, Outcome, Verdict};
use crate::grpc::*;
use crate::plain::{JSON, Socket};
use crate::support::Server;
use crate::support::boards::{EASY, EASY_SOLUTION};
use crate::support::variants::{self, heaviest, patterned};

/// Without the cage of [`caged`], the 1s and 3s of its first two rows could change places.
const SMALL: &str = ".2.4.4.221434321";
const SMALL_SOLUTION: &str = "1234341221434321";
const BLANK: &str = "................";

fn at(row: u32, column: u32) -> v1::Cell {
    v1::Cell { row, column }
}

fn sized(size: u32, cells: &str) -> v1::Variant {
    v1::Variant {
        size,
        cells: cells.into(),
        ..Default::default()
    }
}

/// A 4×4 whose first two cells sum to 3.
fn caged(cells: &str) -> v1::Variant {
    let cage = v1::Constraint {
        kind: Kind::Cage.into(),
        cells: vec![at(1, 1), at(1, 2)],
        value: 3,
        digits: Vec::new(),
    };
    v1::Variant {
        constraints: vec![cage],
        ..sized(4, cells)
    }
}

fn board(variant: v1::Variant) -> v1::Board {
    v1::Board {
        variant: Some(variant),
        ..Default::default()
    }
}

/// Of a puzzle with the default boxes and no pencil marks.
fn variant(puzzle: &Puzzle) -> v1::Variant {
    let constraint = |it: &Constraint| v1::Constraint {
        kind: Kind::from_str_name(&format!(
            "CONSTRAINT_KIND_{}",
            it.kind.name().to_uppercase()
        ))
        .unwrap()
        .into(),
        cells: Vec::from_iter(
            it.cells
                .iter()
                .map(|it| at(it.row().into(), it.column().into())),
        ),
        value: it.value,
        digits: it.digits.iter().map(|&it| it.into()).collect(),
    };
    v1::Variant {
        constraints: puzzle
            .rules()
            .constraints()
            .iter()
            .map(constraint)
            .collect(),
        ..sized(puzzle.size() as u32, &puzzle.to_string())
    }
}

fn request(board: v1::Board) -> v1::SolveRequest {
    v1::SolveRequest {
        board: Some(board),
        options: None,
    }
}

/// Every message, each of which must be smaller than 1 MiB.
async fn messages<M: Message>(call: Result<tonic::Response<Streaming<M>>, Status>) -> Vec<M> {
    let messages: Vec<M> = call.unwrap().into_inner().try_collect().await.unwrap();
    assert!(messages.iter().all(|it| it.encoded_len() < 1 << 20));
    messages
}

fn bad_field(status: &Status) -> String {
    status
        .get_details_bad_request()
        .unwrap()
        .field_violations
        .remove(0)
        .field
}

#[tokio::test]
async fn variants_and_classic_boards_are_solved_in_order_in_every_call() {
    let (_server, mut client) = serve(&[]).await;
    let large = variants::text(&patterned(4, 4));
    let cases = [
        (board(caged(SMALL)), Outcome::Unique, SMALL_SOLUTION),
        (text(EASY), Outcome::Unique, EASY_SOLUTION),
        (board(sized(4, SMALL)), Outcome::Multiple, SMALL_SOLUTION),
        (board(sized(0, EASY)), Outcome::Unique, EASY_SOLUTION),
        (board(caged(".....1..........")), Outcome::Unsolvable, ""),
        (
            board(sized(16, &large.replace('A', "0").to_lowercase())),
            Outcome::Unique,
            &large,
        ),
        (board(caged("13..............")), Outcome::Conflict, ""),
    ];
    let cases = || cases.iter().cycle().take(700);
    let boards: Vec<_> = cases().map(|it| it.0.clone()).collect();
    let batch = solve_batch(&mut client, boards.clone(), None)
        .await
        .unwrap();
    assert!(
        batch
            .iter()
            .map(|it| (it.outcome(), grid(&it.solution)))
            .eq(cases().map(|it| (it.1, it.2)))
    );
    assert_eq!(grid(&batch[2].other_solution), "3214143221434321");
    assert_eq!(batch[6].conflicts, [at(1, 1), at(1, 2)]);
    assert_eq!(batch[6].detail, "the cage at r1c1 sums to 4, not 3");

    let requests = boards.chunks(3).map(|it| many(it.to_vec())).collect();
    assert!(solve_stream(&mut client, requests).await.0 == batch);
    for (board, expected) in boards.into_iter().zip(batch).take(7) {
        let alone = client.solve(request(board)).await.unwrap().into_inner();
        assert_eq!(
            v1::SolveResponse {
                index: expected.index,
                ..alone
            },
            expected
        );
    }
    let counted = solve_batch(&mut client, vec![board(caged(""))], counting(1000))
        .await
        .unwrap();
    assert_eq!(
        (counted[0].solution_count, counted[0].count_is_exact),
        (48, true)
    );
}

#[tokio::test]
async fn a_malformed_variant_names_its_field_and_spoils_no_other_board() {
    let (_server, mut client) = serve(&[]).await;
    type Change = fn(&mut v1::Variant);
    let changes: [(Change, &str); 12] = [
        (|it| it.size = u32::MAX, "variant.size"),
        (|it| it.box_height = 3, "variant.box_height"),
        (|it| it.regions = "AB".repeat(8), "variant.regions"),
        (|it| it.cells.push('1'), "variant.cells"),
        (|it| it.candidates.push('1'), "variant.candidates"),
        (
            |it| it.constraints[0].kind = 0,
            "variant.constraints[0].kind",
        ),
        (
            |it| it.constraints[0].kind = 99,
            "variant.constraints[0].kind",
        ),
        (
            |it| it.constraints[0].kind = -1,
            "variant.constraints[0].kind",
        ),
        (
            |it| it.constraints[0].cells[1].row = 257,
            "variant.constraints[0].cells[1]",
        ),
        (
            |it| it.constraints[0].digits.push(256),
            "variant.constraints[0].digits[0]",
        ),
        (
            |it| it.constraints = vec![it.constraints[0].clone(); 2001],
            "variant.constraints",
        ),
        (
            |it| it.constraints = vec![Default::default(); 200_000],
            "variant",
        ),
    ];
    for (change, field) in changes {
        let mut bad = caged(SMALL);
        change(&mut bad);
        let boards = vec![text(EASY), board(bad.clone()), board(caged(SMALL))];
        let results = solve_batch(&mut client, boards, None).await.unwrap();
        let outcomes = Vec::from_iter(results.iter().map(|it| it.outcome()));
        assert_eq!(
            outcomes,
            [Outcome::Unique, Outcome::Malformed, Outcome::Unique]
        );
        assert!(
            results[1].detail.starts_with(&format!("{field}: ")),
            "{}",
            results[1].detail
        );

        let status = client.solve(request(board(bad.clone()))).await.unwrap_err();
        assert_fault(&status, Code::InvalidArgument, "MALFORMED_BOARD");
        assert_eq!(bad_field(&status), format!("board.{field}"));

        let wish = v1::GenerateRequest {
            variant: Some(bad),
            ..Default::default()
        };
        assert_eq!(bad_field(&client.generate(wish).await.unwrap_err()), field);
    }
    let both = v1::Board {
        cells: EASY.into(),
        ..board(caged(SMALL))
    };
    assert_eq!(
        bad_field(&client.solve(request(both)).await.unwrap_err()),
        "board.cells"
    );
    let small = client.solve(one(SMALL)).await.unwrap_err();
    assert!(small.message().contains("expected 81 cells"));
}

#[tokio::test]
async fn solutions_are_listed_in_order() {
    let (_server, mut client) = serve(&[]).await;
    let large = variants::text(&patterned(5, 5));
    let open = format!("{:.<625}", &large[..500]);
    for (variant, limit, count) in [(caged(""), 0, 48), (sized(25, &open), 1800, 1800)] {
        let request = v1::EnumerateSolutionsRequest {
            board: Some(board(variant)),
            limit,
            work_limit: 0,
        };
        let pages = messages(client.enumerate_solutions(request).await).await;
        let last = pages.last().unwrap();
        assert_eq!(
            (last.outcome(), last.complete),
            (Outcome::Multiple, limit == 0)
        );
        let solutions = Vec::from_iter(
            pages
                .iter()
                .flat_map(|it| &it.solutions)
                .map(|it| &it.cells),
        );
        assert!(solutions.len() == count && solutions.is_sorted_by(|a, b| a < b));
    }
}

#[tokio::test]
async fn attempts_are_graded() {
    let (_server, mut client) = serve(&[]).await;
    let cases = [
        (board(caged(SMALL)), text(SMALL_SOLUTION), Verdict::Complete),
        (text(EASY), text(EASY_SOLUTION), Verdict::Complete),
        (
            board(caged(SMALL)),
            text("3214143221434321"),
            Verdict::RuleBroken,
        ),
        (
            board(caged(SMALL)),
            board(caged(SMALL_SOLUTION)),
            Verdict::Complete,
        ),
        (
            board(caged(SMALL)),
            board(sized(4, BLANK)),
            Verdict::OnTrack,
        ),
        (
            board(caged(SMALL)),
            text("..1............."),
            Verdict::DeadEnd,
        ),
        (board(caged(SMALL)), text(EASY_SOLUTION), Verdict::Malformed),
        (board(caged(SMALL)), text(""), Verdict::Malformed),
        (
            board(sized(4, SMALL)),
            board(caged(SMALL)),
            Verdict::Malformed,
        ),
        (text(EASY), board(sized(4, BLANK)), Verdict::Malformed),
    ];
    let verdicts = cases.clone().map(|it| it.2);
    let attempts = cases
        .map(|it| v1::Attempt {
            puzzle: Some(it.0),
            attempt: Some(it.1),
        })
        .into();
    let response = client
        .check_attempts(v1::CheckAttemptsRequest {
            attempts,
            work_limit: 0,
        })
        .await;
    let results = response.unwrap().into_inner().results;
    assert_eq!(
        Vec::from_iter(results.iter().map(|it| it.verdict())),
        verdicts
    );
    assert_eq!(results[2].cells, [at(1, 1), at(1, 2)]);
    assert_eq!(results[2].detail, "the cage at r1c1 sums to 5, not 3");
}

#[tokio::test]
async fn the_largest_grade_has_the_size_that_the_schema_states() {
    let (_server, mut client) = serve(&[]).await;
    let attempt = v1::Attempt {
        puzzle: Some(board(sized(
            25,
            &variants::text(&patterned(5, 5)).replace('1', "."),
        ))),
        attempt: Some(text(&"1".repeat(625))),
    };
    let request = v1::CheckAttemptsRequest {
        attempts: vec![attempt; 100],
        work_limit: 0,
    };
    let response = client.check_attempts(request).await.unwrap().into_inner();
    assert!((100 * 3_600..100 * 4_000).contains(&response.encoded_len()));
}

#[tokio::test]
async fn an_explanation_has_constraints_and_true_candidates() {
    let (_server, mut client) = serve(&[]).await;
    let mut explain = async |board| {
        let request = v1::ExplainRequest {
            board: Some(board),
            work_limit: 0,
        };
        client.explain(request).await.unwrap().into_inner()
    };
    let found = explain(board(caged(".....1.........."))).await;
    assert_eq!(
        (found.contradiction, found.contradicting_constraints),
        (vec![at(2, 2)], vec![0])
    );
    let marks = explain(board(sized(4, SMALL))).await.true_candidates;
    assert_eq!((marks.len(), &marks[..16]), (64, "1.3..2..1.3....4"));
    let marks = explain(text(&format!("{}..", &EASY[..79])))
        .await
        .true_candidates;
    assert_eq!((marks.len(), &marks[54..63]), (729, "1.......9"));
}

#[tokio::test]
async fn the_calls_for_classic_boards_refuse_a_variant_unless_its_rules_are_classic() {
    let (_server, mut client) = serve(&[]).await;
    let cage = v1::Variant {
        size: 9,
        ..caged(EASY)
    };
    let boards = vec![board(cage.clone()), board(sized(9, EASY)), text(EASY)];
    let why = "only a classic 9x9 board is taken here, and this is a variant with constraints";

    let request = v1::RateRequest {
        boards: boards.clone(),
        work_limit: 0,
    };
    let rated = messages(client.rate(request).await)
        .await
        .into_iter()
        .flat_map(|it| it.results);
    let rated = Vec::from_iter(rated);
    assert_eq!(
        (rated[0].outcome(), &*rated[0].detail),
        (Outcome::Malformed, why)
    );
    assert!(rated[1].rating.is_some() && rated[1].rating == rated[2].rating);

    let forms = messages(
        client
            .canonicalize(v1::CanonicalizeRequest { boards })
            .await,
    )
    .await;
    let forms = Vec::from_iter(forms.into_iter().flat_map(|it| it.results));
    assert_eq!(
        (forms[0].outcome(), &*forms[0].detail),
        (Outcome::Malformed, why)
    );
    assert!(forms[1].canonical.is_some() && forms[1].canonical == forms[2].canonical);

    let hint = |puzzle| v1::HintRequest {
        puzzle: Some(board(puzzle)),
        ..Default::default()
    };
    let status = client.hint(hint(cage)).await.unwrap_err();
    assert_fault(&status, Code::InvalidArgument, "MALFORMED_BOARD");
    assert_eq!(status.message(), format!("puzzle.variant: {why}"));
    assert!(
        !client
            .hint(hint(sized(9, EASY)))
            .await
            .unwrap()
            .into_inner()
            .steps
            .is_empty()
    );
}

#[tokio::test]
async fn generated_variants_are_unique_and_minimal() {
    let (_server, mut client) = serve(&[]).await;
    let wish = |variant, layout: v1::Layout| v1::GenerateRequest {
        seed: "a".into(),
        count: 3,
        variant,
        layout: layout.into(),
        ..Default::default()
    };
    for (variant, layout) in [
        (Some(caged("")), v1::Layout::Unspecified),
        (None, v1::Layout::Killer),
        (Some(sized(6, "")), v1::Layout::Jigsaw),
    ] {
        let made = messages(client.generate(wish(variant, layout)).await).await;
        let made = Vec::from_iter(made.into_iter().flat_map(|it| it.puzzles));
        let mut boards = Vec::from_iter(made.iter().map(|it| it.puzzle.clone().unwrap()));
        let results = solve_batch(&mut client, boards.clone(), None)
            .await
            .unwrap();
        assert!(results.len() == 3 && results.iter().all(|it| it.outcome() == Outcome::Unique));
        assert!(
            results
                .iter()
                .map(|it| &it.solution)
                .eq(made.iter().map(|it| &it.solution))
        );

        boards.insert(1, text(EASY));
        let request = v1::MinimizeRequest {
            boards,
            ..Default::default()
        };
        let minimized = messages(client.minimize(request).await).await;
        let mut minimized = Vec::from_iter(minimized.into_iter().flat_map(|it| it.results));
        assert_eq!(grid(&minimized.remove(1).puzzle).len(), 81);
        assert!(
            minimized
                .iter()
                .map(|it| &it.puzzle)
                .eq(made.iter().map(|it| &it.puzzle))
        );
    }

    let plain = |variant| wish(Some(variant), v1::Layout::Unspecified);
    let mut impossible = sized(4, "");
    impossible.constraints.push(v1::Constraint {
        kind: Kind::AntiKing.into(),
        ..Default::default()
    });
    for (request, field) in [
        (plain(caged(SMALL)), "variant.cells"),
        (plain(sized(25, "")), "variant.size"),
        (plain(impossible), "variant"),
        (
            v1::GenerateRequest {
                level: v1::Level::Easy.into(),
                ..plain(caged(""))
            },
            "level",
        ),
        (
            v1::GenerateRequest {
                layout: 9,
                ..plain(caged(""))
            },
            "layout",
        ),
    ] {
        let status = match client.generate(request).await {
            Ok(response) => response.into_inner().message().await.unwrap_err(),
            Err(status) => status,
        };
        assert_fault(&status, Code::InvalidArgument, "INVALID_OPTIONS");
        assert_eq!(bad_field(&status), field);
    }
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

    let heavy = variant(&heaviest(2).0);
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
        ..variant(&puzzle)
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

#[test]
fn variants_go_both_ways_as_json() {
    let server = Server::start(&[]);
    let post =
        |method, body: Value| Socket::open(&server.address).post(method, &[JSON], body.to_string());
    let wish =
        json!({"seed": "a", "layout": "LAYOUT_KILLER", "variant": {"size": 6, "boxHeight": 3}});
    let made = post("Generate", wish).json()["puzzles"][0].take();
    assert_eq!(made["puzzle"]["variant"]["boxWidth"], 2);
    assert_eq!(
        made["puzzle"]["variant"]["constraints"][0]["kind"],
        "CONSTRAINT_KIND_CAGE"
    );

    let unknown = json!({"variant": {"constraints": [{"kind": 99}]}});
    let lines = post(
        "SolveBatch",
        json!({"boards": [unknown, made["puzzle"], {"cells": EASY}]}),
    )
    .body;
    let replies = serde_json::Deserializer::from_slice(&lines).into_iter::<Value>();
    let results =
        Vec::from_iter(replies.flat_map(|it| it.unwrap()["results"].as_array().unwrap().clone()));
    assert_eq!(results[0]["outcome"], "OUTCOME_MALFORMED");
    assert_eq!(results[1]["solution"], made["solution"]);
    assert_eq!(results[2]["solution"]["cells"], EASY_SOLUTION);

    let misspelt = json!({"board": {"variant": {"constraints": [{"kind": "CAGE"}]}}});
    post("Solve", misspelt).assert_error(400, "board.variant.constraints[0].kind");
}

#[tokio::test]
async fn a_long_search_shares_its_worker_and_cancelling_frees_it_and_its_memory() {
    let (server, mut client) = serve(&["--workers=1", NO_COUNT_LIMIT]).await;
    let endless = v1::SolveStreamRequest {
        boards: vec![board(sized(16, ""))],
        ..endless()
    };
    let conversation = Conversation::open(&mut client).await.unwrap();
    conversation.requests.send(endless).unwrap();
    workers_become(&server, 1).await;
    assert!(server.metric("sudokud_buffered_bytes", &[]) > 0.0);

    let answer = client
        .solve(request(board(caged(SMALL))))
        .await
        .unwrap()
        .into_inner();
    assert_eq!(grid(&answer.solution), SMALL_SOLUTION);
    drop(conversation);
    workers_become(&server, 0).await;
    eventually("its memory was freed", || {
        server.metric("sudokud_buffered_bytes", &[]) == 0.0
    })
    .await;
}
