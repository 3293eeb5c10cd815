//! The whole server's CPU for making and comparing puzzles, beside the peers' in process.

use std::process::Command;

use crate::Args;
use crate::binary::Binary;
use crate::corpus::{self, Line};
use crate::grpc::{Client, channel, text, v1};
use crate::measure::{
    best_of, children_cpu_seconds, cpu_seconds, percentile, seconds, seconds_awaiting,
};
use crate::peers::Peer;

const PEER_BOARDS: usize = 1000;
const QQWING_PUZZLES: usize = 50;

/// Each level, with the difficulty of qqwing that is nearest, and the puzzles in a round.
const LEVELS: [(v1::Level, &str, u64); 4] = [
    (v1::Level::Easy, "easy", 2000),
    (v1::Level::Medium, "easy", 4000),
    (v1::Level::Hard, "intermediate", 2000),
    (v1::Level::Diabolical, "expert", 1000),
];

/// The number of results in a call's responses.
macro_rules! count {
    ($call:expr, $field:ident) => {{
        let (mut stream, mut count) = ($call.await.unwrap().into_inner(), 0);
        while let Some(response) = stream.message().await.unwrap() {
            count += response.$field.len();
        }
        count
    }};
}

pub async fn run(args: &Args, binary: &Binary) {
    let (server, peer) = (binary.serve(&[]), Peer::sudoku_crate());
    let client = Client::new(channel(&server.address).await);
    let row = async |name: &str, ours: &mut dyn FnMut() -> Work, theirs: &dyn Fn() -> f64| {
        let round = async || {
            let before = cpu_seconds(&server);
            let count = ours().run(client.clone()).await;
            [(cpu_seconds(&server) - before) / count as f64, theirs()]
        };
        let [ours, theirs] = best_of(args.rounds, round).await.map(|it| it * 1e6);
        println!(
            "| {name} | {ours:.1} | {theirs:.0} | {:.0} |",
            theirs / ours
        );
    };
    let by_crate = |kind, boards: &[Line]| {
        seconds(|| peer.make(kind, &boards[..PEER_BOARDS])) / PEER_BOARDS as f64
    };
    let [easy, hard] = ["kaggle", "diabolical"].map(|it| corpus::read(args, it));

    println!("| Work | Server CPU, µs each | The peer | Times faster |\n|---|--:|--:|--:|");
    for (name, kind, symmetry) in [
        ("Generate", 0, v1::Symmetry::None),
        ("With a half turn", 1, v1::Symmetry::Rotate180),
    ] {
        let request = v1::GenerateRequest {
            count: 20_000,
            symmetry: symmetry.into(),
            ..Default::default()
        };
        row(
            name,
            &mut || Work::Generate(request.clone().into()),
            &|| by_crate(kind, &easy),
        )
        .await;
    }
    for (level, difficulty, count) in LEVELS {
        let name = format!("{level:?}; qqwing's {difficulty}");
        row(
            &name,
            &mut || Work::Generate(of_level(level, count)),
            &|| qqwing(difficulty),
        )
        .await;
    }
    row(
        "Minimize, kaggle",
        &mut || Work::Minimize(messages(&easy)),
        &|| by_crate(2, &easy),
    )
    .await;
    row(
        "Canonicalize, diabolical",
        &mut || Work::Canonicalize(messages(&hard)),
        &|| by_crate(3, &hard),
    )
    .await;

    println!("\n| One puzzle a call | Median, ms | p99 |\n|---|--:|--:|");
    let quick = LEVELS.map(|it| (it.0, 1, 1000));
    for (level, version, calls) in quick
        .into_iter()
        .chain([1, 2].map(|it| (v1::Level::Extreme, it, 100)))
    {
        let mut times = Vec::new();
        for _ in 0..calls {
            let mut request = of_level(level, 1);
            request.version = version;
            times.push(seconds_awaiting(Work::Generate(request).run(client.clone())).await);
        }
        let [median, p99] = [50, 99].map(|it| percentile(&mut times, it) * 1e3);
        println!("| {level:?}, version {version} | {median:.1} | {p99:.1} |");
    }
}

enum Work {
    Generate(Box<v1::GenerateRequest>),
    Minimize(Vec<v1::Board>),
    Canonicalize(Vec<v1::Board>),
}

impl Work {
    async fn run(self, mut client: Client) -> usize {
        match self {
            Self::Generate(request) => count!(client.generate(*request), puzzles),
            Self::Minimize(boards) => count!(
                client.minimize(v1::MinimizeRequest {
                    boards,
                    ..Default::default()
                }),
                results
            ),
            Self::Canonicalize(boards) => count!(
                client.canonicalize(v1::CanonicalizeRequest { boards }),
                results
            ),
        }
    }
}

/// The server chooses a new seed each time.
fn of_level(level: v1::Level, count: u64) -> Box<v1::GenerateRequest> {
    Box::new(v1::GenerateRequest {
        level: level.into(),
        count,
        ..Default::default()
    })
}

fn messages(lines: &[Line]) -> Vec<v1::Board> {
    lines
        .iter()
        .map(|it| text(str::from_utf8(it).unwrap()))
        .collect()
}

/// CPU seconds a puzzle.
fn qqwing(difficulty: &str) -> f64 {
    let (before, count) = (children_cpu_seconds(), QQWING_PUZZLES.to_string());
    let flags = [
        "--one-line",
        "--generate",
        &count,
        "--difficulty",
        difficulty,
    ];
    let output = Command::new("qqwing").args(flags).output().expect("qqwing");
    assert_eq!(output.stdout.len(), 82 * QQWING_PUZZLES);
    (children_cpu_seconds() - before) / QQWING_PUZZLES as f64
}
