//! Ratings and hints for variants: how many puzzles the techniques finish, and how long they take.

use sudokud::analysis::{Attempt, Technique};
use sudokud::engine::{Outcome, Solver};
use sudokud::job::HintOptions;
use sudokud::puzzle::{DigitSet, Puzzle};

use crate::Args;
use crate::measure::{percentile, thread_cpu_seconds};
use crate::variant_files::read_folder;

/// Of each file, evenly spaced.
const PUZZLES_FOR_HINTS: usize = 60;

pub fn run(args: &Args) {
    println!(
        "\n| File | Puzzles | Finished | With no `what_if` | A rating, median ms | A next hint, median ms | p99 |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    for (name, cases) in read_folder(&args.corpora).filter(|it| args.wants(&it.0)) {
        let unique = cases.into_iter().filter(|it| it.is_unique);
        let puzzles = Vec::from_iter(unique.map(|it| it.puzzle).take(args.boards));
        if !puzzles.is_empty() {
            row(&name, &puzzles);
        }
    }
}

fn row(name: &str, puzzles: &[Puzzle]) {
    let (mut finished, mut direct, mut rating_times) = (0, 0, Vec::new());
    for puzzle in puzzles {
        rating_times.push(thread_cpu_seconds(|| {
            let rated = Solver::new().rate_puzzle(puzzle, 0);
            let is_finished = |value| rated.outcome == Outcome::Unique && value < 20.0;
            if let Some(rating) = rated.rating.filter(|it| is_finished(it.value)) {
                finished += 1;
                direct += usize::from(rating.hardest != Some(Technique::WhatIf));
            }
        }));
    }
    let sample = puzzles
        .iter()
        .step_by(puzzles.len().div_ceil(PUZZLES_FOR_HINTS));
    let mut hint_times = Vec::from_iter(sample.flat_map(hint_times));
    let [median, p99] = [50, 99].map(|it| percentile(&mut hint_times, it) * 1e3);
    println!(
        "| {name} | {} | {finished} | {direct} | {:.2} | {median:.3} | {p99:.1} |",
        puzzles.len(),
        percentile(&mut rating_times, 50) * 1e3,
    );
}

/// The seconds of each hint for a player who enters every digit as hinted, and keeps no marks.
fn hint_times(puzzle: &Puzzle) -> Vec<f64> {
    let (mut attempt, mut times) = (Attempt::blank(puzzle.clone()), Vec::new());
    loop {
        let mut placement = None;
        times.push(thread_cpu_seconds(|| {
            let hint = Solver::new().hint_puzzle(&attempt, &HintOptions::default());
            placement = hint
                .steps
                .last()
                .and_then(|it| it.placements.first().copied());
        }));
        let Some((cell, digit)) = placement else {
            return times;
        };
        attempt.entries = attempt.entries.with(cell, DigitSet::only(digit));
    }
}
