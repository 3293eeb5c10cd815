//! Rating a puzzle: solve it by the easiest steps, and keep the hardest. It makes no sentences.

use super::grid::{Effect, Grid, start_of};
use super::ladder::{FIRST_DERIVED, SINGLES};
use super::model::compile;
use super::what_if::Reasoner;
use crate::logic::{BEYOND_THE_SCALE, Figures, OutOfWork, Rating, Scale, Technique, Tenths, Work};
use crate::puzzle::Puzzle;

/// `puzzle` must have a solution. No step assumes that it has only one, so a puzzle that is finished
/// is unique. It stops as soon as the rating is known to be above `ceiling`.
pub(crate) async fn rate_up_to(puzzle: &Puzzle, ceiling: Tenths, work: &mut Work) -> Rating {
    let mut figures = Figures::default();
    let is_lower_bound = add_steps(puzzle, ceiling, &mut figures, work)
        .await
        .is_err();
    Rating {
        scale: Scale::General,
        ..figures.rating(is_lower_bound)
    }
}

async fn add_steps(
    puzzle: &Puzzle,
    ceiling: Tenths,
    figures: &mut Figures,
    work: &mut Work,
) -> Result<(), OutOfWork> {
    let model = compile(puzzle.rules(), ceiling >= FIRST_DERIVED, work).await?;
    let grid = Grid::new(&model, start_of(puzzle, |_| true));
    let mut open = grid.all_cells().filter(|&it| grid.is_open(it)).count();
    let mut reasoner = Reasoner::new(&grid, work).await?;
    while open > 0 && figures.highest <= ceiling {
        let step = reasoner
            .next(ceiling, figures.highest >= SINGLES, work)
            .await?;
        let Some(step) = step.filter(|it| it.effect != Effect::Broken) else {
            figures.add(
                Technique::WhatIf,
                ceiling.saturating_add(1).min(BEYOND_THE_SCALE),
                false,
            );
            break;
        };
        let is_placement = matches!(step.effect, Effect::Place(_));
        open -= usize::from(is_placement);
        figures.add(step.technique, step.rating, is_placement);
        work.spend(reasoner.finder.apply(&step.effect)).await?;
    }
    Ok(())
}
