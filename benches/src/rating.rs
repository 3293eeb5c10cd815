//! Rating beside the peers, each as a whole process on the same file; and how long a hint takes.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use sudokud::analysis::{Attempt, Until};
use sudokud::board::Board;
use sudokud::engine::Solver;
use sudokud::puzzle::{DigitSet, Position};

use crate::Args;
use crate::binary::Binary;
use crate::measure::{best_of, children_cpu_seconds, percentile, seconds};

/// The ratings of each column, and the boards in its file: enough to hide the start of a process.
const RANGES: [(f64, f64, usize); 5] = [
    (1.0, 2.5, 10_000),
    (2.6, 4.9, 2000),
    (5.0, 6.9, 1000),
    (7.0, 8.9, 150),
    (9.0, 9.9, 30),
];
const PUZZLES_FOR_HINTS: usize = 300;

type Row<'a> = (&'a str, f64);

pub async fn run(args: &Args, ratings: &Path, binary: &Binary) {
    let text = fs::read_to_string(ratings).unwrap();
    let mut rows: Vec<Row> = text.lines().skip(1).map(row).collect();
    fastrand::Rng::with_seed(args.seed).shuffle(&mut rows);

    println!(
        "| Rating | Ours, ms a board | skfr | sukaku-forge | Times faster |\n|---|--:|--:|--:|--:|"
    );
    for (lowest, highest, count) in RANGES {
        let within = rows
            .iter()
            .filter(|row| (lowest..=highest).contains(&row.1));
        let boards: Vec<Row> = within.cycle().take(count).copied().collect();
        let [ours, skfr, forge] = compare(args, binary, &boards)
            .await
            .map(|it| it * 1e3 / count as f64);
        let ratio = skfr.min(forge) / ours;
        println!(
            "| {lowest:.1} to {highest:.1} | {ours:.4} | {skfr:.3} | {forge:.3} | {ratio:.1} |"
        );
    }

    let puzzles = rows
        .iter()
        .filter(|row| row.1 < 9.0)
        .take(PUZZLES_FOR_HINTS);
    let mut times: Vec<f64> = puzzles
        .flat_map(|row| hint_times(row.0.parse().unwrap()))
        .collect();
    let [median, p99, slowest] = [50, 99, 100].map(|it| percentile(&mut times, it) * 1e3);
    println!(
        "\n{} next hints, in ms: median {median:.3}, p99 {p99:.2}, slowest {slowest:.1}",
        times.len()
    );
}

fn row(line: &str) -> Row<'_> {
    let mut fields = line.split('\t');
    (
        fields.next().unwrap(),
        fields.next().unwrap().parse().unwrap(),
    )
}

/// The CPU seconds of ours, skfr and sukaku-forge. A peer that was not given takes for ever.
async fn compare(args: &Args, binary: &Binary, boards: &[Row<'_>]) -> [f64; 3] {
    let folder = tempfile::tempdir().unwrap();
    let (file, folder) = (folder.path().join("boards.txt"), folder.path());
    fs::write(
        &file,
        boards
            .iter()
            .flat_map(|row| [row.0, "\n"])
            .collect::<String>(),
    )
    .unwrap();
    let time = |program: &Path, flags: &[&str]| {
        let mut command = Command::new(program);
        command
            .args(flags)
            .current_dir(folder)
            .stdin(File::open(&file).unwrap());
        let before = children_cpu_seconds();
        let output = command.stderr(Stdio::null()).output().unwrap();
        (
            children_cpu_seconds() - before,
            String::from_utf8(output.stdout).unwrap(),
        )
    };
    let round = async || {
        let (ours, output) = time(&binary.0, &["rate", "--workers=1", "boards.txt"]);
        let ratings = output
            .lines()
            .map(|line| line.split('\t').next().unwrap().parse().ok());
        assert!(
            ratings.eq(boards.iter().map(|row| Some(row.1))),
            "a rating is wrong"
        );
        let skfr = args.skfr.as_ref().map_or(f64::INFINITY, |program| {
            let (took, _) = time(program, &["-iboards"]);
            let output = fs::read_to_string(folder.join("boards_rat.txt")).unwrap();
            assert_eq!(output.lines().count(), boards.len());
            took
        });
        let forge = args.sukaku_forge.as_ref().map_or(f64::INFINITY, |program| {
            let (took, output) = time(program, &["--allow-uniqueness"]);
            assert_eq!(output.lines().count(), boards.len());
            took
        });
        [ours, skfr, forge]
    };
    best_of(args.rounds, round).await
}

/// The seconds of each hint for a player who enters every digit as hinted, and keeps no marks.
fn hint_times(puzzle: Board) -> Vec<f64> {
    let (mut attempt, mut times) = (Attempt::new(puzzle, Board::EMPTY), Vec::new());
    loop {
        let mut placement: Option<(Position, u8)> = None;
        let took = seconds(|| {
            let hint = Solver::new().hint(&attempt, Until::NextPlacement, 0);
            placement = hint.steps.last().map(|step| step.placements[0]);
        });
        let Some((cell, digit)) = placement else {
            return times;
        };
        times.push(took);
        attempt.entries = attempt.entries.with(cell, DigitSet::only(digit));
    }
}
