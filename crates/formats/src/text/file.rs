//! A file of plain text.

use super::board_words::bare_board;
use super::field::read_field;
use super::line::Line as Kind;
use super::scanner::Scanner;
use crate::defaults::Defaults;
use crate::error::{Cause, Failure};
use crate::input::{Line, MAX_ROW, Text};
use crate::record::Record;

/// A file with more lines of text in a row than this is not waited out.
const MAX_LINES_WITHOUT_BOARD: usize = 1_000_000;

/// The next board, with titles and blank lines passed over.
#[inline]
pub(crate) fn next_in_text(
    scanner: &mut Scanner,
    input: &mut Text,
) -> Result<Option<Record>, Failure> {
    let record = |(line, board)| Record::new(line, board);
    let mut lines = 0;
    loop {
        if let Some(found) = scanner.pop() {
            return Ok(Some(record(found)));
        }
        let (number, unread) = (input.line(), input.unread());
        if let Some((b'\n', cells)) = unread.get(..82).and_then(<[u8]>::split_last)
            && let Some(board) = bare_board(cells, &scanner.defaults)
        {
            input.advance_lines(82, 1);
            match scanner.swap_board(number, board) {
                Some(found) => return Ok(Some(record(found))),
                None => continue,
            }
        }
        // Further blank lines say no more than two do.
        let blanks = unread.iter().take_while(|it| b"\n ".contains(it)).count();
        if let Some(end) = memchr::memrchr(b'\n', &unread[..blanks]) {
            input.advance(end + 1);
            (number..input.line().min(number + 2)).for_each(|it| scanner.take(it, "", Kind::Blank));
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
        lines += 1;
        if lines > MAX_LINES_WITHOUT_BOARD {
            return Err(Failure::Syntax(
                number,
                format!("no board in {MAX_LINES_WITHOUT_BOARD} lines"),
            ));
        }
    }
}

/// The record of the next line, whatever it holds.
pub(crate) fn next_in_lines(
    defaults: &Defaults,
    input: &mut Text,
) -> Result<Option<Record>, Failure> {
    Ok(input.next_line()?.map(|(number, line)| {
        let board = match line {
            Line::Whole(text) => read_field(text.strip_suffix(b"\r").unwrap_or(text), defaults),
            Line::TooLong => Err(Cause::TooLong(MAX_ROW >> 20).into()),
        };
        Record::new(number, board)
    }))
}
