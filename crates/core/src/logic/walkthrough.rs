//! The steps from a position, described for a player.

use super::families::{self, BEYOND_THE_SCALE, Repertoire};
use super::finding::to_step;
use super::grid::Grid;
use super::step::Step;
use super::technique::Technique;
use super::work::{OutOfWork, Work};
use crate::board::Board;
use crate::memory::{Claim, bytes_of};
use crate::pause::pause;

/// The bytes that the steps may take in a reply before the rest are shortened. There are at most
/// 729 steps, and a short one takes under 1 KiB, so the whole stays under 4 MiB.
const FULL_DETAIL_BYTES: usize = 3 << 20;

/// How far to go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Until {
    /// Up to the first step that places a digit.
    #[default]
    NextPlacement,
    /// Until the board is full.
    End,
}

pub(crate) struct Walkthrough {
    pub(crate) steps: Vec<Step>,
    pub(crate) end: End,
    /// For the steps.
    _claim: Claim,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Complete,
    OutOfWork,
    NoTechnique,
}

/// The puzzle of `grid` must have exactly one solution, and `grid` must still allow it.
pub(crate) async fn walk(grid: &Grid, until: Until, work: Work) -> Walkthrough {
    let repertoire = Repertoire::WithNamedPatterns;
    let named = follow(grid.clone(), until, repertoire, work.clone()).await;
    let is_on_scale = |step: &Step| step.technique.is_on_scale();
    if named.end == End::Complete || named.steps.iter().all(is_on_scale) {
        return named;
    }
    // A named pattern may lead to longer chains, or spoil a uniqueness pattern. Without them the
    // steps are the rating's, so a puzzle that can be rated always has a walkthrough.
    let plain = follow(grid.clone(), until, Repertoire::Scale, work).await;
    match plain.end {
        End::Complete => plain,
        End::OutOfWork => Walkthrough {
            end: plain.end,
            ..named
        },
        End::NoTechnique => named,
    }
}

async fn follow(
    mut grid: Grid,
    until: Until,
    repertoire: Repertoire,
    mut work: Work,
) -> Walkthrough {
    let (mut steps, mut bytes) = (Vec::new(), 0);
    let mut claim = work.claim();
    let mut is_complete = grid.is_full();
    let end = loop {
        if is_complete {
            break End::Complete;
        } else if work.is_timed_out() {
            break End::OutOfWork;
        }
        let finding = match families::next(&grid, repertoire, BEYOND_THE_SCALE, &mut work).await {
            Ok(finding) => finding,
            Err(stopped) if stopped.is_out_of_work => break End::OutOfWork,
            Err(_) => break End::NoTechnique,
        };
        let mut step = to_step(&*finding, &grid);
        bytes += most_bytes(&step);
        if bytes > FULL_DETAIL_BYTES {
            shorten(&mut step);
        }
        finding.effect(&grid).apply(&mut grid);
        is_complete =
            grid.is_full() || until == Until::NextPlacement && !step.placements.is_empty();
        claim.add(held_bytes(&step));
        steps.push(step);
        pause().await;
    };
    Walkthrough {
        steps,
        end,
        _claim: claim,
    }
}

/// Whether the walkthrough of `board` reaches `technique` before it needs any harder chain.
pub(crate) async fn uses(
    board: &Board,
    technique: Technique,
    work: &mut Work,
) -> Result<bool, OutOfWork> {
    let (mut grid, ceiling) = (Grid::new(board), technique.lowest_rating());
    while !grid.is_full() {
        match families::next(&grid, Repertoire::WithNamedPatterns, ceiling, work).await {
            Ok(finding) if finding.technique() == technique => return Ok(true),
            Ok(finding) => finding.effect(&grid).apply(&mut grid),
            Err(stopped) if stopped.is_out_of_work => return Err(OutOfWork),
            Err(_) => break,
        }
    }
    Ok(false)
}

/// No less than the size of the step in protobuf.
fn most_bytes(step: &Step) -> usize {
    let marks =
        step.placements.len() + step.eliminations.len() + step.pattern.len() + step.area.len();
    32 + 10 * marks + 26 * step.links.len() + step.nudge.len() + step.explanation.len()
}

/// What it takes in a list that may double.
fn held_bytes(step: &Step) -> usize {
    let marks = [&step.placements, &step.eliminations, &step.pattern].map(bytes_of);
    let lists = marks.iter().sum::<usize>() + bytes_of(&step.area) + bytes_of(&step.links);
    2 * size_of::<Step>() + lists + step.nudge.capacity() + step.explanation.capacity()
}

fn shorten(step: &mut Step) {
    if most_bytes(step) > 1024 {
        (step.links, step.pattern, step.area) = Default::default();
        step.explanation = "The argument does not fit in this walkthrough. Ask for a hint from this position to see it.".into();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;

    #[test]
    fn past_the_budget_only_long_steps_lose_their_argument_and_none_its_effect() {
        let mark = (Cell::at(0).into(), 1);
        let short = Step {
            technique: Technique::Nishio,
            placements: Vec::new(),
            eliminations: vec![mark],
            pattern: vec![mark; 8],
            area: Vec::new(),
            links: Vec::new(),
            nudge: "Look.".into(),
            explanation: "Why.".into(),
        };
        let mut steps = [
            short.clone(),
            Step {
                explanation: "Why. ".repeat(999),
                ..short.clone()
            },
        ];
        steps.iter_mut().for_each(shorten);
        assert_eq!(steps[0], short);
        assert!(most_bytes(&steps[1]) < 1024);
        assert_eq!(steps[1].eliminations, [mark]);
    }
}
