//! Handing each line to the parser of its syntax.

use std::io::Read;

use super::assumed::Assumed;
use super::error::ReadErrorKind;
use super::limits::MAX_SKIPPED_MEBIBYTES;
use super::lines::{Line, Lines};
use super::nested::NestedParser;
use super::queue::{FieldParser, RecordQueue};
use super::record::Record;
use super::text::TextParser;
use super::xml::{self, XmlParser};

/// Bare boards are queued this many at a time: enough for a tight loop, and within the L1 cache.
const BARE_BOARD_BATCH: usize = 64;

#[derive(Default)]
pub(super) struct Parser {
    output: RecordQueue,
    text: TextParser,
    /// Takes the lines from an opening bracket to the line that closes it.
    nested: NestedParser,
    /// Takes the lines from a first tag to the end of its element.
    xml: Option<XmlParser>,
    /// There has been XML. In any other file, a tag below the first record is just text.
    has_xml: bool,
}

impl Parser {
    pub(super) fn for_attempts(parse_answer: FieldParser) -> Self {
        Self {
            output: RecordQueue::for_attempts(parse_answer),
            ..Self::default()
        }
    }

    #[inline]
    pub(super) fn assumed(&self) -> Assumed {
        self.output.assumed
    }

    pub(super) fn assume(&mut self, assumed: Assumed) {
        self.output.assumed = assumed;
    }

    #[inline]
    pub(super) fn has_record(&self) -> bool {
        self.output.len() > 0
    }

    #[inline]
    pub(super) fn pop_record(&mut self) -> Option<Record> {
        self.output.pop()
    }

    /// The fast path: after one bare board, more of them change no state.
    pub(super) fn take_bare_boards(&mut self, lines: &mut Lines<impl Read>) {
        if self.text.is_in_bare_list() {
            while self.output.len() < BARE_BOARD_BATCH
                && let Some(record) = lines.next_bare_board()
            {
                self.output.push_after_start(record);
            }
        }
    }

    pub(super) fn feed(&mut self, line: Line<'_>) -> Result<(), ReadErrorKind> {
        self.dispatch(line)?;
        self.output.check_refusal()
    }

    fn dispatch(&mut self, line: Line<'_>) -> Result<(), ReadErrorKind> {
        let output = &mut self.output;
        if line.offset == 0 && !self.nested.is_open() {
            let is_tag = line.text.trim_ascii_start().starts_with(b"<");
            if let Some(mut xml) = self.xml.take_if(|xml| !xml.is_open() && !is_tag) {
                xml.finish(output);
            }
            let may_start = self.has_xml || !output.has_started();
            if self.xml.is_none() && may_start && xml::starts(line.text) {
                self.text.finish(output);
                (self.xml, self.has_xml) = (Some(XmlParser::new()), true);
            }
        }
        if let Some(xml) = &mut self.xml {
            output.forget_skipped();
            xml.feed(line, output);
            return Ok(());
        }
        if self.nested.is_open() {
            return self.nested.feed(line, output);
        }
        if line.offset >> 20 >= MAX_SKIPPED_MEBIBYTES {
            return Err(ReadErrorKind::EndlessLine {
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
        match &mut self.xml {
            Some(xml) => xml.pause(&mut self.output),
            None => self.text.pause(&mut self.output),
        }
    }

    pub(super) fn finish(&mut self) -> Result<(), ReadErrorKind> {
        self.nested.abandon(&mut self.output);
        self.text.finish(&mut self.output);
        if let Some(xml) = &mut self.xml {
            xml.finish(&mut self.output);
        }
        self.output.report_unanswered();
        self.output.check_refusal()?;
        if self.output.has_started() {
            Ok(())
        } else {
            Err(ReadErrorKind::NoBoard)
        }
    }
}
