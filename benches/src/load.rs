//! How one caller's load affects another, with default limits and two workers.

use std::time::{Duration, Instant};

use bytes::Bytes;
use sudokud::engine::{Mode, Options, Solver};
use sudokud::job::{Job, REFILL_STRIDE, SolveJob};
use sudokud::puzzle::{ConstraintKind, Puzzle, Rules};
use tokio::io::AsyncWriteExt;
use tonic::Code;
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};

use crate::binary::Binary;
use crate::grpc::{
    Client, Conversation, NO_COUNT_LIMIT, channel, endless, health, one, workers_become,
};
use crate::measure::{pause, percentile, seconds_awaiting, thread_cpu_seconds};
use crate::raw::{self, Connection};
use crate::support::boards::EASY;
use crate::support::heavy::Setter;
use crate::traffic::Traffic;
use crate::{Args, corpus, fairness, mixes};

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
    if args.wants("heavy") {
        heavy_variants(binary, 12, 400).await;
        // One short of the limit on unary calls.
        heavy_variants(binary, 9, 511).await;
    }
    if args.wants("mixes") {
        worst_mixes(binary).await;
    }
    if args.wants("slice") {
        longest_slice();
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

/// So many `Solve` calls at once of boards with 100 whispers, and an easy one after another meanwhile.
async fn heavy_variants(binary: &Binary, size: usize, count: usize) {
    let server = binary.serve(&[]);
    let mut heavy = tokio::task::JoinSet::new();
    let requests = Vec::from_iter((0..8).map(|it| mixes::solve(&Setter::new(size, it).whispers())));
    let mut client = Client::new(channel(&server.address).await);
    for (number, request) in requests.iter().cycle().take(count).cloned().enumerate() {
        if number % 100 == 0 {
            client = Client::new(channel(&server.address).await);
        }
        let mut client = client.clone();
        heavy.spawn(async move { client.solve(request).await.map(drop) });
    }
    let (mut client, start) = (Client::new(channel(&server.address).await), Instant::now());
    let (mut times, mut answered) = (Vec::new(), 0);
    while !heavy.is_empty() {
        times.push(seconds_awaiting(async { client.solve(one(EASY)).await.unwrap() }).await);
        while let Some(end) = heavy.try_join_next() {
            match end.unwrap() {
                Ok(()) => answered += 1,
                Err(status) => assert_eq!(status.code(), Code::Unavailable),
            }
        }
        pause(2).await;
    }
    let [median, p99] = [50, 99].map(|percent| percentile(&mut times, percent) * 1e3);
    println!(
        "| {count} `Solve` calls at once of a {size}×{size} with 100 whispers: peak memory; answered, `UNAVAILABLE` | {:.0} MiB; {answered}, {} in {:.0} s |",
        server.peak_mib(),
        count - answered,
        start.elapsed().as_secs_f64()
    );
    println!("| An easy `Solve` beside them: median, p99 | {median:.1}, {p99:.1} ms |");
}

async fn worst_mixes(binary: &Binary) {
    for workers in [2, 64] {
        let server = binary.serve(&[&format!("--workers={workers}")]);
        for (_, mix) in mixes::worst_mixes() {
            mixes::hold(&server, &mix, Duration::from_secs(20)).await;
        }
        let peak = server.peak_mib();
        assert!(peak < mixes::BOUND_MIB, "{peak} MiB");
        pause(30_000).await;
        println!(
            "| Memory with {workers} workers at the peak of three mixes that fill every limit; and 30 s after them | {peak:.0} MiB; {:.0} MiB |",
            server.resident_mib()
        );
    }
}

/// The CPU time of the longest step of a search, with the checking of its rules. A slice is steps
/// until 0.75 ms have passed.
fn longest_step(puzzle: &Puzzle) -> f64 {
    let mut job = SolveJob::new(Solver::new());
    let mut longest = thread_cpu_seconds(|| {
        let constraints = puzzle.rules().constraints().to_vec();
        let rules = Rules::new(puzzle.size()).and_then(|it| it.with_constraints(constraints));
        let options = Options::new(Mode::CheckUnique).with_work_limit(20_000);
        job.push(Puzzle::new(rules.unwrap()), options);
    });
    while job.pop().is_none() {
        longest = longest.max(thread_cpu_seconds(|| job.advance(REFILL_STRIDE)));
    }
    longest
}

fn longest_slice() {
    let renbans = Setter::new(25, 1).full_of(ConstraintKind::Renban, 2, 2_000);
    let time = longest_step(&renbans.unwrap()) * 1e3;
    println!("| The longest step of a 25×25 with 2,000 renbans of two cells | {time:.1} ms |");
    let shapes = [(2, 200), (12, 40), (625, 3)];
    let cases = ConstraintKind::ALL
        .iter()
        .flat_map(|&kind| shapes.map(|it| (kind, it)));
    let times = cases.filter_map(|(kind, (len, different))| {
        let puzzle = Setter::new(25, 1).full_of(kind, len, different)?;
        Some((longest_step(&puzzle) * 1e3, kind))
    });
    let (time, kind) = times.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    println!(
        "| The longest step of a 25×25 full of any one kind of constraint | {time:.1} ms, for {kind} |"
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
        tokio::time::sleep_until((sent + Duration::from_millis(100)).into()).await;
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
