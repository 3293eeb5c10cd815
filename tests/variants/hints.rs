//! Ratings and hints for every kind of constraint and every shape of board.

use std::collections::BTreeMap;

use fastrand::Rng;
use sudokud::analysis::{Attempt, Hint, Language, Level, Scale, Step, Technique, Until, Verdict};
use sudokud::engine::{Limit, Mode, Options, Outcome, Solver};
use sudokud::generate::{Layout, Recipe, Symmetry};
use sudokud::job::HintOptions;
use sudokud::puzzle::{ConstraintKind as Kind, DigitSet, Puzzle, Rules};

use crate::cases;
use crate::support::boards::{self, EASY};
use crate::support::brute_force::{self, Grid};
use crate::support::step_checker::{Finding, Replay};
use crate::support::variants::{constraint, puzzle};

fn options(until: Until) -> HintOptions {
    HintOptions {
        until,
        ..HintOptions::default()
    }
}

fn hint(puzzle: &Puzzle, until: Until) -> Hint {
    Solver::new().hint_puzzle(&Attempt::blank(puzzle.clone()), &options(until))
}

fn solution(puzzle: &Puzzle) -> Grid {
    let answer = Solver::new().solve_puzzle(puzzle, Options::new(Mode::Any));
    brute_force::digits(&answer.solution.unwrap())
}

/// With the same rules, one solution and no spare givens, if it has any solution.
pub fn made_unique(puzzle: &Puzzle) -> Option<Puzzle> {
    let grid = Solver::new()
        .solve_puzzle(puzzle, Options::new(Mode::Any))
        .solution?;
    let fewest = Solver::new().minimize(puzzle.filled_with(&grid), Symmetry::None, 0);
    fewest.ok()?.puzzle.filter(|it| it.as_board().is_none())
}

pub fn generated(size: usize, layout: Option<Layout>, kinds: &[Kind], count: u64) -> Vec<Puzzle> {
    let rules = Rules::new(size)
        .unwrap()
        .with_constraints(kinds.iter().map(|&it| constraint(it, &[])));
    let mut recipe = Recipe::new("hints");
    (recipe.rules, recipe.layout) = (Some(rules.unwrap()), layout);
    let made = Solver::new().generate(&recipe, 0..count, 0).unwrap();
    made.map(|it| it.unwrap().puzzle).collect()
}

/// For each technique, how many steps there were and how many of those were proved.
#[derive(Debug, Default)]
struct Tally(BTreeMap<&'static str, [usize; 2]>);

impl Tally {
    /// Checks the steps of a hint, and returns where they end.
    fn replay(&mut self, puzzle: &Puzzle, hint: &Hint) -> Replay {
        let (mut replay, grid) = (
            Replay::new(puzzle, hint.candidates.as_ref().unwrap()),
            solution(puzzle),
        );
        for step in &hint.steps {
            let finding = replay.check(step).unwrap_or_else(|fault| {
                panic!("{fault}\n{}\n{step:?}\n{puzzle:?}", step.explanation)
            });
            replay.apply(step);
            let keeps_solution = replay
                .marks
                .iter()
                .zip(&grid)
                .all(|(marks, &it)| marks.contains(it));
            assert!(keeps_solution, "{step:?}\n{puzzle:?}");
            let counts = self.0.entry(step.technique.name()).or_default();
            *counts = [
                counts[0] + 1,
                counts[1] + usize::from(finding == Finding::Proved),
            ];
        }
        replay
    }

    /// Checks the whole walkthrough, the next hint, and that the rating is of the same steps.
    fn add(&mut self, puzzle: &Puzzle) {
        let (whole, next) = (hint(puzzle, Until::End), hint(puzzle, Until::NextPlacement));
        assert_eq!(whole.outcome, Outcome::Unique, "{puzzle:?}");
        assert!(self.replay(puzzle, &whole).is_full());
        self.replay(puzzle, &next);
        let placements = Vec::from_iter(next.steps.iter().map(|it| it.placements.len()));
        assert!(
            placements.is_sorted()
                && placements.iter().sum::<usize>() == usize::from(!puzzle.is_full())
        );
        let rating = Solver::new().rate_puzzle(puzzle, 0).rating.unwrap();
        assert_eq!(
            (rating.scale, rating.is_lower_bound),
            (Scale::General, false)
        );
        assert!(
            rating
                .hardest
                .is_none_or(|hardest| whole.steps.iter().any(|it| it.technique == hardest))
        );
    }

    fn proved_share(&self) -> f64 {
        let [all, proved] = [0, 1].map(|at| self.0.values().map(|it| it[at]).sum::<usize>());
        proved as f64 / all as f64
    }

    #[track_caller]
    fn assert_proved(&self, names: &str) {
        let is_missing = |name: &&str| self.0.get(name).is_none_or(|it| it[1] == 0);
        let missing = Vec::from_iter(names.split_whitespace().filter(is_missing));
        assert!(missing.is_empty(), "no {missing:?} in {self:?}");
    }
}

#[test]
fn every_kind_has_sound_steps_that_name_it() {
    let (mut rng, mut tally) = (Rng::with_seed(1), Tally::default());
    for &kind in Kind::ALL {
        let tries = (0..40).filter_map(|_| made_unique(&cases::with_kinds(&[kind], &mut rng)));
        let mut is_named = false;
        for (number, puzzle) in tries.enumerate() {
            tally.add(&puzzle);
            is_named |= hint(&puzzle, Until::End)
                .steps
                .iter()
                .any(|it| !it.constraints.is_empty());
            if is_named && (number >= 2 || puzzle.size() == 9) {
                break;
            }
        }
        // On a square board, this one demands nothing.
        assert!(
            is_named || kind == Kind::SameDigitsInHouses,
            "no step uses {kind}"
        );
    }
    assert!(tally.proved_share() > 0.99, "{tally:?}");
}

#[test]
fn mixtures_on_any_board_have_sound_steps() {
    let (mut rng, mut tally) = (Rng::with_seed(2), Tally::default());
    for make in [cases::mixture, cases::shaped_mixture] {
        (0..200)
            .filter_map(|_| made_unique(&make(&mut rng)))
            .for_each(|it| tally.add(&it));
    }
    assert!(tally.proved_share() > 0.99, "{tally:?}");
    tally.assert_proved("no_way_to_fill required_digit cage_chain what_if");
}

#[test]
fn killers_have_sound_steps() {
    let mut tally = Tally::default();
    let killers = [
        generated(6, Some(Layout::Killer), &[], 60),
        generated(9, Some(Layout::Killer), &[], 12),
    ];
    killers.iter().flatten().for_each(|it| tally.add(it));
    assert!(tally.proved_share() > 0.9, "{tally:?}");
    tally.assert_proved(
        "last_cell single_combination cage_combinations rule_of_45 required_digit bounds \
         hidden_cage innie_outie_difference cage_house_overlap hard_combinations",
    );
}

#[test]
fn jigsaws_and_extra_houses_have_sound_steps() {
    let mut tally = Tally::default();
    let puzzles = [
        generated(7, Some(Layout::Jigsaw), &[], 60),
        generated(9, Some(Layout::Jigsaw), &[], 12),
        generated(9, None, &[Kind::Diagonals], 12),
        generated(8, None, &[], 40),
    ];
    puzzles.iter().flatten().for_each(|it| tally.add(it));
    assert!(tally.proved_share() > 0.99, "{tally:?}");
    tally.assert_proved(
        "full_house hidden_single naked_single pointing claiming common_peers naked_pair hidden_pair x_wing \
         double_pointing double_claiming law_of_leftovers xy_wing x_chain alternating_inference_chain",
    );
}

#[test]
fn the_checker_refuses_a_step_that_is_true_but_does_not_follow() {
    let (mut unnamed, mut moved) = ([0; 2], [0; 2]);
    for puzzle in generated(6, Some(Layout::Killer), &[], 10) {
        let (whole, grid) = (hint(&puzzle, Until::End), solution(&puzzle));
        let mut replay = Replay::new(&puzzle, whole.candidates.as_ref().unwrap());
        for step in &whole.steps {
            if step.technique == Technique::SingleCombination {
                let constraints = Vec::new();
                unnamed[usize::from(
                    replay
                        .check(&Step {
                            constraints,
                            ..step.clone()
                        })
                        .is_err(),
                )] += 1;
                let cells = puzzle.rules().positions().zip(&replay.marks).zip(&grid);
                let false_marks = cells.flat_map(|((cell, marks), &it)| {
                    (*marks - DigitSet::only(it))
                        .iter()
                        .map(move |it| (cell, it))
                });
                let eliminations =
                    Vec::from_iter(false_marks.filter(|it| !step.area.contains(&it.0)).take(1));
                moved[usize::from(
                    replay
                        .check(&Step {
                            eliminations,
                            ..step.clone()
                        })
                        .is_err(),
                )] += 1;
            }
            replay.apply(step);
        }
    }
    assert!(
        unnamed[1] > 10 * (1 + unnamed[0]) && moved[1] > 2 * (1 + moved[0]),
        "{unnamed:?} {moved:?}"
    );
}

#[test]
fn a_next_hint_has_no_step_that_its_placement_can_do_without() {
    let mut longer = 0;
    for puzzle in generated(6, Some(Layout::Killer), &[], 60) {
        let next = hint(&puzzle, Until::NextPlacement);
        longer += usize::from(next.steps.len() > 1);
        // Some later step looks at a cell that each one changes.
        for (at, step) in next.steps.iter().enumerate().take(next.steps.len() - 1) {
            let looks_at = |later: &Step, cell| {
                later.area.contains(&cell) || later.pattern.iter().any(|it| it.0 == cell)
            };
            let is_used = |&(cell, _): &_| next.steps[at + 1..].iter().any(|it| looks_at(it, cell));
            assert!(
                step.eliminations.iter().any(is_used),
                "{at} of {:?}",
                next.steps
            );
        }
    }
    assert!(longer > 10, "{longer}");
}

#[test]
fn steps_are_worded_for_their_kind() {
    let line = [(1, 1), (1, 2), (1, 3)];
    for (constraint, words) in [
        (
            constraint(Kind::Thermo, &line),
            "Counting up, r1c1, r1c2 and r1c3 are at least 1, 2 and 3.",
        ),
        (
            constraint(Kind::Arrow, &line),
            "r1c2 + r1c3 is at least 3, so r1c1 is at least 3.",
        ),
        (
            constraint(Kind::BlackDot, &line[..2]),
            "No digit can be the partner of 5.",
        ),
        (
            constraint(Kind::Cage, &line).with_value(6),
            "only 1+2+3 makes that.",
        ),
    ] {
        let mut recipe = Recipe::new("words");
        recipe.rules = Some(puzzle(6, "", [constraint]).rules().clone());
        let made = Solver::new().generate(&recipe, 0..40, 0).unwrap();
        let steps = Vec::from_iter(made.flat_map(|it| hint(&it.unwrap().puzzle, Until::End).steps));
        assert!(
            steps
                .iter()
                .any(|it| it.constraints == [0] && it.explanation.contains(words)),
            "{words}"
        );
    }
}

#[test]
fn another_language_changes_only_the_words() {
    let attempt = Attempt::blank(generated(6, Some(Layout::Killer), &[], 1).remove(0));
    let english = hint(&attempt.puzzle, Until::End);
    for (tag, cage) in [("de", "Der Käfig bei"), ("es", "La jaula de")] {
        let options = HintOptions {
            language: Language::new(tag),
            ..options(Until::End)
        };
        let mut steps = Solver::new().hint_puzzle(&attempt, &options).steps;
        assert!(
            steps.iter().any(|it| it.explanation.starts_with(cage)),
            "{steps:?}"
        );
        steps
            .iter_mut()
            .for_each(|it| it.put_into_words(&Language::default()));
        assert_eq!(steps, english.steps);
    }
}

#[test]
fn a_classic_technique_has_its_classic_rating() {
    let mut rng = Rng::with_seed(3);
    let mut compared = 0;
    for _ in 0..200 {
        let board = Solver::new()
            .minimize(boards::grid(&mut rng), Symmetry::None, 0)
            .unwrap()
            .puzzle
            .unwrap();
        let classic = Solver::new().rate_puzzle(&board, 0).rating.unwrap();
        // A group that a row already is makes it a variant, and changes nothing.
        let rules = board
            .rules()
            .clone()
            .with_constraints([constraint(Kind::AllDifferent, &[(1, 1), (1, 2)])]);
        let general = Solver::new()
            .rate_puzzle(&board.under(rules.unwrap()), 0)
            .rating
            .unwrap();
        assert_eq!(
            (classic.scale, general.scale),
            (Scale::Explainer, Scale::General)
        );
        if classic.value <= 1.5
            || (2.6..=4.4).contains(&classic.value) && general.hardest == classic.hardest
        {
            assert_eq!(
                (general.value, general.level()),
                (classic.value, classic.level()),
                "{board:?}"
            );
            compared += 1;
        }
        assert!(classic.level() < Level::Hard || general.level() >= Level::Hard);
    }
    assert!(compared > 50, "{compared}");
    let stated = puzzle(9, EASY, []);
    assert_eq!(
        Solver::new().rate_puzzle(&stated, 0),
        Solver::new().rate(&boards::parse(EASY), 0)
    );
}

#[test]
fn only_a_unique_puzzle_and_a_right_attempt_get_steps() {
    for (cells, outcome) in [
        ("", Outcome::Multiple),
        ("11.. .... .... ....", Outcome::Conflict),
        ("12.. ..3. ..4. ....", Outcome::Unsolvable),
    ] {
        let puzzle = puzzle(4, cells, []);
        let (rated, hint) = (
            Solver::new().rate_puzzle(&puzzle, 0),
            hint(&puzzle, Until::End),
        );
        assert_eq!(
            (rated.outcome, rated.rating, hint.outcome),
            (outcome, None, outcome)
        );
        assert!(hint.steps.is_empty() && hint.candidates.is_none());
    }
    let set = puzzle(4, "12.4 .4.. 2... ...1", []);
    let attempt = |cells| {
        let attempt = Attempt::of_puzzle(set.clone(), puzzle(4, cells, [])).unwrap();
        let hint = Solver::new().hint_puzzle(&attempt, &options(Until::End));
        (hint.grade.verdict, hint.steps.len())
    };
    assert_eq!(attempt("..3. .... .... ...."), (Verdict::OnTrack, 9));
    assert_eq!(attempt(".... ..2. .... ...."), (Verdict::DeadEnd, 0));
    assert_eq!(attempt("1234 3412 2143 4321"), (Verdict::Complete, 0));
}

#[test]
fn a_player_who_keeps_the_marks_is_not_told_a_step_twice() {
    let puzzle = generated(6, Some(Layout::Killer), &[], 1).remove(0);
    let whole = hint(&puzzle, Until::End);
    let (mut replay, mut digits) = (
        Replay::new(&puzzle, whole.candidates.as_ref().unwrap()),
        puzzle.clone(),
    );
    for step in &whole.steps[..whole.steps.len() - 1] {
        replay.apply(step);
        digits = step.placements.iter().fold(digits, |all, &(cell, it)| {
            all.with(cell, DigitSet::only(it))
        });
        let cells = puzzle.rules().positions().zip(&replay.marks);
        let marks = cells.fold(puzzle.clone(), |all, (cell, &it)| all.with(cell, it));
        let attempt = Attempt::of_marks(puzzle.clone(), digits.clone(), &marks).unwrap();
        let next = Solver::new().hint_puzzle(&attempt, &options(Until::NextPlacement));
        assert_eq!(
            (next.grade.verdict, next.candidates.as_deref()),
            (Verdict::OnTrack, Some(&*replay.marks))
        );
        replay.check(&next.steps[0]).unwrap();
    }
}

#[test]
fn past_the_work_limit_a_rating_is_a_lower_bound_and_the_steps_so_far_hold() {
    let puzzle = generated(12, None, &[], 1).remove(0);
    let (whole, exact) = (
        hint(&puzzle, Until::End),
        Solver::new().rate_puzzle(&puzzle, 0).rating.unwrap(),
    );
    let mut short = 0;
    for work_limit in (0..16).map(|it| 1 << it) {
        let rated = Solver::new().rate_puzzle(&puzzle, work_limit);
        let hint = Solver::new().hint_puzzle(
            &Attempt::blank(puzzle.clone()),
            &HintOptions {
                work_limit,
                ..options(Until::End)
            },
        );
        assert!(whole.steps.starts_with(&hint.steps));
        assert_eq!(
            (hint.outcome, hint.limit_reached),
            (rated.outcome, rated.limit_reached)
        );
        if let Some(rating) = rated.rating.filter(|it| it.is_lower_bound) {
            assert!(rating.value <= exact.value && rated.limit_reached == Some(Limit::Work));
            short += usize::from(!hint.steps.is_empty());
        }
    }
    assert!(short > 0);
}
