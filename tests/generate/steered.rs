//! Variants by level, and the layouts of marks and lines.

use std::collections::{BTreeSet, HashSet};

use sudokud::analysis::{Attempt, Level, Technique, Until};
use sudokud::engine::{Options, Outcome, Solver};
use sudokud::generate::{Layout, Recipe, Symmetry};
use sudokud::job::HintOptions;
use sudokud::puzzle::{Arrangement, ConstraintKind as Kind, Position, Puzzle, Rules, Shape};

use crate::support::brute_force::{self, digits};
use crate::support::variants::constraint;
use crate::variants::variant;
use crate::{assert_same_at_any_work_limit, maps, puzzles, recipe};

const UP_TO_HARD: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
const LINES: [Layout; 4] = [
    Layout::Thermo,
    Layout::Arrow,
    Layout::Whisper,
    Layout::Renban,
];

pub fn at_level(level: Level, mut recipe: Recipe) -> Recipe {
    recipe.level = Some(level);
    recipe
}

pub fn on(rules: Rules, layout: Option<Layout>) -> Recipe {
    recipe("board", |it| (it.rules, it.layout) = (Some(rules), layout))
}

pub fn overlapping(name: &str) -> Rules {
    let arrangement = Arrangement::ALL.iter().find(|it| it.name() == name);
    Rules::classic()
        .clone()
        .with_grids(&arrangement.unwrap().grids())
        .unwrap()
}

fn outcome(puzzle: &Puzzle) -> Outcome {
    Solver::new()
        .solve_puzzle(puzzle, Options::default())
        .outcome
}

pub fn techniques(puzzle: &Puzzle) -> HashSet<Technique> {
    let options = HintOptions {
        until: Until::End,
        ..HintOptions::default()
    };
    let hint = Solver::new().hint_puzzle(&Attempt::blank(puzzle.clone()), &options);
    assert_eq!(hint.outcome, Outcome::Unique);
    hint.steps.iter().map(|it| it.technique).collect()
}

/// Its puzzles, each with the fixed rules, one solution, and the rating that `Rate` gives it.
pub fn checked(recipe: &Recipe, count: u64) -> Vec<Puzzle> {
    let check = |it: sudokud::generate::Generated| {
        assert!(
            it.puzzle
                .rules()
                .constraints()
                .starts_with(recipe.rules().constraints())
        );
        assert!(brute_force::solves(&it.puzzle, &digits(&it.solution)));
        assert_eq!(outcome(&it.puzzle), Outcome::Unique, "{recipe:?}");
        let rating = Solver::new().rate_puzzle(&it.puzzle, 0).rating.unwrap();
        assert_eq!(
            it.rating,
            recipe.wants_rating().then_some(rating),
            "{recipe:?}"
        );
        if let Some(level) = recipe.level {
            assert_eq!(rating.level(), level, "{recipe:?}");
            let guesses = techniques(&it.puzzle).contains(&Technique::WhatIf);
            assert!(!(guesses && UP_TO_HARD.contains(&level)), "{recipe:?}");
        }
        it.puzzle
    };
    puzzles(recipe, count).into_iter().map(check).collect()
}

fn every_layout() -> impl Iterator<Item = Option<Layout>> {
    Layout::ALL.iter().copied().map(Some).chain([None])
}

#[test]
fn every_layout_is_made_from_easy_to_hard_and_its_marks_matter() {
    for (&layout, level) in Layout::ALL
        .iter()
        .flat_map(|it| UP_TO_HARD.map(|level| (it, level)))
    {
        for puzzle in checked(&at_level(level, variant(9, &[], Some(layout))), 1) {
            let unmarked = Puzzle::from_text(Rules::classic().clone(), puzzle.to_string(), "");
            assert_ne!(
                outcome(&unmarked.unwrap()),
                Outcome::Unique,
                "{layout:?} {level}"
            );
            assert!(
                puzzle.givens().count() <= 30,
                "{layout:?} {level}: {puzzle}"
            );
        }
    }
}

#[test]
fn every_layout_is_made_on_small_boards_and_on_top_of_fixed_rules() {
    let diagonals = [constraint(Kind::Diagonals, &[])];
    for layout in every_layout() {
        checked(&at_level(Level::Easy, variant(4, &[], layout)), 1);
        checked(&at_level(Level::Medium, variant(6, &diagonals, layout)), 2);
        checked(&at_level(Level::Hard, variant(7, &[], layout)), 1);
    }
}

#[test]
#[ignore = "it takes some seconds; CI runs it"]
fn the_hardest_levels_and_the_largest_boards_are_made_at_the_default_work_limit() {
    for layout in every_layout() {
        checked(&at_level(Level::Diabolical, variant(9, &[], layout)), 1);
        checked(&at_level(Level::Medium, variant(12, &[], layout)), 1);
    }
    for layout in [Layout::Killer, Layout::Jigsaw, Layout::Thermo] {
        checked(&at_level(Level::Extreme, variant(9, &[], Some(layout))), 1);
        checked(
            &at_level(Level::Medium, on(overlapping("twodoku"), Some(layout))),
            1,
        );
    }
    for arrangement in Arrangement::ALL {
        checked(
            &at_level(Level::Medium, on(overlapping(arrangement.name()), None)),
            1,
        );
    }
    checked(&at_level(Level::Hard, variant(16, &[], None)), 1);
    checked(&at_level(Level::Easy, variant(25, &[], None)), 1);
}

#[test]
fn overlapping_grids_and_other_shapes_are_made() {
    let mut samurai = at_level(Level::Easy, on(overlapping("samurai"), None));
    samurai.symmetry = Symmetry::Rotate90;
    let givens = Vec::from_iter(checked(&samurai, 1)[0].givens());
    let turned = |it: &Position| Position::new(it.column(), 22 - it.row()).unwrap();
    assert!(givens.iter().all(|it| givens.contains(&turned(it))));

    let shape = Shape {
        rows: 4,
        columns: 6,
        from_zero: true,
        no_houses: false,
        extra_cells: 0,
    };
    let oblong = Rules::new(6).unwrap().with_shape(shape).unwrap();
    assert_eq!(checked(&on(oblong.clone(), None), 2)[1].rules(), &oblong);
}

#[test]
fn marks_may_leave_no_givens_and_keep_clear_of_fixed_ones() {
    let mut recipe = variant(6, &[], Some(Layout::Kropki));
    recipe.max_givens = Some(0);
    let dotted = checked(&recipe, 1).remove(0);
    assert_eq!(dotted.givens().count(), 0);
    for puzzle in checked(
        &variant(
            6,
            &dotted.rules().constraints()[..8],
            Some(Layout::GreaterThan),
        ),
        3,
    ) {
        let (mut sides, marks) = (HashSet::new(), puzzle.rules().constraints());
        assert!(
            marks
                .iter()
                .all(|it| sides.insert(BTreeSet::from_iter(&it.cells)))
        );
    }
}

#[test]
fn lines_are_connected_and_neither_meet_nor_cross() {
    let place = |it: &Position| [it.row(), it.column()].map(i32::from);
    for (layout, size) in LINES.into_iter().flat_map(|it| [(it, 6), (it, 9)]) {
        for puzzle in checked(&variant(size, &[], Some(layout)), 4) {
            // Two diagonal steps cross where they have the same middle.
            let (mut cells, mut middles) = (HashSet::new(), HashSet::new());
            for line in puzzle.rules().constraints() {
                assert!(line.cells.len() >= 3 && line.cells.iter().all(|&it| cells.insert(it)));
                for step in line.cells.windows(2) {
                    let [from, to] = [&step[0], &step[1]].map(place);
                    assert!(
                        (0..2).all(|it| from[it].abs_diff(to[it]) <= 1),
                        "{puzzle:?}"
                    );
                    assert!(
                        middles.insert([from[0] + to[0], from[1] + to[1]]),
                        "{puzzle:?}"
                    );
                }
            }
            assert!(
                cells.len() >= 6 && 4 * cells.len() <= 3 * size * size,
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn under_version_2_cages_regions_and_marks_have_the_symmetry() {
    let image = |symmetry, cells: &[Position]| {
        let other = |&from: &Position| {
            let mut all = Rules::classic().positions();
            all.find(|&to| to != from && maps(symmetry, from, to))
                .unwrap_or(from)
        };
        let mut cells = Vec::from_iter(cells.iter().map(other));
        cells.sort();
        cells
    };
    for &layout in Layout::ALL {
        for symmetry in [Symmetry::Rotate180, Symmetry::Diagonal] {
            let mut recipe = variant(9, &[], Some(layout));
            (recipe.version, recipe.symmetry) = (2, symmetry);
            let puzzle = checked(&recipe, 1).remove(0);
            let rules = puzzle.rules();
            let regions = brute_force::Board::of(rules).regions.concat().into_iter();
            let regions =
                regions.map(|it| Vec::from_iter(it.into_iter().map(|it| rules.position(it))));
            let marks = rules.constraints().iter().map(|it| it.cells.clone());
            let groups = Vec::from_iter(regions.chain(marks).chain([puzzle.givens().collect()]));
            let sorted: HashSet<_> = groups.iter().map(|it| image(Symmetry::None, it)).collect();
            for group in &groups {
                assert!(
                    sorted.contains(&image(symmetry, group)),
                    "{layout:?} {symmetry}: {group:?}"
                );
            }
        }
    }
}

#[test]
fn the_work_limit_changes_no_puzzle() {
    for layout in [
        Layout::Killer,
        Layout::Jigsaw,
        Layout::Arrow,
        Layout::Sandwich,
    ] {
        let recipe = at_level(Level::Hard, variant(6, &[], Some(layout)));
        assert_same_at_any_work_limit(&recipe, 2);
    }
}
