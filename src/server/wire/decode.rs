//! Reading the bulk requests in place. A request is checked and counted whole before any of its
//! boards is parsed, so an invalid one has no effect.

use bytes::{Buf, Bytes};
use prost::Message;

use crate::board::{Board, ParseError};
use crate::proto::v1;
use crate::server::fault::Fault;

const MAX_ID_BYTES: usize = 128;

/// The wire format is broken.
#[derive(Debug)]
struct Broken;

impl From<Broken> for Fault {
    fn from(_: Broken) -> Self {
        Self::undecodable("its protobuf is truncated, or a field has the wrong type")
    }
}

enum Value<'a> {
    Varint(u64),
    Bytes(&'a [u8]),
    Fixed,
}

/// The unread fields of a message.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    #[inline(always)]
    fn next(&mut self) -> Result<Option<(u64, Value<'a>)>, Broken> {
        if self.0.is_empty() {
            return Ok(None);
        }
        let key = self.varint()?;
        let value = match key & 7 {
            _ if key < 8 || key > u32::MAX.into() => return Err(Broken),
            0 => Value::Varint(self.varint()?),
            1 => self.take(8).map(|_| Value::Fixed)?,
            2 => Value::Bytes(self.varint().and_then(|length| self.take(length))?),
            5 => self.take(4).map(|_| Value::Fixed)?,
            // Groups, which proto3 cannot declare.
            _ => return Err(Broken),
        };
        Ok(Some((key >> 3, value)))
    }

    #[inline(always)]
    fn varint(&mut self) -> Result<u64, Broken> {
        let mut value = 0;
        for shift in (0..64).step_by(7) {
            let byte = *self.0.split_off_first().ok_or(Broken)?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return (shift < 63 || byte < 2).then_some(value).ok_or(Broken);
            }
        }
        Err(Broken)
    }

    #[inline(always)]
    fn take(&mut self, length: u64) -> Result<&'a [u8], Broken> {
        let length = usize::try_from(length).map_err(|_| Broken)?;
        self.0.split_off(..length).ok_or(Broken)
    }
}

/// Why a `Board` message is not a board.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Malformed {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error("the id has {0} bytes; at most {MAX_ID_BYTES} are allowed")]
    LongId(usize),
    #[error("the id is not UTF-8")]
    BinaryId,
}

/// The fields of a `Board` message. They are bytes, so bad UTF-8 spoils only this board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct RawBoard<'a> {
    cells: &'a [u8],
    id: &'a [u8],
    candidates: &'a [u8],
}

impl<'a> RawBoard<'a> {
    #[inline(always)]
    fn merge(&mut self, message: &'a [u8]) -> Result<(), Broken> {
        let mut fields = Fields(message);
        while let Some(field) = fields.next()? {
            match field {
                (1, Value::Bytes(cells)) => self.cells = cells,
                (2, Value::Bytes(id)) => self.id = id,
                (3, Value::Bytes(candidates)) => self.candidates = candidates,
                (1..=3, _) => return Err(Broken),
                _ => {}
            }
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn id(&self) -> Result<&'a str, Malformed> {
        match self.id.len() {
            0 => Ok(""),
            1..=MAX_ID_BYTES => str::from_utf8(self.id).map_err(|_| Malformed::BinaryId),
            length => Err(Malformed::LongId(length)),
        }
    }

    #[inline(always)]
    pub(crate) fn parse(&self) -> Result<Board, Malformed> {
        self.id()?;
        Ok(Board::from_text(self.cells, self.candidates)?)
    }
}

impl<'a> From<&'a v1::Board> for RawBoard<'a> {
    fn from(board: &'a v1::Board) -> Self {
        Self {
            cells: board.cells.as_bytes(),
            id: board.id.as_bytes(),
            candidates: board.candidates.as_bytes(),
        }
    }
}

#[inline(always)]
fn board(message: &[u8]) -> Result<RawBoard<'_>, Broken> {
    let mut board = RawBoard::default();
    board.merge(message).map(|()| board)
}

/// The puzzle and the entries of an `Attempt` message.
#[inline(always)]
fn attempt(message: &[u8]) -> Result<[RawBoard<'_>; 2], Broken> {
    let (mut fields, mut boards) = (Fields(message), [RawBoard::default(); 2]);
    while let Some(field) = fields.next()? {
        match field {
            (1, Value::Bytes(puzzle)) => boards[0].merge(puzzle)?,
            (2, Value::Bytes(entries)) => boards[1].merge(entries)?,
            (1 | 2, _) => return Err(Broken),
            _ => {}
        }
    }
    Ok(boards)
}

/// The unread items of field 1 of a request that has been checked.
#[derive(Clone, Default)]
pub(crate) struct Repeated {
    request: Bytes,
    read: usize,
    remaining: usize,
}

impl Repeated {
    pub(crate) fn len(&self) -> usize {
        self.remaining
    }

    /// The size of the whole request, which this keeps alive.
    pub(crate) fn request_bytes(&self) -> usize {
        self.request.len()
    }

    #[inline(always)]
    fn next_item(&mut self) -> Option<&[u8]> {
        self.remaining = self.remaining.checked_sub(1)?;
        let mut fields = Fields(self.request.chunk().get(self.read..)?);
        loop {
            if let (1, Value::Bytes(item)) = fields.next().ok()?? {
                self.read = self.request.len() - fields.0.len();
                return Some(item);
            }
        }
    }

    #[inline]
    pub(crate) fn next_board(&mut self) -> Option<RawBoard<'_>> {
        board(self.next_item()?).ok()
    }

    #[inline]
    pub(crate) fn next_attempt(&mut self) -> Option<[RawBoard<'_>; 2]> {
        attempt(self.next_item()?).ok()
    }

    /// Takes the next `count` items, or all if there are fewer.
    pub(crate) fn split_front(&mut self, count: usize) -> Self {
        if count >= self.remaining {
            return std::mem::take(self);
        }
        let front = Self {
            remaining: count,
            ..self.clone()
        };
        for _ in 0..count {
            self.next_item();
        }
        front
    }

    /// Checks a request whose field 1 is repeated, and whose field 2 holds its settings.
    #[inline(always)]
    fn scan(
        request: Bytes,
        (field, maximum): (&'static str, usize),
        check_item: impl Fn(&[u8]) -> Result<(), Broken>,
        mut settings: impl FnMut(Value<'_>) -> Result<(), Fault>,
    ) -> Result<Self, Fault> {
        let (mut fields, mut remaining) = (Fields(&request), 0);
        while let Some(next) = fields.next()? {
            match next {
                (1, _) if remaining == maximum => {
                    return Err(Fault::TooManyBoards { field, maximum });
                }
                (1, Value::Bytes(item)) => {
                    check_item(item)?;
                    remaining += 1;
                }
                (1, _) => return Err(Broken.into()),
                (2, value) => settings(value)?,
                _ => {}
            }
        }
        Ok(Self {
            request,
            read: 0,
            remaining,
        })
    }
}

/// The boards and options of a `SolveBatchRequest` or `SolveStreamRequest`.
pub(crate) fn solve_request(
    request: Bytes,
    max_boards: usize,
) -> Result<(Repeated, v1::SolveOptions), Fault> {
    let mut options = v1::SolveOptions::default();
    let merge = |value: Value<'_>| match value {
        Value::Bytes(message) => options.merge(message).map_err(Fault::undecodable),
        _ => Err(Broken.into()),
    };
    let boards = Repeated::scan(
        request,
        ("boards", max_boards),
        |item| board(item).map(drop),
        merge,
    )?;
    Ok((boards, options))
}

/// The attempts and work limit of a `CheckAttemptsRequest`.
pub(crate) fn check_request(request: Bytes, max_attempts: usize) -> Result<(Repeated, u64), Fault> {
    let mut work_limit = 0;
    let set = |value: Value<'_>| {
        let Value::Varint(limit) = value else {
            return Err(Broken.into());
        };
        work_limit = limit;
        Ok(())
    };
    let attempts = Repeated::scan(
        request,
        ("attempts", max_attempts),
        |item| attempt(item).map(drop),
        set,
    )?;
    Ok((attempts, work_limit))
}
