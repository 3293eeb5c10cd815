//! Boards, cells and outcomes, which every operation's messages share.

use super::error::{BadReply, InvalidRequest};
use super::v1;
use crate::board::{Board, Cell, ParseError, Solution};
use crate::engine::Outcome;

const MAX_ID_BYTES: usize = 128;

/// Why a `Board` message is not a board.
#[derive(Debug, thiserror::Error)]
pub(super) enum Malformed {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error("the id has {0} bytes; at most {MAX_ID_BYTES} are allowed")]
    LongId(usize),
    #[error("the id is not UTF-8")]
    BinaryId,
}

/// The fields of a `Board` message. They are bytes, so that bad UTF-8 spoils only this board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct RawBoard<'a> {
    pub(super) cells: &'a [u8],
    pub(super) id: &'a [u8],
    pub(super) candidates: &'a [u8],
}

impl<'a> From<&'a v1::Board> for RawBoard<'a> {
    fn from(
        v1::Board {
            cells,
            id,
            candidates,
        }: &'a v1::Board,
    ) -> Self {
        Self {
            cells: cells.as_bytes(),
            id: id.as_bytes(),
            candidates: candidates.as_bytes(),
        }
    }
}

impl<'a> RawBoard<'a> {
    #[inline]
    pub(super) fn id(&self) -> Result<&'a str, Malformed> {
        match self.id.len() {
            0 => Ok(""),
            1..=MAX_ID_BYTES => str::from_utf8(self.id).map_err(|_| Malformed::BinaryId),
            length => Err(Malformed::LongId(length)),
        }
    }

    #[inline(always)]
    pub(super) fn parse(&self) -> Result<Board, Malformed> {
        self.id()?;
        Ok(Board::from_text(self.cells, self.candidates)?)
    }
}

/// The board in the field `name` of a one-board request.
pub(super) fn required_board(
    name: &str,
    message: Option<&v1::Board>,
) -> Result<Board, InvalidRequest> {
    let invalid = |field, cause| InvalidRequest::BadBoard { field, cause };
    let message =
        message.ok_or_else(|| invalid(name.into(), format!("the request has no {name}")))?;
    RawBoard::from(message).parse().map_err(|cause| {
        let part = match &cause {
            Malformed::Text(error) if error.is_in_candidates() => "candidates",
            Malformed::Text(_) => "cells",
            Malformed::LongId(_) | Malformed::BinaryId => "id",
        };
        invalid(format!("{name}.{part}"), cause.to_string())
    })
}

impl From<&Board> for v1::Board {
    fn from(board: &Board) -> Self {
        let mut message = Self::default();
        if board.has_pencil_marks() {
            message.candidates = board.candidates_text();
        } else {
            message.cells = String::from_utf8_lossy(&board.to_ascii()).into_owned();
        }
        message
    }
}

impl From<&Solution> for v1::Board {
    fn from(solution: &Solution) -> Self {
        Self {
            cells: solution.to_string(),
            ..Self::default()
        }
    }
}

pub(super) fn read_board(board: Option<&v1::Board>) -> Result<Board, BadReply> {
    let board = board.and_then(|it| RawBoard::from(it).parse().ok());
    board.ok_or(BadReply("a result without its board"))
}

/// `grid`, if it is a solution of `board`.
pub(super) fn read_solution(grid: &v1::Board, board: &Board) -> Result<Solution, BadReply> {
    let solution = Solution::from_ascii(grid.cells.as_bytes())
        .ok_or(BadReply("a grid that is not 81 digits"))?;
    let filled = Board::from(solution);
    if board.intersection(&filled) != filled || filled.conflict().is_some() {
        return Err(BadReply("a grid that does not solve its board"));
    }
    Ok(solution)
}

impl From<Cell> for v1::Cell {
    fn from(cell: Cell) -> Self {
        Self {
            row: cell.row().into(),
            column: cell.column().into(),
        }
    }
}

pub(super) fn write_cells(cells: &[Cell]) -> Vec<v1::Cell> {
    cells.iter().copied().map(Into::into).collect()
}

pub(super) fn read_cell(cell: Option<v1::Cell>) -> Result<Cell, BadReply> {
    let on_board = |it: v1::Cell| Cell::new(it.row.try_into().ok()?, it.column.try_into().ok()?);
    cell.and_then(on_board)
        .ok_or(BadReply("a cell that is not on the board"))
}

pub(super) fn read_cells(cells: Vec<v1::Cell>) -> Result<Vec<Cell>, BadReply> {
    cells.into_iter().map(Some).map(read_cell).collect()
}

pub(super) fn read_digit(digit: u32) -> Result<u8, BadReply> {
    match digit {
        1..=9 => Ok(digit as u8),
        _ => Err(BadReply("a digit that is not from 1 to 9")),
    }
}

impl From<(Cell, u8)> for v1::Placement {
    fn from((cell, digit): (Cell, u8)) -> Self {
        Self {
            cell: Some(cell.into()),
            digit: digit.into(),
        }
    }
}

pub(super) fn write_placements(placements: &[(Cell, u8)]) -> Vec<v1::Placement> {
    placements.iter().copied().map(Into::into).collect()
}

pub(super) fn read_placement(placement: v1::Placement) -> Result<(Cell, u8), BadReply> {
    Ok((read_cell(placement.cell)?, read_digit(placement.digit)?))
}

pub(super) fn read_placements(placements: Vec<v1::Placement>) -> Result<Vec<(Cell, u8)>, BadReply> {
    placements.into_iter().map(read_placement).collect()
}

impl From<Outcome> for v1::Outcome {
    #[inline]
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Unique => Self::Unique,
            Outcome::Multiple => Self::Multiple,
            Outcome::Solvable => Self::Solvable,
            Outcome::Unsolvable => Self::Unsolvable,
            Outcome::Conflict => Self::Conflict,
            Outcome::GaveUp => Self::GaveUp,
        }
    }
}

pub(super) fn read_outcome(number: i32) -> Result<Outcome, BadReply> {
    match v1::Outcome::try_from(number).unwrap_or_default() {
        v1::Outcome::Unique => Ok(Outcome::Unique),
        v1::Outcome::Multiple => Ok(Outcome::Multiple),
        v1::Outcome::Solvable => Ok(Outcome::Solvable),
        v1::Outcome::Unsolvable => Ok(Outcome::Unsolvable),
        v1::Outcome::Conflict => Ok(Outcome::Conflict),
        v1::Outcome::GaveUp => Ok(Outcome::GaveUp),
        v1::Outcome::Malformed => Err(BadReply("'malformed' for a well-formed board")),
        v1::Outcome::Unspecified => Err(BadReply("an unknown outcome")),
    }
}
