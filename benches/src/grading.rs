//! Grading replies of a kilobyte: in process, through the server, and by the command.

use std::io::Write;
use std::process::{Command, Stdio};

use sudokud::analysis::{Attempt, Verdict};
use sudokud::board::Board;
use sudokud::engine::{Options, Solver};

use crate::Args;
use crate::binary::Binary;
use crate::grpc::{Client, channel, text, v1};
use crate::measure::{best_of, children_cpu_seconds, cpu_seconds, thread_cpu_seconds};

const REPLIES: usize = 50_000;
const REPLY_BYTES: usize = 1024;

/// What stands before the reasoning, between it and the answer, and after that.
const SHAPES: [(&str, [&str; 3]); 2] = [
    (
        "In `<think>` and `<answer>`",
        ["<think>\n", "</think>\n<answer>\n", "</answer>"],
    ),
    ("With no tags", ["", "\nSo the grid is:\n\n", ""]),
];

fn rows(cells: &[u8]) -> String {
    let row = |it: &[u8]| {
        Vec::from_iter(it.iter().map(|&it| char::from(it).to_string())).join(" ") + "\n"
    };
    cells.chunks(9).map(row).collect()
}

/// Prose, a draft and an answer. A wrong answer has a digit of a blank cell changed.
fn reply(puzzle: &Board, [start, middle, end]: [&str; 3], is_right: bool) -> String {
    let solution = Solver::new()
        .solve(puzzle, Options::default())
        .solution
        .unwrap();
    let mut answer = solution.as_bytes().to_vec();
    if !is_right {
        let blank = puzzle.to_string().find('.').unwrap();
        answer[blank] = b'1' + (answer[blank] - b'0') % 9;
    }
    let tail = format!(
        "\n{}{middle}{}{end}",
        rows(solution.as_bytes()),
        rows(&answer)
    );
    let mut text = start.to_owned();
    for (at, &digit) in solution.as_bytes().iter().enumerate() {
        let (row, column, digit) = (at / 9 + 1, at % 9 + 1, char::from(digit));
        text += &format!(
            "In row {row}, only column {column} has room for a {digit}, so r{row}c{column} = {digit}.\n"
        );
    }
    text.truncate(REPLY_BYTES - tail.len());
    text + &tail
}

pub async fn run(args: &Args, binary: &Binary) {
    let file = std::fs::read_to_string(args.corpora.join("diabolical.txt")).unwrap();
    let puzzles = Vec::from_iter(
        file.lines()
            .cycle()
            .take(REPLIES)
            .map(|it| it.parse::<Board>().unwrap()),
    );
    let server = binary.serve(&["--workers", "1"]);
    let mut client = Client::new(channel(&server.address).await);
    println!(
        "| Replies a second of CPU | The library | The server | `sudokud check` |\n|---|--:|--:|--:|"
    );
    for (name, shape) in SHAPES {
        let pairs = Vec::from_iter(
            puzzles
                .iter()
                .enumerate()
                .map(|(at, it)| (it, reply(it, shape, at % 2 == 0))),
        );
        let mut results = tempfile::NamedTempFile::new().unwrap();
        let line = |(puzzle, reply): &(&Board, String)| {
            format!("{{\"puzzle\": \"{puzzle}\", \"response\": {reply:?}}}\n")
        };
        results
            .write_all(String::from_iter(pairs.iter().map(line)).as_bytes())
            .unwrap();

        let seconds = best_of(args.rounds, async || {
            let library = thread_cpu_seconds(|| {
                let attempts = pairs
                    .iter()
                    .map(|(puzzle, it)| Attempt::of_text(*puzzle, it).unwrap());
                let grades = Solver::new().check_all(attempts, Options::DEFAULT_WORK_LIMIT);
                assert_eq!(
                    grades.filter(|it| it.verdict == Verdict::Complete).count(),
                    REPLIES / 2
                );
            });

            let (before, mut complete) = (cpu_seconds(&server), 0);
            for batch in pairs.chunks(1000) {
                let attempt = |(puzzle, reply): &(&Board, String)| v1::Attempt {
                    puzzle: Some(text(&puzzle.to_string())),
                    text: reply.clone(),
                    attempt: None,
                };
                let request = v1::CheckAttemptsRequest {
                    attempts: batch.iter().map(attempt).collect(),
                    ..Default::default()
                };
                let grades = client
                    .check_attempts(request)
                    .await
                    .unwrap()
                    .into_inner()
                    .results;
                complete += grades.iter().filter(|it| it.score == Some(1.0)).count();
            }
            assert_eq!(complete, REPLIES / 2);
            let served = cpu_seconds(&server) - before;

            let before = children_cpu_seconds();
            let mut command = Command::new(&binary.0);
            let output = command
                .arg("check")
                .arg(results.path())
                .stdin(Stdio::null())
                .output()
                .unwrap();
            let verdicts = String::from_utf8(output.stdout).unwrap();
            assert_eq!(verdicts.matches("complete\n").count(), REPLIES / 2);
            [library, served, children_cpu_seconds() - before]
        });
        let [library, served, command] = seconds.await.map(|it| REPLIES as f64 / it);
        println!("| {name} | {library:.0} | {served:.0} | {command:.0} |");
    }
}
