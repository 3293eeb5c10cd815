//! The mixes of valid calls that take most memory. The benchmarks use them too.

use std::time::Duration;

use bytes::Bytes;
use prost::Message;
use sudokud::puzzle::{Constraint, ConstraintKind, Puzzle};

use crate::grpc::{counting, eventually, many, text, v1, variant_board};
use crate::raw::{Call, Connection, framed};
use crate::support::Server;
use crate::support::boards::{EASY, HARD};
use crate::support::heavy::{NEGATIVE_RULES, Setter};

const CONNECTIONS: usize = 1024;
/// What docs/operations.md promises with default settings.
pub const BOUND_MIB: f64 = 768.0;

/// Calls that are all alike, and never read their replies.
#[derive(Clone)]
pub struct Calls {
    count: usize,
    method: &'static str,
    content_type: &'static str,
    message: Bytes,
}

fn calls(count: usize, method: &'static str, message: &impl Message) -> Calls {
    Calls {
        count,
        method,
        content_type: "application/grpc",
        message: framed(&message.encode_to_vec()).into(),
    }
}

fn json_calls(count: usize, method: &'static str, json: serde_json::Value) -> Calls {
    Calls {
        count,
        method,
        content_type: "application/grpc-web+json",
        message: framed(json.to_string().as_bytes()).into(),
    }
}

impl Calls {
    fn start(&self, connection: &mut Connection) -> Call {
        let mut call = connection.call(self.method, &[("content-type", self.content_type)]);
        let is_stream = matches!(self.method, "SolveStream" | "SolvePacked");
        (0..if is_stream { 20 } else { 1 }).for_each(|_| call.send_bytes(self.message.clone()));
        call.finish();
        call
    }
}

pub fn solve(puzzle: &Puzzle) -> v1::SolveRequest {
    v1::SolveRequest {
        board: Some(variant_board(puzzle)),
        options: None,
    }
}

/// Each fills the default limits on streams and on unary calls.
pub fn worst_mixes() -> [(&'static str, Vec<Calls>); 3] {
    let (messages, searches) = (messages(), searches());
    let halved = |it: &Calls| Calls {
        count: it.count / 2,
        ..it.clone()
    };
    let both = messages.iter().chain(&searches).map(halved).collect();
    [
        ("messages", messages),
        ("searches", searches),
        ("both", both),
    ]
}

/// The largest that need no shared memory, the largest of all, and the longest replies.
fn messages() -> Vec<Calls> {
    let padded = |padding| v1::SolveRequest {
        board: Some(text(&(".".repeat(81) + &" ".repeat(padding)))),
        options: counting(10_000_000),
    };
    let packed = |boards| v1::SolvePackedRequest {
        cells: EASY.repeat(boards).into(),
        options: None,
    };
    let wrong = serde_json::json!({"puzzle": {"cells": ".".repeat(81)}, "attempt": {"cells": "1".repeat(81)}});
    let boards = vec![serde_json::json!({"cells": EASY}); 2_400];
    vec![
        calls(32, "SolvePacked", &packed(2_800)),
        calls(32, "SolvePacked", &packed(40_000)),
        calls(32, "SolveStream", &many(vec![text(EASY); 2_600])),
        json_calls(32, "SolveStream", serde_json::json!({"boards": boards})),
        json_calls(
            160,
            "CheckAttempts",
            serde_json::json!({"attempts": vec![&wrong; 18_000]}),
        ),
        json_calls(
            96,
            "CheckAttempts",
            serde_json::json!({"attempts": vec![&wrong; 64]}),
        ),
        calls(128, "Solve", &padded(220_000)),
        calls(128, "Solve", &padded(4_000_000)),
    ]
}

/// The largest searches of every operation.
fn searches() -> Vec<Calls> {
    let mut setter = Setter::new(25, 1);
    let renbans = setter.full_of(ConstraintKind::Renban, 2, 200).unwrap();
    let whispers = setter.whispers().rules().constraints().to_vec();
    let negative = NEGATIVE_RULES.map(|it| Constraint::new(it, []));
    let (largest, empty) = (
        setter.puzzle(negative.into_iter().chain(whispers)),
        setter.puzzle([]),
    );
    let heavy = Setter::new(12, 1).whispers();
    let explain = v1::ExplainRequest {
        board: Some(variant_board(&empty)),
        ..Default::default()
    };
    let attempt = v1::Attempt {
        puzzle: Some(variant_board(&heavy)),
        attempt: Some(text(&".".repeat(144))),
        ..Default::default()
    };
    let check = v1::CheckAttemptsRequest {
        attempts: vec![attempt; 6],
        ..Default::default()
    };
    let rate = v1::RateRequest {
        boards: vec![text(HARD); 1_000],
        ..Default::default()
    };
    let minimize = v1::MinimizeRequest {
        boards: vec![variant_board(&renbans); 40],
        ..Default::default()
    };
    let list = v1::EnumerateSolutionsRequest {
        board: Some(text(&".".repeat(81))),
        limit: 10_000_000,
        ..Default::default()
    };
    let generate = v1::GenerateRequest {
        count: 1_000_000,
        ..Default::default()
    };
    vec![
        calls(24, "EnumerateSolutions", &list),
        calls(24, "Generate", &generate),
        calls(24, "Rate", &rate),
        calls(24, "Minimize", &minimize),
        calls(32, "SolveStream", &many(vec![variant_board(&heavy); 6])),
        calls(32, "Solve", &solve(&largest)),
        calls(64, "Solve", &solve(&renbans)),
        calls(128, "Solve", &solve(&heavy)),
        calls(96, "Explain", &explain),
        calls(96, "CheckAttempts", &check),
        json_calls(
            96,
            "Hint",
            serde_json::json!({"puzzle": {"cells": HARD}, "toEnd": true}),
        ),
    ]
}

/// Opens every connection that a server allows, starts `mix` on them, and disconnects after `time`.
pub async fn hold(server: &Server, mix: &[Calls], time: Duration) {
    let mut connections = Vec::new();
    for _ in 0..CONNECTIONS {
        connections.push(Connection::open(&server.address).await);
    }
    let each = mix.iter().flat_map(|it| std::iter::repeat_n(it, it.count));
    let _unread = Vec::from_iter(each.zip(&mut connections).map(|(it, on)| it.start(on)));
    tokio::time::sleep(time).await;
    let invalid = server.metric("grpc_server_handled_total", &["\"InvalidArgument\""]);
    assert_eq!(invalid, 0.0, "every call is valid");
    connections.iter().for_each(|it| it.driver.abort());
    eventually("all had gone", || {
        server.metric("sudokud_connections", &[]) == 0.0
    })
    .await;
}
