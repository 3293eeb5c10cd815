//! Writing bulk responses. A response is any number of results, one after another.

use crate::puzzle::FullGrid;
use crate::service::{Item, Label, Operation, Reply};

/// How an operation's results are written.
pub(crate) trait BulkResult: Operation {
    /// The size of most results, for which room is made in advance.
    const USUAL_BYTES: usize = 0;

    /// Most need only build their message, and pass it to [`append_result`].
    fn append(
        response: &mut Vec<u8>,
        index: u64,
        id: &[u8],
        item: &Item<Self>,
        reply: &Reply<Self>,
    );

    fn malformed(index: u64, id: String, detail: String) -> impl prost::Message;

    /// The result of an encoded `item`, if that is so plain that no job need see it.
    #[inline(always)]
    fn plain_result(_item: &[u8]) -> Option<&'static PlainResult> {
        None
    }
}

/// A result that is the same for many items.
pub(crate) struct PlainResult {
    pub(crate) label: Label,
    /// As it stands in a response.
    pub(crate) bytes: &'static [u8],
}

pub(crate) fn append_result(response: &mut Vec<u8>, result: &impl prost::Message) {
    response.push(bytes_key(1));
    append_varint(response, result.encoded_len() as u64);
    result.encode_raw(response);
}

/// Writes one result of under 16 KiB field by field. Defaults are left out, as prost leaves them.
pub(crate) struct ResultWriter<'a> {
    response: &'a mut Vec<u8>,
    /// Where the fields begin, after one byte that is left for their length.
    start: usize,
}

impl<'a> ResultWriter<'a> {
    #[inline(always)]
    pub(crate) fn begin(response: &'a mut Vec<u8>) -> Self {
        response.extend_from_slice(&[bytes_key(1), 0]);
        let start = response.len();
        Self { response, start }
    }

    #[inline(always)]
    pub(crate) fn number(&mut self, field: u8, value: u64) {
        if value != 0 {
            self.response.push(field << 3);
            append_varint(self.response, value);
        }
    }

    #[inline(always)]
    pub(crate) fn bytes(&mut self, field: u8, value: &[u8]) {
        if !value.is_empty() {
            self.response.push(bytes_key(field));
            append_varint(self.response, value.len() as u64);
            self.response.extend_from_slice(value);
        }
    }

    /// A `Board` with only its cells. The grid is 9×9.
    #[inline(always)]
    pub(crate) fn grid(&mut self, field: u8, grid: Option<&FullGrid>) {
        if let Some(cells) = grid.and_then(FullGrid::as_classic_bytes) {
            self.response
                .extend_from_slice(&[bytes_key(field), 83, bytes_key(1), 81]);
            self.response.extend_from_slice(cells);
        }
    }

    #[inline(always)]
    pub(crate) fn end(self) {
        let length = self.response.len() - self.start;
        self.response[self.start - 1] = length as u8;
        if length >= 0x80 {
            self.response[self.start - 1] |= 0x80;
            self.response.insert(self.start, (length >> 7) as u8);
        }
    }
}

const fn bytes_key(field: u8) -> u8 {
    field << 3 | 2
}

#[inline(always)]
fn append_varint(response: &mut Vec<u8>, mut value: u64) {
    while value >= 0x80 {
        response.push(value as u8 | 0x80);
        value >>= 7;
    }
    response.push(value as u8);
}
