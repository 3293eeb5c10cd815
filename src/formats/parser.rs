//! Handing each line to the reader of its syntax, and queueing the records.

use std::collections::VecDeque;
use std::io::Read;

use super::error::Cause;
use super::lines::{Line, Lines};
use super::nested::Nested;
use super::text::Text;
use super::xml::{self, Xml};
use super::{ReadError, Record};

/// Bare boards are queued this many at a time: enough for a tight loop, and within the L1 cache.
const BATCH: usize = 64;
/// How many places with no board are held back before the first board.
const MAX_VACANCIES: usize = 1024;
/// How much of an over-long line is skipped in the hope of more boards.
const MAX_SKIPPED_MEBIBYTES: usize = 256;

/// The records that are ready.
#[derive(Default)]
pub(super) struct Output {
    queue: VecDeque<Record>,
    started: bool,
    vacancies: Vec<u64>,
}

impl Output {
    pub(super) fn push(&mut self, record: Record) {
        if !self.started {
            self.started = true;
            let vacant = |line| Record::damaged(line, Cause::Missing.into());
            self.queue.extend(self.vacancies.drain(..).map(vacant));
        }
        self.queue.push_back(record);
    }

    pub(super) fn push_damage(&mut self, line: u64, cause: Cause) {
        self.push(Record::damaged(line, cause.into()));
    }

    /// Notes a place with nothing like a board in it. That is damage in a file of boards, but a
    /// file of nothing else just holds no board.
    pub(super) fn push_vacancy(&mut self, line: u64) {
        if self.started || self.vacancies.len() == MAX_VACANCIES {
            self.push_damage(line, Cause::Missing);
        } else {
            self.vacancies.push(line);
        }
    }

    /// Whether there has been any record.
    pub(super) fn has_started(&self) -> bool {
        self.started
    }
}

#[derive(Default)]
pub(super) struct Parser {
    output: Output,
    text: Text,
    /// Takes the lines from an opening bracket to the line that closes it.
    nested: Nested,
    /// Takes every line from the first tag on.
    xml: Option<Xml>,
}

impl Parser {
    #[inline]
    pub(super) fn has_record(&self) -> bool {
        !self.output.queue.is_empty()
    }

    #[inline]
    pub(super) fn pop_record(&mut self) -> Option<Record> {
        self.output.queue.pop_front()
    }

    /// The fast path: after one bare board, more of them change no state.
    pub(super) fn take_bare_boards(&mut self, lines: &mut Lines<impl Read>) {
        if self.text.is_in_bare_list() {
            while self.output.queue.len() < BATCH
                && let Some(record) = lines.next_bare_board()
            {
                self.output.queue.push_back(record);
            }
        }
    }

    pub(super) fn feed(&mut self, line: Line<'_>) -> Result<(), ReadError> {
        let output = &mut self.output;
        if line.offset == 0 && !output.has_started() && xml::starts(line.text) {
            self.xml.get_or_insert_default();
        }
        if let Some(xml) = &mut self.xml {
            xml.feed(line, output);
            return Ok(());
        }
        if self.nested.is_open() {
            return self.nested.feed(line, output);
        }
        if line.offset >> 20 >= MAX_SKIPPED_MEBIBYTES {
            return Err(ReadError::EndlessLine {
                line: line.number,
                mebibytes: MAX_SKIPPED_MEBIBYTES,
            });
        }
        if line.offset == 0
            && let Some(start) = self.text.feed(line, output)?
        {
            return self.nested.open(line, start, output);
        }
        Ok(())
    }

    /// The source may be waiting for an answer, so a grid that looks whole is not held back.
    pub(super) fn pause(&mut self) {
        self.text.pause(&mut self.output);
    }

    pub(super) fn finish(&mut self) -> Result<(), ReadError> {
        self.nested.abandon(&mut self.output);
        self.text.finish(&mut self.output);
        if let Some(xml) = &mut self.xml {
            xml.finish(&mut self.output);
        }
        match self.output.has_started() {
            true => Ok(()),
            false => Err(ReadError::NoBoard),
        }
    }
}
