//! The steps from a position, described for a player.

use super::describe::to_step;
use super::finder::Finder;
use super::grid::{Effect, Grid, start_of};
use super::ladder::SINGLES;
use super::model::compile;
use super::pattern::{End as Goal, needed};
use super::what_if::Reasoner;
use crate::language::Language;
use crate::logic::steps::Steps;
use crate::logic::{BEYOND_THE_SCALE, End, OutOfWork, Until, Work};
use crate::memory::bytes_of;
use crate::puzzle::{DigitSet, Position, Puzzle, Rules};

/// The bytes of steps after which no more are added, so that a reply stays under 4 MiB.
const MAX_BYTES: usize = 3_700_000;
/// About the work of putting one step into words.
const WORDING_TICKS: usize = 2_048;

pub(crate) struct Walkthrough {
    /// Before the first step. None if the time ran out before the rules were read.
    pub(crate) candidates: Option<Vec<DigitSet>>,
    pub(crate) steps: Steps,
    pub(crate) end: End,
}

/// `position` must have a solution. A cell with one digit is filled if it `is_written`.
pub(crate) async fn walk(
    position: &Puzzle,
    is_written: impl Fn(Position) -> bool,
    until: Until,
    language: &Language,
    mut work: Work,
) -> Walkthrough {
    let mut walkthrough = Walkthrough {
        candidates: None,
        steps: Steps::new(language, work.claim()),
        end: End::OutOfWork,
    };
    let cells = start_of(position, is_written);
    let end = walkthrough
        .add_steps(position.rules(), cells, until, &mut work)
        .await;
    walkthrough.end = end.unwrap_or(End::OutOfWork);
    walkthrough
}

/// The sets of cells that see each other.
pub(crate) async fn groups(
    rules: &Rules,
    work: &mut Work,
) -> Result<Vec<Vec<Position>>, OutOfWork> {
    let model = compile(rules, false, work).await?;
    let positions = |cells: &[_]| cells.iter().map(|&it| model.position(it)).collect();
    Ok(model.groups.iter().map(positions).collect())
}

impl Walkthrough {
    async fn add_steps(
        &mut self,
        rules: &Rules,
        cells: Vec<u32>,
        until: Until,
        work: &mut Work,
    ) -> Result<End, OutOfWork> {
        let stated = compile(rules, false, &mut work.unlimited()).await?;
        let grid = Grid::new(&stated, cells);
        let (is_done, cells) = (self.start(&grid, until, work).await, grid.cells);
        stated.release().await;
        if is_done? {
            return Ok(End::Complete);
        }
        let model = compile(rules, true, work).await?;
        let grid = Grid {
            model: &model,
            cells,
        };
        let end = match until {
            Until::NextPlacement => next_placement(grid, &mut self.steps, work).await,
            Until::End => all_steps(&grid, &mut self.steps, work).await,
        };
        model.release().await;
        end
    }

    /// Takes the marks, and any single. True if that is the whole hint.
    async fn start(
        &mut self,
        grid: &Grid<'_>,
        until: Until,
        work: &mut Work,
    ) -> Result<bool, OutOfWork> {
        let range = grid.model.puzzle_rules.digit_range();
        let marks = grid.all_cells().map(|it| range.to_digits(grid.digits(it)));
        self.candidates = Some(marks.collect());
        if grid.is_full() || until != Until::NextPlacement {
            return Ok(grid.is_full());
        }
        // Most hints are a single, which takes less time to find than the sums take to derive.
        let mut finder = Finder::new(grid, work).await?;
        let Some(single) = finder.next_single(SINGLES, work).await? else {
            return Ok(false);
        };
        let step = to_step(
            grid,
            &single.pattern,
            &single.effect,
            single.technique,
            work,
        );
        self.steps.push(step.await?);
        Ok(true)
    }
}

/// The steps of the rating.
async fn all_steps(start: &Grid<'_>, steps: &mut Steps, work: &mut Work) -> Result<End, OutOfWork> {
    let (mut reasoner, mut highest) = (Reasoner::new(start, work).await?, 0);
    while !reasoner.finder.grid.is_full() {
        let next = reasoner
            .next(BEYOND_THE_SCALE, highest >= SINGLES, work)
            .await?;
        let Some(next) = next.filter(|it| it.effect != Effect::Broken) else {
            return Ok(End::NoTechnique);
        };
        (steps.bytes < MAX_BYTES).then_some(()).ok_or(OutOfWork)?;
        highest = highest.max(next.rating);
        let grid = &reasoner.finder.grid;
        steps.push(
            to_step(
                grid,
                &next.pattern,
                &next.effect,
                next.technique,
                &mut work.unlimited(),
            )
            .await?,
        );
        work.count(WORDING_TICKS).await;
        work.spend(reasoner.finder.apply(&next.effect)).await?;
    }
    Ok(End::Complete)
}

/// The steps that the next placement needs. If there is none, those that were found.
async fn next_placement(
    mut grid: Grid<'_>,
    steps: &mut Steps,
    work: &mut Work,
) -> Result<End, OutOfWork> {
    let mut spare = work.clone();
    let (mut reasoner, mut claim) = (Reasoner::new(&grid, work).await?, work.claim());
    let (mut patterns, mut techniques, mut owned) = (Vec::new(), Vec::new(), 0);
    let (end, goal) = loop {
        let next = match reasoner.next(BEYOND_THE_SCALE, true, work).await {
            Ok(Some(next)) if next.effect != Effect::Broken => next,
            Ok(_) => break (End::NoTechnique, None),
            Err(OutOfWork) => break (End::OutOfWork, None),
        };
        owned += next.pattern.bytes();
        claim.announce(owned + 3 * bytes_of(&patterns)).await;
        patterns.push(next.pattern.clone());
        techniques.push(next.technique);
        if let Effect::Place(_) = next.effect {
            break (End::Complete, Some(Goal::Effect(next.pattern, next.effect)));
        }
        work.count(reasoner.finder.apply(&next.effect)).await;
    };
    drop(reasoner);
    let mut kept = Vec::from_iter(0..patterns.len());
    // Leaving steps out has a limit of its own, so that it never costs a hint that was found.
    if let Some((goal, last)) = goal.zip(patterns.len().checked_sub(1))
        && let Ok(fewer) = needed(&grid, &patterns[..last], &goal, &mut spare).await
    {
        kept = [fewer, vec![last]].concat();
    }
    let work = &mut work.unlimited();
    for index in kept {
        if let Some(effect) = patterns[index].effect(&grid, work).await? {
            (steps.bytes < MAX_BYTES).then_some(()).ok_or(OutOfWork)?;
            steps.push(to_step(&grid, &patterns[index], &effect, techniques[index], work).await?);
            work.count(WORDING_TICKS).await;
            grid.apply(&effect, |_, _| {});
        }
    }
    Ok(end)
}
