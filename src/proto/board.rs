//! Boards, cells and outcomes, which every operation's messages share.

use super::enums::OpenEnum;
use super::error::{BadReply, InvalidRequest};
use super::v1;
use super::variant::{decode_variant, read_variant};
use crate::analysis::Attempt;
use crate::board::{Board, CELLS, ParseError};
use crate::engine::Outcome;
use crate::puzzle::{FullGrid, InvalidPuzzle, NotClassic, Position, Puzzle, Rules};

const MAX_ID_BYTES: usize = 128;

/// Why a `Board` message is not a board.
#[derive(Debug, thiserror::Error)]
pub(super) enum Malformed {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error(transparent)]
    Variant(#[from] InvalidPuzzle),
    #[error(transparent)]
    NotClassic(#[from] NotClassic),
    #[error(
        "a variant holds the whole puzzle, so the board's own cells and candidates must be empty"
    )]
    CellsAndVariant,
    #[error("the variant is given in several pieces")]
    SplitVariant,
    #[error("extra_cells is for solutions: to send those digits, put them at the end of the cells")]
    ExtraCells,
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
    pub(super) variant: Option<RawVariant<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum RawVariant<'a> {
    Decoded(&'a v1::Variant),
    Encoded(&'a [u8]),
    /// The field occurs more than once, which no encoder does.
    Split,
    /// The board has `extra_cells`, which only a reply may.
    ExtraCells,
}

impl<'a> From<&'a v1::Board> for RawBoard<'a> {
    fn from(
        v1::Board {
            cells,
            id,
            candidates,
            variant,
            extra_cells,
        }: &'a v1::Board,
    ) -> Self {
        Self {
            cells: cells.as_bytes(),
            id: id.as_bytes(),
            candidates: candidates.as_bytes(),
            variant: match extra_cells.is_empty() {
                true => variant.as_ref().map(RawVariant::Decoded),
                false => Some(RawVariant::ExtraCells),
            },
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

    /// Its cells, if they are 81 bytes and it has nothing else but a valid id.
    #[inline(always)]
    pub(super) fn bare_cells(&self) -> Option<&'a [u8; CELLS]> {
        let is_bare = self.candidates.is_empty() && self.variant.is_none() && self.id().is_ok();
        self.cells.try_into().ok().filter(|_| is_bare)
    }

    #[inline(always)]
    pub(super) fn parse(&self) -> Result<Puzzle, Malformed> {
        self.id()?;
        match self.variant {
            None => Ok(Board::from_text(self.cells, self.candidates)?.into()),
            Some(variant) => self.parse_variant(variant),
        }
    }

    #[cold]
    fn parse_variant(&self, variant: RawVariant) -> Result<Puzzle, Malformed> {
        match variant {
            RawVariant::ExtraCells => Err(Malformed::ExtraCells),
            _ if !(self.cells.is_empty() && self.candidates.is_empty()) => {
                Err(Malformed::CellsAndVariant)
            }
            RawVariant::Decoded(message) => Ok(read_variant(message)?),
            RawVariant::Encoded(bytes) => Ok(decode_variant(bytes)?),
            RawVariant::Split => Err(Malformed::SplitVariant),
        }
    }

    /// As the entries of an attempt at `puzzle`, whose size its own cells have.
    #[inline(always)]
    pub(super) fn parse_attempt(&self, puzzle: Puzzle) -> Result<Attempt<Puzzle>, Malformed> {
        let has_cells = !(self.cells.is_empty() && self.candidates.is_empty());
        let entries = match puzzle.stated_rules() {
            Some(rules) if has_cells && self.variant.is_none() => {
                self.id()?;
                Puzzle::from_text(rules.clone(), self.cells, self.candidates)?
            }
            Some(_) if self.variant.is_none() => {
                return Err(InvalidPuzzle::new("cells", "there are none").into());
            }
            _ => self.parse()?,
        };
        Ok(Attempt::of_puzzle(puzzle, entries)?)
    }
}

/// The puzzle in the field `name` of a one-board request.
pub(super) fn required_puzzle(
    name: &str,
    message: Option<&v1::Board>,
) -> Result<Puzzle, InvalidRequest> {
    let missing = || InvalidRequest::BadBoard {
        field: name.into(),
        cause: format!("the request has no {name}"),
    };
    RawBoard::from(message.ok_or_else(missing)?)
        .parse()
        .map_err(|cause| cause.of_field(name))
}

impl Malformed {
    pub(super) fn of_field(self, name: &str) -> InvalidRequest {
        let part = match &self {
            Self::Text(error) if error.is_in_candidates() => "candidates",
            Self::Text(_) | Self::CellsAndVariant => "cells",
            Self::Variant(invalid) => invalid.field(),
            Self::NotClassic(_) | Self::SplitVariant => "variant",
            Self::ExtraCells => "extra_cells",
            Self::LongId(_) | Self::BinaryId => "id",
        };
        let cause = match &self {
            Self::Variant(invalid) => invalid.cause().into(),
            other => other.to_string(),
        };
        InvalidRequest::BadBoard {
            field: format!("{name}.{part}"),
            cause,
        }
    }
}

/// The cells of `puzzle` alone, as an attempt has them.
pub(super) fn write_cells_only(puzzle: &Puzzle) -> v1::Board {
    let mut message = v1::Board::default();
    match puzzle.as_board() {
        Some(board) => message = board.into(),
        None if puzzle.has_pencil_marks() => message.candidates = puzzle.candidates_text(),
        None => message.cells = puzzle.to_string(),
    }
    message
}

impl From<&Puzzle> for v1::Board {
    fn from(puzzle: &Puzzle) -> Self {
        let board = write_cells_only(puzzle);
        let Some(rules) = puzzle.stated_rules() else {
            return board;
        };
        let variant = v1::Variant {
            cells: rules
                .shape()
                .map_or(board.cells, |_| puzzle.message_cells()),
            candidates: board.candidates,
            ..rules.into()
        };
        Self {
            variant: Some(variant),
            ..Self::default()
        }
    }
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

impl From<&FullGrid> for v1::Board {
    fn from(solution: &FullGrid) -> Self {
        Self {
            cells: solution.to_string(),
            extra_cells: solution.extra_cells().into(),
            ..Self::default()
        }
    }
}

pub(super) fn read_puzzle(board: Option<&v1::Board>) -> Result<Puzzle, BadReply> {
    let puzzle = board.and_then(|it| RawBoard::from(it).parse().ok());
    puzzle.ok_or(BadReply("a result without its board"))
}

pub(super) fn read_board(board: Option<&v1::Board>) -> Result<Board, BadReply> {
    (read_puzzle(board)?.try_into()).map_err(|_| BadReply("a variant in place of a board"))
}

/// `grid`, if it is a solution of `puzzle`.
pub(super) fn read_solution(grid: &v1::Board, puzzle: &Puzzle) -> Result<FullGrid, BadReply> {
    let solution = FullGrid::of_board(
        [&*grid.cells, &grid.extra_cells].concat().as_bytes(),
        puzzle.rules(),
    )
    .ok_or(BadReply("a grid that does not have a digit for each cell"))?;
    let filled = puzzle.filled_with(&solution);
    if !puzzle.intersection(&filled).is_full() || filled.violation().is_some() {
        return Err(BadReply("a grid that does not solve its board"));
    }
    Ok(solution)
}

impl From<Position> for v1::Cell {
    fn from(cell: Position) -> Self {
        Self {
            row: cell.row().into(),
            column: cell.column().into(),
        }
    }
}

pub(super) fn write_cells(cells: &[Position]) -> Vec<v1::Cell> {
    cells.iter().copied().map(v1::Cell::from).collect()
}

/// A place on a board with these `rules`.
pub(super) fn read_position(cell: Option<v1::Cell>, rules: &Rules) -> Result<Position, BadReply> {
    let position = cell.and_then(|it| Position::of_numbers(it.row, it.column));
    let on_board = position.filter(|&it| rules.index(it).is_some());
    on_board.ok_or(BadReply("a cell that is not on the board"))
}

pub(super) fn read_positions(
    cells: Vec<v1::Cell>,
    rules: &Rules,
) -> Result<Vec<Position>, BadReply> {
    cells
        .into_iter()
        .map(|it| read_position(Some(it), rules))
        .collect()
}

pub(super) fn read_digit(digit: u32, rules: &Rules) -> Result<u8, BadReply> {
    let digit = u8::try_from(digit)
        .ok()
        .filter(|&it| rules.digits().contains(it));
    digit.ok_or(BadReply("a digit that the board does not have"))
}

impl From<(Position, u8)> for v1::Placement {
    fn from((cell, digit): (Position, u8)) -> Self {
        Self {
            cell: Some(cell.into()),
            digit: digit.into(),
        }
    }
}

pub(super) fn write_placements(placements: &[(Position, u8)]) -> Vec<v1::Placement> {
    placements.iter().copied().map(Into::into).collect()
}

/// On a board with these `rules`.
pub(super) fn read_placed(
    placement: v1::Placement,
    rules: &Rules,
) -> Result<(Position, u8), BadReply> {
    Ok((
        read_position(placement.cell, rules)?,
        read_digit(placement.digit, rules)?,
    ))
}

pub(super) fn read_outcome(number: i32) -> Result<Outcome, BadReply> {
    if number == v1::Outcome::Malformed as i32 {
        return Err(BadReply(
            "'malformed' for a well-formed board, as an older server does for a rule that it lacks",
        ));
    }
    Outcome::from_reply(number).ok_or(BadReply("a result without its outcome"))
}
