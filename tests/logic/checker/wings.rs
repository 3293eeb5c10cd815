//! Patterns of a few whole cells: wings, almost locked sets and aligned exclusion.

use sudokud::analysis::Step;
use sudokud::board::Board;
use sudokud::puzzle::{DigitSet, Position};

use super::Check;
use super::marks::{
    Cells, Mark, Marks, area_of, boxes, cells_of, clash, digits_of, lines, sees_all, units,
};

/// The cells of a pattern that has every mark of each.
fn whole_cells(marks: &Marks, step: &Step) -> Result<Cells, String> {
    let cells = cells_of(&step.pattern);
    require!(
        step.pattern == marks.within(&cells, Board::ALL_DIGITS),
        "the pattern omits a mark"
    );
    Ok(cells)
}

/// The one digit that a step eliminates, where all its places in `cells` are seen.
fn seen_digit(marks: &Marks, step: &Step, cells: &Cells) -> Result<u8, String> {
    require!(
        digits_of(&step.eliminations).len() == 1,
        "it eliminates several digits"
    );
    let z = step.eliminations[0].1;
    require!(
        step.eliminations
            .iter()
            .all(|it| sees_all(it.0, &marks.places(cells, z))),
        "an elimination does not see every {z}"
    );
    Ok(z)
}

/// A pivot xy, or xyz, that sees the cells xz and yz.
pub fn wing(marks: &Marks, step: &Step, pivot_size: usize) -> Check {
    let cells = whole_cells(marks, step)?;
    let z = seen_digit(marks, step, &cells)?;
    let xyz = marks.digits_in(&cells);
    require!(
        cells.len() == 3 && xyz.len() == 3,
        "it is not three cells with three digits"
    );
    let is_pivot = |&pivot: &Position| {
        let wings = &cells - &[pivot].into();
        let expected = if pivot_size == 3 {
            xyz
        } else {
            xyz - DigitSet::only(z)
        };
        marks.of(pivot) == expected
            && sees_all(pivot, &wings)
            && marks.digits_in(&wings) == xyz
            && wings
                .iter()
                .all(|&it| marks.of(it).len() == 2 && marks.has((it, z)))
    };
    require!(cells.iter().any(is_pivot), "no cell is the pivot");
    Ok(())
}

/// Two sets, each n cells of a unit with n + 1 digits. They share z, and an x that only one can hold.
pub fn als_xz(marks: &Marks, step: &Step) -> Check {
    let (cells, a) = (whole_cells(marks, step)?, area_of(step));
    let (b, z) = (&cells - &a, seen_digit(marks, step, &cells)?);
    for set in [&a, &b] {
        require!(
            set.is_subset(&cells)
                && units().iter().any(|unit| set.is_subset(unit))
                && marks.digits_in(set).len() == set.len() + 1,
            "{set:?} is not almost locked"
        );
    }
    let shared = marks.digits_in(&a) & marks.digits_in(&b);
    let is_restricted = |x| {
        marks
            .places(&a, x)
            .iter()
            .all(|&it| sees_all(it, &marks.places(&b, x)))
    };
    require!(shared.contains(z), "the sets do not share {z}");
    require!(
        shared.iter().any(|x| x != z && is_restricted(x)),
        "the sets have no restricted digit"
    );
    Ok(())
}

/// Each way to fill `size` cells with an eliminated mark breaks a rule, or leaves nothing for a
/// cell that sees them all.
pub fn exclusion(marks: &Marks, step: &Step, size: usize) -> Check {
    let (cells, base) = (whole_cells(marks, step)?, area_of(step));
    let excluders = &cells - &base;
    require!(
        base.len() == size && base.is_subset(&cells),
        "it is not {size} cells"
    );
    require!(
        excluders.iter().all(|&it| sees_all(it, &base)),
        "an excluder misses a cell"
    );
    let mut fillings: Vec<Vec<Mark>> = vec![Vec::new()];
    for &cell in &base {
        let longer = |filling: &Vec<Mark>| {
            let next = marks.of(cell).iter().map(|digit| (cell, digit));
            let legal = next.filter(|&mark| !filling.iter().any(|&it| clash(it, mark)));
            Vec::from_iter(legal.map(|mark| [&filling[..], &[mark]].concat()))
        };
        fillings = fillings.iter().flat_map(longer).collect();
    }
    fillings.retain(|filling| {
        excluders
            .iter()
            .all(|&it| !(marks.of(it) - digits_of(filling)).is_empty())
    });
    for mark in &step.eliminations {
        require!(
            base.contains(&mark.0) && !fillings.iter().any(|it| it.contains(mark)),
            "{mark:?} is still possible"
        );
    }
    Ok(())
}

/// As many cells of a line and a box as they have digits, each of which lies within one of the two.
pub fn sue_de_coq(marks: &Marks, step: &Step) -> Check {
    let (cells, area) = (whole_cells(marks, step)?, area_of(step));
    let digits = marks.digits_in(&cells);
    require!(digits.len() == cells.len(), "it has more digits than cells");
    let fits = |line: &Cells, block: &Cells| {
        let is_in_one = |digit| {
            [line, block]
                .iter()
                .any(|it| marks.places(&cells, digit).is_subset(it))
        };
        line | block == area
            && (&(line & block) & &cells).len() >= 2
            && digits.iter().all(is_in_one)
    };
    require!(
        lines()
            .iter()
            .any(|line| boxes().iter().any(|block| fits(line, block))),
        "a digit could occur twice"
    );
    for &(cell, digit) in &step.eliminations {
        require!(
            digits.contains(digit) && sees_all(cell, &marks.places(&cells, digit)),
            "{cell} may still be {digit}"
        );
    }
    Ok(())
}
