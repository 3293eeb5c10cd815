use prost::Message;

use super::against_prost::assert_decodes_as_prost_does;
use super::batch::ItemCursor;
use super::items::raw_board;
use super::results::BulkResult;
use crate::board::Board;
use crate::engine::{Mode, Options, Solver};
use crate::job::SolveJob;
use crate::proto::v1;
use crate::puzzle::Puzzle;

#[test]
fn requests_decode_as_prost_does_however_they_are_damaged() {
    let board = |cells: &str| v1::Board {
        extra_cells: String::new(),
        cells: cells.into(),
        id: "é".into(),
        candidates: "12".into(),
        variant: (cells.len() == 1).then(|| v1::Variant {
            size: 4,
            constraints: vec![v1::Constraint {
                kind: 25,
                cells: vec![v1::Cell { row: 1, column: 2 }],
                value: 0,
                digits: vec![3],
                ..Default::default()
            }],
            ..Default::default()
        }),
    };
    let solve = v1::SolveStreamRequest {
        boards: vec![board("5"), v1::Board::default(), board(&"1".repeat(130))],
        options: Some(v1::SolveOptions {
            mode: 3,
            count_limit: u64::MAX,
            work_limit: 300,
            ..Default::default()
        }),
    };
    let attempt = v1::Attempt {
        puzzle: Some(board("1")),
        attempt: Some(board("2")),
        ..Default::default()
    };
    let check = v1::CheckAttemptsRequest {
        attempts: vec![attempt; 2],
        work_limit: 7,
        ..Default::default()
    };
    let mut rng = fastrand::Rng::with_seed(3);
    for whole in [solve.encode_to_vec(), check.encode_to_vec()] {
        // Messages end to end are one merged message.
        assert_decodes_as_prost_does(&whole.repeat(2));
        for length in 0..=whole.len() {
            assert_decodes_as_prost_does(&whole[..length]);
        }
        for _ in 0..20_000 {
            let mut damaged = whole.clone();
            for _ in 0..rng.u8(1..3) {
                damaged[rng.usize(..whole.len())] = rng.u8(..) >> rng.u8(..4);
            }
            assert_decodes_as_prost_does(&damaged);
        }
    }
}

#[test]
fn unknown_fields_are_skipped() {
    let unknown = b"\x78\x05\x79abcdefgh\x7a\x02ab\x7dabcd\x7b\x0a\x01y\x73\x74\x7c";
    let board = [&unknown[..], b"\x12\x01x"].concat();
    let request = [&unknown[..], &[0x0a, board.len() as u8], &board, unknown].concat();
    assert_decodes_as_prost_does(&request);
    let (mut boards, _) = ItemCursor::scan::<v1::SolveBatchRequest>(request.into(), 1).unwrap();
    assert_eq!(
        raw_board(boards.next().unwrap()).unwrap().id().unwrap(),
        "x"
    );
}

#[test]
fn keys_and_numbers_that_overflow_are_refused() {
    let scan = |bytes: &[u8]| {
        assert_decodes_as_prost_does(bytes);
        ItemCursor::scan::<v1::SolveBatchRequest>(bytes.to_vec().into(), 1).is_ok()
    };
    // Inside a board, where prost does not look again.
    let in_board = |field: &[u8]| scan(&[&[0x0a, field.len() as u8], field].concat());
    assert!(in_board(b"\xf8\xff\xff\xff\x0f\x00"));
    assert!(!in_board(b"\xf8\xff\xff\xff\x1f\x00"));
    assert!(in_board(b"\x78\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01"));
    assert!(!in_board(b"\x78\xff\xff\xff\xff\xff\xff\xff\xff\xff\x02"));
}

#[test]
fn a_request_may_have_the_most_items_and_no_more() {
    let scan =
        |items| ItemCursor::scan::<v1::SolveBatchRequest>(b"\x0a\x00".repeat(items).into(), 3);
    assert!(scan(3).is_ok() && scan(4).is_err());
}

#[test]
fn answers_encode_as_prost_does() {
    let unique =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let boards = [
        unique.into(),
        unique.replacen("8.", "82", 1),
        unique.replacen("8.", "88", 1),
        ".".repeat(81),
    ];
    let modes = [Mode::CheckUnique, Mode::Any, Mode::Count].map(Options::new);
    for board in boards.map(|text: String| Puzzle::from(text.parse::<Board>().unwrap())) {
        for options in modes
            .into_iter()
            .chain([Options::default().with_work_limit(1)])
        {
            let answer = Solver::new().solve_puzzle(&board, options);
            for (id_bytes, index) in (0..=128).zip([0, 127, 128, u64::MAX].into_iter().cycle()) {
                let id = "i".repeat(id_bytes);
                let mut written = Vec::new();
                SolveJob::append(&mut written, index, id.as_bytes(), &board, &answer);
                let results = vec![v1::SolveResponse::new(index, id, &board, &answer)];
                assert_eq!(written, v1::SolveStreamResponse { results }.encode_to_vec());
            }
        }
    }
}
