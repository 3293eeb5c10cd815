//! JSON as people type it, and the same answers in every protocol.

use serde_json::{Value, json};

use crate::grpc::*;
use crate::plain::{JSON, Socket};
use crate::support::Server;
use crate::support::boards::{self, EASY, EASY_SOLUTION};
use crate::ways::{Connection, Way, each_way};

each_way! { every_call_gives_what_grpc_gives; streaming: }

async fn every_call_gives_what_grpc_gives(way: Way) {
    let server = way.serve(&[]);
    let mut client = Client::new(channel(&server.address).await);
    let mut connection = Connection::open(way, &server).await;
    let mut boards: Vec<_> = boards::mixed(1, 300).iter().map(message).collect();
    boards.push(v1::Board {
        id: "\"\n\u{1f600}\\".into(),
        ..text("é")
    });
    let expected = solve_batch(&mut client, boards.clone(), None)
        .await
        .unwrap();
    assert_eq!(
        connection.solve_batch(boards.clone()).await.unwrap(),
        expected
    );

    let board = Some(message(&sudokud::board::Board::EMPTY));
    let request = v1::ExplainRequest {
        board: board.clone(),
        ..Default::default()
    };
    let expected = client.explain(request.clone()).await.unwrap().into_inner();
    assert_eq!(
        connection
            .unary::<v1::ExplainResponse>("Explain", &request)
            .await
            .unwrap(),
        expected
    );

    let attempt = |attempt| v1::Attempt {
        puzzle: board.clone(),
        attempt: Some(attempt),
        ..Default::default()
    };
    let request = v1::CheckAttemptsRequest {
        attempts: boards.into_iter().map(attempt).collect(),
        ..Default::default()
    };
    let expected = client
        .check_attempts(request.clone())
        .await
        .unwrap()
        .into_inner();
    let grades = connection
        .unary::<v1::CheckAttemptsResponse>("CheckAttempts", &request)
        .await;
    assert_eq!(grades.unwrap(), expected);

    let request = v1::EnumerateSolutionsRequest {
        board,
        limit: 2500,
        work_limit: 0,
    };
    let call = connection.start("EnumerateSolutions", &[], &request).await;
    let pages = call.messages::<v1::EnumerateSolutionsResponse>().await.0;
    assert_eq!(pages.last().unwrap().outcome(), v1::Outcome::Multiple);
    let solutions: Vec<_> = pages
        .into_iter()
        .flat_map(|it| it.solutions)
        .map(|it| it.cells)
        .collect();
    assert!(solutions.len() == 2500 && solutions.is_sorted());
}

#[test]
fn a_unary_call_is_one_object_and_a_stream_is_one_a_line() {
    let server = Server::start(&[]);
    let mut socket = Socket::open(&server.address);
    let request = format!(
        "\u{feff}{}",
        json!({"board": {"cells": EASY}, "options": null})
    );
    let answer = socket.post(
        "Solve",
        &["Content-Type: Application/JSON; charset=utf-8"],
        request,
    );
    let expected = json!({"outcome": "OUTCOME_UNIQUE", "solution": {"cells": EASY_SOLUTION},
                          "solutionCount": "1", "countIsExact": true});
    assert_eq!((answer.status, answer.json()), (200, expected));
    assert_eq!(answer.header("content-type"), Some("application/json"));

    let request = json!({"boards": vec![json!({"cells": EASY}); 3000], "options": {"work_limit": "50", "mode": 2}});
    let answer = socket.post("SolveBatch", &[JSON], request.to_string());
    assert_eq!(answer.header("content-type"), Some("application/x-ndjson"));
    let text = String::from_utf8(answer.body).unwrap();
    let results = |line| {
        serde_json::from_str::<Value>(line).unwrap()["results"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(text.lines().map(results).sum::<usize>(), 3000);

    for empty in ["{}", r#"{"boards": []}"#, r#"{"boards": null}"#] {
        let answer = socket.post("SolveBatch", &[JSON], empty);
        assert_eq!((answer.status, answer.body.len()), (200, 0));
    }
    assert_eq!(
        socket.post("CheckAttempts", &[JSON], "{}").json(),
        json!({})
    );
}

#[test]
fn a_mistake_is_named_with_its_place() {
    let server = Server::start(&[]);
    let mut socket = Socket::open(&server.address);
    let deep = |field| {
        format!(
            r#"{{"{field}": {}{}}}"#,
            "[".repeat(100_000),
            "]".repeat(100_000)
        )
    };
    let wide = format!(
        r#"{{"boards": [{{"cells": [{}0]}}]}}"#,
        "0,".repeat(170_000)
    );
    let long = format!(r#"{{"{}": 1}}"#, "k".repeat(100_000));
    for (method, body, words) in [
        ("Solve", r#"{"bored": {}}"#, "'bored'"),
        (
            "Solve",
            r#"{"board": {"cell": ""}}"#,
            "at board: unrecognized field name 'cell'",
        ),
        ("Solve", r#"{"board": "123"}"#, "at board: invalid type"),
        (
            "Solve",
            r#"{"options": {"mode": "COUNT"}}"#,
            "at options.mode: unrecognized enum value 'COUNT'",
        ),
        (
            "Solve",
            r#"{"options": {"workLimit": -1}}"#,
            "at options.workLimit",
        ),
        (
            "Solve",
            r#"{"options": {"workLimit": 1, "work_limit": 2}}"#,
            "'work_limit' is given twice",
        ),
        ("Solve", "{}", "board: "),
        ("Solve", "", "EOF"),
        ("Solve", "{}\n{}", "trailing characters at line 2"),
        ("Solve", &deep("board"), "more than 32 deep"),
        ("Solve", &long, "kkk"),
        ("SolveBatch", r#"{"board": []}"#, "'board'"),
        (
            "SolveBatch",
            r#"{"boards": [{}, {"ID": ""}]}"#,
            "at boards[1]: unrecognized field name 'ID'",
        ),
        (
            "SolveBatch",
            r#"{"boards": [{}, {"cells": 1}]}"#,
            "at boards[1].cells: invalid type",
        ),
        ("SolveBatch", r#"{"boards": [null]}"#, "at boards[0]"),
        (
            "SolveBatch",
            r#"{"boards": [{"id": "a", "id": "b"}]}"#,
            "'id' is given twice",
        ),
        (
            "SolveBatch",
            r#"{"boards": [], "boards": []}"#,
            "'boards' is given twice",
        ),
        ("SolveBatch", r#"{"boards": {}}"#, "expected a list"),
        (
            "SolveBatch",
            r#"{"options": {"limit": 1}}"#,
            "at options: unrecognized field name 'limit'",
        ),
        ("SolveBatch", r#"{"boards": [{}"#, "EOF"),
        ("SolveBatch", "[]", "expected an object"),
        ("SolveBatch", &deep("boards"), "more than 32 deep"),
        ("SolveBatch", &deep("options"), "more than 32 deep"),
        ("SolveBatch", &wide, "more than 160000 values"),
        (
            "CheckAttempts",
            r#"{"attempts": [{"puzzle": {"x": 1}}]}"#,
            "at attempts[0].puzzle: unrecognized",
        ),
    ] {
        let answer = socket.post(method, &[JSON], body);
        answer.assert_error(400, words);
        assert_eq!(answer.json()["code"], "invalid_argument");
        assert!(answer.body.len() < 2000);
    }
    assert_eq!(server.metric("sudokud_boards_total", &[]), 0.0);
}

#[test]
fn damaged_json_is_answered_or_refused() {
    let server = Server::start(&[]);
    let (mut socket, mut rng) = (Socket::open(&server.address), fastrand::Rng::with_seed(11));
    let whole = br#"{"boards":[{"cells":"1\u00e9","id":"a"},{}],"options":{"mode":"MODE_ANY","workLimit":5}}"#;
    let mut statuses = std::collections::BTreeSet::new();
    for _ in 0..500 {
        let mut body = whole.to_vec();
        body[rng.usize(..whole.len())] = rng.choice(*b"{}[]\",:\\0 \xff-e").unwrap();
        statuses.insert(socket.post("SolveBatch", &[JSON], body).status);
    }
    assert_eq!(statuses, [200, 400].into());
}
