//! Any text is a board that survives being written out, or an error that is safe to log.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sudokud_core::board::Board;

fuzz_target!(|data: &[u8]| {
    // A NUL divides the cells from the candidates.
    let mut parts = data.splitn(2, |&byte| byte == 0);
    let (cells, candidates) = (parts.next().unwrap_or(&[]), parts.next().unwrap_or(&[]));
    match Board::from_text(cells, candidates) {
        Ok(board) => {
            let copy = Board::from_text(board.to_string(), board.candidates_text());
            assert_eq!(copy, Ok(board));
        }
        Err(error) => {
            let message = error.to_string();
            assert!(message.len() < 200 && !message.contains(char::is_control));
        }
    }
});
