//! Answering one puzzle, as the engine answers a board.

use super::backtracker::Backtracker;
use super::compile::compile;
use super::meter::{Meter, OutOfWork};
use super::model::Model;
use super::ordered::Ordered;
use crate::engine::{Answer, Limit, Mode, Options, Outcome, or_default};
use crate::puzzle::{DigitSet, FullGrid, Puzzle, digit_of};

/// `model` is used if it is of the puzzle's rules, and is left with theirs.
pub(super) async fn solve(
    puzzle: &Puzzle,
    options: Options,
    model: &mut Option<Model>,
    meter: &mut Meter,
) -> Answer {
    let limit = match options.mode {
        Mode::CheckUnique => 2,
        Mode::Any => 1,
        Mode::Count => or_default(options.count_limit, Options::DEFAULT_COUNT_LIMIT),
    };
    let (mut count, mut grids) = (0, Vec::new());
    let mut used = None;
    let search = async {
        let (model, backtracker) = prepare(puzzle, model, meter).await?;
        let backtracker = used.insert(backtracker);
        backtracker.start(model);
        while count < limit
            && let Some(solution) = backtracker.next(model, meter).await?
        {
            if options.mode != Mode::Count {
                grids.push(solution.to_vec());
            }
            count += 1;
            meter.renew();
        }
        if let [one, other] = &mut grids[..] {
            if other < one {
                std::mem::swap(one, other);
            }
            let mut ordered = Ordered::new(model, backtracker.whole(), meter).await;
            let first = ordered.next(backtracker, model, one.clone(), meter).await?;
            if let Some(first) = first.filter(|it| it != one) {
                *other = std::mem::replace(one, first.to_vec());
            }
        }
        Ok(())
    };
    let end = search.await.map_err(|OutOfWork| meter.limit());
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
    let search = async {
        let (model, backtracker) = prepare(puzzle, &mut model, meter).await?;
        let backtracker = used.insert(backtracker);
        let mut ordered = Ordered::new(model, backtracker.whole(), meter).await;
        while count <= limit
            && let Some(solution) = ordered.next(backtracker, model, Vec::new(), meter).await?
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
    let end = search.await.map_err(|OutOfWork| meter.limit());
    release(used).await;
    conclude(puzzle, count, limit.saturating_add(1), end)
}

async fn prepare<'a>(
    puzzle: &Puzzle,
    model: &'a mut Option<Model>,
    meter: &mut Meter,
) -> Result<(&'a mut Model, Backtracker), OutOfWork> {
    meter.check_time()?;
    // The search must go just as it would have with a new model.
    let is_as_new = |it: &Model| it.source.is_clone_of(puzzle.rules()) && !it.is_strengthened;
    let model = match model.take().filter(is_as_new) {
        Some(known) => model.insert(known),
        None => model.insert(compile(puzzle.rules(), meter).await?),
    };
    meter.begin_at(model.compile_ticks);
    let (mut whole, range) = (puzzle.sets(), puzzle.rules().digit_range());
    whole
        .iter_mut()
        .zip(&model.allowed)
        .for_each(|(set, allowed)| *set = range.to_ranks(DigitSet(*set)) & allowed);
    let backtracker = Backtracker::new(model, whole, meter).await;
    Ok((model, backtracker))
}

async fn release(backtracker: Option<Backtracker>) {
    if let Some(backtracker) = backtracker {
        backtracker.release().await;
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
