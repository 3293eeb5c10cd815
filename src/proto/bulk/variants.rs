//! What can be told of a request's variants before any is decoded.

use bytes::Bytes;

use super::fields::{Fields, Value};
use crate::generate::InvalidRecipe;
use crate::proto::board::{Malformed, RawBoard, RawVariant};
use crate::proto::error::InvalidRequest;
use crate::proto::variant::check_encoded;
use crate::puzzle::{MAX_CELL_COUNT, MAX_SIZE, Rules};

/// The numbers of `Variant.size`, `grids` and `shape`, `Board.variant` and `GenerateRequest.variant`.
const SIZE: u64 = 3;
const GRIDS: u64 = 8;
const SHAPE: u64 = 9;
const IN_BOARD: u64 = 4;
const IN_GENERATE_REQUEST: u64 = 14;

#[derive(Clone, Copy, Default)]
pub(crate) struct Variants {
    pub(crate) count: usize,
    /// The most cells that any may have.
    pub(crate) cells: usize,
}

impl Variants {
    #[inline(always)]
    pub(super) fn note(&mut self, board: &RawBoard) {
        if let Some(RawVariant::Encoded(variant)) = board.variant {
            self.count += 1;
            let mut fields = Fields(variant);
            while let Ok(Some(field)) = fields.next() {
                let cells = match field {
                    (SIZE, Value::Number(size)) => (size as u32 as usize).min(MAX_SIZE).pow(2),
                    (GRIDS | SHAPE, _) => MAX_CELL_COUNT,
                    _ => 0,
                };
                self.cells = self.cells.max(cells);
            }
        }
    }
}

/// Decodes a request that is not bulk, unless its variants are too large.
pub(crate) fn decode_whole<M: prost::Message + Default>(
    request: Bytes,
) -> Result<M, InvalidRequest> {
    check_variant_sizes(&request)?;
    M::decode(request).map_err(InvalidRequest::undecodable)
}

/// In each request that is not bulk, a board is in field 1 or 2.
fn check_variant_sizes(request: &[u8]) -> Result<(), InvalidRequest> {
    if request.len() <= 2 * Rules::MAX_CONSTRAINTS {
        return Ok(());
    }
    for field in [1, 2] {
        let pieces = values(request, field).flat_map(|board| values(board, IN_BOARD));
        check_encoded(pieces).map_err(|fault| Malformed::from(fault).of_field("board"))?;
    }
    check_encoded(values(request, IN_GENERATE_REQUEST))
        .map_err(|fault| InvalidRecipe::new(fault.field(), fault.cause()).into())
}

/// Each occurrence of a field of bytes, up to where `message` is broken.
fn values(message: &[u8], number: u64) -> impl Iterator<Item = &[u8]> + Clone {
    let mut fields = Fields(message);
    std::iter::from_fn(move || fields.next().ok()?).filter_map(move |field| match field {
        (found, Value::Bytes(value)) if found == number => Some(value),
        _ => None,
    })
}
