//! The items of bulk requests. `against_prost` keeps their reading equal to the schema's.

use super::fields::{Broken, Fields, Value};
use crate::analysis::Attempt;
use crate::board::Board;
use crate::proto::board::RawBoard;
use crate::proto::v1;

/// An item as it comes in field 1 of a bulk request.
pub(crate) trait BulkItem: Sized {
    /// The name of that field.
    const FIELD: &str;

    /// Checks the wire format alone.
    fn check(message: &[u8]) -> Result<(), Broken>;

    /// Hands the item to `take`. Returns the id to echo, which is part of `message`, and what is
    /// wrong if there is no item.
    fn read(message: &[u8], take: impl FnOnce(Self)) -> Result<(&[u8], Option<String>), Broken>;
}

impl BulkItem for Board {
    const FIELD: &str = "boards";

    #[inline(always)]
    fn check(message: &[u8]) -> Result<(), Broken> {
        raw_board(message).map(drop)
    }

    #[inline(always)]
    fn read(message: &[u8], take: impl FnOnce(Self)) -> Result<(&[u8], Option<String>), Broken> {
        let raw = raw_board(message)?;
        let id = raw.id().unwrap_or_default().as_bytes();
        // The usual board, without a copy into a `Result`.
        if let RawBoard {
            cells,
            id: sent,
            candidates: [],
        } = raw
            && sent.len() == id.len()
            && let Some(board) = Self::from_bare_cells(cells)
        {
            take(board);
            return Ok((id, None));
        }
        Ok((
            id,
            raw.parse().map(take).err().map(|cause| cause.to_string()),
        ))
    }
}

impl BulkItem for Attempt {
    const FIELD: &str = "attempts";

    #[inline(always)]
    fn check(message: &[u8]) -> Result<(), Broken> {
        raw_attempt(message).map(drop)
    }

    #[inline(always)]
    fn read(message: &[u8], take: impl FnOnce(Self)) -> Result<(&[u8], Option<String>), Broken> {
        let [puzzle, entries] = raw_attempt(message)?;
        let attempt = match (puzzle.parse(), entries.parse()) {
            (Ok(puzzle), Ok(entries)) => Ok(Self::new(puzzle, entries)),
            (Err(cause), _) => Err(format!("puzzle: {cause}")),
            (_, Err(cause)) => Err(format!("attempt: {cause}")),
        };
        Ok((&[], attempt.map(take).err()))
    }
}

#[inline(always)]
pub(super) fn raw_board(message: &[u8]) -> Result<RawBoard<'_>, Broken> {
    let mut board = RawBoard::default();
    merge_board(&mut board, message).map(|()| board)
}

/// The puzzle and the entries.
#[inline(always)]
pub(super) fn raw_attempt(message: &[u8]) -> Result<[RawBoard<'_>; 2], Broken> {
    let (mut fields, mut boards) = (Fields(message), [RawBoard::default(); 2]);
    while let Some(field) = fields.next()? {
        match field {
            (1, Value::Bytes(puzzle)) => merge_board(&mut boards[0], puzzle)?,
            (2, Value::Bytes(entries)) => merge_board(&mut boards[1], entries)?,
            (1 | 2, _) => return Err(Broken),
            _ => {}
        }
    }
    Ok(boards)
}

#[inline(always)]
fn merge_board<'a>(board: &mut RawBoard<'a>, message: &'a [u8]) -> Result<(), Broken> {
    let RawBoard {
        cells,
        id,
        candidates,
    } = board;
    let mut fields = Fields(message);
    while let Some(field) = fields.next()? {
        match field {
            (1, Value::Bytes(value)) => *cells = value,
            (2, Value::Bytes(value)) => *id = value,
            (3, Value::Bytes(value)) => *candidates = value,
            (1..=3, _) => return Err(Broken),
            _ => {}
        }
    }
    Ok(())
}

/// A new field of `Attempt` stops this from compiling, until `raw_attempt` reads it.
const _: fn(v1::Attempt) = |v1::Attempt {
                                puzzle: _,
                                attempt: _,
                            }| ();
