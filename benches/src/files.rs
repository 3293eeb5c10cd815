//! `sudokud solve` on the same easy boards in each format of text, so that reading is most of the work.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use sudokud::engine::{Options, Solver};

use crate::binary::Binary;
use crate::measure::{children_cpu_seconds, percentile};
use crate::{Args, corpus};

const TIMED_BOARDS: usize = 1_000_000;
const BOARDS_FOR_MEMORY: usize = 10_000_000;

/// A name, the start and the end of a file, and its row from an index, a puzzle and a solution.
type Layout = (
    &'static str,
    [&'static str; 2],
    fn(usize, &str, &str) -> String,
);

const LAYOUTS: [Layout; 7] = [
    ("One board a line", ["", ""], |_, puzzle, _| {
        format!("{puzzle}\n")
    }),
    (
        "As many bytes of blank lines",
        ["", ""],
        |index, puzzle, _| match index {
            0 => format!("{puzzle}\n"),
            _ => "\n".repeat(82),
        },
    ),
    (
        "CSV with ids and solutions",
        ["id,puzzle,solution\n", ""],
        |index, puzzle, solution| format!("{index},{puzzle},{solution}\n"),
    ),
    ("JSON Lines", ["", ""], |index, puzzle, _| {
        format!("{{\"id\":{index},\"puzzle\":\"{puzzle}\"}}\n")
    }),
    (
        "One JSON object, on one line",
        ["{\"data\":[", "]}"],
        |index, puzzle, _| {
            format!(
                "{}{{\"puzzle\":\"{puzzle}\"}}",
                if index > 0 { "," } else { "" }
            )
        },
    ),
    (
        "XML",
        ["<opensudoku>\n", "</opensudoku>"],
        |_, puzzle, _| format!("<game data=\"{puzzle}\"/>\n"),
    ),
    ("Grids", ["", ""], |_, puzzle, _| {
        (0..9)
            .flat_map(|row| [&puzzle[9 * row..][..9], "\n"])
            .chain(["\n"])
            .collect()
    }),
];

pub fn run(args: &Args, binary: &Binary) {
    let boards = corpus::read(args, "kaggle");
    let boards: Vec<_> = boards.iter().map(corpus::board).collect();
    let answers = Solver::new().solve_all(boards.iter().cloned(), Options::default());
    let texts: Vec<_> = (boards.iter().zip(answers))
        .map(|(board, answer)| [board.to_string(), answer.solution.unwrap().to_string()])
        .collect();
    let folder = tempfile::tempdir().unwrap();
    let (lines, other) = (folder.path().join("lines"), folder.path().join("other"));
    write(&lines, LAYOUTS[0], &texts, TIMED_BOARDS);

    println!(
        "| File | CPU, s a million boards | Against lines | Peak MiB at ten million |\n|---|--:|--:|--:|"
    );
    for layout in LAYOUTS.into_iter().filter(|it| args.wants(it.0)) {
        write(&other, layout, &texts, TIMED_BOARDS);
        let round = |_| [&other, &lines].map(|it| cpu_seconds(binary, it));
        let rounds: Vec<_> = (0..args.rounds.max(1)).map(round).collect();
        let median = |each: fn(&[f64; 2]) -> f64| {
            percentile(&mut Vec::from_iter(rounds.iter().map(each)), 50)
        };
        let (seconds, ratio) = (median(|it| it[0]), median(|it| it[0] / it[1]));
        write(&other, layout, &texts, BOARDS_FOR_MEMORY);
        println!(
            "| {} | {seconds:.2} | {ratio:.1} | {:.0} |",
            layout.0,
            peak_mib(binary, &other)
        );
    }
}

fn write(path: &Path, (_, [start, end], row): Layout, texts: &[[String; 2]], count: usize) {
    let mut file = BufWriter::new(File::create(path).unwrap());
    let boards = texts.iter().cycle().take(count).enumerate();
    let rows = boards.map(|(index, [puzzle, solution])| row(index, puzzle, solution));
    for text in [start.to_owned()]
        .into_iter()
        .chain(rows)
        .chain([end.to_owned()])
    {
        file.write_all(text.as_bytes()).unwrap();
    }
    file.flush().unwrap();
}

fn solve(binary: &Binary, file: &Path) -> Child {
    let mut command = Command::new(&binary.0);
    command
        .args(["solve", "--quiet"])
        .arg(file)
        .stdout(Stdio::null());
    command.spawn().unwrap()
}

fn cpu_seconds(binary: &Binary, file: &Path) -> f64 {
    let before = children_cpu_seconds();
    assert!(solve(binary, file).wait().unwrap().success());
    children_cpu_seconds() - before
}

fn peak_mib(binary: &Binary, file: &Path) -> f64 {
    let (mut child, mut peak) = (solve(binary, file), 0.0);
    let path = format!("/proc/{}/status", child.id());
    // The line is gone once the process has ended.
    let high_water = |status: String| {
        status
            .split_once("VmHWM:")?
            .1
            .split_whitespace()
            .next()?
            .parse::<f64>()
            .ok()
    };
    while let Some(kib) = fs::read_to_string(&path).ok().and_then(high_water) {
        peak = kib / 1024.0;
        thread::sleep(Duration::from_millis(10));
    }
    assert!(child.wait().unwrap().success());
    peak
}
