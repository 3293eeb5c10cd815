//! Puzzles of other sizes and rules, killers and jigsaws.

use std::collections::HashSet;

use sudokud::analysis::{Level, Technique};
use sudokud::engine::{Options, Outcome, Solver};
use sudokud::generate::{Layout, Recipe, Symmetry};
use sudokud::puzzle::{Constraint, ConstraintKind as Kind, Puzzle, Rules};

use crate::steered::{at_level, on, overlapping};
use crate::support::brute_force::{self, Board, digits, indices};
use crate::support::variants::{constraint, heaviest};
use crate::{assert_same_at_any_work_limit, puzzles, recipe};

pub fn variant(size: usize, rules: &[Constraint], layout: Option<Layout>) -> Recipe {
    let rules = Rules::new(size).unwrap().with_constraints(rules.to_vec());
    recipe("variant", |it| {
        (it.rules, it.layout) = (Some(rules.unwrap()), layout)
    })
}

fn is_unique(puzzle: &Puzzle) -> bool {
    match puzzle.size() {
        ..=6 => brute_force::solutions(puzzle, 2).len() == 1,
        _ => {
            Solver::new()
                .solve_puzzle(puzzle, Options::default())
                .outcome
                == Outcome::Unique
        }
    }
}

/// Its puzzles, each with the fixed rules and with its solution as the only one.
fn checked(recipe: &Recipe, count: u64) -> Vec<Puzzle> {
    let fixed = recipe.rules.as_ref().unwrap();
    let check = |it: sudokud::generate::Generated| {
        assert!(
            it.puzzle
                .rules()
                .constraints()
                .starts_with(fixed.constraints())
        );
        assert!(brute_force::solves(&it.puzzle, &digits(&it.solution)));
        assert!(
            is_unique(&it.puzzle) && it.rating.is_none(),
            "{:?}",
            it.puzzle
        );
        it.puzzle
    };
    puzzles(recipe, count).into_iter().map(check).collect()
}

fn is_connected(cells: &[usize], sides: &[[usize; 2]]) -> bool {
    let mut reached = HashSet::from([cells[0]]);
    for _ in cells {
        for side in sides
            .iter()
            .filter(|side| side.iter().all(|it| cells.contains(it)))
        {
            if side.iter().any(|it| reached.contains(it)) {
                reached.extend(side);
            }
        }
    }
    reached.len() == cells.len()
}

#[test]
fn every_size_is_made_with_no_spare_given() {
    for size in 4..=12 {
        for puzzle in checked(&variant(size, &[], None), if size < 9 { 5 } else { 1 }) {
            let blank = puzzle.rules().digits();
            assert_eq!(puzzle.size(), size);
            assert!(
                puzzle
                    .givens()
                    .all(|it| !is_unique(&puzzle.with(it, blank)))
            );
        }
    }
}

#[test]
#[ignore = "it takes some seconds; CI runs it"]
fn the_largest_sizes_are_made_at_the_default_work_limit() {
    for size in 12..=16 {
        for layout in [None, Some(Layout::Killer), Some(Layout::Jigsaw)] {
            assert_eq!(checked(&variant(size, &[], layout), 1)[0].size(), size);
        }
    }
}

#[test]
fn fixed_rules_hold_with_every_layout() {
    let rules = [
        constraint(Kind::Thermo, &[(1, 1), (1, 2), (2, 2)]),
        constraint(Kind::Arrow, &[(4, 4), (5, 5), (5, 6)]),
        constraint(Kind::Diagonals, &[]),
    ];
    for layout in [None, Some(Layout::Killer), Some(Layout::Jigsaw)] {
        let made = checked(&variant(6, &rules, layout), 5);
        assert_eq!(made.iter().collect::<HashSet<_>>().len(), 5);
    }
}

#[test]
fn a_killer_has_no_givens_and_connected_cages_that_cover_it_with_few_of_one_cell() {
    for size in [4, 5, 6, 8, 9, 12] {
        let (mut lengths, sides) = (
            Vec::new(),
            Board::of(&Rules::new(size).unwrap()).pairs([0, 1]),
        );
        for puzzle in checked(
            &variant(size, &[], Some(Layout::Killer)),
            (60 / size / 3) as u64,
        ) {
            assert_eq!(puzzle.givens().count(), 0);
            let cages = puzzle.rules().constraints().iter();
            let cages: Vec<_> = cages.map(|it| indices(&it.cells, size)).collect();
            assert!(cages.iter().all(|it| is_connected(it, &sides)));
            let mut covered = cages.concat();
            covered.sort();
            assert!(covered.into_iter().eq(0..size * size));
            lengths.extend(cages.iter().map(Vec::len));
        }
        let singles = lengths.iter().filter(|&&it| it == 1).count();
        assert!(
            singles * if size < 6 { 4 } else { 20 } <= lengths.len(),
            "{lengths:?}"
        );
        assert!(lengths.iter().any(|&it| it > 2));
    }
}

#[test]
fn a_jigsaw_has_connected_regions_that_are_seldom_boxes_or_lines() {
    for size in [4, 5, 6, 7, 9, 10] {
        let (mut rectangles, sides) = (0, Board::of(&Rules::new(size).unwrap()).pairs([0, 1]));
        for puzzle in checked(&variant(size, &[], Some(Layout::Jigsaw)), 4) {
            for region in Board::of(puzzle.rules()).regions.concat() {
                assert!(is_connected(&region, &sides), "{puzzle:?}");
                let rows: HashSet<_> = region.iter().map(|it| it / size).collect();
                let columns: HashSet<_> = region.iter().map(|it| it % size).collect();
                rectangles += usize::from(rows.len() * columns.len() == size);
            }
        }
        assert!(rectangles <= 2, "{rectangles} on {size}x{size}");
    }
}

#[test]
fn the_givens_have_their_number_and_symmetry() {
    for layout in [None, Some(Layout::Killer), Some(Layout::Jigsaw)] {
        let mut recipe = variant(6, &[], layout);
        (recipe.min_givens, recipe.max_givens) = (Some(19), Some(21));
        recipe.symmetry = Symmetry::Rotate180;
        for puzzle in checked(&recipe, 4) {
            let givens = indices(&Vec::from_iter(puzzle.givens()), 6);
            assert!(givens.len() == 20 && givens.iter().all(|it| givens.contains(&(35 - it))));
        }
    }
}

#[test]
fn equal_wishes_give_equal_puzzles() {
    let mut killer = variant(6, &[], Some(Layout::Killer));
    let expected = puzzles(&killer, 2);
    killer.max_givens = Some(0);
    assert_eq!(puzzles(&killer, 2), expected);

    let [stated, classic] =
        [variant(9, &[], None), Recipe::new("variant")].map(|it| puzzles(&it, 1));
    assert_eq!(stated[0].puzzle.as_board(), classic[0].puzzle.as_board());
}

#[test]
fn neither_the_work_limit_nor_its_neighbours_change_a_puzzle() {
    for layout in [None, Some(Layout::Killer), Some(Layout::Jigsaw)] {
        let recipe = variant(6, &[constraint(Kind::AntiKing, &[])], layout);
        assert_same_at_any_work_limit(&recipe, 3);
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_its_field_and_its_reason() {
    let changed = |mut recipe: Recipe, change: fn(&mut Recipe)| {
        change(&mut recipe);
        recipe
    };
    let [six, killer, jigsaw] =
        [None, Some(Layout::Killer), Some(Layout::Jigsaw)].map(|it| variant(6, &[], it));
    let disjoint = [constraint(Kind::DisjointGroups, &[])];
    for (recipe, expected) in [
        (
            at_level(Level::Medium, variant(4, &[], None)),
            "variant.size: hidden singles",
        ),
        (
            changed(six.clone(), |it| it.technique = Some(Technique::RuleOf45)),
            "technique: no puzzle with these rules",
        ),
        (
            changed(six.clone(), |it| {
                it.technique = Some(Technique::DeathBlossom)
            }),
            "technique: only classic",
        ),
        (
            changed(on(overlapping("twodoku"), None), |it| {
                it.symmetry = Symmetry::Mirror
            }),
            "symmetry: the board itself lacks",
        ),
        (
            changed(six.clone(), |it| it.min_givens = Some(36)),
            "min_givens: a puzzle has at most 35",
        ),
        (
            changed(six.clone(), |it| it.max_givens = Some(4)),
            "max_givens: with these rules, no 6x6 puzzle with fewer than 5",
        ),
        (
            changed(variant(6, &disjoint, Some(Layout::OddEven)), |it| {
                it.max_givens = Some(3)
            }),
            "max_givens: with these rules, no 6x6 puzzle with fewer than 4",
        ),
        (
            changed(six, |it| it.max_givens = Some(0)),
            "max_givens: only a killer",
        ),
        (
            changed(killer, |it| it.rules = Some(heaviest(4).0.rules().clone())),
            "variant.constraints: there are too many",
        ),
        (
            changed(jigsaw, |it| {
                it.rules = Rules::new(6).unwrap().with_boxes(3, 2).ok()
            }),
            "layout: a jigsaw's regions",
        ),
        (
            variant(6, &disjoint, Some(Layout::Jigsaw)),
            "layout: disjoint_groups",
        ),
    ] {
        let refusal = Solver::new()
            .generate(&recipe, 0..1, 0)
            .err()
            .unwrap()
            .to_string();
        assert!(refusal.starts_with(expected), "{refusal}");
    }
    let impossible = variant(4, &[constraint(Kind::AntiKing, &[])], None);
    let results: Vec<_> = Solver::new()
        .generate(&impossible, 0..9, 0)
        .unwrap()
        .collect();
    assert!(matches!(results[..], [Err(it)] if it.is_impossible));
}
