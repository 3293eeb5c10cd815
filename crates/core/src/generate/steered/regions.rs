//! Inventing a jigsaw's regions, together with a grid that solves them.
//!
//! It starts from the boxes and a grid. Two regions that touch trade a cell each, and so do their
//! images. The digits of those cells are then placed afresh, and if they cannot be, the trade is
//! undone. Of overlapping grids, only cells that are in the same ones are traded.

use super::maker::{Made, Maker};
use crate::generate::canvas::Canvas;
use crate::generate::neighbours::reachable;
use crate::generate::places::{borders, zones};
use crate::puzzle::{FullGrid, Position, Puzzle, Rules};

/// The most trades that are tried, for each cell.
const MAX_TRIES: usize = 40;

impl Maker<'_> {
    /// None if too many regions stayed rectangles, as boxes and whole rows are.
    pub(super) async fn jigsaw(&mut self) -> Made<Option<(Rules, FullGrid)>> {
        let (fixed, canvas) = (self.plan.recipe.rules(), self.canvas);
        let mut grid = self.grid(Puzzle::new(fixed.clone())).await?;
        let (mut regions, mut rules) = (fixed.region_numbers().to_vec(), fixed.clone());
        let (zones, mut moves) = (zones(fixed), 0);
        let mut movable =
            Vec::from_iter(borders(canvas, &regions, &zones).map(|it| regions[it[0]]));
        movable.sort_unstable();
        movable.dedup();
        let rectangles = |regions: &[u16]| {
            movable
                .iter()
                .filter(|&&it| is_rectangle(fixed, regions, it))
                .count()
        };
        for _ in 0..MAX_TRIES * regions.len() {
            self.work.spend(regions.len()).await?;
            let Some((traded, cells)) = self.trade(&regions, &zones) else {
                continue;
            };
            let Ok(reshaped) = fixed.clone().with_regions(&labels(&traded)) else {
                continue;
            };
            if let Some(mended) = self.mend(&reshaped, &grid, &cells).await? {
                (regions, rules, grid, moves) = (traded, reshaped, mended, moves + cells.len());
                if moves >= movable.len() * fixed.size() && rectangles(&regions) == 0 {
                    break;
                }
            }
        }
        // Where digits could not be relabelled, the low ones have gathered near the top.
        if self.relabelled(&rules, &grid).is_none() {
            grid = self.grid(Puzzle::new(rules.clone())).await?;
        }
        Ok((2 * rectangles(&regions) <= movable.len()).then_some((rules, grid)))
    }

    /// The regions after a random trade and the cells that moved, if all are still connected.
    fn trade(&mut self, regions: &[u16], zones: &[u32]) -> Option<(Vec<u16>, Vec<usize>)> {
        let canvas = self.canvas;
        let cell = self.random.below(regions.len());
        let beside = canvas.step(cell, 2 * self.random.below(4))?;
        (regions[beside] != regions[cell] && zones[beside] == zones[cell]).then_some(())?;
        let touches = |&it: &usize| {
            canvas
                .neighbours(it)
                .any(|it| it != cell && regions[it] == regions[cell])
        };
        let theirs = (0..regions.len()).filter(|&it| regions[it] == regions[beside]);
        let partners = Vec::from_iter(theirs.filter(touches));
        let partner = *partners.get(self.random.below(partners.len()))?;
        let (mut traded, mut pairs) = (regions.to_vec(), canvas.images(&[cell, partner]));
        pairs.iter_mut().for_each(|it| it.sort_unstable());
        pairs.sort_unstable();
        pairs.dedup();
        pairs.iter().for_each(|it| traded.swap(it[0], it[1]));
        let cells = pairs.concat();
        let is_twice = (1..cells.len()).any(|it| cells[..it].contains(&cells[it]));
        let size = self.plan.recipe.rules().size();
        let is_sound = !is_twice && cells.iter().all(|&it| reach(canvas, &traded, it) == size);
        is_sound.then_some((traded, cells))
    }

    /// A solution of `rules` that differs from `grid`, relabelled, only in the digits of `cells` and
    /// one other.
    async fn mend(
        &mut self,
        rules: &Rules,
        grid: &FullGrid,
        cells: &[usize],
    ) -> Made<Option<FullGrid>> {
        let fixed = self.plan.recipe.rules();
        // Any boxes would do here: only the constraints are asked about.
        let unboxed = fixed.clone().with_boxes(1, fixed.size()).ok();
        let grid = unboxed
            .and_then(|it| self.relabelled(&it, grid))
            .unwrap_or_else(|| grid.clone());
        let other = grid.digit_at(self.random.below(rules.cell_count()));
        let is_kept = |&cell: &usize| {
            let digit = grid.digit_at(cell);
            digit != other && cells.iter().all(|&it| grid.digit_at(it) != digit)
        };
        let kept = Self::given(
            &Puzzle::new(rules.clone()),
            &grid,
            (0..rules.cell_count()).filter(is_kept),
        );
        Ok(self.trials.first_solution(kept).await?)
    }

    /// With its digits shuffled, unless that breaks a constraint of `rules`.
    fn relabelled(&mut self, rules: &Rules, grid: &FullGrid) -> Option<FullGrid> {
        let mut digits = Vec::from_iter(rules.digits().iter());
        self.random.shuffle(&mut digits);
        let grid =
            FullGrid::from_digits(rules, grid.digits().map(|it| digits[usize::from(it) - 1]));
        let is_sound = rules.constraints().is_empty()
            || Puzzle::new(rules.clone())
                .filled_with(&grid)
                .violation()
                .is_none();
        is_sound.then_some(grid)
    }
}

/// How many cells of its region can be reached from `start`.
fn reach(canvas: &Canvas, regions: &[u16], start: usize) -> usize {
    let in_region = |cell| {
        canvas
            .neighbours(cell)
            .filter(|&it| regions[it] == regions[start])
    };
    reachable(start, in_region).len()
}

fn is_rectangle(rules: &Rules, regions: &[u16], region: u16) -> bool {
    let cells = (0..regions.len())
        .filter(|&it| regions[it] == region)
        .map(|it| rules.position(it));
    let span = |line: fn(Position) -> u8| {
        let lines = cells.clone().map(line);
        lines
            .clone()
            .max()
            .zip(lines.min())
            .map_or(0, |it| usize::from(it.0 - it.1) + 1)
    };
    span(Position::row) * span(Position::column) == rules.size()
}

/// Digits and letters, and past those the letters of Latin Extended-A and on.
fn labels(regions: &[u16]) -> String {
    let plain = ('1'..='9').chain('A'..='Z').chain('a'..='z');
    let symbols = Vec::from_iter(plain.chain('\u{100}'..).take(regions.len() / 4));
    regions.iter().map(|&it| symbols[usize::from(it)]).collect()
}
