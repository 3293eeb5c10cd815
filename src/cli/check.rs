//! `sudokud check`.

use std::ffi::OsString;

use clap::{ValueEnum, ValueHint};

use super::draw::{self, Drawing, Palette};
use super::input::{self, Name, Source};
use super::json::Object;
use super::output::{self, Text, counted, joined};
use super::respondent::{Respondent, RespondentArgs, cells};
use super::{Exit, Failure};
use crate::analysis::Attempt;
use crate::board::Cell;
use crate::client::reply::{self, BadReply};
use crate::formats::Record;
use crate::proto::v1::{self, Verdict};

/// Attempts in one call. The grades of so many always fit in a reply.
const BATCH: usize = 1_000;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Puzzles and attempts are paired in order. A single puzzle goes with every attempt.

Exits 0 if every attempt is complete or on track; 1 if some attempt is not; 2 for a usage, I/O or
connection failure.

Examples:
  sudokud check puzzle.txt attempt.txt
  sudokud solve puzzles.txt | sudokud check puzzles.txt")]
pub(super) struct Args {
    /// The puzzles as they were set: a file, a board, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    puzzles: OsString,

    /// What was made of them, complete or not: likewise
    #[arg(default_value = input::STDIN, value_hint = ValueHint::FilePath)]
    attempts: OsString,

    /// How to write the verdicts [default: grid on a terminal, else line]
    #[arg(long, value_enum)]
    format: Option<Format>,

    #[command(flatten)]
    respondent: RespondentArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    /// The verdict, and for a wrong attempt its cells and the cause, between tabs
    Line,
    /// A title and a drawn board
    Grid,
    /// A JSON object on each line
    Jsonl,
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    if args.puzzles == input::STDIN && args.attempts == input::STDIN {
        return Err(Failure::new(
            "puzzles and attempts cannot both be on standard input",
        ));
    }
    let respondent = Respondent::new(&args.respondent)?;
    let format = (args.format).unwrap_or(output::default_format(Format::Grid, Format::Line));
    let (palette, mut text, mut exit) = (Palette::detect(), Text::default(), Exit::Success);
    let mut pairs = Pairs {
        puzzles: Source::open(&args.puzzles, 1),
        attempts: Source::open(&args.attempts, 2),
        puzzle_count: 0,
        last_puzzle: None,
    };
    loop {
        let mut batch = Vec::new();
        let has_more = pairs.fill(&mut batch);
        let attempts = batch.iter().filter_map(|pair| pair.attempt.clone().ok());
        let mut results = respondent.check(attempts.collect())?.into_iter();
        for pair in &batch {
            let grade = match &pair.attempt {
                Ok(_) => Grade::read(&results.next().unwrap_or_default())?,
                Err(detail) => Grade::malformed(detail),
            };
            match format {
                Format::Line => grade.one_line(&mut text),
                Format::Grid => grade.draw(&mut text, &pairs.attempts.name, pair, palette),
                Format::Jsonl => grade.json(Object::at(&mut text, &pairs.attempts.name, pair.line)),
            }
            exit = exit.max(Exit::of(grade.is_right()));
        }
        text.print()?;
        if !has_more.map_err(Failure::new)? {
            return Ok(exit);
        }
    }
}

struct Pair {
    /// The attempt's.
    line: u64,
    /// An error says which of the two boards is malformed, and how.
    attempt: Result<Attempt, String>,
}

struct Pairs {
    puzzles: Source,
    attempts: Source,
    puzzle_count: u64,
    last_puzzle: Option<Record>,
}

impl Pairs {
    /// Reads the pairs that are ready, and returns whether there may be more. Those before an
    /// error are sound.
    fn fill(&mut self, batch: &mut Vec<Pair>) -> Result<bool, String> {
        while let Some(pair) = self.next()? {
            batch.push(pair);
            if batch.len() == BATCH || self.puzzles.may_wait() || self.attempts.may_wait() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn next(&mut self) -> Result<Option<Pair>, String> {
        let (puzzle, attempt) = (self.puzzles.next().transpose()?, self.attempts.next());
        let (puzzle, attempt) = match (puzzle, attempt.transpose()?, &self.last_puzzle) {
            (None, None, _) => return Ok(None),
            (Some(puzzle), Some(attempt), _) => {
                self.puzzle_count += 1;
                (&*self.last_puzzle.insert(puzzle), attempt)
            }
            (None, Some(attempt), Some(only)) if self.puzzle_count == 1 => (only, attempt),
            (None, Some(attempt), _) => {
                let place = self.attempts.name.at(attempt.line);
                let puzzles = counted(self.puzzle_count, "puzzle");
                return Err(format!("{place}: an attempt is left over after {puzzles}"));
            }
            (Some(puzzle), None, _) => {
                let place = self.puzzles.name.at(puzzle.line);
                return Err(format!("{place}: this puzzle has no attempt"));
            }
        };
        let line = attempt.line;
        let attempt = match (puzzle.board.clone(), attempt.board) {
            (Ok(puzzle), Ok(entries)) => Ok(Attempt { puzzle, entries }),
            (Err(damage), _) => Err(self.puzzles.name.describe(puzzle.line, &damage)),
            (_, Err(damage)) => Err(self.attempts.name.describe(line, &damage)),
        };
        Ok(Some(Pair { line, attempt }))
    }
}

struct Grade {
    verdict: Verdict,
    cells: Vec<Cell>,
    detail: String,
}

impl Grade {
    fn read(result: &v1::AttemptResult) -> Result<Self, BadReply> {
        if result.verdict() == Verdict::Unspecified {
            return Err(BadReply("an unknown verdict"));
        }
        Ok(Self {
            verdict: result.verdict(),
            cells: cells(&result.cells)?,
            detail: reply::text(&result.detail),
        })
    }

    fn malformed(detail: &str) -> Self {
        Self {
            verdict: Verdict::Malformed,
            cells: Vec::new(),
            detail: detail.to_owned(),
        }
    }

    fn is_right(&self) -> bool {
        matches!(self.verdict, Verdict::Complete | Verdict::OnTrack)
    }

    /// The schema's name in lower case: `dead_end`.
    fn name(&self) -> String {
        let name = self.verdict.as_str_name();
        name.trim_start_matches("VERDICT_").to_ascii_lowercase()
    }

    fn one_line(&self, text: &mut Text) {
        text.push(self.name());
        if !self.is_right() {
            text.push("\t").push(joined(&self.cells, " "));
            text.push("\t").push(&self.detail);
        }
        text.push("\n");
    }

    fn draw(&self, text: &mut Text, name: &Name, pair: &Pair, palette: Palette) {
        draw::title(text, name.at(pair.line), &self.name(), &self.detail);
        if let Ok(Attempt { puzzle, entries }) = &pair.attempt {
            // A fault of the puzzle must not be hidden under an entry.
            let shown = Cell::all().filter(|_| self.verdict != Verdict::PuzzleHasNoSolution);
            Drawing::new(puzzle, palette)
                .fill(shown.filter_map(|cell| Some((cell, entries.digit(cell)?))))
                .faults(self.cells.iter().copied())
                .write(text);
        }
    }

    fn json(&self, mut object: Object<'_>) {
        object.word("verdict", self.name());
        object.cells("cells", &self.cells);
        object.detail(&self.detail);
        object.end();
    }
}
