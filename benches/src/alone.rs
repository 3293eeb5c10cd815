//! One board at a time, when all lanes but one idle.

use std::hint::black_box;

use sudokud::board::Board;
use sudokud::engine::{Mode, Options, Solver};

use crate::Args;
use crate::corpus;
use crate::measure::{best_of, seconds};
use crate::peers::Peer;

const COUNT: usize = 1_000_000;

pub async fn run(args: &Args) {
    let (solver, peers) = (Solver::new(), Peer::all(args.tdoku.as_deref()));
    println!("| Work | Peer | Ours, µs | Theirs, µs |\n|---|---|--:|--:|");
    for peer in &peers {
        let report = |work: &str, each: usize, times: [f64; 2]| {
            let [ours, theirs] = times.map(|time| time * 1e6 / each as f64);
            println!("| {work} | {} | {ours:.2} | {theirs:.2} |", peer.name);
        };
        for name in ["kaggle", "17_clue", "serg", "hardest_1106"] {
            let lines = corpus::read(args, name);
            let ours = |line| _ = black_box(solver.solve(&corpus::board(line), Options::default()));
            let theirs = |line| _ = black_box(peer.solve(line, true));
            let round = async || {
                [
                    seconds(|| lines.iter().for_each(ours)),
                    seconds(|| lines.iter().for_each(theirs)),
                ]
            };
            report(name, lines.len(), best_of(args.rounds, round).await);
        }
        let counting = Options::new(Mode::Count).with_count_limit(COUNT as u64);
        let ours = || {
            assert_eq!(
                solver.solve(&Board::EMPTY, counting).solution_count,
                COUNT as u64
            )
        };
        let theirs = || assert_eq!(peer.count_to(COUNT), COUNT);
        let times = best_of(args.rounds, async || [seconds(ours), seconds(theirs)]).await;
        report("Each solution counted of the empty board", COUNT, times);
    }
}
