//! The steps from a position, described for a player.

use super::entries::Entries;
use super::families::{self, BEYOND_THE_SCALE, Repertoire};
use super::finding::{Effect, Found, to_step};
use super::grid::Grid;
use super::needed::keep_needed;
use super::order::comes_after;
use super::steps::Steps;
use super::technique::{Technique, Tenths};
use super::work::{OutOfWork, Work};
use crate::board::Board;
use crate::language::Language;
use crate::pause::pause;

/// How far to go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Until {
    /// Up to the first placed digit, with only the steps that it needs.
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

/// A grid, and which of its digits were entered.
#[derive(Clone)]
struct State {
    grid: Grid,
    entries: Entries,
}

impl State {
    fn apply(&mut self, finding: &Found) {
        let effect = finding.effect(&self.grid);
        effect.apply(&mut self.grid);
        if let Effect::Place(candidate) = effect {
            self.entries.add(candidate);
        }
    }
}

/// The puzzle of `grid` must have exactly one solution, and `grid` must still allow it.
pub(crate) async fn walk(
    grid: Grid,
    entries: Entries,
    until: Until,
    language: &Language,
    work: Work,
) -> Walkthrough {
    let start = State { grid, entries };
    let first = follow(&start, until, Repertoire::Hints, language, work.clone()).await;
    if first.end == End::Complete || first.steps.list.is_empty() {
        return first;
    }
    // Another order may lead to longer chains, or spoil a uniqueness pattern. In the scale's order
    // the steps are the rating's, so a puzzle that can be rated always has a walkthrough.
    let plain = follow(&start, until, Repertoire::Scale, language, work).await;
    match plain.end {
        End::Complete => plain,
        End::OutOfWork => Walkthrough {
            end: plain.end,
            ..first
        },
        End::NoTechnique => first,
    }
}

async fn follow(
    start: &State,
    until: Until,
    repertoire: Repertoire,
    language: &Language,
    mut work: Work,
) -> Walkthrough {
    let (mut state, mut steps) = (start.clone(), Steps::new(language, work.claim()));
    // Up to the next placement, steps wait here until it is known which it needs.
    let (mut waiting, mut claim) = (Vec::new(), work.claim());
    let end = loop {
        if state.grid.is_full() {
            break End::Complete;
        } else if work.is_timed_out() {
            break End::OutOfWork;
        }
        let State { grid, entries } = &state;
        let finding =
            match families::next(grid, entries, repertoire, BEYOND_THE_SCALE, &mut work).await {
                Ok(finding) => finding,
                Err(stopped) if stopped.is_out_of_work => break End::OutOfWork,
                Err(_) => break End::NoTechnique,
            };
        let is_placement = matches!(finding.effect(grid), Effect::Place(_));
        if until == Until::End || is_placement && waiting.is_empty() {
            steps.push(to_step(&*finding, grid));
            if until == Until::NextPlacement {
                break End::Complete;
            }
            state.apply(&finding);
        } else {
            state.apply(&finding);
            claim.add(finding.bytes());
            waiting.push(finding);
            if is_placement {
                waiting = keep_needed(&start.grid, waiting);
                break End::Complete;
            }
        }
        pause().await;
    };
    state = start.clone();
    for finding in waiting {
        steps.push(to_step(&*finding, &state.grid));
        state.apply(&finding);
        pause().await;
    }
    Walkthrough { steps, end }
}

/// Whether the walkthrough of `board` reaches `technique` before it needs any harder chain. Unless
/// `as_hints`, it is in version 1's order if that has the technique.
pub(crate) async fn uses(
    board: &Board,
    technique: Technique,
    as_hints: bool,
    work: &mut Work,
) -> Result<bool, OutOfWork> {
    let (repertoire, ceiling) = match technique.is_in_version_1() {
        true if as_hints => (Repertoire::Hints, technique.lowest_rating()),
        true => (Repertoire::Version1, technique.lowest_rating()),
        false => (Repertoire::Hints, Technique::ForcingChain.lowest_rating()),
    };
    let end = follow_until(board, repertoire, ceiling, |it| it == technique, work).await?;
    Ok(end == Reached::Technique)
}

/// Whether the walkthrough of `board` has nothing that comes after `last` in the order of hints.
pub(crate) async fn stays_within(
    board: &Board,
    last: Technique,
    work: &mut Work,
) -> Result<bool, OutOfWork> {
    let ceiling = match last {
        Technique::NestedForcingChain => BEYOND_THE_SCALE,
        _ if comes_after(Technique::XCycle, last) => 0,
        _ => last.lowest_rating().max(Technique::XCycle.lowest_rating()),
    };
    let end = follow_until(
        board,
        Repertoire::Hints,
        ceiling,
        |it| comes_after(it, last),
        work,
    )
    .await?;
    Ok(end == Reached::End)
}

#[derive(PartialEq, Eq)]
enum Reached {
    Technique,
    Ceiling,
    End,
}

async fn follow_until(
    board: &Board,
    repertoire: Repertoire,
    ceiling: Tenths,
    is_sought: impl Fn(Technique) -> bool,
    work: &mut Work,
) -> Result<Reached, OutOfWork> {
    let mut state = State {
        grid: Grid::new(board),
        entries: Entries::new(board, board.digits()),
    };
    while !state.grid.is_full() {
        match families::next(&state.grid, &state.entries, repertoire, ceiling, work).await {
            Ok(finding) if is_sought(finding.technique()) => return Ok(Reached::Technique),
            Ok(finding) => state.apply(&finding),
            Err(stopped) if stopped.is_out_of_work => return Err(OutOfWork),
            Err(_) => return Ok(Reached::Ceiling),
        }
    }
    Ok(Reached::End)
}
