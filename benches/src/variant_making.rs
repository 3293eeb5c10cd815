//! Generating variants, and drawing them.

use std::hint::black_box;
use std::process::Command;

use sudokud::analysis::Level;
use sudokud::engine::Solver;
use sudokud::formats::BoardJson;
use sudokud::generate::{Layout, Recipe};
use sudokud::picture::View;
use sudokud::puzzle::{Arrangement, Puzzle, Rules};

use crate::Args;
use crate::binary::Binary;
use crate::measure::{children_cpu_seconds, percentile, thread_cpu_seconds};

const LEVELS: [Option<Level>; 4] = [
    None,
    Some(Level::Easy),
    Some(Level::Medium),
    Some(Level::Hard),
];
const SMALL_PUZZLES: u64 = 101;
const LARGE_PUZZLES: u64 = 11;
const BOOK_PUZZLES: u64 = 500;

pub fn run(args: &Args, binary: &Binary) {
    let square = |size| Rules::new(size).unwrap();
    let samurai = square(9).with_grids(&Arrangement::ALL[0].grids()).unwrap();
    println!(
        "| Puzzle, ms: median, p99 | No level | Easy | Medium | Hard | Its SVG |\n|---|--:|--:|--:|--:|--:|"
    );
    for &layout in Layout::ALL.iter().filter(|it| args.wants(it.name())) {
        row(layout.name(), &square(9), Some(layout), SMALL_PUZZLES);
    }
    for (name, rules, count) in [
        ("6×6", square(6), SMALL_PUZZLES),
        ("12×12", square(12), LARGE_PUZZLES),
        ("16×16", square(16), LARGE_PUZZLES),
        ("samurai", samurai, LARGE_PUZZLES),
    ] {
        if args.wants(name) {
            row(name, &rules, None, count);
        }
    }
    if args.wants("book") {
        println!(
            "\n| A book of {BOOK_PUZZLES} medium puzzles, CPU s | Drawn from a file | Generated too |\n|---|--:|--:|"
        );
        book(binary, None);
        book(binary, Some(Layout::Killer));
    }
}

fn make(recipe: &Recipe, index: u64) -> Puzzle {
    let mut made = Solver::new().generate(recipe, index..index + 1, 0).unwrap();
    made.next().unwrap().unwrap().puzzle
}

fn row(name: &str, rules: &Rules, layout: Option<Layout>, count: u64) {
    let (mut recipe, mut puzzles) = (Recipe::new("benchmark"), Vec::new());
    (recipe.rules, recipe.layout) = (Some(rules.clone()), layout);
    let figures = |mut times: Vec<f64>| {
        let [median, p99] = [50, 99].map(|it| percentile(&mut times, it) * 1e3);
        let decimals = if median < 1.0 {
            2
        } else {
            usize::from(median < 10.0)
        };
        format!("{median:.decimals$}, {p99:.decimals$}")
    };
    let making = LEVELS.map(|level| {
        recipe.level = level;
        let time = |index| thread_cpu_seconds(|| puzzles.push(make(&recipe, index)));
        figures((0..count).map(time).collect())
    });
    let draw = |it: Puzzle| thread_cpu_seconds(|| _ = black_box(View::from(it).to_svg()));
    println!(
        "| {name} | {} | {} |",
        making.join(" | "),
        figures(puzzles.into_iter().map(draw).collect())
    );
}

/// Four to a page, with levels and solutions.
fn book(binary: &Binary, layout: Option<Layout>) {
    let (folder, mut recipe) = (tempfile::tempdir().unwrap(), Recipe::new("benchmark"));
    (recipe.level, recipe.layout) = (Some(Level::Medium), layout);
    let lines = (0..BOOK_PUZZLES).map(|it| format!("{}\n", BoardJson::from(&make(&recipe, it))));
    std::fs::write(
        folder.path().join("puzzles.jsonl"),
        String::from_iter(lines),
    )
    .unwrap();
    let count = format!("--count={BOOK_PUZZLES}");
    let mut generate = vec!["generate", "--seed=benchmark", "--level=medium", &count];
    generate.extend(layout.iter().flat_map(|it| ["--layout", it.name()]));
    let [drawn, generated] = [&["draw", "puzzles.jsonl"][..], &generate].map(|flags| {
        let (before, mut command) = (children_cpu_seconds(), Command::new(&binary.0));
        command
            .args(flags)
            .args(["--output=book.pdf", "--per-page=4", "--solutions"]);
        assert!(command.current_dir(&folder).status().unwrap().success());
        children_cpu_seconds() - before
    });
    println!(
        "| {} | {drawn:.2} | {generated:.2} |",
        layout.map_or("classic", Layout::name)
    );
}
