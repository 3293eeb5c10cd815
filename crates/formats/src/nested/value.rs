//! What a scalar, array or object amounts to, once it has been read.

use crate::cells::MIN_BOARD_CELLS;
use crate::error::{Cause, Damage};
use crate::limits::MAX_LINE;
use crate::names::Target;
use crate::queue::RecordQueue;
use crate::record::Record;
use crate::row::Row;
use crate::{cells, echo, embedded, resemblance, spelling, variants};
use sudokud_core::board::CELLS;
use sudokud_core::puzzle::{DigitSet, Puzzle};

pub(super) enum Value {
    Cell(DigitSet),
    Row(Row),
    /// Boards, well-formed or damaged. Empty if they have been put out already.
    Boards(Vec<Record>),
    /// An object that names a board but has none, such as `{"board": null}`.
    NoBoard(Cause),
    /// This many objects with a cell in each, such as `{"value": 5}`.
    CellObjects(usize),
    /// Anything else, with a character of it to quote if it stands among cells.
    Other(char),
}

impl Value {
    pub(super) fn of_scalar(text: &[u8], is_whole: bool, line: u64, output: &RecordQueue) -> Self {
        let assumed = output.assumed;
        let is_cut = text.len() >= MAX_LINE;
        let plain = spelling::normalize(text);
        let text = plain.trim_ascii();
        // NumPy prints a floating-point 5 as `5.`.
        let number = text
            .strip_suffix('.')
            .filter(|rest| (rest.len() == 1 && *rest != ".") || *rest == "-1");
        if !is_whole {
            return Self::Other('"');
        }
        if let Some(digits) = cells::parse_cell(number.unwrap_or(text)) {
            return Self::Cell(digits);
        }
        if is_cut {
            return Self::damaged(line, Cause::TooLong);
        }
        if text.len() >= cells::SMALLEST_BOARD_CELLS
            && (!text.contains('\n') || variants::json::start(text).is_some())
            && let Some(board) = variants::find(text, assumed)
        {
            return Self::of_board(line, board);
        }
        let is_long = text.len() >= MIN_BOARD_CELLS.min(assumed.size.unwrap_or(9).pow(2));
        if (text.len() == CELLS
            || (is_long && text.contains('\n'))
            || resemblance::board_damage(text).is_some())
            && let Some(board) = embedded::parse_embedded(text, assumed)
        {
            let board = match output.target {
                Target::Puzzles => board,
                Target::Attempts => board.and_then(|board| echo::attempt_in(text, board)),
            };
            return Self::of_board(line, board);
        }
        match cells::count_cells_and_others(text) {
            (count @ cells::MIN_ROW_CELLS.., others) if cells::has_few_strays(count, others) => {
                Self::Row(Row::from_characters(cells::significant(text)))
            }
            _ => {
                let stray = text.chars().find(|found| !found.is_ascii_digit());
                Self::Other(stray.or(text.chars().last()).unwrap_or(' '))
            }
        }
    }

    pub(super) fn of_board(line: u64, board: Result<Puzzle, Damage>) -> Self {
        Self::Boards(vec![Record::new(line, board)])
    }

    pub(super) fn has_sound_board(&self) -> bool {
        matches!(self, Self::Boards(records) if records.iter().any(|it| it.board.is_ok()))
    }

    pub(super) fn is_unread_link(&self) -> bool {
        let is_link = |it: &Record| matches!(&it.board, Err(it) if it.cause().is_unread_link());
        matches!(self, Self::Boards(records) if records.iter().any(is_link))
    }

    pub(super) fn damaged(line: u64, cause: Cause) -> Self {
        Self::Boards(vec![Record::damaged(line, cause.into())])
    }

    /// The records of a value that starts on `line` and stands where a board should.
    pub(super) fn into_records(self, line: u64) -> Vec<Record> {
        match self {
            Self::Boards(records) => records,
            other => vec![Record::damaged(line, other.why_no_board().into())],
        }
    }

    /// Why a value that has no board is not one.
    pub(super) fn why_no_board(&self) -> Cause {
        match self {
            Self::NoBoard(cause) => cause.clone(),
            Self::Row(row) => row.too_few_cells(),
            _ => Cause::Missing,
        }
    }

    pub(super) fn as_cell(&self) -> Result<DigitSet, char> {
        match *self {
            Self::Cell(digits) => Ok(digits),
            Self::Other(found) => Err(found),
            Self::CellObjects(_) => Err('{'),
            _ => Err('['),
        }
    }

    /// The board, if this is exactly one and it is well-formed.
    pub(super) fn as_board(&self) -> Option<&Puzzle> {
        match self {
            Self::Boards(records) if records.len() == 1 => records[0].board.as_ref().ok(),
            _ => None,
        }
    }
}
