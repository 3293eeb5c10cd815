//! The hand-written decoding, checked against prost's. For the tests and the fuzzer.

use bytes::Bytes;
use prost::Message;

use super::batch::ItemCursor;
use super::items::{BulkItem, raw_attempt, raw_board};
use crate::proto::board::{RawBoard, RawVariant};
use crate::proto::v1;
use crate::puzzle::Puzzle;

/// Panics unless both read `bytes` alike, as each kind of bulk request. Whatever prost accepts must
/// be accepted. prost alone rejects bad UTF-8, groups nested within two of its limit, and a
/// broken variant, which here spoils only its board.
pub fn assert_decodes_as_prost_does(bytes: &[u8]) {
    let is_excused = |error: prost::DecodeError| {
        ["UTF-8", "recursion limit", "Board.variant"]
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
                assert_alike(raw_board(items.next().unwrap()).unwrap(), board.into());
            }
            assert_eq!(items.next(), None);
        }
        (Ok((mut items, _)), Err(error)) => {
            assert!(is_excused(error));
            while let Some(item) = items.next() {
                assert!(Puzzle::read(item, drop).is_ok());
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
                let found = raw_attempt(items.next().unwrap()).unwrap();
                assert_eq!(found.text, attempt.text.as_bytes());
                for (found, expected) in [found.puzzle, found.entries].into_iter().zip(boards) {
                    assert_alike(found, expected);
                }
            }
            assert_eq!(items.next(), None);
        }
        (Ok(_), Err(error)) => assert!(is_excused(error)),
        (Err(_), expected) => assert!(expected.is_err()),
    }
}

fn assert_alike(found: RawBoard, expected: RawBoard) {
    let decoded;
    let variant = match found.variant {
        Some(RawVariant::Encoded(bytes)) => {
            decoded = v1::Variant::decode(bytes).unwrap();
            Some(RawVariant::Decoded(&decoded))
        }
        Some(RawVariant::Split) => Some(expected.variant.unwrap()),
        other => other,
    };
    assert_eq!(RawBoard { variant, ..found }, expected);
    // Whatever it holds, reading it does not panic.
    let _ = found.parse();
}
