//! Pencil marks as players keep them: often only in some cells, or only for some digits.

use super::grade::Attempt;
use crate::puzzle::{DigitSet, HouseKind, Puzzle};

/// Adds to `notes` the digits that the player has not got to, so that they are not taken for
/// erased ones. A filled cell gets its digit, whatever its notes are.
///
/// The notes are *half-made* if an empty cell has none, or some digit is in no cell's. Then a cell
/// with none may hold any digit, and so may the cells of a box in which nothing shows that digit.
pub(super) fn complete<B: IntoIterator<Item = usize, IntoIter: Clone>>(
    notes: &mut [DigitSet],
    filled: &[Option<u8>],
    all: DigitSet,
    boxes: impl IntoIterator<Item = B>,
) {
    let mut noted = DigitSet::NONE;
    for (notes, digit) in notes.iter_mut().zip(filled) {
        match digit {
            Some(digit) => *notes = DigitSet::only(*digit),
            None => noted = noted | *notes,
        }
    }
    let shown = |notes: &[DigitSet], cells: B::IntoIter| {
        cells.fold(DigitSet::NONE, |shown, cell| shown | notes[cell])
    };
    let lacking = |it: B| {
        let cells = it.into_iter();
        (all - shown(notes, cells.clone()), cells)
    };
    let boxes = Vec::from_iter(boxes.into_iter().map(lacking));
    let is_half_made = notes.iter().any(|it| it.is_empty())
        || boxes
            .iter()
            .any(|(lacking, _)| !(*lacking - noted).is_empty());
    if !is_half_made {
        return;
    }
    for notes in notes.iter_mut().filter(|it| it.is_empty()) {
        *notes = all;
    }
    for (lacking, cells) in boxes {
        for cell in cells.filter(|&it| filled[it].is_none()) {
            notes[cell] = notes[cell] | lacking;
        }
    }
}

/// The same attempt with its notes completed, if it has any.
pub(super) fn completed(attempt: &Attempt<Puzzle>) -> Option<Attempt<Puzzle>> {
    let Attempt {
        puzzle, entries, ..
    } = attempt;
    if !entries.has_pencil_marks() && attempt.written().is_none() {
        return None;
    }
    // Unless the digits were given apart, a cell with one mark counts as filled.
    let (rules, position) = (puzzle.rules(), puzzle.intersection(entries));
    let boards = attempt
        .written()
        .map_or([entries, puzzle, &position], |it| [it, puzzle, puzzle]);
    let digit = |cell| boards.iter().find_map(|it| it.digit(cell));
    let filled = Vec::from_iter(rules.positions().map(digit));
    let mut notes = Vec::from_iter(rules.positions().map(|it| entries.candidates(it)));
    let mut boxes = Vec::new();
    rules.for_each_house(|house, cells| {
        if matches!(house.kind, HouseKind::Box | HouseKind::Region) && cells.len() == rules.size() {
            boxes.push(Vec::from_iter(cells.iter().map(|&it| usize::from(it))));
        }
    });
    complete(&mut notes, &filled, rules.digits(), boxes);
    let digits = filled
        .iter()
        .map(|it| it.map_or(rules.digits(), DigitSet::only).bits());
    let marks = puzzle.with_sets(notes.iter().map(|it| it.bits()).collect());
    Attempt::of_marks(puzzle.clone(), puzzle.with_sets(digits.collect()), &marks).ok()
}
