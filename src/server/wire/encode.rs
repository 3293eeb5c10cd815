//! Writing the bulk responses. Each has its results in field 1, so a response is any number of
//! items, one after another.

use crate::board::{Board, Solution};
use crate::engine::{Answer, Outcome};
use crate::proto::v1;

const fn varint_key(field: u8) -> u8 {
    field << 3
}

const fn bytes_key(field: u8) -> u8 {
    field << 3 | 2
}

/// Appends any result.
pub(crate) fn append_item(response: &mut Vec<u8>, item: &impl prost::Message) {
    response.push(bytes_key(1));
    append_varint(response, item.encoded_len() as u64);
    item.encode_raw(response);
}

/// Appends a `SolveResponse`: the bytes that prost would write, without its allocations.
#[inline]
pub(crate) fn append_answer(
    response: &mut Vec<u8>,
    index: u64,
    id: &[u8],
    board: &Board,
    answer: &Answer,
) {
    if matches!(answer.outcome, Outcome::Conflict | Outcome::GaveUp) {
        let id = String::from_utf8_lossy(id).into_owned();
        return append_item(response, &v1::SolveResponse::new(index, id, board, answer));
    }
    response.extend_from_slice(&[bytes_key(1), 0]);
    let start = response.len();
    append_number(response, 1, index);
    if !id.is_empty() {
        response.push(bytes_key(2));
        append_varint(response, id.len() as u64);
        response.extend_from_slice(id);
    }
    append_number(response, 3, v1::Outcome::from(answer.outcome) as u64);
    append_grid(response, 4, &answer.solution);
    append_grid(response, 5, &answer.other_solution);
    append_number(response, 6, answer.solution_count);
    append_number(response, 7, answer.count_is_exact.into());

    // One byte was left for the length. Two always suffice.
    let length = response.len() - start;
    response[start - 1] = length as u8;
    if length >= 0x80 {
        response[start - 1] |= 0x80;
        response.insert(start, (length >> 7) as u8);
    }
}

#[inline(always)]
fn append_grid(response: &mut Vec<u8>, field: u8, grid: &Option<Solution>) {
    if let Some(grid) = grid {
        response.extend_from_slice(&[bytes_key(field), 83, bytes_key(1), 81]);
        response.extend_from_slice(grid.as_bytes());
    }
}

#[inline(always)]
fn append_number(response: &mut Vec<u8>, field: u8, value: u64) {
    if value != 0 {
        response.push(varint_key(field));
        append_varint(response, value);
    }
}

#[inline(always)]
fn append_varint(response: &mut Vec<u8>, mut value: u64) {
    while value >= 0x80 {
        response.push(value as u8 | 0x80);
        value >>= 7;
    }
    response.push(value as u8);
}
