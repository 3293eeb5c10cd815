//! Finding digits for a pattern of givens.
//!
//! Few grids suit a pattern. So one or two givens at a time get other digits, and the change stays
//! unless the techniques then get less far, or the rating is further from the plan.

use super::maker::{Judged, Made, Maker, UNFINISHED};
use crate::generate::grid::HouseDigits;
use crate::logic::{self, Level, Technique, Tenths};
use crate::puzzle::{DigitSet, FullGrid, Puzzle, Rules};
use crate::variant_logic::Rater;

/// For each given: the changes in a row that bring no puzzle nearer, after which it starts again.
const PATIENCE: usize = 24;
/// How much worse a change may be and still stay, in marks that are left.
const LEEWAY: usize = 6;

impl Maker<'_> {
    /// `pattern` has the cells that are given.
    pub(super) async fn fill_pattern(
        &mut self,
        pattern: &[usize],
        rules: &Rules,
        grid: &FullGrid,
    ) -> Made<Option<Judged>> {
        // The first measures puzzles with several solutions, on which hard techniques are wasted.
        let quick = self
            .rater(rules, Technique::NakedPair.lowest_rating())
            .await?;
        let raters = [quick, self.rater(rules, Tenths::MAX).await?];
        let start = Self::given(&Puzzle::new(rules.clone()), grid, pattern.iter().copied());
        let mut current = self.judge_any(&raters, start).await?;
        let (mut least, mut idle) = (current.distance, 0);
        while current.distance > 0 && idle < PATIENCE * pattern.len() {
            idle += 1;
            let Some(puzzle) = self.change(&current.puzzle, pattern).await? else {
                continue;
            };
            let other = self.judge_any(&raters, puzzle).await?;
            if other.distance < least {
                (least, idle) = (other.distance, 0);
            }
            let leeway =
                self.random.below(LEEWAY + 1) * usize::from(current.distance >= UNFINISHED);
            if other.distance <= current.distance + leeway as u32 {
                current = other;
            }
        }
        Ok(Some(current))
    }

    /// With other digits in one or two cells, if that has a solution.
    async fn change(&mut self, puzzle: &Puzzle, pattern: &[usize]) -> Made<Option<Puzzle>> {
        let (rules, count) = (puzzle.rules(), 1 + self.random.below(2));
        let cells = Vec::from_iter((0..count).map(|_| pattern[self.random.below(pattern.len())]));
        let mut changed = Self::blanked(puzzle, cells.iter().copied());
        let mut houses = HouseDigits::of(&changed);
        self.work.spend(4 * rules.cell_count()).await?;
        for cell in cells {
            let free = Vec::from_iter((rules.digits() - houses.taken(cell)).iter());
            let Some(&digit) = free.get(self.random.below(free.len())) else {
                return Ok(None);
            };
            changed = changed.with(rules.position(cell), DigitSet::only(digit));
            houses.add(cell, DigitSet::only(digit));
        }
        let is_new =
            changed != *puzzle && self.trials.any_solution(changed.clone()).await?.is_some();
        Ok(is_new.then_some(changed))
    }

    /// A puzzle with a solution, and perhaps with more. A classic one is rated on its own scale.
    async fn judge_any(&mut self, [quick, full]: &[Rater; 2], puzzle: Puzzle) -> Made<Judged> {
        let plan = self.plan;
        let mut first = self.judge(quick, puzzle.clone()).await?;
        let is_finished = first.distance < UNFINISHED;
        let may_be_harder = plan.aim > *Level::Medium.tenths().end() || puzzle.as_board().is_some();
        let is_unique =
            is_finished || may_be_harder && self.trials.is_unique(puzzle.clone()).await?;
        if !is_unique {
            return Ok(first);
        }
        let Some(board) = puzzle.as_board() else {
            let second = self.judge(full, puzzle).await?;
            return Ok(if second.distance < UNFINISHED {
                second
            } else {
                first
            });
        };
        let rating = logic::rate_up_to(board, *plan.ratings.end(), &mut self.work).await;
        if rating.is_lower_bound {
            return Err(logic::OutOfWork.into());
        }
        if rating.tenths() > *plan.ratings.end()
            || !plan.stays_within(board, &mut self.work).await?
        {
            first.distance = first.distance.max(UNFINISHED);
            return Ok(first);
        }
        let has_technique = plan.has_technique(board, &mut self.work).await?;
        let distance = self.distance(&puzzle, rating, has_technique);
        Ok(Judged {
            puzzle,
            rating,
            distance,
        })
    }
}
