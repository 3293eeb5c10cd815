//! The records that are ready to be handed out.

use std::collections::VecDeque;

use super::assumed::Assumed;
use super::error::{Cause, Damage, ReadErrorKind};
use super::names::{Role, Target};
use super::record::Record;
use sudokud_core::puzzle::Puzzle;

pub(super) type FieldParser = fn(&str, Assumed) -> Result<Puzzle, Damage>;

/// How many places with no board are held back before the first board.
const MAX_DEFERRED_MISSING: usize = 1024;

#[derive(Default)]
pub(super) struct RecordQueue {
    records: VecDeque<Record>,
    pub(super) target: Target,
    pub(super) assumed: Assumed,
    /// In a file of attempts: reads an answer, which may be a whole text with a board in it.
    pub(super) parse_answer: Option<FieldParser>,
    /// What the surrounding label, tag or section calls the boards that are being read.
    pub(super) role: Role,
    /// The last record is a puzzle whose solution may come next.
    awaits_solution: bool,
    /// In a file of attempts, the line of a puzzle whose attempt has not come.
    unanswered: Option<u64>,
    started: bool,
    /// The last record is damage, whether or not it has been handed out.
    ends_with_damage: bool,
    /// The first line that was passed over since the last record.
    skipped: Option<u64>,
    /// The line of a row whose attempt cannot be told from its puzzle. Nothing follows it.
    refused: Option<u64>,
    /// The lines of the places with no board that have come before the first record.
    deferred_missing: Vec<u64>,
}

impl RecordQueue {
    pub(super) fn new(assumed: Assumed) -> Self {
        Self {
            assumed,
            ..Self::default()
        }
    }

    pub(super) fn for_attempts(parse_answer: FieldParser) -> Self {
        Self {
            assumed: Assumed::default().for_attempts(),
            target: Target::Attempts,
            parse_answer: Some(parse_answer),
            ..Self::default()
        }
    }

    pub(super) fn note_skipped(&mut self, line: u64) {
        self.skipped = Some(self.skipped.map_or(line, |first| first.min(line)));
    }

    /// What was passed over is a header, or stands above a board of several lines.
    pub(super) fn forget_skipped(&mut self) {
        self.skipped = None;
    }

    pub(super) fn check_refusal(&self) -> Result<(), ReadErrorKind> {
        self.refused
            .map_or(Ok(()), |line| Err(ReadErrorKind::UnnamedAttempt { line }))
    }

    pub(super) fn awaits_solution(&self) -> bool {
        self.awaits_solution
    }

    /// Reports a puzzle that no attempt has followed.
    pub(super) fn report_unanswered(&mut self) {
        if let Some(line) = self.unanswered.take() {
            self.push_named(Role::Other, Record::damaged(line, Cause::Missing.into()));
        }
    }

    pub(super) fn push_named(&mut self, role: Role, record: Record) {
        let outer = std::mem::replace(&mut self.role, role);
        self.push(record);
        self.role = outer;
    }

    /// Queues `record`, unless its name and its cells both say that it is the other kind of board.
    pub(super) fn push(&mut self, mut record: Record) {
        if matches!(&record.board, Err(damage) if *damage.cause() == Cause::UnnamedAttempt) {
            self.refused.get_or_insert(record.line);
        }
        if self.refused.is_some() {
            return;
        }
        let is_full = record.board.as_ref().is_ok_and(Puzzle::is_full);
        if self.target.excludes(self.role) {
            match self.target {
                Target::Puzzles if is_full || (record.board.is_err() && self.awaits_solution) => {
                    self.awaits_solution = false;
                    return;
                }
                Target::Attempts if !is_full => {
                    self.report_unanswered();
                    self.unanswered = Some(record.line);
                    return;
                }
                _ => {}
            }
        }
        (self.awaits_solution, self.unanswered) = (!is_full, None);
        self.ends_with_damage = record.board.is_err();
        let skipped = self.skipped.take_if(|skipped| *skipped <= record.line);
        record.skipped_before = skipped.filter(|&skipped| skipped < record.line);
        if !self.started {
            self.started = true;
            let missing = |line| Record::damaged(line, Cause::Missing.into());
            self.records
                .extend(self.deferred_missing.drain(..).map(missing));
        }
        self.records.push_back(record);
    }

    /// [`Self::push`] for the fast path, which runs only after the first record.
    #[inline]
    pub(super) fn push_after_start(&mut self, record: Record) {
        self.records.push_back(record);
    }

    pub(super) fn push_damage(&mut self, line: u64, cause: Cause) {
        self.push(Record::damaged(line, cause.into()));
    }

    /// Makes damage of the last record, if more than `earlier` are queued. Otherwise that board has
    /// been answered, and the damage is a record of its own at `line`.
    pub(super) fn reject_last(&mut self, earlier: usize, line: u64, cause: Cause) {
        if let Some(record) = self.records.iter_mut().skip(earlier).next_back() {
            record.board = Err(cause.into());
            self.ends_with_damage = true;
        } else if !self.ends_with_damage {
            self.push_damage(line, cause);
        }
    }

    /// Notes a place with nothing like a board in it. That is damage in a file of boards, but a
    /// file of nothing else just holds no board.
    pub(super) fn push_missing(&mut self, line: u64) {
        if self.started || self.deferred_missing.len() == MAX_DEFERRED_MISSING {
            self.push_damage(line, Cause::Missing);
        } else {
            self.deferred_missing.push(line);
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Record> {
        self.records.pop_front()
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.records.len()
    }

    /// Whether there has been any record.
    pub(super) fn has_started(&self) -> bool {
        self.started
    }
}
