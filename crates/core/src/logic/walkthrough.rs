//! The steps from a position, described for a player.

use super::families::{self, BEYOND_THE_SCALE, Repertoire};
use super::finding::to_step;
use super::grid::Grid;
use super::step::Step;
use super::steps::Steps;
use super::technique::Technique;
use super::work::{OutOfWork, Work};
use crate::board::Board;
use crate::language::Language;
use crate::pause::pause;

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
    pub(crate) steps: Steps,
    pub(crate) end: End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Complete,
    OutOfWork,
    NoTechnique,
}

/// The puzzle of `grid` must have exactly one solution, and `grid` must still allow it.
pub(crate) async fn walk(
    grid: &Grid,
    until: Until,
    language: &Language,
    work: Work,
) -> Walkthrough {
    let repertoire = Repertoire::WithNamedPatterns;
    let named = follow(grid.clone(), until, repertoire, language, work.clone()).await;
    let is_on_scale = |step: &Step| step.technique.is_on_scale();
    if named.end == End::Complete || named.steps.list.iter().all(is_on_scale) {
        return named;
    }
    // A named pattern may lead to longer chains, or spoil a uniqueness pattern. Without them the
    // steps are the rating's, so a puzzle that can be rated always has a walkthrough.
    let plain = follow(grid.clone(), until, Repertoire::Scale, language, work).await;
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
    language: &Language,
    mut work: Work,
) -> Walkthrough {
    let mut steps = Steps::new(language, work.claim());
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
        let step = to_step(&*finding, &grid);
        finding.effect(&grid).apply(&mut grid);
        is_complete =
            grid.is_full() || until == Until::NextPlacement && !step.placements.is_empty();
        steps.push(step);
        pause().await;
    };
    Walkthrough { steps, end }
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
