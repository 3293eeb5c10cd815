//! Killers as Perfect Sudoku writes them: `3x3:`, `d` for diagonals or nothing, `:k:`, and then
//! for each cell 256 × its cage's sum + its cage's id, and a colon.

use std::collections::BTreeMap;

use sudokud_core::board::CELLS;

use super::draft::Draft;
use crate::error::{Cause, Reading};

const FORMAT: &str = "killer string";

pub(super) fn find(text: &str) -> Option<Reading> {
    if text.contains("SumoCueV1") {
        let detail = "SumoCue's form is not read: export it as Perfect Sudoku";
        return Some(Err(Cause::invalid(FORMAT, detail).into()));
    }
    let Some((head, numbers)) = text.split_once(":k:") else {
        return is_solo_id(text).then(|| Err(Cause::UnknownLayout.into()));
    };
    let (boxes, flags) = head.rsplit_once(':')?;
    boxes.ends_with("3x3").then(|| read(flags, numbers))
}

/// The games of Simon Tatham's Solo start alike, as `3x3:` or `3x3k:`, and then pack their cells.
fn is_solo_id(text: &str) -> bool {
    text.split_once(':').is_some_and(|(shape, cells)| {
        matches!(shape.as_bytes(), [b'2'..=b'5', b'x', b'2'..=b'5', ..])
            && cells.len() > 20
            && cells.contains(char::is_lowercase)
            && !text.contains(' ')
    })
}

fn read(flags: &str, numbers: &str) -> Reading {
    let mut draft = Draft::new(9)?;
    match flags {
        "" => {}
        "d" => draft.add_diagonals(true, true)?,
        other => return Err(Cause::unsupported(other).into()),
    }
    let numbers = numbers.split([',', '\t', '"', '#', ' ']).next();
    let numbers = numbers.unwrap_or_default().split_terminator(':');
    let count = numbers.clone().count();
    if count != CELLS {
        let detail = format!("expected 81 numbers, found {count}");
        return Err(Cause::invalid(FORMAT, detail).into());
    }
    let mut cages = BTreeMap::new();
    for (cell, number) in draft.rules.positions().zip(numbers) {
        let invalid = |what| Cause::invalid(FORMAT, format!("{cell} {what}"));
        let number: u16 = number.parse().map_err(|_| invalid("has no valid number"))?;
        let [sum, id] = number.to_be_bytes();
        // A cell in no cage.
        if number == 0 {
            continue;
        }
        let (cage_sum, cells) = cages.entry(id).or_insert((sum, Vec::new()));
        if *cage_sum != sum {
            return Err(invalid("has another sum than the rest of its cage").into());
        }
        cells.push(cell);
    }
    for (sum, cells) in cages.values() {
        draft.add_cage(cells, u32::from(*sum))?;
    }
    draft.finish()
}
