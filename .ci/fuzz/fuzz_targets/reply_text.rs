//! Any text gives a grid that reads back as itself, or a short error that is safe to log.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sudokud::analysis::Attempt;
use sudokud::puzzle::{Puzzle, Rules};

fuzz_target!(|text: &str| {
    for size in [4, 9, 10] {
        let puzzle = Puzzle::new(Rules::new(size).unwrap());
        match Attempt::of_text(&puzzle, text) {
            Ok(attempt) => {
                let cells = attempt.entries.to_string().replace('.', "0");
                assert_eq!(Attempt::of_text(&puzzle, &cells), Ok(attempt));
            }
            Err(error) => {
                let message = error.to_string();
                assert!(message.len() < 100 && !message.contains(char::is_control));
            }
        }
    }
});
