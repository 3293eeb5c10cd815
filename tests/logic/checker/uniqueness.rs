//! Arguments from uniqueness. Each has a deadly pattern, which cannot be the only solution, and
//! some marks outside it, the *escapes*, of which one must therefore be true.

use sudokud::analysis::Step;
use sudokud::board::Board;
use sudokud::puzzle::{DigitSet, Position};

use super::Check;
use super::basics::unit_of;
use super::marks::{
    Cells, Mark, Marks, area_of, cells_of, choices, clash, colours, digits_of, sees, units,
    units_of,
};

/// Whether two digits could alternate in `cells`, and be swapped unnoticed by any unit.
fn is_deadly(cells: &Cells) -> bool {
    units()
        .iter()
        .all(|unit| matches!(unit.intersection(cells).count(), 0 | 2))
        && colours(cells, sees).is_some()
}

/// Whether the eliminations follow from one of `escapes` being true. `helpers` is the rest of the
/// pattern.
fn follows(marks: &Marks, step: &Step, escapes: &[Mark], helpers: &[Mark]) -> bool {
    let all = |holds: &dyn Fn(Mark) -> bool| step.eliminations.iter().all(|&it| holds(it));
    let (roof, extras) = (cells_of(escapes), digits_of(escapes));
    let Ok(unit) = unit_of(step) else {
        // Types 1 and 2: the escapes share a cell, or a digit.
        return helpers.is_empty()
            && !escapes.is_empty()
            && all(&|mark| escapes.iter().all(|&it| clash(mark, it)));
    };
    let others = cells_of(helpers);
    if !(&roof | &others).is_subset(&unit) || !roof.is_disjoint(&others) {
        return false;
    }
    if helpers.is_empty() {
        // Type 4: of two cells, one takes an escape and the other a digit with no other place.
        return roof.len() == 2
            && (1..=9).any(|digit| {
                marks.places(&unit, digit) == roof
                    && !extras.contains(digit)
                    && all(&|it| roof.contains(&it.0) && it.1 != digit && !escapes.contains(&it))
            });
    }
    // Type 3: the escapes act as one cell of a naked set.
    let rest = &(&unit - &roof) - &others;
    let digits = extras | marks.digits_in(&others);
    let is_naked = digits.len() == others.len() + 1
        && all(&|(cell, digit)| rest.contains(&cell) && digits.contains(digit));
    // Or, of two cells, only one is left for a hidden set.
    let digits = digits_of(helpers) | (marks.digits_in(&roof) - extras);
    let is_hidden = roof.len() == 2
        && digits.len() == others.len() + 1
        && (digits & (extras | marks.digits_in(&rest))).is_empty()
        && all(&|(cell, digit)| others.contains(&cell) && !digits.contains(digit));
    is_naked || is_hidden
}

/// A unique rectangle or loop of types 1 to 4, with one of `sizes` cells.
pub fn unique_loop(marks: &Marks, step: &Step, sizes: &[usize]) -> Check {
    for pair in choices(&Vec::from_iter(digits_of(&step.pattern).iter()), 2) {
        let pair = DigitSet::from_iter(pair);
        let has_both = |&cell: &Position| pair.iter().all(|it| step.pattern.contains(&(cell, it)));
        let holders = Vec::from_iter(cells_of(&step.pattern).into_iter().filter(has_both));
        let loops = sizes.iter().flat_map(|&size| choices(&holders, size));
        for cells in loops.map(Cells::from_iter).filter(is_deadly) {
            let mut helpers = step.pattern.clone();
            helpers.retain(|it| !(cells.contains(&it.0) && pair.contains(it.1)));
            if follows(
                marks,
                step,
                &marks.within(&cells, Board::ALL_DIGITS - pair),
                &helpers,
            ) {
                return Ok(());
            }
        }
    }
    Err("no deadly pattern has these eliminations".into())
}

/// One corner is ab. The row and column of the opposite corner have a only in the rectangle, so
/// that corner is not b.
pub fn hidden_rectangle(marks: &Marks, step: &Step) -> Check {
    let (cells, pair) = (cells_of(&step.pattern), digits_of(&step.pattern));
    require!(
        cells.len() == 4 && pair.len() == 2 && step.pattern.len() == 8 && is_deadly(&cells),
        "it is no deadly rectangle"
    );
    let &[(corner, b)] = &step.eliminations[..] else {
        return Err("it has several eliminations".into());
    };
    require!(
        step.pattern.contains(&(corner, b)),
        "it eliminates outside the rectangle"
    );
    let [row, column, _] = units_of(corner);
    let lines = row | column;
    require!(lines == area_of(step), "the area is not the corner's lines");
    require!(
        marks.digits_in(&(&cells - &lines)) == pair,
        "the opposite corner has other digits"
    );
    require!(
        cells_of(&marks.within(&lines, pair - DigitSet::only(b))).is_subset(&cells),
        "the other digit has a place outside"
    );
    Ok(())
}

/// Without the escapes, each empty cell has two marks, and each digit none or two in each unit.
pub fn bug(marks: &Marks, step: &Step) -> Check {
    let (escapes, helpers): (Vec<Mark>, Vec<Mark>) =
        step.pattern.iter().partition(|it| marks.of(it.0).len() > 2);
    let grave = marks.without(&escapes);
    require!(
        marks
            .empty_cells()
            .iter()
            .all(|&it| grave.of(it).len() == 2),
        "a cell is not bivalue"
    );
    for unit in units() {
        require!(
            marks
                .digits_in(unit)
                .iter()
                .all(|it| grave.places(unit, it).len() == 2),
            "a digit does not have two places"
        );
    }
    require!(
        follows(marks, step, &escapes, &helpers),
        "the eliminations do not follow"
    );
    Ok(())
}

/// A deadly rectangle in which the puzzle allows every digit, with two or three corners filled.
pub fn avoidable_rectangle(marks: &Marks, step: &Step) -> Check {
    let corners = area_of(step);
    require!(
        corners.len() == 4 && is_deadly(&corners),
        "it is no deadly rectangle"
    );
    require!(
        corners.iter().all(|it| marks.is_free[it.index(9)]),
        "a corner is a given"
    );
    let (mut escapes, mut deadly) = (marks.within(&corners, Board::ALL_DIGITS), Vec::new());
    for diagonal in colours(&corners, sees).into_iter().flatten() {
        let digits =
            DigitSet::from_iter(diagonal.iter().filter_map(|it| marks.placed[it.index(9)]));
        require!(digits.len() == 1, "a diagonal has no digit, or two");
        deadly.extend(marks.within(&diagonal, digits));
    }
    deadly.sort();
    require!(
        step.pattern == deadly,
        "the pattern is not the marks that would be deadly"
    );
    escapes.retain(|it| !deadly.contains(it));
    require!(
        !escapes.is_empty()
            && step
                .eliminations
                .iter()
                .all(|&mark| escapes.iter().all(|&it| clash(mark, it))),
        "the eliminations do not follow"
    );
    Ok(())
}
