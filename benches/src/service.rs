//! What the server and the command line add to the engine, measured from this second process.

use std::hint::black_box;
use std::process::Command;

use sudokud::board::Board;
use sudokud::engine::{Options, Solver};
use tempfile::NamedTempFile;

use crate::Args;
use crate::binary::Binary;
use crate::corpus::{self, Line};
use crate::grpc::{Client, channel, health, message, one, text, v1};
use crate::measure::{best_of, cpu_seconds, percentile, seconds, seconds_awaiting};
use crate::peers::Peer;
use crate::support::Server;
use crate::support::boards::{EASY, EASY_SOLUTION};
use crate::traffic::Traffic;

const MILLION: usize = 1_000_000;
/// Each corpus, and how many of its boards make a round.
pub const CPU_WORK: [(&str, usize); 3] = [
    ("17_clue", 2 * MILLION),
    ("diabolical", MILLION),
    ("hardest_11plus", 60_000),
];

pub async fn run(args: &Args, binary: &Binary) {
    cpu_a_board(args, binary).await;
    println!("\n| Measure | Figures | Ratio |\n|---|---|--:|");
    hard_boards(args, binary).await;
    round_trips(binary).await;
    long_streams(args, binary).await;
    command_line(args, binary).await;
    questions(binary).await;
}

async fn cpu_a_board(args: &Args, binary: &Binary) {
    let (peer, tdoku) = (Peer::sudoku_crate(), args.tdoku.as_deref().map(Peer::tdoku));
    println!(
        "| Corpus | Server CPU, µs a board | `sudoku` 0.8 | Ratio | tdoku | Ratio |\n|---|--:|--:|--:|--:|--:|"
    );
    for (name, boards) in CPU_WORK {
        let (lines, server) = (corpus::read(args, name), binary.serve(&[]));
        let traffic = Traffic::new(&lines, 1000);
        let in_process = |peer: &Peer| {
            seconds(|| {
                lines
                    .iter()
                    .for_each(|line| _ = black_box(peer.solve(line, true)))
            }) / lines.len() as f64
        };
        let round = async || {
            let ours = cpu_seconds_a_board(&server, &traffic, boards).await;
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

pub async fn cpu_seconds_a_board(server: &Server, traffic: &Traffic, boards: usize) -> f64 {
    let before = cpu_seconds(server);
    traffic.stream(&server.address, boards).await;
    (cpu_seconds(server) - before) / boards as f64
}

async fn hard_boards(args: &Args, binary: &Binary) {
    let lines = corpus::read(args, "hardest_11plus");
    let (batched, single) = (Traffic::new(&lines, 1000), Traffic::new(&lines, 1));
    let (one, two) = (
        binary.serve(&["--workers=1"]),
        binary.serve(&["--workers=2"]),
    );
    let round = async || {
        [
            seconds_a_hard_board(&one, &batched).await,
            seconds_a_hard_board(&two, &batched).await,
            seconds_a_hard_board(&two, &single).await,
        ]
    };
    let [one, two, single] = best_of(args.rounds, round).await.map(f64::recip);
    println!(
        "| Two workers against one, hardest_11plus | {two:.0} and {one:.0} boards/s | {:.2} |",
        two / one
    );
    println!(
        "| One board a message against 1,000, hardest_11plus | {single:.0} and {two:.0} boards/s | {:.2} |",
        single / two
    );
}

pub async fn seconds_a_hard_board(server: &Server, traffic: &Traffic) -> f64 {
    const BOARDS: usize = 60_000;
    seconds_awaiting(traffic.stream(&server.address, BOARDS)).await / BOARDS as f64
}

/// The seconds that a `Solve` takes, and a health check.
pub async fn median_round_trips(binary: &Binary, calls: usize) -> [f64; 2] {
    let server = binary.serve(&[]);
    let channel = channel(&server.address).await;
    let (mut client, mut solves, mut checks) =
        (Client::new(channel.clone()), Vec::new(), Vec::new());
    for _ in 0..calls {
        solves.push(seconds_awaiting(async { client.solve(one(EASY)).await.unwrap() }).await);
        checks.push(seconds_awaiting(async { health(&channel, "").await.unwrap() }).await);
    }
    [solves, checks].map(|mut times| percentile(&mut times, 50))
}

async fn round_trips(binary: &Binary) {
    let [solve, check] = median_round_trips(binary, 10_000)
        .await
        .map(|time| time * 1e6);
    println!(
        "| Unary `Solve` against a health check, median | {solve:.0} and {check:.0} µs | {:.2} |",
        solve / check
    );
}

async fn long_streams(args: &Args, binary: &Binary) {
    let traffic = Traffic::new(&corpus::read(args, "17_clue"), 1000);
    let (short, long) = (binary.serve(&[]), binary.serve(&[]));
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

#[derive(Clone, Copy)]
pub enum Cores {
    One,
    All,
}

/// A file for the command line to solve.
pub struct MillionBoards(NamedTempFile);

impl MillionBoards {
    pub fn write(lines: &[Line]) -> Self {
        let text: Vec<u8> = (lines.iter().cycle().take(MILLION))
            .flat_map(|line| line.iter().copied().chain([b'\n']))
            .collect();
        let file = NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        Self(file)
    }

    pub fn seconds_to_solve(&self, binary: &Binary, cores: Cores) -> f64 {
        let mut solve = match cores {
            Cores::One => {
                let mut taskset = Command::new("taskset");
                taskset.args(["-c", "0"]).arg(&binary.0);
                taskset
            }
            Cores::All => Command::new(&binary.0),
        };
        solve.arg("solve").arg(self.0.path());
        solve.stdout(tempfile::tempfile().unwrap());
        seconds(|| assert!(solve.status().unwrap().success()))
    }
}

async fn command_line(args: &Args, binary: &Binary) {
    let lines = corpus::read(args, "17_clue");
    let million = MillionBoards::write(&lines);
    let boards: Vec<Board> = lines.iter().map(corpus::board).collect();
    let round = async || {
        let answers = Solver::new().solve_all(
            boards.iter().cycle().take(MILLION).cloned(),
            Options::default(),
        );
        [
            million.seconds_to_solve(binary, Cores::One),
            seconds(|| answers.for_each(|answer| _ = black_box(answer))),
        ]
    };
    let [command, engine] = best_of(args.rounds, round).await;
    println!(
        "| `sudokud solve` on one core, a million 17-clue boards, against the engine | {command:.2} and {engine:.2} s | {:.2} |",
        command / engine
    );
}

async fn questions(binary: &Binary) {
    let server = binary.serve(&[]);
    let time = seconds_for_solutions(&server).await;
    println!(
        "| A million solutions of the empty board | {time:.2} s, {:.0} MiB | |",
        server.peak_mib()
    );
    let time = cpu_seconds_for_attempts(&server).await;
    println!("| A million complete attempts | {time:.2} s of server CPU | |");
}

/// Lists a million solutions of the empty board.
pub async fn seconds_for_solutions(server: &Server) -> f64 {
    let mut client = Client::new(channel(&server.address).await);
    let request = v1::EnumerateSolutionsRequest {
        board: Some(message(&Board::EMPTY)),
        limit: MILLION as u64,
        work_limit: 0,
    };
    seconds_awaiting(async {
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
    })
    .await
}

/// Grades a million complete attempts.
pub async fn cpu_seconds_for_attempts(server: &Server) -> f64 {
    let mut client = Client::new(channel(&server.address).await);
    let attempt = v1::Attempt {
        puzzle: Some(text(EASY)),
        attempt: Some(text(EASY_SOLUTION)),
        ..Default::default()
    };
    let request = v1::CheckAttemptsRequest {
        attempts: vec![attempt; 1000],
        ..Default::default()
    };
    let before = cpu_seconds(server);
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
    cpu_seconds(server) - before
}
