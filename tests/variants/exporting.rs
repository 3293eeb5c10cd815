//! What is written for another program reads back with the same solutions.

use std::collections::HashSet;

use fastrand::Rng;
use sudokud::engine::Solver;
use sudokud::formats::{Export, Reader};
use sudokud::generate::Layout;
use sudokud::picture::ruleset;
use sudokud::puzzle::{ConstraintKind as Kind, Puzzle};

use crate::support::variants::{constraint, puzzle};
use crate::{cases, hints};

/// The first ones, without the digits of extra cells.
fn solutions(puzzle: &Puzzle) -> Vec<String> {
    let first = Solver::new().enumerate_puzzle(puzzle.clone(), 40, 0);
    first.map(|it| it.to_string()).collect()
}

/// False if the format cannot hold it.
fn reads_back(format: Export, puzzle: &Puzzle) -> bool {
    let text = match format.write(puzzle, ruleset) {
        Ok(text) => text,
        Err(refusal) => {
            let refusal = refusal.to_string();
            // ISS has one place for each rank.
            let is_expected =
                !refusal.contains("would be refused") || refusal.contains("two in one place");
            assert!(is_expected, "{refusal}: {puzzle:?}");
            return false;
        }
    };
    assert!(!text.contains(['\n', '\t']));
    let records = Vec::from_iter(Reader::new(text.as_bytes()).map(Result::unwrap));
    let [record] = &records[..] else {
        panic!("{} records in {text}", records.len())
    };
    let read = record
        .board
        .as_ref()
        .unwrap_or_else(|it| panic!("{it}: {text}"));
    assert_eq!(solutions(read), solutions(puzzle), "{text}\n{puzzle:?}");
    assert!(format != Export::Json || read == puzzle);
    true
}

#[test]
fn every_kind_reads_back_or_is_refused() {
    let (mut rng, mut written) = (Rng::with_seed(1), HashSet::new());
    for &kind in Kind::ALL {
        for _ in 0..12 {
            let puzzle = cases::with_kinds(&[kind], &mut rng);
            let formats = Export::ALL.iter().filter(|&&it| reads_back(it, &puzzle));
            written.extend(formats.map(|&it| (it, kind)));
        }
    }
    let count = |format| written.iter().filter(|it| it.0 == format).count();
    assert_eq!(count(Export::Json), Kind::ALL.len());
    // ISS has some rules only for 9×9, and most of these cases are smaller.
    assert!(count(Export::Iss) >= 80 && count(Export::Fpuzzles) >= 40);
}

#[test]
fn so_do_mixtures_and_other_shapes() {
    let (mut rng, mut written) = (Rng::with_seed(2), 0);
    for _ in 0..200 {
        for puzzle in [cases::mixture(&mut rng), cases::shaped_mixture(&mut rng)] {
            written += Export::ALL
                .iter()
                .filter(|&&it| reads_back(it, &puzzle))
                .count();
        }
    }
    assert!(written >= 600, "{written}");
}

#[test]
fn every_format_holds_every_layout() {
    for &layout in Layout::ALL {
        for puzzle in hints::generated(6, Some(layout), &[Kind::Diagonals], 2) {
            assert!(
                Export::ALL.iter().all(|&it| reads_back(it, &puzzle)),
                "{layout:?}"
            );
        }
    }
}

#[test]
fn a_link_words_the_rules_that_it_has_and_names_the_cells_of_lines_that_look_alike() {
    let words = |constraints: &[(Kind, &[(u8, u8)])]| {
        let (constraints, mut words) = (
            constraints.iter().map(|it| constraint(it.0, it.1)),
            String::new(),
        );
        let describe = |rules: &_| {
            words = ruleset(rules);
            words.clone()
        };
        Export::Fpuzzles
            .write(&puzzle(6, "", constraints), describe)
            .unwrap();
        words
    };
    let (top, next) = (&[(1, 1), (1, 2)][..], &[(2, 1), (2, 2)][..]);
    assert!(words(&[(Kind::GreaterThan, top)]).contains("thermometer"));
    assert!(!words(&[(Kind::Renban, top), (Kind::Renban, next)]).contains("r2c2"));
    assert!(words(&[(Kind::Renban, top), (Kind::Nabner, next)]).contains("r2c1, r2c2"));
}

#[test]
fn a_refusal_names_the_rule() {
    let regex = constraint(Kind::Regex, &[(1, 1), (1, 2)]).with_pattern("1.");
    let puzzle = puzzle(4, "", [constraint(Kind::Diagonals, &[]), regex]);
    let refusal = Export::Sudokupad
        .write(&puzzle, ruleset)
        .unwrap_err()
        .to_string();
    assert!(
        refusal.starts_with("sudokupad cannot hold constraints[1], of the kind regex"),
        "{refusal}"
    );
}
