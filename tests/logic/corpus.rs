//! Published ratings. The shared file has a header, and then tab-separated rows:
//! board, rating, pearl, diamond and source. Pearl and diamond may be empty.

use std::sync::atomic::{AtomicUsize, Ordering};

use sudokud::analysis::Until;
use sudokud::board::Board;
use sudokud::engine::{Outcome, Solver};

use crate::support::shared::read_shared;
use crate::{checked_hint, untouched};

/// Enough for any puzzle that the scale can rate.
const NO_LIMIT: u64 = u64::MAX;

struct Row {
    board: Board,
    rating: f64,
    pearl: Option<f64>,
    diamond: Option<f64>,
}

fn rows() -> Vec<Row> {
    let row = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let figure = |i: usize| {
            let field = fields.get(i).filter(|it| !it.is_empty());
            field.map(|it| it.parse().expect(line))
        };
        Row {
            board: fields[0].parse().expect(line),
            rating: figure(1).expect(line),
            pearl: figure(2),
            diamond: figure(3),
        }
    };
    let text = read_shared("rating/rated.tsv");
    text.lines().skip(1).map(row).collect()
}

/// Runs `find_fault` on two threads, and fails with every fault.
fn assert_no_faults(rows: &[&Row], find_fault: impl Fn(&Row) -> Option<String> + Sync) {
    assert!(!rows.is_empty(), "the file has no such rows");
    let next = AtomicUsize::new(0);
    let work = || {
        let mine = std::iter::from_fn(|| rows.get(next.fetch_add(1, Ordering::Relaxed)));
        Vec::from_iter(mine.filter_map(|row| Some(format!("{}: {}", row.board, find_fault(row)?))))
    };
    let mut faults = std::thread::scope(|scope| {
        let other = scope.spawn(work);
        [work(), other.join().unwrap()].concat()
    });
    faults.sort();
    assert!(
        faults.is_empty(),
        "{} of {} boards:\n{}",
        faults.len(),
        rows.len(),
        faults.join("\n")
    );
}

/// Ratings from 9.0 up are slow, so only a sample is tried.
#[test]
#[ignore = "needs SUDOKUD_SHARED"]
fn ratings_equal_the_published_ones() {
    let rows = rows();
    let highest = rows.iter().filter(|row| row.rating > 10.2).take(2);
    let high = rows.iter().filter(|row| (9.0..=10.2).contains(&row.rating));
    let low = rows.iter().filter(|row| row.rating < 9.0);
    let sample: Vec<&Row> = highest.chain(high.step_by(40)).chain(low).collect();
    assert_no_faults(&sample, |row| {
        let rated = Solver::new().rate(&row.board, NO_LIMIT);
        let is_equal = rated.rating.is_some_and(|found| {
            found.value == row.rating
                && row.pearl.is_none_or(|it| it == found.pearl)
                && row.diamond.is_none_or(|it| it == found.diamond)
        });
        let published = (row.rating, row.pearl, row.diamond);
        (!is_equal).then(|| format!("published {published:?}, found {rated:?}"))
    });
}

#[test]
#[ignore = "needs SUDOKUD_SHARED"]
fn every_step_of_a_published_puzzle_meets_its_definition() {
    let rows = rows();
    let sample = Vec::from_iter(rows.iter().filter(|row| row.rating < 9.5).step_by(40));
    assert_no_faults(&sample, |row| {
        let hint = checked_hint(&untouched(&row.board), Until::End, NO_LIMIT);
        (hint.outcome != Outcome::Unique).then(|| format!("the outcome is {}", hint.outcome))
    });
}
