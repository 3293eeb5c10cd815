//! A client generated from the schema, and shorthands for it.

use std::time::Duration;

use futures_util::stream::{self, Stream, StreamExt};
use sudokud::board::Board;
use sudokud::puzzle::{Constraint, Position, Puzzle};
use tokio::sync::mpsc;
use tonic::transport::{Channel, Endpoint};
use tonic::{Status, Streaming};
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};
use tonic_types::StatusExt;

use crate::support::Server;
use crate::support::boards::{EASY, EASY_SOLUTION};

#[allow(clippy::enum_variant_names)]
pub mod v1 {
    tonic::include_proto!("sudoku.v1");
}

pub type Client = v1::sudoku_service_client::SudokuServiceClient<Channel>;

pub async fn channel(address: &str) -> Channel {
    Endpoint::new(format!("http://{address}"))
        .unwrap()
        .connect()
        .await
        .unwrap()
}

pub async fn serve(flags: &[&str]) -> (Server, Client) {
    let server = Server::start(flags);
    let client = Client::new(channel(&server.address).await);
    (server, client)
}

pub fn text(cells: &str) -> v1::Board {
    v1::Board {
        cells: cells.into(),
        ..Default::default()
    }
}

pub fn message(board: &Board) -> v1::Board {
    if !board.has_pencil_marks() {
        return text(&board.to_string());
    }
    v1::Board {
        candidates: board.candidates_text(),
        ..Default::default()
    }
}

/// Of a puzzle with the default boxes and no pencil marks.
pub fn variant_of(puzzle: &Puzzle) -> v1::Variant {
    fn constraint(it: &Constraint) -> v1::Constraint {
        let cell = |it: &Position| v1::Cell {
            row: it.row().into(),
            column: it.column().into(),
        };
        let name = format!("CONSTRAINT_KIND_{}", it.kind.name().to_uppercase());
        v1::Constraint {
            kind: v1::ConstraintKind::from_str_name(&name).unwrap().into(),
            cells: it.cells.iter().map(cell).collect(),
            value: it.value,
            digits: it.digits.iter().map(|&it| it.into()).collect(),
            lengths: it.lengths.clone(),
            weights: it.weights.clone(),
            constraints: it.constraints.iter().map(constraint).collect(),
            pattern: it.pattern.clone(),
            machine: it.machine.clone().map(|it| {
                v1::Machine {
                    starts: it.starts,
                    accepting: it.accepting,
                    transitions: it.transitions,
                    breaks: it.breaks,
                }
                .into()
            }),
        }
    }
    v1::Variant {
        size: puzzle.size() as u32,
        cells: puzzle.to_string(),
        constraints: Vec::from_iter(puzzle.rules().constraints().iter().map(constraint)),
        ..Default::default()
    }
}

pub fn variant_board(puzzle: &Puzzle) -> v1::Board {
    v1::Board {
        variant: Some(variant_of(puzzle)),
        ..Default::default()
    }
}

pub fn cell(cell: &v1::Cell) -> Position {
    Position::new(cell.row as u8, cell.column as u8).unwrap()
}

pub fn cells(cells: &[v1::Cell]) -> Vec<Position> {
    cells.iter().map(cell).collect()
}

pub fn grid(board: &Option<v1::Board>) -> &str {
    board.as_ref().map_or("", |board| &board.cells)
}

pub fn counting(count_limit: u64) -> Option<v1::SolveOptions> {
    Some(v1::SolveOptions {
        mode: v1::Mode::Count.into(),
        count_limit,
        ..Default::default()
    })
}

pub fn one(cells: &str) -> v1::SolveRequest {
    v1::SolveRequest {
        board: Some(text(cells)),
        options: None,
    }
}

pub fn many(boards: Vec<v1::Board>) -> v1::SolveStreamRequest {
    v1::SolveStreamRequest {
        boards,
        options: None,
    }
}

/// The flag that allows [`endless`].
pub const NO_COUNT_LIMIT: &str = "--max-count-limit=18446744073709551615";

/// A count that never ends.
pub fn endless() -> v1::SolveStreamRequest {
    v1::SolveStreamRequest {
        boards: vec![message(&Board::EMPTY)],
        options: counting(u64::MAX),
    }
}

pub fn endless_one() -> v1::SolveRequest {
    v1::SolveRequest {
        options: endless().options,
        ..one(&".".repeat(81))
    }
}

/// Every result, checked to be a gapless prefix, and how the stream ended.
pub async fn drain(
    mut responses: impl Stream<Item = Result<v1::SolveStreamResponse, Status>> + Unpin,
) -> (Vec<v1::SolveResponse>, Result<(), Status>) {
    let mut results = Vec::new();
    let end = loop {
        match responses.next().await {
            Some(Ok(response)) => results.extend(response.results),
            end => break end.transpose().map(drop),
        }
    };
    assert!(
        results
            .iter()
            .zip(0..)
            .all(|(result, index)| result.index == index)
    );
    (results, end)
}

pub async fn solve_stream(
    client: &mut Client,
    requests: Vec<v1::SolveStreamRequest>,
) -> (Vec<v1::SolveResponse>, Result<(), Status>) {
    drain(
        client
            .solve_stream(stream::iter(requests))
            .await
            .unwrap()
            .into_inner(),
    )
    .await
}

pub async fn solve_batch(
    client: &mut Client,
    boards: Vec<v1::Board>,
    options: Option<v1::SolveOptions>,
) -> Result<Vec<v1::SolveResponse>, Status> {
    let responses = client
        .solve_batch(v1::SolveBatchRequest { boards, options })
        .await?
        .into_inner();
    let (results, end) = drain(responses.map(|next| {
        next.map(|batch| v1::SolveStreamResponse {
            results: batch.results,
        })
    }))
    .await;
    end.map(|()| results)
}

/// A stream that stays open until its sender is dropped.
pub struct Conversation {
    pub requests: mpsc::UnboundedSender<v1::SolveStreamRequest>,
    pub responses: Streaming<v1::SolveStreamResponse>,
}

impl Conversation {
    pub async fn open(client: &mut Client) -> Result<Self, Status> {
        let (requests, mut queue) = mpsc::unbounded_channel();
        let responses = client
            .solve_stream(stream::poll_fn(move |cx| queue.poll_recv(cx)))
            .await?;
        Ok(Self {
            requests,
            responses: responses.into_inner(),
        })
    }

    pub async fn ask(&mut self, cells: &str) -> v1::SolveResponse {
        self.requests.send(many(vec![text(cells)])).unwrap();
        self.responses
            .message()
            .await
            .unwrap()
            .unwrap()
            .results
            .remove(0)
    }
}

pub async fn health(channel: &Channel, service: &str) -> Result<ServingStatus, Status> {
    let request = HealthCheckRequest {
        service: service.into(),
    };
    Ok(HealthClient::new(channel.clone())
        .check(request)
        .await?
        .into_inner()
        .status())
}

#[track_caller]
pub fn assert_fault(status: &Status, code: tonic::Code, reason: &str) {
    let info = status
        .get_details_error_info()
        .unwrap_or_else(|| panic!("no ErrorInfo in {status}"));
    assert_eq!(
        (status.code(), &*info.reason, &*info.domain),
        (code, reason, "sudokud"),
        "{status}"
    );
}

/// The request field that a refusal names.
pub fn bad_field(status: &Status) -> String {
    status
        .get_details_bad_request()
        .unwrap()
        .field_violations
        .remove(0)
        .field
}

/// Waits for `condition`. The limit only keeps a failing test from hanging.
pub async fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    for _ in 0..6000 {
        if condition() {
            return;
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    panic!("it never happened that {what}");
}

/// Waits until no worker is busy, or else at least `busy`: idle ones may help a long count.
pub async fn workers_become(server: &Server, busy: u8) {
    let what = format!("{busy} workers were busy");
    eventually(&what, || {
        let now = server.metric("sudokud_busy_workers", &[]);
        now >= f64::from(busy) && (now == 0.0) == (busy == 0)
    })
    .await;
}

/// Waits until the server has ended a call with the status `code`, as its metrics spell it.
pub async fn call_ends_with(server: &Server, code: &str) {
    let label = format!("grpc_code=\"{code}\"");
    eventually(&label, || {
        server.metric("grpc_server_handled_total", &[&label]) > 0.0
    })
    .await;
}

pub async fn calls_begin(server: &Server, calls: u16) {
    let have_begun = || server.metric("grpc_server_started_total", &[]) == f64::from(calls);
    eventually("the calls began", have_begun).await;
}

/// Complete, right attempts.
pub fn attempts(count: usize) -> v1::CheckAttemptsRequest {
    let attempt = v1::Attempt {
        puzzle: Some(text(EASY)),
        attempt: Some(text(EASY_SOLUTION)),
        ..Default::default()
    };
    v1::CheckAttemptsRequest {
        attempts: vec![attempt; count],
        ..Default::default()
    }
}
