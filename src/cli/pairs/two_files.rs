//! The boards of two files, in order. A single puzzle goes with every attempt.
//!
//! Where the reader may pass over lines, no pair is given out while `alignment` doubts it. Regular
//! files are read through once beforehand, which also finds a board that is missing with no trace.
//! Pairs from a pipe are held back.

use std::collections::VecDeque;
use std::ffi::OsStr;
use std::sync::Arc;

use super::alignment::{Alignment, Side, Skip};
use crate::analysis::Attempt;
use crate::cli::bulk::{Entry, Input};
use crate::cli::input::{self, Name, Source};
use crate::cli::input_args::Layout;
use crate::cli::output::counted;
use crate::formats::explicit::{Format, Row};
use crate::puzzle::Puzzle;

/// The most pairs that are held back: some tens of megabytes.
const MAX_HELD: usize = 1 << 16;
/// And the most bytes of their ids.
const MAX_HELD_ID_BYTES: usize = 16 << 20;
const REMEDY: &str = "mend the file, or use --input-format lines to pair line by line";

pub(crate) struct TwoFiles {
    puzzles: Source,
    attempts: Source,
    /// A puzzle, or the end of them, that has been read ahead.
    upcoming: Option<Option<Result<Row, String>>>,
    puzzle_count: u64,
    last_puzzle: Option<Row>,
    has_shared_ids: bool,
    /// `None` if the order of the boards is taken on trust.
    alignment: Option<Alignment>,
    /// The first `released` of these may be given out.
    entries: VecDeque<Entry<Attempt<Puzzle>>>,
    released: usize,
    held_id_bytes: usize,
    /// What follows the released entries, once that is known.
    end: Option<Result<(), String>>,
}

impl TwoFiles {
    pub(crate) fn open(arguments: [&OsStr; 2], layouts: &[Layout; 2]) -> Self {
        let is_row_for_row = |it: &Layout| matches!(it.format, Some(Format::Lines | Format::Csv));
        let is_trusted =
            layouts.iter().all(is_row_for_row) || arguments.iter().any(input::is_typed);
        let survey = || Self::new(arguments, layouts, true).survey();
        let surveyed = if is_trusted {
            Some(Ok(()))
        } else {
            input::read_in_advance(&arguments, survey)
        };
        let mut pairs = Self::new(arguments, layouts, surveyed.is_none());
        pairs.end = surveyed.filter(Result::is_err);
        pairs
    }

    fn new(arguments: [&OsStr; 2], layouts: &[Layout; 2], is_guarded: bool) -> Self {
        let mut puzzles = Source::open(arguments[0], 1, &layouts[0]);
        let mut layout = layouts[1].clone();
        // The writer of two pipes may wait until both are open.
        let has_file = arguments
            .iter()
            .any(|it| input::total_size(&[it]).is_some());
        let upcoming = (has_file || layouts[0].columns.id.is_some()).then(|| puzzles.next());
        let first = upcoming.iter().flatten().flatten().next();
        layout.columns.is_id_optional = first.is_some_and(|it| it.id.is_some());
        if let Some(Ok(first)) = first.map(|it| &it.board) {
            layout.columns.assumed = layout.columns.assumed.or_size(first.size());
        }
        Self {
            puzzles,
            attempts: Source::open(arguments[1], 2, &layout),
            upcoming,
            puzzle_count: 0,
            last_puzzle: None,
            has_shared_ids: false,
            alignment: is_guarded.then(Alignment::default),
            entries: VecDeque::new(),
            released: 0,
            held_id_bytes: 0,
            end: None,
        }
    }

    /// Reads for as long as any pair could be wrong, and keeps nothing.
    fn survey(mut self) -> Result<(), String> {
        while self.alignment.is_some() && self.next_pair()?.is_some() {}
        Ok(())
    }

    /// Reads one pair, and releases all that are then beyond doubt.
    fn advance(&mut self) {
        match self.next_pair() {
            Ok(Some(entry)) => {
                self.held_id_bytes += entry.id.as_ref().map_or(0, |id| id.text().len());
                self.entries.push_back(entry);
            }
            Ok(None) => {
                self.end = Some(Ok(()));
                return self.release();
            }
            Err(trouble) => return self.end = Some(Err(trouble)),
        }
        let alignment = self.alignment.as_ref();
        let Some(skip) = alignment.and_then(Alignment::doubt) else {
            let is_held =
                alignment.is_some_and(Alignment::awaits_next_pair) && !self.may_sources_wait();
            self.release();
            self.released -= usize::from(is_held);
            return;
        };
        if self.may_sources_wait() && alignment.is_some_and(Alignment::is_plausible) {
            self.release();
        } else if self.entries.len() > MAX_HELD || self.held_id_bytes > MAX_HELD_ID_BYTES {
            self.end = Some(Err(self.out_of_step(skip)));
        }
    }

    fn release(&mut self) {
        (self.released, self.held_id_bytes) = (self.entries.len(), 0);
    }

    fn may_sources_wait(&self) -> bool {
        (self.upcoming.is_none() && self.puzzles.may_wait()) || self.attempts.may_wait()
    }

    fn next_pair(&mut self) -> Result<Option<Entry<Attempt<Puzzle>>>, String> {
        let puzzle = self.upcoming.take().unwrap_or_else(|| self.puzzles.next());
        let (puzzle, attempt) = match (puzzle.transpose()?, self.attempts.next().transpose()?) {
            (None, None) => return self.check_end().map(|()| None),
            (Some(puzzle), Some(attempt)) => {
                self.puzzle_count += 1;
                self.check_ids(&puzzle, &attempt)?;
                self.check_pair(&puzzle, &attempt)?;
                (&*self.last_puzzle.insert(puzzle), attempt)
            }
            (None, Some(attempt)) => match &self.last_puzzle {
                Some(only) if self.puzzle_count == 1 => {
                    self.alignment = None;
                    (only, attempt)
                }
                _ => {
                    let at = self.attempts.name.at(attempt.line);
                    let puzzles = counted(self.puzzle_count, "puzzle");
                    let trouble = format!("{at}: an attempt is left over after {puzzles}");
                    return Err(self.with_cause(trouble));
                }
            },
            (Some(puzzle), None) => {
                let at = self.puzzles.name.at(puzzle.line);
                return Err(self.with_cause(format!("{at}: this puzzle has no attempt")));
            }
        };
        let (line, id) = (attempt.line, attempt.id.or_else(|| puzzle.id.clone()));
        let item = match (puzzle.board.clone(), attempt.board) {
            (Ok(puzzle), Ok(entries)) => Attempt::of_puzzle(puzzle, entries)
                .map_err(|it| self.attempts.name.at(line).describe(it.cause())),
            (Err(damage), _) => Err(self.puzzles.name.at(puzzle.line).describe(damage)),
            (_, Err(damage)) => Err(self.attempts.name.at(line).describe(damage)),
        };
        Ok(Some(Entry { line, id, item }))
    }

    /// Once the files have shown that they share their ids, a pair with two ids is a wrong one.
    fn check_ids(&mut self, puzzle: &Row, attempt: &Row) -> Result<(), String> {
        let (Some(ours), Some(theirs)) = (&puzzle.id, &attempt.id) else {
            return Ok(());
        };
        let ids = [ours.text(), theirs.text()];
        if ids.contains(&"") {
            return Ok(());
        }
        if self.has_shared_ids && ids[0] != ids[1] {
            return Err(format!(
                "{}: the id is not that of the puzzle at {}: give both files the same rows in \
                 the same order",
                self.attempts.name.at(attempt.line),
                self.puzzles.name.at(puzzle.line)
            ));
        }
        self.has_shared_ids = ids[0] == ids[1];
        Ok(())
    }

    fn check_pair(&mut self, puzzle: &Row, attempt: &Row) -> Result<(), String> {
        // A single puzzle cannot be out of step.
        if self.puzzle_count == 1
            && !self.puzzles.may_wait()
            && self.upcoming.insert(self.puzzles.next()).is_none()
        {
            self.alignment = None;
        }
        let Some(alignment) = &mut self.alignment else {
            return Ok(());
        };
        let settled = alignment.note_skips(puzzle, attempt);
        let settled = settled.and_then(|it| alignment.note_boards(puzzle, attempt).map(|()| it));
        if settled.map_err(|skip| self.out_of_step(skip))? {
            self.release();
        }
        Ok(())
    }

    /// Files with as many lines as each other may have made up for a skipped line with one at the
    /// end, which no record shows.
    fn check_end(&self) -> Result<(), String> {
        let lines = self.puzzles.lines_read();
        match self
            .alignment
            .as_ref()
            .and_then(Alignment::unexplained_skip)
        {
            Some(skip) if lines > 0 && lines == self.attempts.lines_read() => {
                Err(self.out_of_step(skip))
            }
            _ => Ok(()),
        }
    }

    /// Adds the likely cause to the trouble of a board that is left over.
    fn with_cause(&self, trouble: String) -> String {
        match self.alignment.as_ref().map(Alignment::doubt) {
            None => trouble,
            Some(None) => {
                format!("{trouble}, so one may be missing anywhere and later pairs wrong: {REMEDY}")
            }
            Some(Some(skip)) => format!("{trouble}; {}", self.out_of_step(skip)),
        }
    }

    fn out_of_step(&self, skip: Skip) -> String {
        let skipped = "this line is blank or has no board";
        let (source, cause) = match skip.side {
            Side::Puzzles => (&self.puzzles, skipped),
            Side::Attempts | Side::Both => (&self.attempts, skipped),
            Side::Neither => (&self.attempts, "a board seems to be missing here"),
        };
        format!(
            "{}: {cause}, so later attempts may meet the wrong puzzles: {REMEDY}",
            source.name.at(skip.line)
        )
    }
}

/// An entry has its attempt's line. If it is malformed, it says in which file and line.
impl Input for TwoFiles {
    type Item = Attempt<Puzzle>;

    fn next_entry(&mut self) -> Result<Option<Entry<Attempt<Puzzle>>>, String> {
        while self.released == 0 {
            if let Some(end) = &self.end {
                return end.clone().map(|()| None);
            }
            self.advance();
        }
        self.released -= 1;
        let entry = self.entries.pop_front();
        // Staying one entry ahead is what makes `may_wait` exact.
        while self.may_wait() && !self.may_sources_wait() {
            self.advance();
        }
        Ok(entry)
    }

    fn name(&self) -> &Arc<Name> {
        &self.attempts.name
    }

    fn may_wait(&self) -> bool {
        self.released == 0 && self.end.is_none()
    }

    fn bytes_up_to(&self, line: u64) -> u64 {
        let puzzle_line = self.last_puzzle.as_ref().map_or(0, |puzzle| puzzle.line);
        self.puzzles.bytes_up_to(puzzle_line) + self.attempts.bytes_up_to(line)
    }
}
