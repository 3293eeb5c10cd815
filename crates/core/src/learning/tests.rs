//! A very large problem is set up and searched in short steps.

use std::pin::pin;

use super::{ClauseCount, LearningSearch};
use crate::lists::Lists;
use crate::pause::{LONG_STEP_TICKS, poll_once};

const VARIABLES: u32 = 100_000;

/// The result of `work`, and how often it paused.
fn counting_pauses<T>(work: impl Future<Output = T>) -> (T, usize) {
    let mut work = pin!(work);
    let polls = (0..).find_map(|pauses| Some((poll_once(work.as_mut())?, pauses)));
    polls.unwrap()
}

#[test]
fn no_step_grows_with_the_problem() {
    let mut exclusions = Lists::with_capacity(0, 0);
    (0..VARIABLES).for_each(|it| exclusions.push(&[2 * it, 2 * it + 1]));
    let new = LearningSearch::new(VARIABLES as usize, exclusions, 0, ClauseCount::default());
    let (mut search, pauses) = counting_pauses(new);
    assert!(pauses >= 40, "{pauses}");

    // One fact implies every variable in turn, and then each is looked at for a decision.
    (1..VARIABLES).for_each(|it| search.state(&[2 * it - 1, 2 * it]));
    search.state(&[0]);
    let mut steps = 0;
    let is_solvable = loop {
        let mut ticks = 0;
        let end = search.step(&mut (), &mut ticks);
        assert!(ticks <= 2 * LONG_STEP_TICKS + 100, "{ticks}");
        steps += 1;
        if let Some(end) = end {
            break end;
        }
    };
    assert!(is_solvable && search.is_true(2 * (VARIABLES - 1)) && steps >= 40);

    let ((), pauses) = counting_pauses(search.release());
    assert!(pauses >= 40, "{pauses}");
}
