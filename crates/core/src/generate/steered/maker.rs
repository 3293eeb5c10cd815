//! The tries at one puzzle, and how far each is from the plan.

use crate::analysis::Searcher;
use crate::generate::canvas::Canvas;
use crate::generate::grid;
use crate::generate::plan::Plan;
use crate::generate::random::Random;
use crate::generate::recipe::Layout;
use crate::generate::trials::{Failure, Trials};
use crate::logic::{Rating, Tenths, Work};
use crate::puzzle::{FullGrid, Puzzle, Rules};
use crate::variant_logic::{Progress, Rater, techniques_up_to};

pub(super) type Made<T> = Result<T, Failure>;

/// The distance of a puzzle that the allowed techniques do not finish, and of any that is further.
pub(super) const UNFINISHED: u32 = 1 << 16;

/// For the lists of one try, and the few puzzles that it keeps, each with a constraint or two for a cell.
const BYTES_FOR_A_CELL: usize = 1536;

pub(super) struct Maker<'a> {
    pub(super) plan: &'a Plan,
    pub(super) canvas: &'a Canvas,
    pub(super) trials: Trials<'a>,
    pub(super) work: Work,
    pub(super) random: Random,
    /// How many tries have failed.
    pub(super) failures: u64,
}

/// A puzzle that has been rated.
#[derive(Clone)]
pub(super) struct Judged {
    pub(super) puzzle: Puzzle,
    pub(super) rating: Rating,
    /// 0 if it meets the plan.
    pub(super) distance: u32,
}

/// The first of the tries at the puzzle number `index` that meets the plan.
pub(in crate::generate) async fn make(
    searcher: &mut Searcher,
    plan: &Plan,
    canvas: &Canvas,
    index: u64,
    work_limit: u64,
) -> Made<(Puzzle, FullGrid, Rating)> {
    let layout = plan.recipe.layout.map_or("", Layout::name);
    let cells = plan.recipe.rules().cell_count() as u64;
    let key = plan.key.with(cells).with_text(layout).with(index);
    let mut maker = Maker {
        plan,
        canvas,
        work: searcher.work(work_limit),
        trials: Trials::new(searcher, work_limit),
        random: key,
        failures: 0,
    };
    let mut claim = maker.work.claim();
    let fixed = plan.recipe.rules().weight();
    claim
        .announce(BYTES_FOR_A_CELL * canvas.cell_count() + 4 * fixed)
        .await;
    loop {
        maker.work.spend(canvas.cell_count() * 64).await?;
        if let Some(found) = maker.try_once().await?.filter(|it| it.distance == 0) {
            let solution = maker.trials.any_solution(found.puzzle.clone()).await?;
            return Ok((
                found.puzzle,
                solution.ok_or(Failure::NoSolution)?,
                found.rating,
            ));
        }
        maker.failures += 1;
    }
}

impl Maker<'_> {
    async fn try_once(&mut self) -> Made<Option<Judged>> {
        let (fixed, layout) = (self.plan.recipe.rules(), self.plan.recipe.layout);
        let laid = match layout {
            None => Some((fixed.clone(), self.grid(Puzzle::new(fixed.clone())).await?)),
            Some(Layout::Killer) => return self.killer().await,
            Some(Layout::Jigsaw) => self.jigsaw().await?,
            Some(layout) => self.lay_marks(layout).await?,
        };
        let Some((rules, grid)) = laid else {
            return Ok(None);
        };
        match &self.plan.pattern {
            Some(pattern) => self.fill_pattern(pattern, &rules, &grid).await,
            None => self.choose_givens(&rules, &grid).await,
        }
    }

    /// A random solution of `start`.
    pub(super) async fn grid(&mut self, start: Puzzle) -> Made<FullGrid> {
        let is_empty = start.givens().next().is_none();
        match is_empty.then(|| grid::plain(start.rules(), &mut self.random)) {
            Some(Some(grid)) => Ok(grid),
            _ => grid::complete(&mut self.trials, start, &mut self.random).await,
        }
    }

    /// For the techniques that the plan allows, up to a rating of at most `ceiling`.
    pub(super) async fn rater(&mut self, rules: &Rules, ceiling: Tenths) -> Made<Rater> {
        let ceiling = ceiling.min(self.plan.aim);
        let rater = Rater::new(rules, ceiling, &mut self.work).await?;
        Ok(match self.plan.recipe.max_technique {
            Some(last) if !rules.is_classic() => rater.allowing(techniques_up_to(last)),
            _ => rater,
        })
    }

    pub(super) async fn judge(&mut self, rater: &Rater, puzzle: Puzzle) -> Made<Judged> {
        let progress = rater.solve(&puzzle, &[], &mut self.work).await?;
        Ok(self.judged(puzzle, &progress))
    }

    pub(super) fn judged(&self, puzzle: Puzzle, progress: &Progress) -> Judged {
        let (rating, technique) = (progress.rating(), self.plan.recipe.technique);
        let has_technique = technique.is_none_or(|it| progress.uses(it));
        let distance = match progress.is_finished {
            true => self.distance(&puzzle, rating, has_technique),
            false => UNFINISHED + progress.marks.iter().map(|&it| u32::from(it)).sum::<u32>(),
        };
        Judged {
            puzzle,
            rating,
            distance,
        }
    }

    /// Of a puzzle that is not too hard. A spare given weighs as much as half a point of rating.
    pub(super) fn distance(&self, puzzle: &Puzzle, rating: Rating, has_technique: bool) -> u32 {
        let (count, givens) = (puzzle.givens().count() as u32, &self.plan.givens);
        let off = count.saturating_sub(*givens.end()) + givens.start().saturating_sub(count);
        let floor = match has_technique {
            true => *self.plan.ratings.start(),
            // A harder puzzle is more likely to need it.
            false => self.plan.aim + 1,
        };
        5 * off + u32::from(floor.saturating_sub(rating.tenths()))
    }

    /// `puzzle` with the digits of `grid` in these cells too.
    pub(super) fn given(
        puzzle: &Puzzle,
        grid: &FullGrid,
        cells: impl IntoIterator<Item = usize>,
    ) -> Puzzle {
        let (rules, mut sets) = (puzzle.rules(), puzzle.sets());
        cells
            .into_iter()
            .for_each(|it| sets[it] = grid.only(rules.position(it)).bits());
        Puzzle::from_sets(rules.clone(), sets)
    }

    /// `puzzle` with nothing in these cells.
    pub(super) fn blanked(puzzle: &Puzzle, cells: impl IntoIterator<Item = usize>) -> Puzzle {
        let (rules, mut sets) = (puzzle.rules(), puzzle.sets());
        cells
            .into_iter()
            .for_each(|it| sets[it] = rules.digits().bits());
        Puzzle::from_sets(rules.clone(), sets)
    }
}
