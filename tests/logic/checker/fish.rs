//! Patterns in the places of one digit: fish, empty rectangles and colouring.

use sudokud::analysis::Step;
use sudokud::puzzle::Position;

use super::Check;
use super::marks::{
    Cells, Marks, area_of, boxes, cells_of, choices, colours, columns, digits_of, lines, rows,
    sees, sees_all, units_of,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Fins {
    None,
    Finned,
    /// Without the fins, a base line has fewer than two places.
    Sashimi,
}

/// The one digit of a step, the cells of its pattern, and the cells that lose the digit.
fn one_digit(step: &Step) -> Result<(u8, Cells, Cells), String> {
    let digits = digits_of(&step.pattern) | digits_of(&step.eliminations);
    require!(digits.len() == 1, "it has several digits");
    Ok((
        step.pattern[0].1,
        cells_of(&step.pattern),
        cells_of(&step.eliminations),
    ))
}

/// The places in `size` parallel lines lie in `size` crossing lines, but for fins in one box.
pub fn fish(marks: &Marks, step: &Step, size: usize, kind: Fins) -> Check {
    let ((digit, places, targets), area) = (one_digit(step)?, area_of(step));
    require!(
        places == marks.places(&area, digit),
        "the pattern is not the base lines' places"
    );
    require!(targets.is_disjoint(&area), "it eliminates in a base line");
    let is_fish = |(along, across): (&[Cells], &[Cells])| {
        let bases: Vec<&Cells> = along.iter().filter(|it| it.is_subset(&area)).collect();
        let fits = |covers: Vec<&Cells>| {
            let cover: Cells = covers.into_iter().flatten().copied().collect();
            let (body, fins) = (&places & &cover, &places - &cover);
            let is_whole = bases.iter().all(|&base| (base & &body).len() >= 2);
            let found = match (fins.is_empty(), is_whole) {
                (true, _) => Fins::None,
                (false, true) => Fins::Finned,
                (false, false) => Fins::Sashimi,
            };
            found == kind
                && boxes().iter().any(|block| fins.is_subset(block))
                && targets
                    .iter()
                    .all(|it| cover.contains(it) && sees_all(*it, &fins))
        };
        bases.len() == size
            && area.len() == 9 * size
            && bases.iter().all(|base| !base.is_disjoint(&places))
            && choices(&Vec::from_iter(across), size).any(fits)
    };
    require!(
        is_fish((rows(), columns())) || is_fish((columns(), rows())),
        "no such fish has these eliminations"
    );
    Ok(())
}

/// A box has the digit on two crossing lines only, and a line outside it has two places. One of
/// those is on one arm of the cross. The target is on the other arm, and sees the other place.
pub fn empty_rectangle(marks: &Marks, step: &Step) -> Check {
    let ((digit, places, targets), area) = (one_digit(step)?, area_of(step));
    require!(
        places == marks.places(&area, digit),
        "the pattern is not the area's places"
    );
    let fits = |block: &Cells, line: &Cells| {
        let inside = &places & block;
        let &[a, b] = &Vec::from_iter(marks.places(line, digit))[..] else {
            return false;
        };
        let crosses = block.iter().map(|&centre| units_of(centre));
        let mut arms = crosses.flat_map(|[row, column, _]| [(row, column), (column, row)]);
        let is_bent = !lines().iter().any(|it| inside.is_subset(it));
        is_bent
            && !block.contains(&a)
            && !block.contains(&b)
            && arms.any(|(arm, other)| {
                inside.is_subset(&(arm | other))
                    && targets.is_subset(&(other - block))
                    && [(a, b), (b, a)]
                        .iter()
                        .any(|(near, far)| arm.contains(near) && sees_all(*far, &targets))
            })
    };
    let mut blocks = boxes().iter().filter(|it| it.is_subset(&area));
    require!(
        blocks.any(|block| lines()
            .iter()
            .any(|line| block | line == area && fits(block, line))),
        "no empty rectangle has these eliminations"
    );
    Ok(())
}

/// Conjugate places get opposite colours. A colour that sees itself is false, and so is a place
/// that sees both colours.
pub fn colouring(marks: &Marks, step: &Step) -> Check {
    let (digit, places, targets) = one_digit(step)?;
    require!(
        places.len() >= 4,
        "the cluster is no more than a locked digit"
    );
    let groups = colours(&places, |a, b| marks.are_conjugate((a, digit), (b, digit)))
        .ok_or("the pattern is not one cluster")?;
    let sees_any = |cell: Position, group: &Cells| group.iter().any(|&it| sees(cell, it));
    let is_wrapped =
        |group: &Cells| *group == targets && group.iter().any(|&it| sees_any(it, group));
    let is_trapped = |&cell: &Position| groups.iter().all(|group| sees_any(cell, group));
    require!(
        groups.iter().any(is_wrapped) || targets.iter().all(is_trapped),
        "the colours do not rule these out"
    );
    Ok(())
}
