//! The ways in which the branches of a chain prove its conclusion.

use sudokud::analysis::{LinkKind, Step, Technique};
use sudokud::puzzle::DigitSet;

use super::Check;
use super::branch::{Fact, branches};
use super::marks::{Mark, Marks, area_of, clash, digits_of};

fn conclusion(step: &Step) -> Result<Fact, String> {
    match (&step.placements[..], &step.eliminations[..]) {
        (&[mark], []) => Ok((mark, true)),
        ([], &[mark]) => Ok((mark, false)),
        _ => Err("it must settle one mark".into()),
    }
}

fn opposite((mark, is_true): Fact) -> Fact {
    (mark, !is_true)
}

/// Each link starts where the one before it in its branch ended, so it needs no other.
fn is_linear(step: &Step) -> bool {
    step.links.windows(2).all(|pair| {
        pair[0].branch != pair[1].branch
            || pair[0].to == pair[1].from && pair[0].kind != pair[1].kind
    })
}

fn has_one_digit(step: &Step) -> bool {
    digits_of(&step.pattern).len() == 1
}

/// The facts of a chain that is a single line.
fn line(marks: &Marks, step: &Step) -> Result<Vec<Fact>, String> {
    let mut branches = branches(marks, step)?;
    require!(
        branches.len() == 1 && is_linear(step),
        "it is not one line of links"
    );
    let mut strong = step.links.iter().filter(|it| it.kind == LinkKind::Strong);
    let has_its_links = match step.technique {
        Technique::XCycle | Technique::XChain => has_one_digit(step),
        Technique::YCycle => strong.all(|link| link.from.0 == link.to.0),
        _ => true,
    };
    require!(has_its_links, "it has the wrong kind of link");
    Ok(branches.remove(0))
}

/// A closed line runs both ways. So its true marks all hold, or else its false ones all do.
pub fn cycle(marks: &Marks, step: &Step) -> Check {
    let facts = line(marks, step)?;
    require!(
        facts.len() > 4 && facts.first() == facts.last(),
        "the loop does not close"
    );
    require!(step.placements.is_empty(), "a cycle can only eliminate");
    for &mark in &step.eliminations {
        let clashes = |side| facts.iter().any(|&(it, on)| on == side && clash(it, mark));
        require!(
            clashes(true) && clashes(false),
            "{mark:?} survives one way round"
        );
    }
    Ok(())
}

/// A line from the opposite of the conclusion to the conclusion.
pub fn reversal(marks: &Marks, step: &Step) -> Check {
    let (facts, conclusion) = (line(marks, step)?, conclusion(step)?);
    require!(
        facts[0] == opposite(conclusion) && facts.last() == Some(&conclusion),
        "the line does not reverse its assumption"
    );
    Ok(())
}

fn is_contradiction(branches: &[Vec<Fact>], conclusion: Fact) -> bool {
    matches!(branches, [facts] if facts[0] == opposite(conclusion)
        && facts.iter().any(|&it| facts.contains(&opposite(it))))
}

/// Whether each of `cases` leads to the conclusion. One that is the conclusion needs no links.
fn cover(branches: &[Vec<Fact>], cases: &[Fact], conclusion: Fact) -> bool {
    let leads = |case: &Fact| {
        branches
            .iter()
            .any(|it| it[0] == *case && it.last() == Some(&conclusion))
    };
    branches.iter().all(|facts| cases.contains(&facts[0]))
        && cases.iter().all(|case| *case == conclusion || leads(case))
}

/// The cases of the first assumption: its digit's places in the area, or with no area, its cell's
/// marks.
fn cases(marks: &Marks, step: &Step, first: Mark) -> Result<Vec<Fact>, String> {
    let alternatives = marks.alternatives(first);
    let cases = match step.area.is_empty() {
        true => alternatives[0].clone(),
        false => marks.within(&area_of(step), DigitSet::only(first.1)),
    };
    require!(
        alternatives.contains(&cases),
        "the cases are not a cell's or a unit's"
    );
    Ok(cases.into_iter().map(|mark| (mark, true)).collect())
}

pub fn nishio(marks: &Marks, step: &Step) -> Check {
    require!(has_one_digit(step), "it has several digits");
    require!(
        is_contradiction(&branches(marks, step)?, conclusion(step)?),
        "there is no contradiction"
    );
    Ok(())
}

/// A line from each mark of a cell, or from each place in a unit.
pub fn static_cases(marks: &Marks, step: &Step) -> Check {
    let branches = branches(marks, step)?;
    require!(is_linear(step), "a branch is not a line");
    require!(
        step.area.is_empty() == (step.technique == Technique::CellForcingChain),
        "it has the other kind of cases"
    );
    let cases = cases(marks, step, branches[0][0].0)?;
    require!(
        cover(&branches, &cases, conclusion(step)?),
        "a case is open"
    );
    Ok(())
}

/// A contradiction, both cases of a mark, or all cases of a cell or unit.
pub fn dynamic(marks: &Marks, step: &Step) -> Check {
    let (branches, conclusion) = (branches(marks, step)?, conclusion(step)?);
    let first = branches[0][0];
    require!(
        step.links.iter().any(|it| it.kind == LinkKind::Nested)
            == (step.technique != Technique::DynamicForcingChain),
        "its name promises nested links"
    );
    require!(
        is_contradiction(&branches, conclusion)
            || cover(&branches, &[first, opposite(first)], conclusion)
            || cover(&branches, &cases(marks, step, first.0)?, conclusion),
        "the branches do not prove the conclusion"
    );
    Ok(())
}
