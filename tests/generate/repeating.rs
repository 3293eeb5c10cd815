//! A puzzle depends only on the seed, its index and the options.

use sha2::{Digest, Sha256};
use sudokud::analysis::{Level, Technique};
use sudokud::engine::{Backend, Solver};
use sudokud::generate::{Generated, Layout, Recipe, Symmetry};
use sudokud::puzzle::ConstraintKind;

use crate::steered::{at_level, on, overlapping};
use crate::support::variants::constraint;
use crate::variants::variant;
use crate::wishes::HEART;
use crate::{puzzles, recipe};

fn digest(lines: impl Iterator<Item = String>) -> String {
    let hash = Sha256::digest(String::from_iter(lines));
    hash[..8].iter().map(|it| format!("{it:02x}")).collect()
}

fn solvers() -> impl Iterator<Item = Solver> {
    Backend::ALL
        .iter()
        .filter_map(|&it| Solver::with_backend(it).ok())
}

#[test]
fn version_2_gives_these_extreme_puzzles_for_ever() {
    let recipe = recipe("2026-12-25", |it| {
        (it.level, it.version) = (Some(Level::Extreme), 2)
    });
    let made = Solver::new()
        .generate(&recipe, 0..3, 0)
        .unwrap()
        .map(Result::unwrap);
    let lines = made.map(|it| {
        assert_eq!(it.rating.unwrap().level(), Level::Extreme);
        format!("{}\n", it.puzzle)
    });
    assert_eq!(digest(lines), "9d5cebcf2e20b358");
}

/// Users keep seeds in place of puzzles. If this fails, the change needs a new generator version.
#[test]
fn version_1_gives_these_puzzles_for_ever_on_every_backend() {
    let level = |level| {
        recipe("2026-12-25", |it| {
            (it.level, it.symmetry) = (Some(level), Symmetry::Rotate180)
        })
    };
    let pinned = [
        (Recipe::new("2026-12-25"), 200, "dd5ee6be34aa2d2e"),
        (level(Level::Easy), 20, "c37c2941f05972bb"),
        (level(Level::Medium), 20, "c7d338d65934fd9b"),
        (level(Level::Hard), 20, "320df83dae858f72"),
        (level(Level::Diabolical), 20, "ab256779681a66dc"),
        (level(Level::Extreme), 1, "eb1ea7f8e3677763"),
        (
            recipe("é", |it| {
                (it.symmetry, it.min_givens) = (Symmetry::Full, Some(40))
            }),
            20,
            "d9c466fe9782bacc",
        ),
        (
            recipe("é", |it| it.technique = Some(Technique::WWing)),
            5,
            "6c9e075d453886f9",
        ),
        (
            recipe("é", |it| it.technique = Some(Technique::AlsXz)),
            10,
            "76661ae2cc558435",
        ),
        (
            recipe("é", |it| it.technique = Some(Technique::ForcingChain)),
            10,
            "4842b8294ac9d6fd",
        ),
        (
            recipe("é", |it| it.technique = Some(Technique::AlsXyWing)),
            2,
            "b4a77b80cc458e3e",
        ),
        (
            recipe("é", |it| it.technique = Some(Technique::GroupedChain)),
            3,
            "b3a141058517ebab",
        ),
    ];
    for solver in solvers() {
        for (recipe, count, expected) in &pinned {
            let made = solver.generate(recipe, 0..*count, 0).unwrap();
            let lines = made.map(|it| format!("{}\n", it.unwrap().puzzle));
            assert_eq!(digest(lines), *expected, "{recipe:?}");
        }
    }
    assert_eq!(
        puzzles(&level(Level::Hard), 1)[0].puzzle.to_string(),
        "5.2.31.....76.2.8..96........41..7...1.....3...3..41........87..2.4.89.....21.5.6"
    );
}

#[test]
fn and_these_variants() {
    let diagonals = [constraint(ConstraintKind::Diagonals, &[])];
    let mut symmetric = variant(8, &[], Some(Layout::Killer));
    (symmetric.symmetry, symmetric.min_givens) = (Symmetry::Rotate90, Some(8));
    let pinned = [
        (variant(6, &[], None), 20, "244ffc40f53f5d29"),
        (variant(12, &[], None), 1, "98ce66568142ea9d"),
        (variant(9, &diagonals, None), 3, "45649e88ac5c97b3"),
        (variant(9, &[], Some(Layout::Killer)), 3, "f10e7e6ec9fe5cba"),
        (variant(9, &[], Some(Layout::Jigsaw)), 3, "2f515a1c23c9c2d1"),
        (
            variant(7, &diagonals, Some(Layout::Jigsaw)),
            3,
            "88de3ac0aade4a1a",
        ),
        (symmetric, 3, "a395628110d0542b"),
    ];
    assert_pinned(&pinned);
}

#[test]
fn and_these_that_techniques_steer() {
    let of = |level, layout| at_level(level, variant(9, &[], Some(layout)));
    let second = |mut recipe: Recipe| {
        (recipe.version, recipe.symmetry) = (2, Symmetry::Rotate180);
        recipe
    };
    assert_pinned(&[
        (of(Level::Easy, Layout::Killer), 1, "f7bafef1af603361"),
        (
            second(of(Level::Hard, Layout::Killer)),
            1,
            "2460150843ef735a",
        ),
        (
            second(variant(9, &[], Some(Layout::Jigsaw))),
            1,
            "1790ec5b58d407a1",
        ),
        (of(Level::Medium, Layout::Thermo), 1, "33e4ff4117d108aa"),
        (of(Level::Hard, Layout::Arrow), 1, "8d9a8303ff388144"),
        (
            second(of(Level::Easy, Layout::Kropki)),
            1,
            "d54541a7e5a39d33",
        ),
        (of(Level::Medium, Layout::Xv), 1, "2cb92ae9415ff4a8"),
        (of(Level::Hard, Layout::GreaterThan), 1, "9c004a4be7b8328f"),
        (of(Level::Easy, Layout::Sandwich), 1, "d3307755ef8770ac"),
        (of(Level::Medium, Layout::Skyscraper), 1, "5c120a07e4e7600e"),
        (of(Level::Hard, Layout::Whisper), 1, "7ea14eb059322e9e"),
        (
            second(of(Level::Medium, Layout::Renban)),
            1,
            "8c20275f938db051",
        ),
        (
            of(Level::Diabolical, Layout::OddEven),
            1,
            "c4b5279473b37e31",
        ),
        (
            at_level(Level::Easy, on(overlapping("twodoku"), None)),
            1,
            "170effd58d188fd3",
        ),
        (
            at_level(Level::Hard, variant(6, &[], None)),
            3,
            "bb846a71f959812c",
        ),
        (
            recipe("é", |it| it.pattern = Some(HEART.into())),
            3,
            "79ad28211f0e8078",
        ),
        (
            recipe("é", |it| it.max_technique = Some(Technique::NakedPair)),
            10,
            "008308f3d19f6e88",
        ),
        (
            second(recipe("é", |it| it.technique = Some(Technique::WWing))),
            3,
            "bd76ac12d77f1376",
        ),
    ]);
}

/// Each recipe's first puzzles, with their rules, on every backend.
fn assert_pinned(pinned: &[(Recipe, u64, &str)]) {
    let line = |Generated { puzzle, .. }: Generated| {
        let rules = puzzle.rules();
        let constraints = rules.constraints().iter();
        let constraints = constraints.map(|it| format!("{:?}={}", it.cells, it.value));
        let regions = rules.regions().unwrap_or_default();
        format!("{puzzle} {regions} {}\n", String::from_iter(constraints))
    };
    for solver in solvers() {
        let made = |(recipe, count, _): &(Recipe, u64, _)| {
            digest(
                solver
                    .generate(recipe, 0..*count, 0)
                    .unwrap()
                    .map(|it| line(it.unwrap())),
            )
        };
        assert_eq!(
            Vec::from_iter(pinned.iter().map(made)),
            Vec::from_iter(pinned.iter().map(|it| it.2))
        );
    }
}

#[test]
fn a_puzzle_is_the_same_alone_as_among_others() {
    let recipe = recipe("alone", |it| it.level = Some(Level::Hard));
    let together = puzzles(&recipe, 300);
    for index in (0..300).step_by(23) {
        let mut alone = Solver::new()
            .generate(&recipe, index..index + 1, 0)
            .unwrap();
        assert_eq!(alone.next(), Some(Ok(together[index as usize].clone())));
    }
}

#[test]
fn equal_wishes_give_equal_puzzles_and_other_wishes_other_solutions() {
    let boards = |change: fn(&mut Recipe)| {
        let made = puzzles(&recipe("same", change), 5).into_iter();
        made.map(|it| (it.puzzle, it.solution)).collect::<Vec<_>>()
    };
    assert_eq!(
        boards(|_| {}),
        boards(|it| (it.rate, it.min_givens) = (true, Some(3)))
    );
    let hard = boards(|it| it.level = Some(Level::Hard));
    assert_eq!(
        hard,
        boards(|it| (it.min_rating, it.max_rating) = (Some(2.5), Some(4.9)))
    );
    let others = [
        boards(|it| it.level = Some(Level::Easy)),
        boards(|_| {}),
        boards(|it| it.seed += " "),
    ];
    assert!(
        others
            .concat()
            .iter()
            .all(|other| hard.iter().all(|it| it.1 != other.1))
    );
}
