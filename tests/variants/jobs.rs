//! Every operation as a job that pauses.

use std::fmt::Debug;

use fastrand::Rng;
use sudokud::analysis::{Attempt, Until};
use sudokud::board::Board;
use sudokud::canonical::canonicalize;
use sudokud::engine::{Options, Solver};
use sudokud::generate::{Layout, Recipe, Symmetry};
use sudokud::job::{
    CanonicalizeJob, CheckJob, EnumerateJob, EnumerateOptions, ExplainJob, GenerateJob, HintJob,
    HintOptions, Job, MinimizeJob, MinimizeOptions, Plan, RateJob, SolveJob,
};
use sudokud::puzzle::Puzzle;

use crate::cases;
use crate::hints::generated;
use crate::support::boards::{self, EASY};

/// The replies of a job that makes one step at a time, and gets its items as it goes.
fn step_by_step<J: Job<Item: Clone>>(items: &[J::Item], options: J::Options) -> Vec<J::Reply> {
    let (mut job, mut items, mut replies) = (J::new(Solver::new()), items.iter(), Vec::new());
    loop {
        match items.next() {
            Some(item) => job.push(item.clone(), options.clone()),
            None if job.is_empty() => return replies,
            None => {}
        }
        job.advance(1);
        replies.extend(job.pop());
    }
}

fn assert_replies<J: Job<Item: Clone, Reply: Debug + PartialEq>>(
    items: &[J::Item],
    options: J::Options,
    in_one_go: impl Fn(&J::Item) -> J::Reply,
) {
    let expected = Vec::from_iter(items.iter().map(in_one_go));
    assert_eq!(step_by_step::<J>(items, options), expected);
}

/// Classic boards and variants, by turns.
fn puzzles() -> Vec<Puzzle> {
    let mut rng = Rng::with_seed(7);
    let boards = boards::mixed(7, 4).into_iter();
    Vec::from_iter(boards.flat_map(|board| [board.into(), cases::mixture(&mut rng)]))
}

#[test]
fn pausing_changes_no_reply_of_any_operation() {
    let (solver, puzzles) = (Solver::new(), puzzles());
    let (options, symmetry, work_limit) = (Options::default(), Symmetry::None, 0);
    assert_replies::<SolveJob>(&puzzles, options, |it| solver.solve_puzzle(it, options));
    assert_replies::<ExplainJob>(&puzzles, 0.into(), |it| solver.explain(it, 0));
    let options = MinimizeOptions {
        symmetry,
        work_limit,
    };
    assert_replies::<MinimizeJob>(&puzzles, options, |it| solver.minimize(it, symmetry, 0));
    let unique = [
        boards::parse(EASY).into(),
        generated(6, Some(Layout::Killer), &[], 1).remove(0),
    ];
    let puzzles = Vec::from_iter(puzzles.into_iter().chain(unique));
    assert_replies::<RateJob>(&puzzles, 0, |it| solver.rate_puzzle(it, 0));
    let attempts = Vec::from_iter(puzzles.into_iter().map(Attempt::blank));
    assert_replies::<CheckJob>(&attempts, 0, |it| solver.check(it, 0));

    let boards = [boards::parse(EASY), Board::EMPTY];
    assert_replies::<CanonicalizeJob>(&boards, (), canonicalize);
    let options = HintOptions {
        until: Until::End,
        work_limit,
        ..HintOptions::default()
    };
    assert_replies::<HintJob>(&attempts, options.clone(), |it| {
        solver.hint_puzzle(it, &options)
    });

    let recipe = Recipe::new("pausing");
    let expected = Vec::from_iter(solver.generate(&recipe, 0..3, 0).unwrap());
    let plan = Plan::new(recipe, 0).unwrap();
    assert_eq!(step_by_step::<GenerateJob>(&[0, 1, 2], plan), expected);
}

#[test]
fn the_pages_of_each_puzzle_have_its_solutions_and_then_its_end() {
    let puzzles = [puzzles(), vec![Board::EMPTY.into()]].concat();
    let (limit, work_limit) = (30, 0);
    let pages = step_by_step::<EnumerateJob>(&puzzles, EnumerateOptions { limit, work_limit });
    let of_each = Vec::from_iter(pages.split_inclusive(|page| page.end.is_some()));
    assert!(of_each.len() == puzzles.len() && pages.len() > puzzles.len());
    for (puzzle, pages) in puzzles.into_iter().zip(of_each) {
        let mut expected = Solver::new().enumerate_puzzle(puzzle, limit, work_limit);
        let listed = pages.iter().flat_map(|page| page.solutions.clone());
        assert!(listed.eq(&mut expected));
        assert_eq!(pages[pages.len() - 1].end.as_ref(), expected.answer());
    }
}
