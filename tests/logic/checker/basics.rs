//! Singles, locked candidates and sets, and the direct steps that are made of them.

use sudokud::analysis::Step;
use sudokud::board::Board;
use sudokud::puzzle::DigitSet;

use super::Check;
use super::marks::{Cells, Mark, Marks, area_of, cells_of, digits_of, units, units_of};

/// The unit that a step shades.
pub fn unit_of(step: &Step) -> Result<Cells, String> {
    let area = area_of(step);
    require!(units().contains(&area), "the area is not a unit");
    Ok(area)
}

/// The digit that a step places, and the rest of its pattern.
fn placement(step: &Step) -> Result<(Mark, Vec<Mark>), String> {
    let (&[placed], []) = (&step.placements[..], &step.eliminations[..]) else {
        return Err("it must only place a digit".into());
    };
    require!(
        step.pattern.contains(&placed),
        "the pattern lacks the placement"
    );
    let rest = step.pattern.iter().copied().filter(|&it| it != placed);
    Ok((placed, rest.collect()))
}

fn single(step: &Step) -> Result<(Mark, Cells), String> {
    let ((placed, rest), unit) = (placement(step)?, unit_of(step)?);
    require!(
        rest.is_empty() && unit.contains(&placed.0),
        "it shows something else"
    );
    Ok((placed, unit))
}

pub fn full_house(marks: &Marks, step: &Step) -> Check {
    let (placed, unit) = single(step)?;
    require!(
        marks.within(&unit, Board::ALL_DIGITS) == [placed],
        "the unit has other marks"
    );
    Ok(())
}

pub fn hidden_single(marks: &Marks, step: &Step) -> Check {
    let ((cell, digit), unit) = single(step)?;
    require!(
        marks.places(&unit, digit) == [cell].into(),
        "the digit has other places"
    );
    Ok(())
}

pub fn naked_single(marks: &Marks, step: &Step) -> Check {
    let ((cell, digit), _) = single(step)?;
    require!(
        marks.of(cell) == DigitSet::only(digit),
        "the cell has other digits"
    );
    Ok(())
}

/// What `pattern` rules out if it is all the places of a digit in `base`, and lies in one of
/// `covers`.
fn locked_out(marks: &Marks, pattern: &[Mark], base: &Cells, covers: &[Cells]) -> Vec<Mark> {
    let (cells, digits) = (cells_of(pattern), digits_of(pattern));
    let is_locked = digits.len() == 1 && cells.len() > 1 && marks.within(base, digits) == pattern;
    let covers = covers.iter().filter(|it| is_locked && cells.is_subset(it));
    covers
        .flat_map(|cover| marks.within(&(cover - base), digits))
        .collect()
}

pub fn locked(marks: &Marks, step: &Step, bases: &[Cells], covers: &[Cells]) -> Check {
    let base = area_of(step);
    require!(bases.contains(&base), "the area is the wrong kind of unit");
    require!(
        step.eliminations == locked_out(marks, &step.pattern, &base, covers),
        "the pattern does not lock out exactly these"
    );
    Ok(())
}

pub fn direct_locked(marks: &Marks, step: &Step, bases: &[Cells], covers: &[Cells]) -> Check {
    let ((cell, digit), pattern) = placement(step)?;
    let uncovers = |base: &Cells| {
        let after = marks.without(&locked_out(marks, &pattern, base, covers));
        units_of(cell).into_iter().any(|unit| {
            base | unit == area_of(step)
                && marks.places(unit, digit).len() > 1
                && after.places(unit, digit) == [cell].into()
        })
    };
    require!(
        bases.iter().any(uncovers),
        "no locked digit uncovers the single"
    );
    Ok(())
}

/// `size` cells of a unit with `size` digits between them.
pub fn naked_set(marks: &Marks, step: &Step, size: usize) -> Check {
    let (unit, cells) = (unit_of(step)?, cells_of(&step.pattern));
    let digits = marks.digits_in(&cells);
    require!(
        cells.is_subset(&unit) && cells.len() == size && digits.len() == size,
        "it is no naked set of {size}"
    );
    require!(
        step.pattern == marks.within(&cells, digits),
        "the pattern is incomplete"
    );
    require!(
        step.eliminations == marks.within(&(&unit - &cells), digits),
        "the set does not rule out exactly these"
    );
    Ok(())
}

/// What `pattern` rules out, as `size` digits with `size` places in `unit` between them.
fn hidden_out(
    marks: &Marks,
    pattern: &[Mark],
    unit: &Cells,
    size: usize,
) -> Result<Vec<Mark>, String> {
    let (cells, digits) = (cells_of(pattern), digits_of(pattern));
    require!(
        cells.len() == size && digits.len() == size && marks.within(unit, digits) == pattern,
        "it is no hidden set of {size}"
    );
    Ok(marks.within(&cells, Board::ALL_DIGITS - digits))
}

pub fn hidden_set(marks: &Marks, step: &Step, size: usize) -> Check {
    require!(
        step.eliminations == hidden_out(marks, &step.pattern, &unit_of(step)?, size)?,
        "the set does not rule out exactly these"
    );
    Ok(())
}

pub fn direct_hidden_set(marks: &Marks, step: &Step, size: usize) -> Check {
    let (((cell, digit), pattern), unit) = (placement(step)?, unit_of(step)?);
    let after = marks.without(&hidden_out(marks, &pattern, &unit, size)?);
    require!(
        marks.places(&unit, digit).len() > 1 && after.places(&unit, digit) == [cell].into(),
        "the set does not uncover the single"
    );
    Ok(())
}
