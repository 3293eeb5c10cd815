//! How one caller's load affects another, with default limits and two workers.

use std::time::Instant;

use bytes::Bytes;
use tokio::io::AsyncWriteExt;
use tonic::Code;
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};

use crate::binary::Binary;
use crate::grpc::{
    Client, Conversation, NO_COUNT_LIMIT, channel, endless, health, one, workers_become,
};
use crate::measure::{pause, percentile, seconds_awaiting};
use crate::raw::{self, Connection};
use crate::support::boards::EASY;
use crate::traffic::Traffic;
use crate::{Args, burst, corpus, fairness};

/// The boards in each message of the unread streams.
pub const ABUSIVE_MESSAGES: [usize; 2] = [1000, 40_000];
pub const CAUSES_TO_STOP: [&str; 3] = ["a cancellation", "a disconnect", "a deadline"];

pub async fn run(args: &Args, binary: &Binary) {
    println!("| Measure | Figure |\n|---|--:|");
    if args.wants("latency") {
        latency_beside_bulk(args, binary).await;
    }
    if args.wants("fairness") {
        fairness::run(binary).await;
    }
    if args.wants("memory") {
        memory_under_abuse(args, binary).await;
    }
    if args.wants("burst") {
        memory_after_bursts(binary).await;
    }
    if args.wants("stop") {
        time_to_stop(binary).await;
    }
    if args.wants("exit") {
        time_to_exit(binary).await;
    }
}

/// The seconds that each `Solve` took, and each health check.
pub async fn round_trips_beside_bulk(args: &Args, binary: &Binary) -> [Vec<f64>; 2] {
    let server = binary.serve(&[]);
    let traffic = Traffic::new(&corpus::read(args, "hardest_11plus"), 1000);
    let mut bulk = tokio::task::JoinSet::new();
    for _ in 0..16 {
        let (traffic, address) = (traffic.clone(), server.address.clone());
        bulk.spawn(async move { traffic.stream(&address, 10_000_000).await });
    }
    workers_become(&server, 2).await;
    let channel = channel(&server.address).await;
    let (mut client, mut solves, mut checks) =
        (Client::new(channel.clone()), Vec::new(), Vec::new());
    for _ in 0..2000 {
        solves.push(seconds_awaiting(async { client.solve(one(EASY)).await.unwrap() }).await);
        checks.push(seconds_awaiting(async { health(&channel, "").await.unwrap() }).await);
        pause(2).await;
    }
    assert!(bulk.try_join_next().is_none(), "the load ended early");
    bulk.shutdown().await;
    [solves, checks]
}

async fn latency_beside_bulk(args: &Args, binary: &Binary) {
    let [solves, checks] = round_trips_beside_bulk(args, binary).await;
    for (call, mut times) in [("Unary `Solve`", solves), ("A health check", checks)] {
        let [median, p99] = [50, 99].map(|percent| percentile(&mut times, percent) * 1e3);
        println!(
            "| {call} beside 16 bulk streams of hardest_11plus: median, p99 | {median:.1}, {p99:.1} ms |"
        );
    }
}

pub async fn peak_mib_under_abuse(args: &Args, binary: &Binary, boards_a_message: usize) -> f64 {
    let server = binary.serve(&[]);
    let boards = Traffic::new(&corpus::read(args, "17_clue"), boards_a_message).messages[0].clone();
    let mut unread = Vec::new();
    for _ in 0..32 {
        let mut call = Connection::open(&server.address)
            .await
            .call("SolveStream", &[]);
        (0..400_000 / boards_a_message).for_each(|_| call.send_bytes(boards.clone()));
        unread.push(call);
    }
    pause(2000).await;
    let (empty_boards, mut floods) = (
        Bytes::from(raw::framed(&b"\x0a\x00".repeat(2_000_000))),
        Vec::new(),
    );
    for _ in 0..16 {
        let mut call = Connection::open(&server.address)
            .await
            .call("SolveBatch", &[]);
        call.send_bytes(empty_boards.clone());
        call.finish();
        floods.push(call);
    }
    for call in floods {
        assert_eq!(call.refusal().await.code(), Code::InvalidArgument);
    }
    server.peak_mib()
}

async fn memory_under_abuse(args: &Args, binary: &Binary) {
    for boards_a_message in ABUSIVE_MESSAGES {
        let peak = peak_mib_under_abuse(args, binary, boards_a_message).await;
        println!(
            "| Peak memory under 32 unread streams of {boards_a_message} boards a message, and 16 messages of two million empty boards | {peak:.0} MiB |"
        );
    }
}

async fn memory_after_bursts(binary: &Binary) {
    let server = binary.serve(&[NO_COUNT_LIMIT]);
    for _ in 0..3 {
        burst::fill_every_limit(&server).await;
    }
    let mut figures = vec![server.peak_mib()];
    for seconds in [10, 20] {
        pause(seconds * 1000).await;
        figures.push(server.resident_mib());
    }
    println!(
        "| Memory at the peak of three bursts that fill every limit; 10 s and 30 s after them | {figures:.0?} MiB |"
    );
}

/// From the cancellation, or the deadline, until the metrics show no busy worker: the slowest of 20.
pub async fn seconds_to_stop(binary: &Binary, cause: &str) -> f64 {
    let server = binary.serve(&[NO_COUNT_LIMIT]);
    let mut times = Vec::new();
    for _ in 0..20 {
        let mut connection = Connection::open(&server.address).await;
        let limit = if cause == "a deadline" { "100m" } else { "1M" };
        let (mut call, sent) = (
            connection.call("SolveStream", &[("grpc-timeout", limit)]),
            Instant::now(),
        );
        call.send(&endless());
        workers_become(&server, 1).await;
        tokio::time::sleep_until((sent + std::time::Duration::from_millis(100)).into()).await;
        match cause {
            "a cancellation" => call.body.send_reset(h2::Reason::CANCEL),
            "a disconnect" => connection.driver.abort(),
            _ => {}
        }
        while server.metric("sudokud_busy_workers", &[]) > 0.0 {
            pause(1).await;
        }
        times.push(sent.elapsed().as_secs_f64() - 0.1);
    }
    percentile(&mut times, 100)
}

async fn time_to_stop(binary: &Binary) {
    for cause in CAUSES_TO_STOP {
        let time = seconds_to_stop(binary, cause).await * 1e3;
        println!("| A count stops after {cause}, slowest of 20 | {time:.1} ms |");
    }
}

async fn time_to_exit(binary: &Binary) {
    for signal in ["TERM", "INT"] {
        let mut server = binary.serve(&[NO_COUNT_LIMIT]);
        let mut client = Client::new(channel(&server.address).await);
        let counting = Conversation::open(&mut client).await.unwrap();
        counting.requests.send(endless()).unwrap();
        let _watch = HealthClient::new(channel(&server.address).await)
            .watch(HealthCheckRequest::default())
            .await;
        let mut silent = tokio::net::TcpStream::connect(&server.address)
            .await
            .unwrap();
        silent.write_all(raw::PREFACE).await.unwrap();
        workers_become(&server, 1).await;
        server.signal(signal);
        let time = seconds_awaiting(crate::grpc::eventually("it exited", || {
            server.exit_status().is_some()
        }))
        .await;
        assert!(server.exit_status().unwrap().success());
        println!(
            "| Exit after SIG{signal}, with an endless count, a `Watch` and a silent socket | {time:.1} s |"
        );
    }
}
