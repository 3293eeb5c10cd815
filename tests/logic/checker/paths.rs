//! Named chains. Their links are strong and weak by turns, so one end or the other is true.

use sudokud::analysis::{LinkKind, Step};
use sudokud::puzzle::DigitSet;

use super::Check;
use super::marks::{Cells, Mark, Marks, area_of, cells_of, clash, digits_of, sees};

/// Each link holds by itself, on the unchanged grid.
pub fn links_are_real(marks: &Marks, step: &Step) -> Check {
    for link in &step.links {
        let is_real = match link.kind {
            LinkKind::Strong => marks.are_conjugate(link.from, link.to),
            LinkKind::Weak => clash(link.from, link.to),
            _ => false,
        };
        require!(is_real, "{link:?} does not hold");
    }
    Ok(())
}

/// The marks along a path that begins and ends with a strong link.
fn path(step: &Step) -> Result<Vec<Mark>, String> {
    require!(step.links.len() % 2 == 1, "the links are even in number");
    let mut path = vec![step.links[0].from];
    for (i, link) in step.links.iter().enumerate() {
        let kind = [LinkKind::Strong, LinkKind::Weak][i % 2];
        require!(
            link.kind == kind && link.from == path[i],
            "{link:?} breaks the path"
        );
        path.push(link.to);
    }
    require!(
        step.pattern.iter().all(|it| path.contains(it)),
        "the pattern is not the path"
    );
    Ok(path)
}

/// A path between two places of one digit, which all the eliminations see.
fn pincers(step: &Step) -> Result<Vec<Mark>, String> {
    let path = path(step)?;
    let (first, last) = (path[0], path[path.len() - 1]);
    require!(first.1 == last.1, "the ends have different digits");
    require!(
        step.eliminations
            .iter()
            .all(|&it| clash(it, first) && clash(it, last)),
        "an elimination does not see both ends"
    );
    Ok(path)
}

/// Two places in a unit of the first kind and two in one of the second, joined in one of the third.
pub fn two_lines(marks: &Marks, step: &Step, kinds: [&[Cells]; 3]) -> Check {
    let path = pincers(step)?;
    require!(
        path.len() == 4 && cells_of(&path).len() == 4 && digits_of(&path).len() == 1,
        "it is not four places of one digit"
    );
    let unit = |kind: usize, pair: &[Mark]| {
        let unit = kinds[kind].iter().find(|it| cells_of(pair).is_subset(it));
        unit.ok_or("a link is in the wrong kind of unit")
    };
    let area = unit(0, &path[..2])? | unit(1, &path[2..])?;
    unit(2, &path[1..3])?;
    require!(
        area == area_of(step) && marks.within(&area, digits_of(&path)) == step.pattern,
        "the pattern is not the lines' places"
    );
    Ok(())
}

/// Two cells with the same two digits, each of which sees one end of a conjugate pair.
pub fn w_wing(marks: &Marks, step: &Step) -> Check {
    let path = pincers(step)?;
    require!(path.len() == 6, "it is not six marks");
    let (first, last) = (path[0].0, path[5].0);
    require!(
        first != last && (path[1].0, path[4].0) == (first, last),
        "it does not end in two cells"
    );
    require!(
        marks.of(first) == marks.of(last) && digits_of(&path[1..5]).len() == 1,
        "one digit does not join equal cells"
    );
    require!(
        marks
            .within(&area_of(step), DigitSet::only(path[2].1))
            .len()
            == 2,
        "the area is not the pair's unit"
    );
    Ok(())
}

fn is_bivalue_cells(path: &[Mark]) -> bool {
    path.chunks(2).all(|pair| pair[0].0 == pair[1].0)
}

pub fn xy_chain(step: &Step) -> Check {
    let path = pincers(step)?;
    require!(
        is_bivalue_cells(&path) && path.len() >= 6,
        "it is not three or more bivalue cells"
    );
    Ok(())
}

/// Four or more cells with the same two digits. Two that are an odd number of links apart hold both.
pub fn remote_pair(step: &Step) -> Check {
    let path = path(step)?;
    let pair = digits_of(&path);
    require!(
        is_bivalue_cells(&path) && cells_of(&path).len() >= 4 && pair.len() == 2,
        "it is not four or more equal pairs"
    );
    for &(cell, digit) in &step.eliminations {
        let sees_one = |start| {
            path[start..]
                .iter()
                .step_by(4)
                .any(|it: &Mark| sees(cell, it.0))
        };
        require!(
            pair.contains(digit) && sees_one(0) && sees_one(2),
            "{cell} may still be {digit}"
        );
    }
    Ok(())
}
