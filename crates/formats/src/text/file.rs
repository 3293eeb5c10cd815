//! A file of plain text.

use std::vec;

use sudokud_core::board::Board;

use super::board_words::bare_board;
use super::line::Line as Kind;
use super::scanner::Scanner;
use crate::error::{Cause, Failure};
use crate::input::{Line, MAX_ROW, Text};
use crate::record::Record;

/// A file with more lines of text in a row than this is not waited out.
const MAX_LINES_WITHOUT_BOARD: usize = 1_000_000;

/// How many lines of a plain list are read in one go.
const BATCH: usize = 256;

/// Classic boards from consecutive lines, which come before anything else that is yet to be read.
#[derive(Default)]
pub(crate) struct Batch {
    line: u64,
    boards: vec::IntoIter<Board>,
}

impl Batch {
    #[inline]
    pub(crate) fn next(&mut self) -> Option<Record> {
        let board = self.boards.next()?;
        self.line += 1;
        Some(Record::new(self.line - 1, Ok(board.into())))
    }
}

/// The next board, with titles and blank lines passed over. More may be left in `batch`.
pub(crate) fn next_in_text(
    scanner: &mut Scanner,
    input: &mut Text,
    batch: &mut Batch,
) -> Result<Option<Record>, Failure> {
    let record = |(line, board)| Record::new(line, board);
    loop {
        if let Some(found) = scanner.pop() {
            return Ok(Some(record(found)));
        }
        let (number, unread) = (input.line(), input.unread());
        let mut lines_ahead = unread.as_chunks::<82>().0.iter().take(BATCH);
        let bare = |line: &[u8; 82]| {
            bare_board(&line[..81], &scanner.defaults).filter(|_| line[81] == b'\n')
        };
        if let Some(first) = lines_ahead.next().and_then(bare) {
            let more = if scanner.is_in_plain_list(number) {
                BATCH
            } else {
                0
            };
            let mut boards = vec![first];
            boards.reserve(more);
            boards.extend(lines_ahead.map_while(bare).take(more));
            let count = boards.len() as u64;
            input.advance_lines(82 * boards.len(), count);
            // A later line may still change the last one.
            let last = boards.pop().expect("it has the first");
            scanner.take(number + count - 1, "", Kind::board(Ok(last.into())));
            if count > 1 {
                let earlier = scanner.pop_earlier(number);
                *batch = Batch {
                    line: number,
                    boards: boards.into_iter(),
                };
                return Ok(earlier.map(record).or_else(|| batch.next()));
            }
            continue;
        }
        // Further blank lines say no more than two do.
        let blanks = unread.iter().take_while(|it| b"\n ".contains(it)).count();
        if let Some(end) = memchr::memrchr(b'\n', &unread[..blanks]) {
            input.advance(end + 1);
            (number..input.line().min(number + 2)).for_each(|it| scanner.feed(it, ""));
            continue;
        }
        if input.is_interactive && unread.is_empty() {
            scanner.pause();
            if let Some(found) = scanner.pop() {
                return Ok(Some(record(found)));
            }
        }
        match input.next_line()? {
            Some((_, Line::Whole(line))) => scanner.feed(number, &String::from_utf8_lossy(line)),
            Some((_, Line::TooLong)) => {
                scanner.take(number, "", Cause::TooLong(MAX_ROW >> 20).into())
            }
            None => {
                scanner.finish();
                return Ok(scanner.pop().map(record));
            }
        }
        scanner.idle_lines += 1;
        if scanner.idle_lines > MAX_LINES_WITHOUT_BOARD {
            return Err(Failure::Syntax(
                number,
                format!("no board in {MAX_LINES_WITHOUT_BOARD} lines"),
            ));
        }
    }
}

/// The record of the next line, whatever it holds.
pub(crate) fn next_in_lines(
    input: &mut Text,
    read: impl FnOnce(u64, &[u8]) -> Record,
) -> Result<Option<Record>, Failure> {
    Ok(input.next_line()?.map(|(number, line)| match line {
        Line::Whole(text) => read(number, text.strip_suffix(b"\r").unwrap_or(text)),
        Line::TooLong => Record::new(number, Err(Cause::TooLong(MAX_ROW >> 20).into())),
    }))
}
