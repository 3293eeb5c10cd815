//! Patterns in the places of one digit: fish, empty rectangles and colouring.

use sudokud::analysis::Step;
use sudokud::puzzle::Position;

use super::Check;
use super::marks::{
    Cells, Marks, area_of, boxes, cells_of, choices, colours, columns, digits_of, lines, rows,
    sees, sees_all, units, units_of,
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

/// Two clusters. If a colour of one sees a colour of the other, one of their opposites is true.
pub fn multi_colouring(marks: &Marks, step: &Step) -> Check {
    let (digit, places, targets) = one_digit(step)?;
    let linked = |a, b| marks.are_conjugate((a, digit), (b, digit));
    let mut first = Cells::from_iter(places.first().copied());
    while let Some(&next) = (&places - &first)
        .iter()
        .find(|&&a| first.iter().any(|&b| linked(a, b)))
    {
        first.insert(next);
    }
    let (Some(a), Some(b)) = (
        colours(&first, linked),
        colours(&(&places - &first), linked),
    ) else {
        return Err("the pattern is not two clusters".into());
    };
    require!(
        a.iter().chain(&b).all(|it| !it.is_empty()),
        "a cluster is one cell"
    );
    let sees_any = |cell: &Position, group: &Cells| group.iter().any(|&it| sees(*cell, it));
    let meet = |x: &Cells, y: &Cells| x.iter().any(|it| sees_any(it, y));
    let holds = |a: &[Cells; 2], b: &[Cells; 2], i: usize, j: usize| {
        let is_trapped = |it| sees_any(it, &a[1 - i]) && sees_any(it, &b[1 - j]);
        meet(&a[i], &b[j])
            && (targets.iter().all(is_trapped) || targets == a[i] && meet(&a[i], &b[1 - j]))
    };
    require!(
        (0..4).any(|it| holds(&a, &b, it / 2, it % 2) || holds(&b, &a, it / 2, it % 2)),
        "the colours do not rule these out"
    );
    Ok(())
}

/// Up to four units that share no place, and as many others that cover those places but for fins.
/// One of them is a box, and the first do not have both a row and a column.
pub fn franken(marks: &Marks, step: &Step) -> Check {
    let ((digit, places, targets), area) = (one_digit(step)?, area_of(step));
    require!(
        places == marks.places(&area, digit),
        "the pattern is not the base units' places"
    );
    require!(targets.is_disjoint(&area), "it eliminates in a base unit");
    let inside = Vec::from_iter(units().iter().filter(|it| it.is_subset(&area)));
    let is_fish = |bases: Vec<&Cells>| {
        let counts = Vec::from_iter(bases.iter().map(|&it| (it & &places).len()));
        let has_box = bases.iter().any(|it| boxes().contains(it));
        let lines = bases.iter().filter(|it| !boxes().contains(it));
        let is_row = |it: &&Cells| it.first().map(|it| it.row()) == it.last().map(|it| it.row());
        bases.iter().copied().flatten().copied().collect::<Cells>() == area
            && Vec::from_iter(lines.map(is_row))
                .windows(2)
                .all(|it| it[0] == it[1])
            && !counts.contains(&0)
            && counts.iter().sum::<usize>() == places.len()
            && is_covered(&places, &targets, &targets, bases.len(), has_box)
    };
    require!(
        (2..=4).flat_map(|size| choices(&inside, size)).any(is_fish),
        "no such fish has these eliminations"
    );
    Ok(())
}

/// Whether `count` units hold all of `outside`, and each of `places` that some target does not see.
fn is_covered(
    places: &Cells,
    targets: &Cells,
    outside: &Cells,
    count: usize,
    has_box: bool,
) -> bool {
    let mut needed = outside
        .iter()
        .chain(places.iter().filter(|&&it| !sees_all(it, targets)));
    let Some(&cell) = needed.next() else {
        return has_box || count > 0;
    };
    count > 0
        && units_of(cell).iter().any(|&unit| {
            let has_box = has_box || boxes().contains(unit);
            is_covered(
                &(places - unit),
                targets,
                &(outside - unit),
                count - 1,
                has_box,
            )
        })
}
