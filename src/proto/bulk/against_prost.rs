//! The hand-written decoding, checked against prost's. For the tests and the fuzzer.

use bytes::Bytes;
use prost::Message;

use super::batch::ItemCursor;
use super::items::{BulkItem, raw_attempt, raw_board};
use crate::board::Board;
use crate::proto::board::RawBoard;
use crate::proto::v1;

/// Panics unless both read `bytes` alike, as each kind of bulk request. Whatever prost accepts must
/// be accepted. prost alone rejects bad UTF-8, and groups nested within two of its limit.
pub fn assert_decodes_as_prost_does(bytes: &[u8]) {
    let is_excused = |error: prost::DecodeError| {
        ["UTF-8", "recursion limit"]
            .iter()
            .any(|it| error.to_string().contains(it))
    };

    match (
        ItemCursor::scan::<v1::SolveStreamRequest>(Bytes::copy_from_slice(bytes), usize::MAX),
        v1::SolveStreamRequest::decode(bytes),
    ) {
        (Ok((mut items, rest)), Ok(expected)) => {
            assert_eq!(rest.options, expected.options);
            for board in &expected.boards {
                assert_eq!(raw_board(items.next().unwrap()).unwrap(), board.into());
            }
            assert_eq!(items.next(), None);
        }
        (Ok((mut items, _)), Err(error)) => {
            assert!(is_excused(error));
            while let Some(item) = items.next() {
                assert!(Board::read(item, drop).is_ok());
            }
        }
        (Err(_), expected) => assert!(expected.is_err()),
    }

    match (
        ItemCursor::scan::<v1::CheckAttemptsRequest>(Bytes::copy_from_slice(bytes), usize::MAX),
        v1::CheckAttemptsRequest::decode(bytes),
    ) {
        (Ok((mut items, rest)), Ok(expected)) => {
            assert_eq!(rest.work_limit, expected.work_limit);
            for attempt in &expected.attempts {
                let boards = [&attempt.puzzle, &attempt.attempt];
                let boards =
                    boards.map(|board| board.as_ref().map(RawBoard::from).unwrap_or_default());
                assert_eq!(raw_attempt(items.next().unwrap()).unwrap(), boards);
            }
            assert_eq!(items.next(), None);
        }
        (Ok(_), Err(error)) => assert!(is_excused(error)),
        (Err(_), expected) => assert!(expected.is_err()),
    }
}
