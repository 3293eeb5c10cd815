//! What the server and the command line add to the engine, measured from this second process.

use std::hint::black_box;
use std::process::Command;

use sudokud::board::Board;
use sudokud::engine::{Options, Solver};

use crate::Args;
use crate::corpus;
use crate::grpc::{Client, channel, health, message, one, serve, text, v1};
use crate::measure::{best_of, cpu_seconds, percentile, seconds, seconds_awaiting};
use crate::peers::Peer;
use crate::support::Server;
use crate::support::boards::{EASY, EASY_SOLUTION};
use crate::traffic::Traffic;

const MILLION: usize = 1_000_000;

pub async fn run(args: &Args) {
    cpu_a_board(args).await;
    println!("\n| Measure | Figures | Ratio |\n|---|---|--:|");
    hard_boards(args).await;
    round_trips().await;
    long_streams(args).await;
    command_line(args).await;
    questions().await;
}

async fn cpu_a_board(args: &Args) {
    let (peer, tdoku) = (Peer::sudoku_crate(), args.tdoku.as_deref().map(Peer::tdoku));
    println!(
        "| Corpus | Server CPU, µs a board | `sudoku` 0.8 | Ratio | tdoku | Ratio |\n|---|--:|--:|--:|--:|--:|"
    );
    for (name, boards) in [
        ("17_clue", 2 * MILLION),
        ("diabolical", MILLION),
        ("hardest_11plus", 60_000),
    ] {
        let (lines, server) = (corpus::read(args, name), Server::start(&[]));
        let traffic = Traffic::new(&lines, 1000);
        let in_process = |peer: &Peer| {
            seconds(|| {
                lines
                    .iter()
                    .for_each(|line| _ = black_box(peer.solve(line, true)))
            }) / lines.len() as f64
        };
        let round = async || {
            let before = cpu_seconds(&server);
            traffic.stream(&server.address, boards).await;
            let ours = (cpu_seconds(&server) - before) / boards as f64;
            [
                ours,
                in_process(&peer),
                tdoku.as_ref().map_or(f64::INFINITY, in_process),
            ]
            .map(|time| time * 1e6)
        };
        let [ours, sudoku, tdoku] = best_of(args.rounds, round).await;
        println!(
            "| {name} | {ours:.2} | {sudoku:.2} | {:.1} | {tdoku:.2} | {:.1} |",
            sudoku / ours,
            tdoku / ours
        );
    }
}

async fn hard_boards(args: &Args) {
    const BOARDS: usize = 60_000;
    let lines = corpus::read(args, "hardest_11plus");
    let (batched, single) = (Traffic::new(&lines, 1000), Traffic::new(&lines, 1));
    let (one, two) = (
        Server::start(&["--workers=1"]),
        Server::start(&["--workers=2"]),
    );
    let time = async |traffic: &Traffic, server: &Server| {
        seconds_awaiting(traffic.stream(&server.address, BOARDS)).await
    };
    let round = async || {
        [
            time(&batched, &one).await,
            time(&batched, &two).await,
            time(&single, &two).await,
        ]
    };
    let [one, two, single] = best_of(args.rounds, round)
        .await
        .map(|time| BOARDS as f64 / time);
    println!(
        "| Two workers against one, hardest_11plus | {two:.0} and {one:.0} boards/s | {:.2} |",
        two / one
    );
    println!(
        "| One board a message against 1,000, hardest_11plus | {single:.0} and {two:.0} boards/s | {:.2} |",
        single / two
    );
}

async fn round_trips() {
    let server = Server::start(&[]);
    let channel = channel(&server.address).await;
    let (mut client, mut solves, mut checks) =
        (Client::new(channel.clone()), Vec::new(), Vec::new());
    for _ in 0..10_000 {
        solves.push(seconds_awaiting(async { client.solve(one(EASY)).await.unwrap() }).await);
        checks.push(seconds_awaiting(async { health(&channel, "").await.unwrap() }).await);
    }
    let [solve, check] = [solves, checks].map(|mut times| percentile(&mut times, 50) * 1e6);
    println!(
        "| Unary `Solve` against a health check, median | {solve:.0} and {check:.0} µs | {:.2} |",
        solve / check
    );
}

async fn long_streams(args: &Args) {
    let traffic = Traffic::new(&corpus::read(args, "17_clue"), 1000);
    let (short, long) = (Server::start(&[]), Server::start(&[]));
    let time = async |server: &Server, boards| {
        seconds_awaiting(traffic.stream(&server.address, boards)).await
    };
    let [one, ten] = best_of(3, async || {
        [time(&short, MILLION).await, time(&long, 10 * MILLION).await]
    })
    .await;
    println!(
        "| Ten million 17-clue boards in one stream against one million | {ten:.2} and {one:.2} s | {:.1} |",
        ten / one
    );
    let (one, ten) = (short.peak_mib(), long.peak_mib());
    println!(
        "| The server's peak memory for those | {ten:.0} and {one:.0} MiB | {:.1} |",
        ten / one
    );
}

async fn command_line(args: &Args) {
    let (lines, folder) = (corpus::read(args, "17_clue"), tempfile::tempdir().unwrap());
    let million = || lines.iter().cycle().take(MILLION);
    let (input, output) = (
        folder.path().join("boards"),
        folder.path().join("solutions"),
    );
    std::fs::write(
        &input,
        million()
            .flat_map(|line| line.iter().copied().chain([b'\n']))
            .collect::<Vec<u8>>(),
    )
    .unwrap();
    let boards: Vec<Board> = lines.iter().map(corpus::board).collect();
    let round = async || {
        let mut solve = Command::new("taskset");
        solve
            .args(["-c", "0", env!("CARGO_BIN_EXE_sudokud"), "solve"])
            .arg(&input);
        solve.stdout(std::fs::File::create(&output).unwrap());
        let answers = Solver::new().solve_all(
            boards.iter().cycle().take(MILLION).cloned(),
            Options::default(),
        );
        [
            seconds(|| assert!(solve.status().unwrap().success())),
            seconds(|| answers.for_each(|answer| _ = black_box(answer))),
        ]
    };
    let [command, engine] = best_of(args.rounds, round).await;
    println!(
        "| `sudokud solve` on one core, a million 17-clue boards, against the engine | {command:.2} and {engine:.2} s | {:.2} |",
        command / engine
    );
}

async fn questions() {
    let (server, mut client) = serve(&[]).await;
    let request = v1::EnumerateSolutionsRequest {
        board: Some(message(&Board::EMPTY)),
        limit: MILLION as u64,
        work_limit: 0,
    };
    let time = seconds_awaiting(async {
        let (mut messages, mut listed) = (
            client
                .enumerate_solutions(request)
                .await
                .unwrap()
                .into_inner(),
            0,
        );
        while let Some(message) = messages.message().await.unwrap() {
            listed += message.solutions.len();
        }
        assert_eq!(listed, MILLION);
    });
    println!(
        "| A million solutions of the empty board | {:.2} s, {:.0} MiB | |",
        time.await,
        server.peak_mib()
    );

    let attempt = v1::Attempt {
        puzzle: Some(text(EASY)),
        attempt: Some(text(EASY_SOLUTION)),
    };
    let request = v1::CheckAttemptsRequest {
        attempts: vec![attempt; 1000],
        work_limit: 0,
    };
    let before = cpu_seconds(&server);
    for _ in 0..1000 {
        let results = client
            .check_attempts(request.clone())
            .await
            .unwrap()
            .into_inner()
            .results;
        assert!(
            results
                .iter()
                .all(|result| result.verdict() == v1::Verdict::Complete)
        );
    }
    println!(
        "| A million complete attempts | {:.2} s of server CPU | |",
        cpu_seconds(&server) - before
    );
}
