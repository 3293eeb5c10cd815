//! Real steps in every built-in language.

use sudokud::analysis::{Language, Step};

use crate::checker::check;
use crate::examples::EXAMPLES;

/// The cells that a text names.
fn cells(text: &str) -> Vec<&[u8]> {
    let windows = text.as_bytes().windows(4);
    let mut cells =
        Vec::from_iter(windows.filter(|it| matches!(it, [b'r', b'1'..=b'9', b'c', b'1'..=b'9'])));
    cells.sort();
    cells.dedup();
    cells
}

#[test]
fn a_step_in_another_language_has_other_words_about_the_same_cells() {
    for language in ["de", "es"].map(Language::new) {
        for example in EXAMPLES.iter() {
            let (english, mut step) = (&example.step, example.step.clone());
            step.put_into_words(&language);
            assert_eq!(check(&example.marks, &example.solution, &step), Ok(()));
            assert_eq!(cells(&step.explanation), cells(&english.explanation));
            let texts = |it: &Step| [&it.definition, &it.nudge, &it.explanation].map(String::clone);
            for (text, english) in texts(&step).into_iter().zip(texts(english)) {
                assert!(text != english && !text.contains(['{', '_']), "{text}");
            }
        }
    }
}
