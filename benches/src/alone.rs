//! One search at a time: a board alone, a long count, a long listing and a hard variant.

use std::hint::black_box;
use std::process::{Command, Stdio};

use sudokud::board::Board;
use sudokud::engine::{Mode, Options, Solver};

use crate::binary::Binary;
use crate::grpc::{Client, channel, message, v1};
use crate::measure::{best_of, seconds, seconds_awaiting};
use crate::peers::Peer;
use crate::service::seconds_for_solutions;
use crate::support::Server;
use crate::{Args, corpus};

const COUNT: usize = 1_000_000;

pub async fn run(args: &Args, binary: &Binary) {
    beside_the_peers(args).await;
    on_two_workers(args, binary).await;
}

async fn beside_the_peers(args: &Args) {
    let (solver, peers) = (Solver::new(), Peer::all(args.tdoku.as_deref()));
    let row = async |work: &str, each: usize, ours: &dyn Fn(), theirs: &dyn Fn(&Peer)| {
        let of_peers = || {
            peers
                .iter()
                .map(|it| seconds(|| theirs(it)))
                .fold(f64::INFINITY, f64::min)
        };
        let times = best_of(args.rounds, async || [seconds(ours), of_peers()]).await;
        let [ours, theirs] = times.map(|time| time * 1e6 / each as f64);
        println!(
            "| {work} | {ours:.2} | {theirs:.2} | {:.1} |",
            theirs / ours
        );
    };
    println!("| Work | Ours, µs | The faster peer | Times faster |\n|---|--:|--:|--:|");
    for name in [
        "kaggle",
        "17_clue",
        "diabolical",
        "hardest_1106",
        "serg",
        "sparse",
    ] {
        let lines = corpus::read(args, name);
        let solve = |line| _ = black_box(solver.solve(&corpus::board(line), Options::default()));
        let theirs = |peer: &Peer| {
            lines
                .iter()
                .for_each(|line| _ = black_box(peer.solve(line, true)))
        };
        row(name, lines.len(), &|| lines.iter().for_each(solve), &theirs).await;
    }
    let counting = Options::new(Mode::Count).with_count_limit(COUNT as u64);
    let count = || {
        assert_eq!(
            solver.solve(&Board::EMPTY, counting).solution_count,
            COUNT as u64
        )
    };
    let list = || {
        assert_eq!(
            solver.enumerate(Board::EMPTY, COUNT as u64, 0).count(),
            COUNT
        )
    };
    let theirs = |peer: &Peer| assert_eq!(peer.count_to(COUNT), COUNT);
    row(
        "Each solution counted of the empty board",
        COUNT,
        &count,
        &theirs,
    )
    .await;
    row(
        "Each listed in order, beside their count",
        COUNT,
        &list,
        &theirs,
    )
    .await;
}

async fn on_two_workers(args: &Args, binary: &Binary) {
    let workers = ["--workers=1", "--workers=2"];
    let servers = workers.map(|it| binary.serve(&[it]));
    println!("\n| On the empty board | One worker, ms | Two | Times faster |\n|---|--:|--:|--:|");
    let report = |work: &str, [one, two]: [f64; 2]| {
        println!(
            "| {work} | {:.0} | {:.0} | {:.2} |",
            one * 1e3,
            two * 1e3,
            one / two
        )
    };
    let [one, two] = &servers;
    report(
        "`Solve`, counting",
        best_of(args.rounds, async || {
            [seconds_to_count(one).await, seconds_to_count(two).await]
        })
        .await,
    );
    report(
        "`EnumerateSolutions`",
        best_of(args.rounds, async || {
            [
                seconds_for_solutions(one).await,
                seconds_for_solutions(two).await,
            ]
        })
        .await,
    );
    let commands = [
        ("`sudokud enumerate`", format!("enumerate --limit {COUNT}")),
        (
            "A variant with no solution",
            "solve --rule non-consecutive --rule windoku --rule diagonals".into(),
        ),
        (
            "A variant, counting",
            "solve --rule non-consecutive --count-limit 2000".into(),
        ),
        (
            "True candidates that need long searches",
            "explain --true-candidates-only --rule non-consecutive --rule windoku".into(),
        ),
        (
            "True candidates that need many short ones",
            "explain --true-candidates-only --rule non-consecutive --rule anti-knight".into(),
        ),
    ];
    for (work, arguments) in commands {
        let run = |workers: &str| {
            let mut command = Command::new(&binary.0);
            command
                .args(arguments.split(' '))
                .args([workers, &Board::EMPTY.to_string()]);
            command.stdout(Stdio::null()).stderr(Stdio::null());
            // A board with no solution gives 1.
            seconds(|| assert!(matches!(command.status().unwrap().code(), Some(0 | 1))))
        };
        report(work, best_of(args.rounds, async || workers.map(run)).await);
    }
}

async fn seconds_to_count(server: &Server) -> f64 {
    let mut client = Client::new(channel(&server.address).await);
    let request = v1::SolveRequest {
        board: Some(message(&Board::EMPTY)),
        options: Some(v1::SolveOptions {
            mode: v1::Mode::Count.into(),
            count_limit: COUNT as u64,
            ..Default::default()
        }),
    };
    seconds_awaiting(async {
        assert_eq!(
            client
                .solve(request)
                .await
                .unwrap()
                .into_inner()
                .solution_count,
            COUNT as u64
        )
    })
    .await
}
