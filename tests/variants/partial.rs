//! What is left of an answer when a limit stops the work: all of it is true.

use fastrand::Rng;
use sudokud::analysis::{Attempt, Explanation, Until, Verdict};
use sudokud::board::Board;
use sudokud::engine::{Limit, Mode, Options, Outcome, Solver};
use sudokud::generate::{Layout, Recipe, Symmetry};
use sudokud::job::{
    ExplainJob, GenerateJob, HintJob, HintOptions, Job, MinimizeJob, MinimizeOptions, Plan,
    RateJob, SolveJob,
};
use sudokud::puzzle::Puzzle;

use crate::cases::{self, assert_covers};
use crate::hints::generated;
use crate::support::boards::{self, EASY_SOLUTION, HARD};
use crate::support::brute_force::Oracle;

/// The most calls of `advance` that a job may need once it is timed out.
const CALLS_TO_END: usize = 8;

/// The reply of a job that is timed out after so many `calls` of `advance`.
fn timed_out<J: Job>(item: J::Item, options: J::Options, calls: u64) -> J::Reply {
    let mut job = J::new(Solver::new());
    job.push(item, options);
    (0..calls).for_each(|_| job.advance(8));
    job.time_out();
    let reply = (0..CALLS_TO_END).find_map(|_| {
        job.advance(8);
        job.pop()
    });
    reply.expect("a job that is timed out ends soon")
}

/// Rising by about half each time.
fn amounts() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(1), |it| Some(it + 1 + it / 2))
}

fn puzzles(seed: u64) -> Vec<Puzzle> {
    let mut rng = Rng::with_seed(seed);
    let mut puzzles = cases::classic(seed, 30);
    puzzles.extend((0..120).map(|_| cases::mixture(&mut rng)));
    puzzles
}

fn is_part<T: PartialEq>(part: &[T], whole: &[T]) -> bool {
    let mut rest = whole.iter();
    part.iter().all(|it| rest.any(|other| it == other))
}

fn assert_true(puzzle: &Puzzle, part: &Explanation, whole: &Explanation) {
    let context = format!("{puzzle:?}\n{part:?}\n{whole:?}");
    assert_eq!(part.is_partial, part.outcome != Outcome::GaveUp);
    assert!(
        !part.is_partial || part.outcome == whole.outcome,
        "{context}"
    );
    assert!(
        is_part(&part.corrections, &whole.corrections)
            && is_part(&part.forced, &whole.forced)
            && is_part(&part.redundant_givens, &whole.redundant_givens)
            && [&[][..], &whole.true_candidates].contains(&&*part.true_candidates)
            && [&[][..], &whole.suggested_givens].contains(&&*part.suggested_givens),
        "{context}"
    );
    let (givens, constraints) = (&part.contradiction, &part.contradicting_constraints);
    if !part.is_partial || whole.outcome.is_solved() {
        assert!(givens.is_empty() && constraints.is_empty(), "{context}");
        return;
    }
    // It has the minimal one, so it is a contradiction too.
    assert!(is_part(&whole.contradiction, givens), "{context}");
    assert!(
        is_part(&whole.contradicting_constraints, constraints),
        "{context}"
    );
    if puzzle.size() == 4 {
        let empty = Puzzle::new(puzzle.rules().clone());
        let core = (givens.iter()).fold(empty, |core, &it| core.with(it, puzzle.candidates(it)));
        let oracle = Oracle::with_only(&core, |it| constraints.contains(&it));
        assert!(oracle.solutions(1).is_empty(), "{context}");
    }
}

/// The partial explanations at each amount that is too little, after checking them.
fn partial_explanations(
    limit: Limit,
    explain: fn(&Puzzle, u64) -> Explanation,
) -> Vec<Explanation> {
    let mut partial = Vec::new();
    for puzzle in puzzles(11) {
        let whole = Solver::new().explain(&puzzle, 0);
        for amount in amounts() {
            let found = explain(&puzzle, amount);
            if found.limit_reached.is_none() {
                assert_eq!(found, whole, "{puzzle:?}");
                break;
            }
            assert_eq!(found.limit_reached, Some(limit));
            assert!(found.detail(&puzzle).contains(&limit.to_string()));
            assert_true(&puzzle, &found, &whole);
            partial.extend(Some(found).filter(|it| it.is_partial));
        }
    }
    partial
}

#[test]
fn an_explanation_that_is_timed_out_at_any_point_is_true() {
    let partial = partial_explanations(Limit::Time, |puzzle, calls| {
        timed_out::<ExplainJob>(puzzle.clone(), 0.into(), calls)
    });
    assert_covers(
        &Vec::from_iter(partial.iter().map(|it| it.outcome)),
        20,
        "partial",
    );
    let lists: [fn(&Explanation) -> usize; 4] = [
        |it| it.corrections.len(),
        |it| it.redundant_givens.len(),
        |it| it.true_candidates.len(),
        |it| it.forced.len() * usize::from(it.true_candidates.is_empty()),
    ];
    for (index, length) in lists.into_iter().enumerate() {
        assert!(partial.iter().any(|it| length(it) > 0), "list {index}");
    }
}

#[test]
fn so_is_one_at_any_work_limit_and_it_has_each_outcome_that_solving_finds() {
    let partial = partial_explanations(Limit::Work, |puzzle, work_limit| {
        let found = Solver::new().explain(puzzle, work_limit);
        let options = Options::default().with_work_limit(work_limit);
        let answer = Solver::new().solve_puzzle(puzzle, options);
        let is_known = answer.outcome != Outcome::GaveUp || answer.solution_count > 1;
        assert_eq!(found.outcome != Outcome::GaveUp, is_known, "{puzzle:?}");
        found
    });
    assert_covers(
        &Vec::from_iter(partial.iter().map(|it| it.outcome)),
        1,
        "partial",
    );
}

#[test]
fn a_search_that_is_timed_out_keeps_its_count_and_claims_nothing() {
    let mut counted = 0;
    for puzzle in puzzles(12) {
        for options in [
            Options::default(),
            Options::new(Mode::Count).with_count_limit(200),
        ] {
            let whole = Solver::new().solve_puzzle(&puzzle, options);
            let answers =
                amounts().map(|it| timed_out::<SolveJob>(puzzle.clone(), options, it - 1));
            for answer in answers {
                if answer.outcome != Outcome::GaveUp {
                    assert_eq!(
                        (
                            answer.outcome,
                            answer.solution,
                            answer.solution_count,
                            answer.limit_reached
                        ),
                        (whole.outcome, whole.solution, whole.solution_count, None)
                    );
                    break;
                }
                assert_ne!(whole.outcome, Outcome::Conflict);
                assert_eq!(
                    (answer.limit_reached, answer.count_is_exact),
                    (Some(Limit::Time), false)
                );
                assert!(answer.solution.is_none() && answer.solution_count <= whole.solution_count);
                counted += usize::from(answer.solution_count > 1);
            }
        }
    }
    assert!(counted > 20, "{counted}");
}

#[test]
fn minimizing_that_stops_short_keeps_a_unique_puzzle_on_the_way_to_the_minimal_one() {
    let (solver, mut reduced) = (Solver::new(), [0; 2]);
    let options = MinimizeOptions {
        symmetry: Symmetry::None,
        work_limit: 0,
    };
    let full = Puzzle::from(boards::parse(EASY_SOLUTION));
    for puzzle in puzzles(13).into_iter().chain([full]) {
        let whole = solver.minimize(&puzzle, Symmetry::None, 0).unwrap();
        for limit in [Limit::Work, Limit::Time] {
            let results = amounts().map(|amount| match limit {
                Limit::Work => solver.minimize(&puzzle, Symmetry::None, amount),
                Limit::Time => timed_out::<MinimizeJob>(puzzle.clone(), options, amount),
            });
            for result in results.map(Result::unwrap).take_while(|it| *it != whole) {
                assert_eq!(
                    (result.outcome, result.puzzle, result.limit_reached),
                    (Outcome::GaveUp, None, Some(limit))
                );
                let Some(left) = result.unfinished else {
                    continue;
                };
                let minimal = whole.puzzle.as_ref().expect("it is unique");
                assert_eq!(left.intersection(minimal), left);
                assert_eq!(puzzle.intersection(&left), puzzle);
                reduced[usize::from(left.as_board().is_some())] += usize::from(left != puzzle);
            }
        }
    }
    assert!(reduced.iter().all(|&it| it > 5), "{reduced:?}");
}

#[test]
fn a_rating_that_is_timed_out_is_a_lower_bound_and_a_hint_keeps_its_steps() {
    let (board, mut last) = (boards::parse(HARD), 0.0);
    for calls in [100, 1_000] {
        let rated = timed_out::<RateJob>((&board).into(), u64::MAX, calls);
        let rating = rated.rating.unwrap();
        assert!(rating.is_lower_bound && (last..=10.7).contains(&rating.value));
        assert!(
            rated
                .detail(&board)
                .starts_with("the time limit was reached; the rating is")
        );
        last = rating.value;
    }

    let attempt = Attempt::new(boards::parse(boards::EASY), Board::EMPTY);
    let options = HintOptions {
        until: Until::End,
        ..HintOptions::default()
    };
    let whole = Solver::new().hint(&attempt, Until::End, 0);
    let hints =
        amounts().map(|calls| timed_out::<HintJob>((&attempt).into(), options.clone(), calls));
    let short = Vec::from_iter(hints.take_while(|it| *it != whole));
    for hint in &short {
        assert!(whole.steps.starts_with(&hint.steps));
        assert!(hint.detail().contains("the time limit"), "{hint:?}");
    }
    assert!(short.iter().any(|it| !it.steps.is_empty()));
}

#[test]
fn a_variant_that_is_timed_out_keeps_its_steps_too() {
    let attempt = Attempt::blank(generated(9, Some(Layout::Killer), &[], 1).remove(0));
    let options = HintOptions {
        until: Until::End,
        ..HintOptions::default()
    };
    let whole = Solver::new().hint_puzzle(&attempt, &options);
    let hints =
        amounts().map(|calls| timed_out::<HintJob>(attempt.clone(), options.clone(), calls));
    let short = Vec::from_iter(hints.take_while(|it| *it != whole));
    for hint in &short {
        assert!(whole.steps.starts_with(&hint.steps));
        assert!(hint.detail().contains("the time limit"), "{hint:?}");
    }
    assert!(short.iter().any(|it| !it.steps.is_empty()));

    let ratings = amounts().map(|calls| timed_out::<RateJob>(attempt.puzzle.clone(), 0, calls));
    let mut short = ratings.take_while(|it| it.outcome == Outcome::GaveUp);
    assert!(short.any(|it| it.rating.is_some_and(|it| it.is_lower_bound)));
}

#[test]
fn a_hint_keeps_the_outcome_of_its_puzzle_when_only_the_verdict_is_unknown() {
    let attempt = Attempt::new(Board::EMPTY, boards::parse(HARD));
    let options = HintOptions {
        until: Until::End,
        ..HintOptions::default()
    };
    let mut hints =
        (0..).map(|calls| timed_out::<HintJob>((&attempt).into(), options.clone(), calls));
    let hint = hints.find(|it| it.outcome != Outcome::GaveUp).unwrap();
    assert_eq!(
        (hint.outcome, hint.grade.verdict),
        (Outcome::Multiple, Verdict::GaveUp)
    );
}

#[test]
fn generating_that_is_timed_out_gives_the_same_puzzle_or_none() {
    let mut small = Recipe::new("time");
    small.rules = Some(sudokud::puzzle::Rules::new(6).unwrap());
    for recipe in [Recipe::new("time"), small] {
        let plan = Plan::new(recipe.clone(), 0).unwrap();
        let whole = Solver::new()
            .generate(&recipe, 0..1, 0)
            .unwrap()
            .next()
            .unwrap();
        let replies = amounts().map(|calls| timed_out::<GenerateJob>(0, plan.clone(), calls));
        let failures = Vec::from_iter(
            replies
                .take_while(|it| *it != whole)
                .map(Result::unwrap_err),
        );
        assert!(!failures.is_empty());
        assert!(
            failures
                .iter()
                .all(|it| it.to_string().contains("the time limit"))
        );
    }
}
