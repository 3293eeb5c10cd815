//! What the whole server adds to the engine, at its cheapest.

use std::hint::black_box;

use sudokud::engine::{Backend, Options, Solver};

use crate::binary::Binary;
use crate::measure::{best_of, seconds};
use crate::service::cpu_seconds_a_board;
use crate::traffic::Traffic;
use crate::{Args, corpus};

const BOARDS: usize = 2_000_000;

pub async fn run(args: &Args, binary: &Binary) {
    let lines = corpus::read(args, "17_clue");
    let calls = [
        ("`SolvePacked`", Traffic::packed(&lines, 2000)),
        ("`SolveStream`", Traffic::new(&lines, 1000)),
    ];
    println!(
        "| Backend | Call | Server CPU, µs a board | The engine | Ratio |\n|---|---|--:|--:|--:|"
    );
    for &backend in Backend::ALL {
        let Ok(solver) = Solver::with_backend(backend) else {
            continue;
        };
        let server = binary.serve(&["--backend", backend.name()]);
        let engine = || {
            let boards = lines.iter().cycle().take(BOARDS).map(corpus::board);
            let answers = solver.solve_all(boards, Options::default());
            seconds(|| answers.for_each(|answer| _ = black_box(answer))) / BOARDS as f64
        };
        for (name, traffic) in &calls {
            let round = async || {
                [
                    cpu_seconds_a_board(&server, traffic, BOARDS).await,
                    engine(),
                ]
            };
            let [server, engine] = best_of(args.rounds, round).await.map(|time| time * 1e6);
            println!(
                "| {backend} | {name} | {server:.2} | {engine:.2} | {:.2} |",
                server / engine
            );
        }
    }
}
