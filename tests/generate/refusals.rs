//! Wishes that cannot be met, or not soon.

use sudokud::analysis::{Level, Technique};
use sudokud::engine::Solver;
use sudokud::generate::{Recipe, Symmetry};

use crate::wishes::HEART;
use crate::{puzzles, recipe};

#[test]
fn a_contradiction_is_refused_with_its_field_and_its_reason() {
    type Change = fn(&mut Recipe);
    let cases: [(Change, &str); 25] = [
        (
            |it| (it.level, it.min_givens) = (Some(Level::Hard), Some(80)),
            "min_givens: a puzzle with three",
        ),
        (|it| it.seed.clear(), "seed: it has 0 bytes"),
        (|it| it.seed = "x".repeat(129), "seed: it has 129"),
        (|it| it.version = 3, "version: there is no"),
        (
            |it| (it.level, it.max_rating) = (Some(Level::Hard), Some(3.0)),
            "max_rating: give a level",
        ),
        (
            |it| it.min_rating = Some(f64::NAN),
            "min_rating: NaN is not",
        ),
        (|it| it.max_rating = Some(-1.0), "max_rating: -1 is not"),
        (
            |it| (it.min_rating, it.max_rating) = (Some(5.0), Some(3.0)),
            "min_rating: 5 is above",
        ),
        (
            |it| (it.min_rating, it.max_rating) = (Some(6.3), Some(6.4)),
            "max_rating: the scale has no",
        ),
        (
            |it| it.min_rating = Some(12.5),
            "min_rating: no puzzle above",
        ),
        (|it| it.max_givens = Some(16), "max_givens: no puzzle"),
        (
            |it| it.min_givens = Some(81),
            "min_givens: a puzzle has at most",
        ),
        (
            |it| (it.min_givens, it.max_givens) = (Some(30), Some(29)),
            "min_givens: 30 is above",
        ),
        (
            |it| {
                (it.symmetry, it.min_givens, it.max_givens) =
                    (Symmetry::Rotate90, Some(30), Some(31))
            },
            "symmetry: rotate_90",
        ),
        (
            |it| (it.level, it.technique) = (Some(Level::Medium), Some(Technique::Skyscraper)),
            "technique: a puzzle that needs",
        ),
        (
            |it| it.technique = Some(Technique::YCycle),
            "technique: hints show",
        ),
        (
            |it| it.pattern = Some("x.x".into()),
            "pattern: expected 81 characters",
        ),
        (
            |it| it.pattern = Some(HEART.replacen('x', "o", 1)),
            "pattern: unexpected 'o' at r1c2",
        ),
        (
            |it| it.pattern = Some(HEART.replacen('x', ".", 14)),
            "pattern: rows 1 and 2 have no given",
        ),
        (
            |it| it.pattern = Some("x.........".repeat(8) + "x"),
            "pattern: no puzzle with fewer than 17",
        ),
        (
            |it| (it.pattern, it.symmetry) = (Some(HEART.into()), Symmetry::Flip),
            "pattern: it lacks the symmetry",
        ),
        (
            |it| (it.pattern, it.max_givens) = (Some(HEART.into()), Some(25)),
            "pattern: it has 27 givens",
        ),
        (
            |it| (it.level, it.max_technique) = (Some(Level::Hard), Some(Technique::NakedSingle)),
            "max_technique: a puzzle that needs nothing after",
        ),
        (
            |it| {
                (it.technique, it.max_technique) =
                    (Some(Technique::XWing), Some(Technique::NakedPair))
            },
            "technique: x_wing comes after",
        ),
        (
            |it| it.technique = Some(Technique::RuleOf45),
            "technique: no classic puzzle needs",
        ),
    ];
    for (change, expected) in cases {
        let invalid = Solver::new()
            .generate(&recipe("no", change), 0..1, 0)
            .err()
            .unwrap();
        assert!(invalid.to_string().starts_with(expected), "{invalid}");
        assert!(expected.starts_with(invalid.field()));
    }
}

#[test]
fn the_work_limit_ends_the_series_and_changes_no_puzzle() {
    let recipe = recipe("rare", |it| it.level = Some(Level::Hard));
    let mut limited: Vec<_> = Solver::new()
        .generate(&recipe, 0..u64::MAX, 80)
        .unwrap()
        .collect();
    let too_rare = limited.pop().unwrap().unwrap_err();
    assert!(too_rare.index > 0);
    assert!(
        limited
            .into_iter()
            .map(Result::unwrap)
            .eq(puzzles(&recipe, too_rare.index))
    );
}
