//! Rating a puzzle: solve it by the easiest steps, and keep the hardest. It makes no sentences.

use super::grid::{Effect, Grid, start_of};
use super::ladder::{FIRST_DERIVED, SINGLES};
use super::model::{Model, compile};
use super::sets::count;
use super::what_if::Reasoner;
use crate::logic::{BEYOND_THE_SCALE, Figures, OutOfWork, Rating, Scale, Technique, Tenths, Work};
use crate::puzzle::{Puzzle, Rules};

/// `puzzle` must have a solution. No step assumes that it has only one, so a puzzle that is finished
/// is unique. It stops as soon as the rating is known to be above `ceiling`.
pub(crate) async fn rate_up_to(puzzle: &Puzzle, ceiling: Tenths, work: &mut Work) -> Rating {
    let mut progress = Progress::default();
    let end = match Rater::new(puzzle.rules(), ceiling, work).await {
        Ok(rater) => {
            let end = rater.follow(puzzle, &[], &mut progress, work).await;
            rater.model.release().await;
            end
        }
        Err(stopped) => Err(stopped),
    };
    if end.is_ok() && !progress.is_finished && progress.figures.highest <= ceiling {
        let rating = ceiling.saturating_add(1).min(BEYOND_THE_SCALE);
        progress.figures.add(Technique::WhatIf, rating, false);
    }
    Rating {
        is_lower_bound: end.is_err(),
        ..progress.rating()
    }
}

/// Takes the steps up to a rating, for any givens under one set of rules.
pub(crate) struct Rater {
    model: Model,
    ceiling: Tenths,
    /// It stops at a step by any other.
    allowed: Techniques,
}

/// A bit for each technique, by its number.
type Techniques = u128;
const _: () = assert!(Technique::ALL.len() < Techniques::BITS as usize);

/// How far the steps went.
#[derive(Default)]
pub(crate) struct Progress {
    /// Whether they reached their goal.
    pub(crate) is_finished: bool,
    /// How many marks each cell was left with. A filled one has none.
    pub(crate) marks: Vec<u8>,
    figures: Figures,
    used: Techniques,
}

impl Progress {
    pub(crate) fn rating(&self) -> Rating {
        Rating {
            scale: Scale::General,
            ..self.figures.rating(false)
        }
    }

    pub(crate) fn uses(&self, technique: Technique) -> bool {
        self.used >> technique as u8 & 1 == 1
    }
}

impl Rater {
    pub(crate) async fn new(
        rules: &Rules,
        ceiling: Tenths,
        work: &mut Work,
    ) -> Result<Self, OutOfWork> {
        Ok(Self {
            model: compile(rules, ceiling >= FIRST_DERIVED, work).await?,
            ceiling,
            allowed: !0,
        })
    }

    #[must_use]
    pub(crate) fn allowing(self, techniques: impl Iterator<Item = Technique>) -> Self {
        let allowed = techniques.fold(0, |all, it| all | 1 << it as u8);
        Self { allowed, ..self }
    }

    /// Goes on until the cells with the indices in `goal` are filled, or with none, until all are.
    /// `puzzle` has these rules, and a solution.
    pub(crate) async fn solve(
        &self,
        puzzle: &Puzzle,
        goal: &[usize],
        work: &mut Work,
    ) -> Result<Progress, OutOfWork> {
        let mut progress = Progress::default();
        self.follow(puzzle, goal, &mut progress, work).await?;
        Ok(progress)
    }

    async fn follow(
        &self,
        puzzle: &Puzzle,
        goal: &[usize],
        progress: &mut Progress,
        work: &mut Work,
    ) -> Result<(), OutOfWork> {
        let grid = Grid::new(&self.model, start_of(puzzle, |_| true));
        let is_wanted = |cell: usize| goal.is_empty() || goal.contains(&cell);
        let open = grid.all_cells().filter(|&it| grid.is_open(it));
        let mut wanted = open.filter(|&it| is_wanted(it.into())).count();
        let (mut reasoner, figures) = (Reasoner::new(&grid, work).await?, &mut progress.figures);
        while wanted > 0 {
            let singles_first = figures.highest >= SINGLES;
            let step = reasoner.next(self.ceiling, singles_first, work).await?;
            let Some(step) = step.filter(|it| it.effect != Effect::Broken) else {
                break;
            };
            let placed = match step.effect {
                Effect::Place(it) => Some(usize::from(it.cell)),
                _ => None,
            };
            figures.add(step.technique, step.rating, placed.is_some());
            progress.used |= 1 << step.technique as u8;
            if step.rating > self.ceiling || progress.used & !self.allowed != 0 {
                break;
            }
            wanted -= usize::from(placed.is_some_and(is_wanted));
            work.spend(reasoner.finder.apply(&step.effect)).await?;
        }
        let end = &reasoner.finder.grid;
        progress.is_finished = wanted == 0;
        progress.marks = Vec::from_iter(end.all_cells().map(|it| count(end.marks(it)) as u8));
        Ok(())
    }
}
