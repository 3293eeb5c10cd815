//! Answering one puzzle, as the engine answers a board.

use std::sync::Arc;

use super::compile::compile;
use super::known::Known;
use super::meter::{Meter, OutOfWork};
use super::model::Model;
use super::ordered::Ordered;
use super::search::Search;
use crate::engine::{Answer, Limit, Mode, Options, Outcome, or_default};
use crate::puzzle::{DigitSet, FullGrid, Puzzle, digit_of};

/// What one search leaves for the next.
#[derive(Default)]
pub(super) struct Carried {
    /// The next puzzle may well have the same rules.
    model: Option<Arc<Model>>,
    /// Present if all are on one board, and an answer may depend on those before.
    pub(super) known: Option<Known>,
}

pub(super) async fn solve(
    puzzle: &Puzzle,
    options: Options,
    Carried { model, known }: &mut Carried,
    meter: &mut Meter,
) -> Answer {
    let limit = match options.mode {
        Mode::CheckUnique => 2,
        Mode::Any => 1,
        Mode::Count => or_default(options.count_limit, Options::DEFAULT_COUNT_LIMIT),
    };
    let (mut count, mut grids) = (0, Vec::new());
    let mut used = None;
    let work = async {
        let (model, search) = prepare(puzzle, model, meter).await?;
        let search = used.insert(search);
        if let Some(known) = known
            && let Some(found) = known.solutions(model, search.whole(), limit, meter).await?
        {
            (count, grids) = (limit, found);
        }
        let keeps_solutions = options.mode != Mode::Count || known.is_some();
        search.start(model, keeps_solutions);
        while count < limit
            && let Some(solution) = search.next(model, meter).await?
        {
            known.iter_mut().for_each(|it| it.add(solution));
            if options.mode != Mode::Count {
                grids.push(solution.to_vec());
            }
            count = limit.min(count + 1 + search.take_count());
            meter.renew();
        }
        if options.mode == Mode::Count {
            grids.clear();
        }
        if let [one, other] = &mut grids[..] {
            if other < one {
                std::mem::swap(one, other);
            }
            let mut ordered = Ordered::new(model, search.whole(), meter).await;
            let first = ordered.next(search, model, one.clone(), meter).await?;
            if let Some(first) = first.filter(|it| it != one) {
                *other = std::mem::replace(one, first.to_vec());
            }
        }
        Ok(())
    };
    let end = work.await.map_err(|OutOfWork| meter.limit());
    release(used).await;
    let mut grids = grids
        .iter()
        .filter(|_| end.is_ok())
        .map(|it| full_grid(puzzle, it));
    Answer {
        solution: grids.next(),
        other_solution: grids.next(),
        ..conclude(puzzle, count, limit, end)
    }
}

/// Hands the first `limit` solutions to `found` in row-major order, and looks for one more to learn
/// whether that was all.
pub(super) async fn list(
    puzzle: &Puzzle,
    limit: u64,
    meter: &mut Meter,
    mut found: impl FnMut(FullGrid),
) -> Answer {
    let (mut count, mut model) = (0, None);
    let mut used = None;
    let work = async {
        let (model, search) = prepare(puzzle, &mut model, meter).await?;
        let search = used.insert(search);
        let mut ordered = Ordered::new(model, search.whole(), meter).await;
        while count <= limit
            && let Some(solution) = ordered.next(search, model, Vec::new(), meter).await?
        {
            if count < limit {
                found(full_grid(puzzle, solution));
                meter.spend(2 * solution.len());
            }
            count += 1;
            meter.renew();
        }
        Ok(())
    };
    let end = work.await.map_err(|OutOfWork| meter.limit());
    release(used).await;
    conclude(puzzle, count, limit.saturating_add(1), end)
}

async fn prepare<'a>(
    puzzle: &Puzzle,
    model: &'a mut Option<Arc<Model>>,
    meter: &mut Meter,
) -> Result<(&'a mut Arc<Model>, Search), OutOfWork> {
    meter.check_time()?;
    // The search must go just as it would have with a new model.
    let is_as_new = |it: &Arc<Model>| it.source.is_clone_of(puzzle.rules()) && !it.is_strengthened;
    let model = match model.take().filter(is_as_new) {
        Some(known) => model.insert(known),
        None => model.insert(Arc::new(compile(puzzle.rules(), meter).await?)),
    };
    meter.begin_at(model.compile_ticks);
    let (mut whole, range) = (puzzle.sets(), puzzle.rules().digit_range());
    whole
        .iter_mut()
        .zip(&model.allowed)
        .for_each(|(set, allowed)| *set = range.to_ranks(DigitSet(*set)) & allowed);
    let search = Search::new(model, whole, meter).await;
    Ok((model, search))
}

async fn release(search: Option<Search>) {
    if let Some(search) = search {
        search.release().await;
    }
}

fn full_grid(puzzle: &Puzzle, solution: &[u32]) -> FullGrid {
    let range = puzzle.rules().digit_range();
    FullGrid::from_digits(
        puzzle.rules(),
        solution.iter().map(|&it| range.digit(digit_of(it))),
    )
}

/// The answer, with no grids, of a search that was to stop at `limit` solutions.
fn conclude(puzzle: &Puzzle, count: u64, limit: u64, end: Result<(), Limit>) -> Answer {
    let outcome = match (count, end) {
        (0, _) if puzzle.violation().is_some() => Outcome::Conflict,
        (_, Err(_)) => Outcome::GaveUp,
        (0, _) => Outcome::Unsolvable,
        (1, _) if limit == 1 => Outcome::Solvable,
        (1, _) => Outcome::Unique,
        _ => Outcome::Multiple,
    };
    Answer {
        outcome,
        solution: None,
        other_solution: None,
        solution_count: count,
        count_is_exact: outcome != Outcome::GaveUp && count < limit,
        limit_reached: end.err().filter(|_| outcome == Outcome::GaveUp),
    }
}
