//! Other sizes and rules: solving beside a peer.

use std::path::Path;
use std::process::Command;

use sudokud::engine::{Mode, Options, Outcome, Solver};

use crate::Args;
use crate::measure::thread_cpu_seconds;
use crate::variant_files::{Case, read_folder};

/// A file is solved again until it has taken this many seconds in a round.
const SHORTEST_TURN: f64 = 0.2;

pub fn run(args: &Args) {
    println!(
        "| File | Puzzles | Given up | Ours, mean ms | The peer | Times faster | By geometric mean | Most ms behind |\n|---|--:|--:|--:|--:|--:|--:|--:|"
    );
    for (name, cases) in read_folder(&args.corpora) {
        // To count the solutions of so large a board is other work than to find one.
        let (any, rest): (Vec<_>, Vec<_>) = cases
            .into_iter()
            .partition(|it| it.puzzle.size() > 16 && !it.is_unique);
        for (name, cases, mode) in [
            (name.clone(), rest, Mode::Count),
            (format!("{name}, any solution"), any, Mode::Any),
        ] {
            if !cases.is_empty() && args.wants(&name) {
                row(args, &name, &cases, mode);
            }
        }
    }
}

/// `ambiguous_mode` is for the puzzles that are not unique: no peer finds their first solution.
fn row(args: &Args, name: &str, cases: &[Case], ambiguous_mode: Mode) {
    let solve = |case: &Case| {
        let mode = if case.is_unique {
            Mode::CheckUnique
        } else {
            ambiguous_mode
        };
        Solver::new()
            .solve_puzzle(&case.puzzle, Options::new(mode))
            .outcome
    };
    let [mut ours, mut theirs] = [(); 2].map(|()| vec![f64::INFINITY; cases.len()]);
    let mut outcomes = vec![Outcome::GaveUp; cases.len()];
    for _ in 0..args.rounds {
        let mut spent = 0.0;
        while spent < SHORTEST_TURN {
            for ((case, least), outcome) in cases.iter().zip(&mut ours).zip(&mut outcomes) {
                let seconds = thread_cpu_seconds(|| *outcome = solve(case));
                (*least, spent) = (least.min(seconds * 1e3), spent + seconds);
            }
        }
        let times = args
            .variant_timer
            .iter()
            .flat_map(|it| time_peer(it, cases));
        theirs
            .iter_mut()
            .zip(times)
            .for_each(|(least, ms)| *least = least.min(ms));
    }
    for (case, &outcome) in cases.iter().zip(&outcomes) {
        if outcome != Outcome::GaveUp && (outcome == Outcome::Unique) != case.is_unique {
            eprintln!(
                "{outcome}, against its record: {:.200}",
                case.line.trim_end()
            );
        }
    }
    let mean = |times: &[f64]| times.iter().sum::<f64>() / cases.len() as f64;
    let pairs = || ours.iter().zip(&theirs);
    let geometric = mean(&Vec::from_iter(
        pairs().map(|(ours, theirs)| (theirs / ours).ln()),
    ))
    .exp();
    let behind = pairs()
        .map(|(ours, theirs)| ours - theirs)
        .fold(0.0, f64::max);
    let (ours, theirs) = (mean(&ours), mean(&theirs));
    let peer = match theirs.is_finite() {
        true => format!(
            "{theirs:.2} | {:.1} | {geometric:.1} | {behind:.1}",
            theirs / ours
        ),
        false => " | | | ".into(),
    };
    let given_up = outcomes.iter().filter(|&&it| it == Outcome::GaveUp).count();
    println!(
        "| {name} | {} | {given_up} | {ours:.3} | {peer} |",
        cases.len()
    );
}

/// The ms for each case. None if the peer does not take them.
fn time_peer(timer: &Path, cases: &[Case]) -> Vec<f64> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, String::from_iter(cases.iter().map(|it| &*it.line))).unwrap();
    let output = Command::new(timer).arg(file.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    lines.map(|it| it.trim().parse().unwrap()).collect()
}
