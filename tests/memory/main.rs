//! What each job says of its memory, against an allocator that counts. The server's bound on
//! memory rests on it.

mod classic;
#[path = "../support/mod.rs"]
mod support;
mod variants;

use allocation_counter::measure;
use sudokud::engine::{Mode, Options, Solver};
use sudokud::job::{Job, STRIDE};
use sudokud::puzzle::{ConstraintKind, Rules};

use crate::support::variants::{constraint, puzzle};

/// The most blocks that a step may allocate or free. Each takes some tens of nanoseconds, so this
/// stands for the time of a step that builds or drops something large. It allows ten for each
/// constraint, since the solver drops its model in one step.
const MAX_BLOCKS_IN_A_STEP: i64 = 10 * Rules::MAX_CONSTRAINTS as i64;

/// The most that a job held between steps, and said that it might.
#[derive(Debug, Default)]
struct Peak {
    held: usize,
    claimed: usize,
}

/// Runs a job on `items` as the server does, for at most so many `steps`, and checks every step.
fn run<J: Job<Item: Clone>>(
    name: &str,
    items: &[J::Item],
    options: J::Options,
    steps: usize,
) -> Peak {
    check_steps(name, || J::new(Solver::new()), items, options, steps)
}

/// Those that the process builds once, when they are first needed.
fn build_shared_tables() {
    let cage = constraint(ConstraintKind::Cage, &[(1, 1), (1, 2), (1, 3), (1, 4)]).with_value(20);
    Solver::new().solve_puzzle(&puzzle(9, "", [cage]), Options::new(Mode::Any));
}

fn check_steps<J: Job<Item: Clone>>(
    name: &str,
    new_job: impl FnOnce() -> J,
    items: &[J::Item],
    options: J::Options,
    steps: usize,
) -> Peak {
    build_shared_tables();
    let weight = items.first().map_or(0, J::weight);
    let (mut made, mut items, mut peak) = (None, items.iter(), Peak::default());
    let mut held = measure(|| made = Some(new_job())).bytes_current;
    let mut job = made.unwrap();
    for step in 0..steps {
        held += measure(|| {
            while job.pop().is_some() {}
            while job.wants_more()
                && let Some(item) = items.next()
            {
                job.push(item.clone(), options.clone());
            }
        })
        .bytes_current;
        if job.is_empty() {
            break;
        }
        let claimed = job.memory();
        let change = measure(|| job.advance(STRIDE));
        held += change.bytes_current;
        assert!(
            held <= claimed as i64,
            "{name}: step {step} left {held} bytes, {} of them new, and {claimed} were claimed",
            change.bytes_current
        );
        assert!(
            change.count_current.abs() <= MAX_BLOCKS_IN_A_STEP,
            "{name}: step {step} changed the blocks by {}",
            change.count_current
        );
        peak.held = peak.held.max(held as usize);
        peak.claimed = peak.claimed.max(claimed);
    }
    // A claim that is far too high would keep other searches waiting for nothing. The rules of the
    // items are claimed, but were allocated before. A nested constraint is claimed at its worst until it is
    // built. A job that was cut short may not yet hold what it has announced.
    assert!(
        !job.is_empty() || peak.claimed <= 2 * peak.held + 4 * weight + (2 << 20),
        "{name}: {peak:?}"
    );
    println!("{name}: {peak:?}");
    peak
}
