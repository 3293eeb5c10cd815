//! What can be told of a request's variants before any is decoded.

use super::fields::{Fields, Value};
use crate::generate::InvalidRecipe;
use crate::proto::board::{Malformed, RawBoard, RawVariant};
use crate::proto::error::InvalidRequest;
use crate::proto::variant::check_encoded;
use crate::puzzle::Rules;

/// The numbers of `Variant.size`, `Board.variant` and `GenerateRequest.variant`.
const SIZE: u64 = 3;
const IN_BOARD: u64 = 4;
const IN_GENERATE_REQUEST: u64 = 14;

#[derive(Clone, Copy, Default)]
pub(crate) struct Variants {
    pub(crate) count: usize,
    /// The largest size that any states, be it valid or not.
    pub(crate) size: usize,
}

impl Variants {
    #[inline(always)]
    pub(super) fn note(&mut self, board: &RawBoard) {
        if let Some(RawVariant::Encoded(variant)) = board.variant {
            self.count += 1;
            let mut fields = Fields(variant);
            while let Ok(Some(field)) = fields.next() {
                if let (SIZE, Value::Number(size)) = field {
                    self.size = self.size.max(size as u32 as usize);
                }
            }
        }
    }
}

/// Refuses a request that is not bulk, and is about to be decoded whole, if its variants are too
/// large. In each such request, a board is in field 1 or 2.
pub(crate) fn check_variant_sizes(request: &[u8]) -> Result<(), InvalidRequest> {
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
