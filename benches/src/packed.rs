//! What the whole server adds to the engine, at its cheapest.

use std::hint::black_box;

use sudokud::engine::{Options, Solver};

use crate::binary::Binary;
use crate::measure::{best_of, seconds};
use crate::service::cpu_seconds_a_board;
use crate::traffic::Traffic;
use crate::{Args, corpus};

const BOARDS: usize = 2_000_000;

pub async fn run(args: &Args, binary: &Binary) {
    let (lines, server) = (corpus::read(args, "17_clue"), binary.serve(&[]));
    let calls = [
        ("`SolvePacked`, 1,000", Traffic::packed(&lines, 1000)),
        ("`SolvePacked`, 2,000", Traffic::packed(&lines, 2000)),
        ("`SolvePacked`, 10,000", Traffic::packed(&lines, 10_000)),
        ("`SolveStream`, 1,000", Traffic::new(&lines, 1000)),
    ];
    let engine = || {
        let boards = lines.iter().cycle().take(BOARDS).map(corpus::board);
        let answers = Solver::new().solve_all(boards, Options::default());
        seconds(|| answers.for_each(|answer| _ = black_box(answer))) / BOARDS as f64
    };
    println!(
        "| Call, and boards a message | Server CPU, µs a board | The engine | Ratio |\n|---|--:|--:|--:|"
    );
    for (name, traffic) in &calls {
        let round = async || {
            [
                cpu_seconds_a_board(&server, traffic, BOARDS).await,
                engine(),
            ]
        };
        let [server, engine] = best_of(args.rounds, round).await.map(|time| time * 1e6);
        println!(
            "| {name} | {server:.3} | {engine:.3} | {:.2} |",
            server / engine
        );
    }
}
