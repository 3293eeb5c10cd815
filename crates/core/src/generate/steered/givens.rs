//! Choosing the givens: take from a full grid all that the allowed techniques can do without.
//!
//! That mostly leaves a puzzle near the top of its range. One that is too easy, or has too many
//! givens, gets a few back and loses others, and the change stays unless it is for the worse.

use super::maker::{Judged, Made, Maker};
use crate::generate::recipe::{Layout, MAX_SIZE_TO_SEARCH};
use crate::logic::{Level, Tenths};
use crate::puzzle::{ConstraintKind as Kind, FullGrid, Puzzle, Rules};
use crate::variant_logic::{HIGH_RATINGS, Rater};

/// The changes in a row that bring no puzzle nearer, after which another grid is tried.
const PATIENCE: usize = 3;

impl Maker<'_> {
    pub(super) async fn choose_givens(
        &mut self,
        rules: &Rules,
        grid: &FullGrid,
    ) -> Made<Option<Judged>> {
        let rater = self.rater(rules, Tenths::MAX).await?;
        let mut orbits = self.canvas.orbits();
        self.random.shuffle(&mut orbits);
        // These go first: a given says all that a mark on its one cell would, and hides a thin arrow.
        let marks = rules
            .constraints()
            .iter()
            .filter(|it| matches!(it.kind, Kind::Odd | Kind::Even | Kind::Arrow));
        let marked = Vec::from_iter(marks.flat_map(|it| &it.cells));
        orbits.sort_by_key(|it| !marked.contains(&&rules.position(it[0])));

        let full = Puzzle::new(rules.clone()).filled_with(grid);
        let puzzle = self.remove(&rater, full, &orbits).await?;
        let (mut best, mut idle) = (self.judge(&rater, puzzle).await?, 0);
        let patience = PATIENCE * (1 + self.failures.min(15) as usize);
        while best.distance > 0 && idle < patience && best.puzzle.givens().next().is_some() {
            self.random.shuffle(&mut orbits);
            let is_given = |it: &Vec<usize>| best.puzzle.is_given(rules.position(it[0]));
            let (given, mut back): (Vec<_>, Vec<_>) = orbits.iter().cloned().partition(is_given);
            back.truncate(2 + given.len() / 12);
            let fuller = Self::given(&best.puzzle, grid, back.concat());
            let puzzle = self.remove(&rater, fuller, &[given, back].concat()).await?;
            let other = self.judge(&rater, puzzle).await?;
            idle = if other.distance < best.distance {
                0
            } else {
                idle + 1
            };
            if other.distance <= best.distance {
                best = other;
            }
        }
        let has_marks = self
            .plan
            .recipe
            .layout
            .is_some_and(|it| it != Layout::Jigsaw);
        // Givens that were asked for may leave the marks nothing to do.
        if has_marks && *self.plan.givens.start() == 0 && best.distance == 0 {
            let unmarked = best.puzzle.under(self.plan.recipe.rules().clone());
            return Ok((!self.trials.is_unique(unmarked).await?).then_some(best));
        }
        Ok(Some(best))
    }

    /// Takes each of the `orbits` in turn, if the techniques can fill it again.
    async fn remove(
        &mut self,
        rater: &Rater,
        mut puzzle: Puzzle,
        orbits: &[Vec<usize>],
    ) -> Made<Puzzle> {
        let (mut count, aim) = (puzzle.givens().count(), self.plan.aim);
        // Chains and suppositions take long to fail on a puzzle with a second solution.
        let searches = aim > *Level::Hard.tenths().end() && puzzle.size() <= MAX_SIZE_TO_SEARCH;
        for orbit in orbits {
            if count - orbit.len() < *self.plan.givens.start() as usize {
                continue;
            }
            let without = Self::blanked(&puzzle, orbit.iter().copied());
            self.work.spend(self.canvas.cell_count()).await?;
            if searches && !self.trials.is_unique(without.clone()).await? {
                continue;
            }
            // From there on the puzzle is as before; but a technique that is ruled out may come later.
            let goal = if self.plan.recipe.max_technique.is_some() {
                &[][..]
            } else {
                orbit
            };
            let is_any_wanted = searches && aim >= *HIGH_RATINGS.end();
            if is_any_wanted
                || rater
                    .solve(&without, goal, &mut self.work)
                    .await?
                    .is_finished
            {
                (puzzle, count) = (without, count - orbit.len());
            }
        }
        Ok(puzzle)
    }
}
