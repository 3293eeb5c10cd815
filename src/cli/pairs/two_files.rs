//! The boards of two files, side by side.
//!
//! The nth attempt goes with the nth puzzle, and a single puzzle goes with every attempt. The ids,
//! if both files have them, and the counts must agree. Regular files are checked before any verdict.
//! A pipe cannot be, so it is stopped at an attempt that fits the next or the last puzzle instead, and
//! a doubtful pair is [held back](super::doubt).

use std::ffi::OsStr;
use std::sync::Arc;

use super::attempt::{BAD_PUZZLE, attempt, entries};
use super::doubt::{Held, MAX_HELD, Pair};
use crate::analysis::Attempt;
use crate::cli::bulk::{Entry, Input};
use crate::cli::input::{self, Name, Source};
use crate::cli::output::counted;
use crate::cli::watched::Flush;
use crate::formats::{Format, Id, Options, Record};
use crate::puzzle::Puzzle;

const REMEDY: &str = "mend the file, or use --input-format lines to pair line by line";
/// A wrong attempt may keep fewer givens of another puzzle by chance.
const MIN_GIVENS: usize = 8;

pub(crate) struct TwoFiles {
    puzzles: Source,
    attempts: Source,
    /// How many puzzles have been paired, the latest of them, and the one after it if that is read.
    count: u64,
    latest: Option<Record>,
    upcoming: Option<Result<Record, String>>,
    needs_ids: bool,
    watches_for_shift: bool,
    held: Held,
    /// What reading the files in advance found.
    trouble: Option<String>,
}

impl TwoFiles {
    pub(crate) fn open(arguments: [&OsStr; 2], readings: &[Options; 2]) -> Self {
        let new = || Self {
            puzzles: Source::open(arguments[0], 1, &readings[0]),
            attempts: Source::open(arguments[1], 2, &readings[1]),
            count: 0,
            latest: None,
            upcoming: None,
            needs_ids: readings[0].id_column.is_some(),
            watches_for_shift: false,
            held: Held::default(),
            trouble: None,
        };
        let checked = input::read_in_advance(&arguments, || new().check());
        Self {
            watches_for_shift: checked.is_none() && readings[0].format != Some(Format::Lines),
            trouble: checked.and_then(Result::err),
            ..new()
        }
    }

    /// Reads until nothing more can disagree.
    fn check(mut self) -> Result<(), String> {
        let mut pairs = 0;
        while pairs == self.count && self.next_attempt()?.is_some() {
            pairs += 1;
        }
        Ok(())
    }

    /// The next attempt. Its puzzle is then `latest`.
    fn next_attempt(&mut self) -> Result<Option<Record>, String> {
        let puzzle = self
            .upcoming
            .take()
            .or_else(|| self.puzzles.next())
            .transpose()?;
        if let Some(Ok(board)) = puzzle.as_ref().map(|it| &it.board) {
            self.attempts.expect_board(board.rules());
        }
        match (puzzle, self.attempts.next().transpose()?) {
            (None, None) => Ok(None),
            (None, attempt) if self.count == 1 => Ok(attempt),
            (Some(puzzle), Some(attempt)) => {
                self.check_ids(&puzzle, &attempt)?;
                self.check_shift(&puzzle, &attempt)?;
                (self.count, self.latest) = (self.count + 1, Some(puzzle));
                Ok(Some(attempt))
            }
            (None, Some(attempt)) => {
                let (at, puzzles) = (
                    self.attempts.name.at(attempt.line),
                    counted(self.count, "puzzle"),
                );
                Err(format!(
                    "{at}: an attempt is left over after {puzzles}, so pairs may be wrong: {REMEDY}"
                ))
            }
            (Some(puzzle), None) => {
                let (at, attempts) = (
                    self.puzzles.name.at(puzzle.line),
                    counted(self.count, "attempt"),
                );
                Err(format!(
                    "{at}: this puzzle has no attempt after {attempts}, so pairs may be wrong: {REMEDY}"
                ))
            }
        }
    }

    fn check_ids(&mut self, puzzle: &Record, attempt: &Record) -> Result<(), String> {
        let is_given = |id: &Id| !id.text().is_empty();
        match (&puzzle.id, &attempt.id) {
            (None, None) if self.needs_ids => {
                let (puzzles, attempts) = (&self.puzzles.name, &self.attempts.name);
                Err(format!(
                    "neither {puzzles} nor {attempts} has the column that --id-column names"
                ))
            }
            // The attempts at a single puzzle have ids of their own.
            (Some(ours), Some(theirs))
                if ours != theirs
                    && is_given(ours)
                    && is_given(theirs)
                    && (self.count > 0 || self.peek().is_some()) =>
            {
                Err(format!(
                    "{}: the id {:?} is not the {:?} of the puzzle at {}: give both files the same rows in the same order",
                    self.attempts.name.at(attempt.line),
                    theirs.text(),
                    ours.text(),
                    self.puzzles.name.at(puzzle.line)
                ))
            }
            _ => Ok(()),
        }
    }

    /// Whether only the boards can show that this pair is out of step.
    fn is_watching(&self, puzzle: &Record, attempt: &Record) -> bool {
        self.watches_for_shift && (puzzle.id.is_none() || attempt.id.is_none())
    }

    fn check_shift(&mut self, puzzle: &Record, record: &Record) -> Result<(), String> {
        let (true, Ok(own)) = (self.is_watching(puzzle, record), &puzzle.board) else {
            return Ok(());
        };
        let Ok(Attempt { entries, .. }) = &attempt(own, &entries(record.clone())) else {
            return Ok(());
        };
        if keeps_givens(own, entries) {
            return Ok(());
        }
        let fits = |other: Option<&Record>| {
            let board = other.and_then(|it| it.board.as_ref().ok());
            board.is_some_and(|it| it.givens().count() >= MIN_GIVENS && keeps_givens(it, entries))
        };
        if fits(self.latest.as_ref()) || (self.may_peek() && fits(self.peek())) {
            let at = self.attempts.name.at(record.line);
            return Err(format!(
                "{at}: this attempt is at a neighbouring puzzle, so a board seems to be missing: {REMEDY}"
            ));
        }
        Ok(())
    }

    /// Whoever writes two pipes may wait for a verdict before the next puzzle.
    fn may_peek(&self) -> bool {
        !(self.puzzles.watch().is_interactive && self.attempts.watch().is_interactive)
    }

    /// The next pair, and whether it may be out of step.
    fn next_pair(&mut self) -> Result<Option<(Pair, bool)>, String> {
        let (Some(mut record), Some(puzzle)) = (self.next_attempt()?, &self.latest) else {
            return Ok(None);
        };
        let is_watched = self.is_watching(puzzle, &record);
        let (line, id) = (record.line, record.id.take().or_else(|| puzzle.id.clone()));
        let item = match &puzzle.board {
            Ok(puzzle) => attempt(puzzle, &entries(record))
                .map_err(|cause| self.attempts.name.at(line).describe(cause)),
            Err(damage) => Err(self
                .puzzles
                .name
                .at(puzzle.line)
                .describe(format_args!("{BAD_PUZZLE}{damage}"))),
        };
        let is_only_puzzle =
            is_watched && self.count == 1 && self.may_peek() && self.peek().is_none();
        Ok(Some((
            Entry { line, id, item },
            is_watched && !is_only_puzzle,
        )))
    }

    fn peek(&mut self) -> Option<&Record> {
        self.upcoming = self.upcoming.take().or_else(|| self.puzzles.next());
        self.upcoming.as_ref()?.as_ref().ok()
    }
}

fn keeps_givens(puzzle: &Puzzle, entries: &Puzzle) -> bool {
    puzzle.rules().has_board_of(entries.rules())
        && puzzle.intersection(entries) == puzzle.emptied().intersection(entries)
}

/// An entry has its attempt's line. If it is malformed, it says in which file and line.
impl Input for TwoFiles {
    type Item = Attempt<Puzzle>;

    fn next_entry(&mut self) -> Result<Option<Pair>, String> {
        self.trouble.take().map_or(Ok(()), Err)?;
        loop {
            if let Some(entry) = self.held.pop() {
                return Ok(Some(entry));
            }
            if let Some(line) = self.held.overflow() {
                let at = self.attempts.name.at(line);
                return Err(format!(
                    "{at}: from here on, none of {MAX_HELD} attempts keeps its puzzle's givens, so a board seems to be missing: {REMEDY}"
                ));
            }
            match self.next_pair()? {
                Some((entry, false)) if self.held.is_empty() => return Ok(Some(entry)),
                Some((entry, _)) => self.held.push(entry),
                None if self.held.is_empty() => return Ok(None),
                None => self.held.release(),
            }
        }
    }

    fn name(&self) -> &Arc<Name> {
        &self.attempts.name
    }

    fn before_waiting(&self, flush: &Flush) {
        self.puzzles.before_waiting(flush);
        self.attempts.before_waiting(flush);
    }

    fn bytes_up_to(&self, line: u64) -> u64 {
        let puzzle_line = self.latest.as_ref().map_or(0, |puzzle| puzzle.line);
        self.puzzles.bytes_up_to(puzzle_line) + self.attempts.bytes_up_to(line)
    }
}
