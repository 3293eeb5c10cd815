//! `Solve`, `SolveBatch` and `SolveStream`: answers, order and the streaming promises.

use prost::Message;
use tonic::Code;

use crate::grpc::{self, v1::Outcome, *};
use crate::raw;
use crate::support::boards::{EASY, EASY_SOLUTION, HARD, HARD_SOLUTION, IMPOSSIBLE, mixed};
use crate::support::textbook;

#[tokio::test]
async fn all_three_calls_give_the_textbooks_answer() {
    let (_server, mut client) = serve(&[]).await;
    let boards = mixed(30, 400);
    let named = |(index, board)| v1::Board {
        id: format!("№{index}"),
        ..message(board)
    };
    let messages: Vec<v1::Board> = boards.iter().enumerate().map(named).collect();

    let batch = solve_batch(&mut client, messages.clone(), None)
        .await
        .unwrap();
    let requests = messages
        .chunks(37)
        .map(|boards| many(boards.to_vec()))
        .collect();
    let (streamed, end) = solve_stream(&mut client, requests).await;
    end.unwrap();
    assert_eq!((batch.len(), &batch), (boards.len(), &streamed));

    for ((board, sent), result) in boards.iter().zip(messages).zip(batch) {
        let expected = textbook::solutions(board, 2);
        let none = board
            .violation()
            .map_or(Outcome::Unsolvable, |_| Outcome::Conflict);
        assert_eq!(
            result.outcome(),
            [none, Outcome::Unique, Outcome::Multiple][expected.len()]
        );
        assert_eq!(
            grid(&result.solution),
            expected.first().map_or("", String::as_str)
        );
        assert_eq!(
            (&result.id, result.other_solution.is_some()),
            (&sent.id, expected.len() == 2)
        );
        let alone = client
            .solve(v1::SolveRequest {
                board: Some(sent),
                options: None,
            })
            .await;
        assert_eq!(
            alone.unwrap().into_inner(),
            v1::SolveResponse { index: 0, ..result }
        );
    }
}

#[tokio::test]
async fn a_bad_board_spoils_only_its_own_result() {
    let (_server, mut client) = serve(&[]).await;
    let long_id = v1::Board {
        id: "i".repeat(129),
        ..text(EASY)
    };
    let cases = [
        (text(EASY), Outcome::Unique, ""),
        (text(&EASY[1..]), Outcome::Malformed, "found 80"),
        (text(&format!("{EASY}1")), Outcome::Malformed, "found 82"),
        (text(""), Outcome::Malformed, "empty"),
        (
            text(&EASY.replacen('7', "７", 1)),
            Outcome::Malformed,
            "(U+FF17) at position 5 (r1c5)",
        ),
        (
            text(&EASY.replacen('.', "5", 1)),
            Outcome::Conflict,
            "digit 5 repeats in row 1",
        ),
        (long_id, Outcome::Malformed, "the id has 129 bytes"),
        (text(IMPOSSIBLE), Outcome::Unsolvable, ""),
        (text(HARD), Outcome::Unique, ""),
    ];
    let results = solve_batch(
        &mut client,
        cases.iter().map(|case| case.0.clone()).collect(),
        None,
    )
    .await
    .unwrap();
    assert_eq!(results.len(), cases.len());
    for ((_, outcome, detail), result) in cases.iter().zip(&results) {
        assert_eq!(result.outcome(), *outcome);
        assert!(
            result.detail.contains(detail) && result.detail.is_empty() == detail.is_empty(),
            "{result:?}"
        );
    }
    assert_eq!(
        format!("{:?}", cells(&results[5].conflicts)),
        "[r1c1, r1c3]"
    );
    assert_eq!(
        [grid(&results[0].solution), grid(&results[8].solution)],
        [EASY_SOLUTION, HARD_SOLUTION]
    );
}

#[tokio::test]
async fn bad_utf8_spoils_only_its_own_board() {
    let (server, _) = serve(&[]).await;
    let bad_id = v1::Board {
        id: "~".into(),
        ..text(EASY)
    };
    let mut request = many(vec![text("~"), bad_id, text(EASY)]).encode_to_vec();
    request
        .iter_mut()
        .filter(|byte| **byte == b'~')
        .for_each(|byte| *byte = 0xff);
    let mut call = raw::Connection::open(&server.address)
        .await
        .call("SolveBatch", &[]);
    call.send_bytes(raw::framed(&request));
    call.finish();
    let (results, status) = call.read().await;
    assert_eq!(status.code(), Code::Ok);
    assert!(
        results[..2]
            .iter()
            .all(|result| result.detail.contains("not UTF-8"))
    );
    assert_eq!(grid(&results[2].solution), EASY_SOLUTION);
}

#[tokio::test]
async fn options_apply_to_the_message_that_carries_them() {
    let (_server, mut client) = serve(&[]).await;
    let with = |cells: &str, mode: v1::Mode, count_limit, work_limit| v1::SolveStreamRequest {
        boards: vec![text(cells)],
        options: Some(v1::SolveOptions {
            mode: mode.into(),
            count_limit,
            work_limit,
            ..Default::default()
        }),
    };
    let empty = &".".repeat(81);
    let requests = vec![
        with(empty, v1::Mode::Any, u64::MAX, 0),
        with(empty, v1::Mode::Count, 0, 0),
        with(empty, v1::Mode::Count, 1, 0),
        with(empty, v1::Mode::Count, 5000, 0),
        with(EASY, v1::Mode::Count, 5000, 0),
        with(HARD, v1::Mode::CheckUnique, 0, 1),
        many(vec![text(HARD)]),
    ];
    let (results, _) = solve_stream(&mut client, requests).await;
    let summary = |result: &v1::SolveResponse| {
        (
            result.outcome(),
            result.solution.is_some(),
            result.solution_count,
            result.count_is_exact,
        )
    };
    assert_eq!(
        results.iter().map(summary).collect::<Vec<_>>(),
        [
            (Outcome::Solvable, true, 1, false),
            (Outcome::Multiple, false, 2, false),
            (Outcome::Solvable, false, 1, false),
            (Outcome::Multiple, false, 5000, false),
            (Outcome::Unique, false, 1, true),
            (Outcome::GaveUp, false, 0, false),
            (Outcome::Unique, true, 1, true),
        ]
    );
}

#[tokio::test]
async fn empty_batches_and_streams_are_ok() {
    let (_server, mut client) = serve(&[]).await;
    assert_eq!(
        solve_batch(&mut client, Vec::new(), None).await.unwrap(),
        []
    );
    for messages in [0, 5000] {
        let (results, end) = solve_stream(&mut client, vec![many(Vec::new()); messages]).await;
        assert!(results.is_empty() && end.is_ok());
    }
}

#[tokio::test]
async fn a_caller_who_waits_for_each_answer_gets_it() {
    let (_server, mut client) = serve(&[]).await;
    let mut conversation = Conversation::open(&mut client).await.unwrap();
    for index in 0..20 {
        let result = conversation.ask(EASY).await;
        assert_eq!(
            (result.index, grid(&result.solution)),
            (index, EASY_SOLUTION)
        );
    }
}

#[tokio::test]
async fn results_do_not_wait_for_a_later_board() {
    let (_server, mut client) = serve(&[NO_COUNT_LIMIT]).await;
    let mut conversation = Conversation::open(&mut client).await.unwrap();
    let mut request = endless();
    request.boards.insert(0, text(EASY));
    conversation.requests.send(request).unwrap();
    let response = conversation.responses.message().await.unwrap().unwrap();
    assert_eq!(response.results[0].outcome(), Outcome::Unique);
}

#[tokio::test]
async fn earlier_messages_are_answered_before_an_invalid_one_ends_the_stream() {
    let (_server, mut client) = serve(&[]).await;
    let good = many(vec![text(HARD); 300]);
    let options = Some(v1::SolveOptions {
        mode: 9,
        ..Default::default()
    });
    let bad = v1::SolveStreamRequest {
        options,
        ..good.clone()
    };
    let (results, end) =
        solve_stream(&mut client, vec![good.clone(), good.clone(), bad, good]).await;
    assert_eq!(results.len(), 600);
    assert_fault(&end.unwrap_err(), Code::InvalidArgument, "UNKNOWN_MODE");
}

#[tokio::test]
async fn an_invalid_argument_names_its_field() {
    let (_server, mut client) = serve(&[]).await;
    let board = |board| v1::SolveRequest {
        board,
        options: None,
    };
    let options = |options| v1::SolveRequest {
        options,
        ..one(EASY)
    };
    let too_much_work = v1::SolveOptions {
        work_limit: 1_000_000_001,
        ..Default::default()
    };
    for (request, reason, field) in [
        (board(None), "MALFORMED_BOARD", "board"),
        (one("123"), "MALFORMED_BOARD", "board.cells"),
        (
            board(Some(v1::Board {
                id: "i".repeat(129),
                ..text(EASY)
            })),
            "MALFORMED_BOARD",
            "board.id",
        ),
        (
            board(Some(v1::Board {
                candidates: "1".into(),
                ..text(EASY)
            })),
            "MALFORMED_BOARD",
            "board.candidates",
        ),
        (
            options(counting(10_000_001)),
            "LIMIT_TOO_HIGH",
            "options.count_limit",
        ),
        (
            options(Some(too_much_work)),
            "LIMIT_TOO_HIGH",
            "options.work_limit",
        ),
    ] {
        let status = client.solve(request).await.unwrap_err();
        assert_fault(&status, Code::InvalidArgument, reason);
        assert_eq!(bad_field(&status), field);
    }
}

#[tokio::test]
async fn one_batch_uses_every_worker_and_no_more() {
    let (server, mut client) = serve(&["--workers=3", NO_COUNT_LIMIT]).await;
    let v1::SolveStreamRequest { boards, options } = endless();
    let request = v1::SolveBatchRequest {
        boards: vec![boards[0].clone(); 1000],
        options,
    };
    let _first = client.solve_batch(request.clone()).await.unwrap();
    workers_become(&server, 3).await;

    let _second = client.solve_batch(request).await.unwrap();
    assert_eq!(
        grid(&client.solve(one(HARD)).await.unwrap().into_inner().solution),
        HARD_SOLUTION
    );
    assert_eq!(
        solve_batch(&mut client, vec![text(HARD); 100], None)
            .await
            .unwrap()
            .len(),
        100
    );
    assert_eq!(server.metric("sudokud_busy_workers", &[]), 3.0);
}

#[tokio::test]
async fn the_longest_results_stay_in_messages_under_one_mebibyte() {
    let (server, _) = serve(&[]).await;
    let mut call = raw::Connection::open(&server.address)
        .await
        .call("SolveStream", &[]);
    call.send(&many(vec![
        v1::Board {
            id: "i".repeat(128),
            ..grpc::text(&"1".repeat(81))
        };
        5000
    ]));
    call.finish();
    let (results, _) = call.read().await;
    assert!(results.len() == 5000 && results.iter().all(|result| result.conflicts.len() == 81));
}
