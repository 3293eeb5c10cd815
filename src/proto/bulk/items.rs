//! The items of bulk requests. `against_prost` keeps their reading equal to the schema's.

use super::fields::{Broken, Fields, Value};
use super::variants::Variants;
use crate::analysis::Attempt;
use crate::board::Board;
use crate::proto::board::{Malformed, RawBoard, RawVariant};
use crate::proto::v1;
use crate::puzzle::Puzzle;

/// What the detail starts with if an attempt's puzzle is malformed.
pub(in crate::proto) const BAD_PUZZLE: &str = "puzzle: ";

/// An item as it comes in field 1 of a bulk request.
pub(crate) trait BulkItem: Sized {
    /// The name of that field.
    const FIELD: &str = "boards";

    /// Checks the wire format alone, and notes any variant.
    #[inline(always)]
    fn check(message: &[u8], variants: &mut Variants) -> Result<(), Broken> {
        raw_board(message).map(|board| variants.note(&board))
    }

    /// Hands the item to `take`. Returns the id to echo, which is part of `message`, and what is
    /// wrong if there is no item.
    fn read(message: &[u8], take: impl FnOnce(Self)) -> Result<(&[u8], Option<String>), Broken>;
}

impl BulkItem for Puzzle {
    #[inline(always)]
    fn read(message: &[u8], take: impl FnOnce(Self)) -> Result<(&[u8], Option<String>), Broken> {
        let raw = raw_board(message)?;
        let id = raw.id().unwrap_or_default().as_bytes();
        // The usual board, without a copy into a `Result`.
        if let RawBoard {
            cells,
            id: sent,
            candidates: [],
            variant: None,
        } = raw
            && sent.len() == id.len()
            && let Some(board) = Board::from_bare_cells(cells)
        {
            take(board.into());
            return Ok((id, None));
        }
        Ok((
            id,
            raw.parse().map(take).err().map(|cause| cause.to_string()),
        ))
    }
}

impl BulkItem for Board {
    /// No variant is searched.
    fn check(message: &[u8], _: &mut Variants) -> Result<(), Broken> {
        raw_board(message).map(drop)
    }

    fn read(message: &[u8], take: impl FnOnce(Self)) -> Result<(&[u8], Option<String>), Broken> {
        let raw = raw_board(message)?;
        let board = raw
            .parse()
            .and_then(|it| Self::try_from(it).map_err(Malformed::from));
        let id = raw.id().unwrap_or_default().as_bytes();
        Ok((id, board.map(take).err().map(|cause| cause.to_string())))
    }
}

impl BulkItem for Attempt<Puzzle> {
    const FIELD: &str = "attempts";

    #[inline(always)]
    fn check(message: &[u8], variants: &mut Variants) -> Result<(), Broken> {
        raw_attempt(message).map(|it| variants.note(&it.puzzle))
    }

    #[inline(always)]
    fn read(message: &[u8], take: impl FnOnce(Self)) -> Result<(&[u8], Option<String>), Broken> {
        let RawAttempt {
            puzzle,
            entries,
            text,
        } = raw_attempt(message)?;
        let attempt = match (puzzle.parse(), text) {
            (Err(cause), _) => Err(format!("{BAD_PUZZLE}{cause}")),
            (Ok(_), []) if entries == RawBoard::default() => {
                Err("attempt: it is empty, and so is the text".into())
            }
            (Ok(puzzle), []) => entries
                .parse_attempt(puzzle)
                .map_err(|cause| format!("attempt: {cause}")),
            (Ok(puzzle), _) if entries == RawBoard::default() => {
                Self::of_text(puzzle, &String::from_utf8_lossy(text))
                    .map_err(|cause| cause.to_string())
            }
            _ => Err("both attempt and text are set: send one of them".into()),
        };
        Ok((&[], attempt.map(take).err()))
    }
}

#[inline(always)]
pub(super) fn raw_board(message: &[u8]) -> Result<RawBoard<'_>, Broken> {
    let mut board = RawBoard::default();
    merge_board(&mut board, message).map(|()| board)
}

/// The fields of an `Attempt` message.
#[derive(Default)]
pub(in crate::proto) struct RawAttempt<'a> {
    pub(in crate::proto) puzzle: RawBoard<'a>,
    pub(in crate::proto) entries: RawBoard<'a>,
    pub(in crate::proto) text: &'a [u8],
}

#[inline(always)]
pub(in crate::proto) fn raw_attempt(message: &[u8]) -> Result<RawAttempt<'_>, Broken> {
    let (mut fields, mut attempt) = (Fields(message), RawAttempt::default());
    while let Some(field) = fields.next()? {
        match field {
            (1, Value::Bytes(puzzle)) => merge_board(&mut attempt.puzzle, puzzle)?,
            (2, Value::Bytes(entries)) => merge_board(&mut attempt.entries, entries)?,
            (3, Value::Bytes(text)) => attempt.text = text,
            (1..=3, _) => return Err(Broken),
            _ => {}
        }
    }
    Ok(attempt)
}

#[inline(always)]
fn merge_board<'a>(board: &mut RawBoard<'a>, message: &'a [u8]) -> Result<(), Broken> {
    let RawBoard {
        cells,
        id,
        candidates,
        variant,
    } = board;
    let mut fields = Fields(message);
    while let Some(field) = fields.next()? {
        match field {
            (1, Value::Bytes(value)) => *cells = value,
            (2, Value::Bytes(value)) => *id = value,
            (3, Value::Bytes(value)) => *candidates = value,
            (4, Value::Bytes(value)) if variant.is_none() => {
                *variant = Some(RawVariant::Encoded(value))
            }
            (4, Value::Bytes(_)) => *variant = Some(RawVariant::Split),
            (5, Value::Bytes([])) => {}
            (5, Value::Bytes(_)) => *variant = Some(RawVariant::ExtraCells),
            (1..=5, _) => return Err(Broken),
            _ => {}
        }
    }
    Ok(())
}

/// A new field of `Attempt` stops this from compiling, until `raw_attempt` reads it.
const _: fn(v1::Attempt) = |v1::Attempt {
                                puzzle: _,
                                attempt: _,
                                text: _,
                            }| ();
