//! Which of the steps up to a placement it needs.
//!
//! A step has *premises*: the candidates that must be gone for its pattern to hold. Going from
//! the last step to the first, one is kept only if it removes a premise of a kept step that no
//! earlier step would remove. So none that is kept can be left out.

use super::candidates::Candidates;
use super::finding::{Effect, Found};
use super::grid::Grid;
use super::scale::singles;

/// An eliminating step, as far as the choice goes. All is within the candidates of the start.
struct Elimination {
    premises: Candidates,
    /// All that its pattern removes, if no earlier step has.
    reach: Candidates,
    /// The reach of all earlier steps.
    earlier: Candidates,
}

/// `found` leads from `start` to a placement, which is its last step. If that is a single, any
/// other single that needs fewer steps takes its place.
pub(super) fn keep_needed(start: &Grid, mut found: Vec<Found>) -> Vec<Found> {
    let Some(placement) = found.pop() else {
        return found;
    };
    let (mut grid, mut steps) = (start.clone(), Vec::new());
    let gone = |grid: &Grid| start.all_candidates() - grid.all_candidates();
    for finding in &found {
        if let Effect::Remove(reach) = finding.effect(start) {
            steps.push(Elimination {
                premises: finding.basis(&grid) & gone(&grid),
                reach,
                earlier: gone(&grid),
            });
            grid.remove_all(&reach);
        }
    }
    let needs = |it: &Found| needed(&steps, it.basis(&grid) & gone(&grid));
    let mut best = (needs(&placement), placement);
    for single in singles::all(&grid) {
        let single: Found = Box::new(single);
        let count = |needed: &[bool]| needed.iter().filter(|&&it| it).count();
        let needed = needs(&single);
        if count(&needed) < count(&best.0) {
            best = (needed, single);
        }
    }
    let kept = found.into_iter().zip(best.0).filter(|it| it.1);
    kept.map(|it| it.0).chain([best.1]).collect()
}

/// For each of `steps`, whether it is needed for `wanted` to be gone.
fn needed(steps: &[Elimination], mut wanted: Candidates) -> Vec<bool> {
    let mut is_needed = vec![false; steps.len()];
    for (step, is_needed) in steps.iter().zip(&mut is_needed).rev() {
        *is_needed = !(wanted - step.earlier).is_empty();
        if *is_needed {
            wanted = (wanted - step.reach) | step.premises;
        }
    }
    is_needed
}
