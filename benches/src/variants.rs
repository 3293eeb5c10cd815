//! Other sizes and rules: solving beside a peer, and generating.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use sudokud::engine::{Mode, Options, Outcome, Solver};
use sudokud::formats::Reader;
use sudokud::generate::{Layout, Recipe};
use sudokud::puzzle::{Puzzle, Rules};

use crate::Args;
use crate::measure::{percentile, thread_cpu_seconds};

/// A file is solved again until it has taken this many seconds in a round.
const SHORTEST_TURN: f64 = 0.2;
const GENERATED: u64 = 51;

/// A line of a file, with its puzzle and whether that is unique.
struct Case {
    line: String,
    puzzle: Puzzle,
    is_unique: bool,
}

pub fn run(args: &Args) {
    println!(
        "| File | Puzzles | Given up | Ours, mean ms | The peer | Times faster |\n|---|--:|--:|--:|--:|--:|"
    );
    let files = std::fs::read_dir(&args.corpora)
        .unwrap()
        .map(|it| it.unwrap().path());
    let mut files =
        Vec::from_iter(files.filter(|it| it.extension().is_some_and(|it| it == "jsonl")));
    files.sort();
    for file in files {
        let name = file.file_stem().unwrap().display().to_string();
        // To count the solutions of so large a board is other work than to find one.
        let (any, rest): (Vec<_>, Vec<_>) =
            read(&file).partition(|it| it.puzzle.size() > 16 && !it.is_unique);
        for (name, cases, mode) in [
            (name.clone(), rest, Mode::Count),
            (format!("{name}, any solution"), any, Mode::Any),
        ] {
            if !cases.is_empty() && args.wants(&name) {
                row(args, &name, &cases, mode);
            }
        }
    }
    if args.wants("generate") {
        generating();
    }
}

fn read(file: &Path) -> impl Iterator<Item = Case> {
    let case = |line: &str| {
        let record: Value = serde_json::from_str(line).unwrap();
        let board = record["board"].to_string();
        Case {
            line: format!("{line}\n"),
            puzzle: Reader::new(board.as_bytes())
                .next()
                .unwrap()
                .unwrap()
                .board
                .unwrap(),
            is_unique: record["outcome"] == "unique",
        }
    };
    Vec::from_iter(std::fs::read_to_string(file).unwrap().lines().map(case)).into_iter()
}

/// `ambiguous_mode` is for the puzzles that are not unique: no peer finds their first solution.
fn row(args: &Args, name: &str, cases: &[Case], ambiguous_mode: Mode) {
    let solve = |case: &Case| {
        let mode = if case.is_unique {
            Mode::CheckUnique
        } else {
            ambiguous_mode
        };
        let outcome = Solver::new()
            .solve_puzzle(&case.puzzle, Options::new(mode))
            .outcome;
        assert!(outcome == Outcome::GaveUp || (outcome == Outcome::Unique) == case.is_unique);
        outcome
    };
    let (mut ours, mut theirs, mut given_up) = (f64::INFINITY, f64::INFINITY, 0);
    for _ in 0..args.rounds {
        let mut spent = 0.0;
        while spent < SHORTEST_TURN {
            let seconds = thread_cpu_seconds(|| {
                given_up = cases
                    .iter()
                    .filter(|it| solve(it) == Outcome::GaveUp)
                    .count()
            });
            (ours, spent) = (
                ours.min(seconds * 1e3 / cases.len() as f64),
                spent + seconds,
            );
        }
        theirs = (args.variant_timer.iter())
            .filter_map(|it| time_peer(it, cases))
            .fold(theirs, f64::min);
    }
    let peer = if theirs.is_finite() {
        format!("{theirs:.2} | {:.1}", theirs / ours)
    } else {
        " | ".into()
    };
    println!(
        "| {name} | {} | {given_up} | {ours:.3} | {peer} |",
        cases.len()
    );
}

fn time_peer(timer: &Path, cases: &[Case]) -> Option<f64> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, String::from_iter(cases.iter().map(|it| &*it.line))).unwrap();
    let output = Command::new(timer).arg(file.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    str::from_utf8(&output.stdout).unwrap().trim().parse().ok()
}

fn generating() {
    println!("\n| Generate | Median, ms | Slowest of {GENERATED} |\n|---|--:|--:|");
    let (killer, jigsaw) = (Some(Layout::Killer), Some(Layout::Jigsaw));
    for (size, layout) in [(6, None), (9, killer), (9, jigsaw), (12, None), (16, None)] {
        let mut recipe = Recipe::new("benchmark");
        (recipe.rules, recipe.layout) = (Rules::new(size).ok(), layout);
        let make = |index| {
            thread_cpu_seconds(|| {
                _ = black_box(
                    Solver::new()
                        .generate(&recipe, index..index + 1, 0)
                        .unwrap()
                        .next()
                        .unwrap()
                        .unwrap(),
                )
            })
        };
        let mut times = Vec::from_iter((0..GENERATED).map(make));
        let [median, slowest] = [50, 100].map(|it| percentile(&mut times, it) * 1e3);
        println!(
            "| {size}×{size} {} | {median:.1} | {slowest:.1} |",
            layout.map_or("", Layout::name)
        );
    }
}
