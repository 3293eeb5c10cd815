//! The hand-written decoding, checked against prost's. For the tests and the fuzzer.

use bytes::Bytes;
use prost::Message;

use super::{RawBoard, check_request, solve_request};
use crate::proto::v1;

/// Panics unless both read `bytes` alike, as each kind of bulk request. They may differ in two
/// ways: prost also rejects bad UTF-8, and skips groups, which proto3 cannot declare.
pub fn assert_decodes_as_prost_does(bytes: &[u8]) {
    let may_have_group = bytes.iter().any(|byte| byte & 7 == 3);
    let is_utf8_error = |error: prost::DecodeError| error.to_string().contains("UTF-8");

    match (
        solve_request(Bytes::copy_from_slice(bytes), usize::MAX),
        v1::SolveStreamRequest::decode(bytes),
    ) {
        (Ok((mut boards, options)), Ok(expected)) => {
            assert_eq!(options, expected.options.unwrap_or_default());
            for board in &expected.boards {
                assert_eq!(boards.next_board(), Some(board.into()));
            }
            assert_eq!((boards.len(), boards.next_board()), (0, None));
        }
        (Ok((mut boards, _)), Err(error)) => {
            assert!(is_utf8_error(error));
            (0..boards.len()).for_each(|_| drop(boards.next_board().unwrap().parse()));
        }
        (Err(_), expected) => assert!(expected.is_err() || may_have_group),
    }

    match (
        check_request(Bytes::copy_from_slice(bytes), usize::MAX),
        v1::CheckAttemptsRequest::decode(bytes),
    ) {
        (Ok((mut attempts, work_limit)), Ok(expected)) => {
            assert_eq!(
                (attempts.len(), work_limit),
                (expected.attempts.len(), expected.work_limit)
            );
            for attempt in &expected.attempts {
                let boards = [&attempt.puzzle, &attempt.attempt];
                let boards =
                    boards.map(|board| board.as_ref().map(RawBoard::from).unwrap_or_default());
                assert_eq!(attempts.next_attempt(), Some(boards));
            }
        }
        (Ok(_), Err(error)) => assert!(is_utf8_error(error)),
        (Err(_), expected) => assert!(expected.is_err() || may_have_group),
    }
}
