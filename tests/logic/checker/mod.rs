//! The oracle for steps. It is written from the textbook definitions, and shares no code with the
//! finders.

/// Fails the check unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(format!($($message)+));
        }
    };
}

mod basics;
mod branch;
mod chains;
mod definitions;
mod fish;
mod groups;
pub mod marks;
mod paths;
mod uniqueness;
mod wings;

pub use definitions::meets_definition;
use marks::{Mark, Marks};
use sudokud::analysis::{Attempt, Hint, LinkKind, Step};
use sudokud::board::Board;
use sudokud::puzzle::DigitSet;

/// Why a step is wrong, if it is.
pub type Check = Result<(), String>;

/// The pencil marks that an attempt leaves.
pub fn start(attempt: &Attempt) -> Marks {
    let allowed = |cell| attempt.puzzle.candidates(cell) & attempt.entries.candidates(cell);
    let mut marks = Marks {
        cells: [DigitSet::NONE; 81],
        placed: [None; 81],
        is_free: std::array::from_fn(|i| attempt.puzzle.all_candidates()[i] == Board::ALL_DIGITS),
    };
    Board::positions().for_each(|cell| marks.cells[cell.index(9)] = allowed(cell));
    for cell in Board::positions().filter(|&cell| allowed(cell).len() == 1) {
        allowed(cell)
            .iter()
            .for_each(|digit| marks.place((cell, digit)));
    }
    marks
}

/// Checks every step of a hint, and gives the pencil marks that they leave.
pub fn replay(attempt: &Attempt, solution: &Board, hint: &Hint) -> Marks {
    let mut marks = start(attempt);
    let shown = hint.candidates.as_ref().expect("a hint has candidates");
    for cell in Board::positions() {
        let expected = match marks.of(cell) {
            DigitSet::NONE => solution.candidates(cell),
            digits => digits,
        };
        assert_eq!(shown[cell.index(9)], expected, "{cell} of {attempt:?}");
    }
    for (i, step) in hint.steps.iter().enumerate() {
        if let Err(fault) = check(&marks, solution, step) {
            panic!("{fault}\nin step {i} of {attempt:?}\n{step:?}");
        }
        marks.apply(step);
    }
    marks
}

pub fn check(marks: &Marks, solution: &Board, step: &Step) -> Check {
    is_well_formed(marks, step)?;
    agrees_with(solution, step)?;
    meets_definition(marks, step)?;
    is_well_worded(step)
}

fn is_well_formed(marks: &Marks, step: &Step) -> Check {
    require!(
        matches!(
            (step.placements.len(), step.eliminations.len()),
            (1, 0) | (0, 1..)
        ),
        "a step either places one digit or eliminates"
    );
    for list in [&step.placements, &step.eliminations, &step.pattern] {
        require!(list.iter().all(|&it| marks.has(it)), "a mark is absent");
        require!(list.is_sorted_by(|a, b| a < b), "marks are out of order");
    }
    require!(
        step.area.is_sorted_by(|a, b| a < b),
        "cells are out of order"
    );
    require!(!step.pattern.is_empty(), "there is no pattern");
    let mut ends = step.links.iter().flat_map(|link| [link.from, link.to]);
    require!(
        ends.all(|it| step.pattern.contains(&it)),
        "a link leaves the pattern"
    );
    Ok(())
}

fn agrees_with(solution: &Board, step: &Step) -> Check {
    let is_true = |&(cell, digit): &Mark| solution.digit(cell) == Some(digit);
    require!(
        step.placements.iter().all(is_true),
        "it places a wrong digit"
    );
    require!(
        !step.eliminations.iter().any(is_true),
        "it removes a true digit"
    );
    // A nested chain is not shown. But it cannot rule out a true digit by the lack of false ones.
    let inferences = step
        .links
        .chunk_by(|a, b| (a.to, a.kind, a.branch) == (b.to, b.kind, b.branch));
    for links in inferences.filter(|links| links[0].kind == LinkKind::Nested) {
        require!(
            !is_true(&links[0].to) || links.iter().any(|link| is_true(&link.from)),
            "the solution refutes {links:?}"
        );
    }
    Ok(())
}

fn is_well_worded(step: &Step) -> Check {
    let is_cell = |text: &[u8]| matches!(text, [b'r', b'1'..=b'9', b'c', b'1'..=b'9']);
    require!(!step.nudge.is_empty(), "there is no nudge");
    require!(
        !step.nudge.as_bytes().windows(4).any(is_cell),
        "the nudge names a cell"
    );
    for (cell, _) in step.placements.iter().chain(&step.eliminations) {
        require!(
            step.explanation.contains(&cell.to_string()),
            "the explanation omits {cell}"
        );
    }
    Ok(())
}
