//! Killers as Perfect Sudoku writes them: `3x3:`, `d` for diagonals or nothing, `:k:`, and then
//! for each cell 256 × its cage's sum + its cage's id, and a colon.

use std::collections::BTreeMap;

use super::draft::Draft;
use super::reading::Reading;
use crate::error::Cause;
use sudokud_core::board::CELLS;

const FORMAT: &str = "killer string";

pub(super) fn find(text: &str) -> Option<Reading> {
    if text.contains("SumoCueV1") {
        let detail = "SumoCue's form is not read: export it as Perfect Sudoku";
        return Some(Err(Cause::invalid(FORMAT, detail)));
    }
    let (head, numbers) = text.split_once(":k:")?;
    let (boxes, flags) = head.rsplit_once(':')?;
    boxes.ends_with("3x3").then(|| read(flags, numbers))
}

fn read(flags: &str, numbers: &str) -> Reading {
    let mut draft = Draft::new(9)?;
    match flags {
        "" => {}
        "d" => draft.add_diagonals(true, true)?,
        other => return Err(Cause::unsupported(other)),
    }
    let numbers = numbers.split([',', '\t', '"', '#', ' ']).next();
    let numbers = numbers.unwrap_or_default().split_terminator(':');
    let count = numbers.clone().count();
    if count != CELLS {
        let detail = format!("expected 81 numbers, found {count}");
        return Err(Cause::invalid(FORMAT, detail));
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
            return Err(invalid("has another sum than the rest of its cage"));
        }
        cells.push(cell);
    }
    for (sum, cells) in cages.values() {
        draft.add_cage(cells, u32::from(*sum))?;
    }
    draft.finish()
}
