//! `sudokud draw`.

use std::ffi::OsString;

use clap::ValueHint;

use crate::analysis::{Attempt, Level};
use crate::cli::book::{BookArgs, Entry, Writer};
use crate::cli::exit::{Exit, Failure, complain};
use crate::cli::input::{self, Source};
use crate::cli::input_args::{BoardsArg, InputArgs};
use crate::cli::pairs;
use crate::engine::{Mode, Options, Outcome, Solver};
use crate::job::HintOptions;
use crate::picture::View;
use crate::puzzle::Puzzle;

#[derive(Debug, clap::Args)]
#[command(mut_arg("id_column", |it| it.help("The column or JSON key that holds each puzzle's title in a book")))]
#[command(after_help = "\
With no --output it writes SVG to standard output.

Exits 0 if every puzzle was drawn; 1 if one was left out, or lacks the level, solution or hint that
was asked for; 2 for a usage or I/O failure.

Examples:
  sudokud draw killer.json --output killer.svg
  sudokud draw puzzle.txt --attempt entries.txt --hint --output hint.svg
  sudokud draw puzzles.jsonl --output book.pdf --per-page 4 --title 'Winter Sudoku' --solutions")]
pub(crate) struct Args {
    #[command(flatten)]
    boards: BoardsArg,

    /// A player's entries or pencil marks, to draw in the one puzzle
    #[arg(long, value_name = "FILE|BOARD", value_hint = ValueHint::FilePath, conflicts_with = "solutions")]
    attempt: Option<OsString>,

    /// Draw the first step of the next hint, on its pencil marks
    #[arg(long, conflicts_with = "solutions")]
    hint: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    book: BookArgs,
}

pub(crate) fn run(args: Args) -> Result<Exit, Failure> {
    let (font, mut exit) = (args.book.read_font()?, Exit::Success);
    let (mut puzzles, mut count) = (Vec::new(), 0);
    let trouble = input::for_each(&args.boards.inputs, &args.input.puzzles()?, |at, board| {
        count += 1;
        let title = at
            .id
            .map(|it| it.text().to_owned())
            .filter(|it| !it.is_empty());
        match board {
            Ok(puzzle) => puzzles.push((
                at.to_string(),
                title.unwrap_or_else(|| format!("Puzzle {count}")),
                puzzle,
            )),
            Err(cause) => {
                complain(at.describe(cause));
                exit = Exit::Negative;
            }
        }
        Ok(())
    })?;
    if trouble == Exit::Trouble {
        return Err(Failure::new("nothing was written"));
    } else if args.attempt.is_some() && count > 1 {
        return Err(Failure::new("--attempt is for one puzzle"));
    }
    let mut writer = Writer::new(&args.book, font.as_deref(), count)?;
    for (place, name, puzzle) in puzzles {
        let (view, mut faults) = args.view(&puzzle)?;
        let mut entry = Entry {
            name,
            view,
            level: None,
            solution: None,
        };
        if args.book.is_book() || args.book.solutions {
            faults.extend(judge(&puzzle, args.book.is_book(), &mut entry));
        }
        faults.extend(
            writer
                .add(entry)
                .err()
                .map(|it| format!("it is left out: {it}")),
        );
        for fault in faults {
            writer.pausing(|| complain(format_args!("{place}: {fault}")));
            exit = Exit::Negative;
        }
    }
    writer.finish().map(|()| exit)
}

/// Gives `entry` its solution and perhaps its level, or else says why not.
fn judge(puzzle: &Puzzle, wants_level: bool, entry: &mut Entry) -> Option<String> {
    let answer = Solver::new().solve_puzzle(puzzle, Options::new(Mode::Count));
    if answer.outcome != Outcome::Unique {
        return Some(format!(
            "it has no level and no solution, since its outcome is {}",
            answer.outcome
        ));
    }
    entry.solution = Solver::new()
        .solve_puzzle(puzzle, Options::new(Mode::Any))
        .solution;
    let rating = wants_level.then(|| Solver::new().rate_puzzle(puzzle, 0).rating)?;
    entry.level = rating
        .filter(|it| !it.is_lower_bound || it.level() == Level::Extreme)
        .map(|it| it.level());
    entry
        .level
        .is_none()
        .then(|| "it has no level, since the work limit was reached".into())
}

impl Args {
    /// With what is amiss in it.
    fn view(&self, puzzle: &Puzzle) -> Result<(View, Vec<String>), Failure> {
        let attempt = match &self.attempt {
            Some(argument) => self.read_attempt(argument, puzzle)?,
            None => Attempt::blank(puzzle.clone()),
        };
        if !self.hint {
            return Ok((attempt.into(), Vec::new()));
        }
        let hint = Solver::new().hint_puzzle(&attempt, &HintOptions::default());
        let Some(step) = hint.steps.first() else {
            let cause = Some(hint.detail()).filter(|it| !it.is_empty());
            return Ok((
                attempt.into(),
                vec![format!(
                    "there is no hint: {}",
                    cause.unwrap_or("it is complete".into())
                )],
            ));
        };
        let marks = Puzzle::from_text(puzzle.rules().clone(), "", hint.candidates_text())?;
        let digits = attempt.written().unwrap_or(&attempt.entries).clone();
        let marked = Attempt::of_marks(puzzle.clone(), digits, &marks)?;
        Ok((View::from(marked).with_step(step.clone())?, Vec::new()))
    }

    fn read_attempt(
        &self,
        argument: &OsString,
        puzzle: &Puzzle,
    ) -> Result<Attempt<Puzzle>, Failure> {
        let [_, options] = self.input.pair(None)?;
        let mut source = Source::open(argument, 2, &options);
        source.expect_board(puzzle.rules());
        let record = source.only_record("--attempt")?;
        let at = source.name.at(record.line);
        pairs::attempt(puzzle, &pairs::entries(record))
            .map_err(|cause| Failure::new(at.describe(cause)))
    }
}
