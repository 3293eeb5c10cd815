//! The hand-written decoding, checked against prost's. For the tests and the fuzzer.

use bytes::Bytes;
use prost::Message;

use super::batch::ItemCursor;
use super::items::{BulkItem, raw_attempt, raw_board};
use crate::board::Board;
use crate::proto::board::RawBoard;
use crate::proto::v1;

/// Panics unless both read `bytes` alike, as each kind of bulk request. They may differ in two
/// ways: prost also rejects bad UTF-8, and skips groups, which proto3 cannot declare.
pub fn assert_decodes_as_prost_does(bytes: &[u8]) {
    let may_have_group = bytes.iter().any(|byte| byte & 7 == 3);
    let is_utf8_error = |error: prost::DecodeError| error.to_string().contains("UTF-8");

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
            assert!(is_utf8_error(error));
            while let Some(item) = items.next() {
                assert!(Board::read(item, drop).is_ok());
            }
        }
        (Err(_), expected) => assert!(expected.is_err() || may_have_group),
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
        (Ok(_), Err(error)) => assert!(is_utf8_error(error)),
        (Err(_), expected) => assert!(expected.is_err() || may_have_group),
    }
}
