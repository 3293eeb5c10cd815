//! Pictures of every kind of constraint, read by an XML parser.

use std::collections::HashSet;

use fastrand::Rng;
use roxmltree::{Document, Node};
use sudokud::analysis::{Attempt, Step, Until};
use sudokud::engine::Solver;
use sudokud::generate::Layout;
use sudokud::job::HintOptions;
use sudokud::picture::View;
use sudokud::puzzle::{ConstraintKind as Kind, DigitSet, Position, Puzzle, Rules};

use crate::support::boards::{EASY, HARD};
use crate::support::variants::{at, constraint, heaviest, puzzle};
use crate::{cases, hints};

fn has_class(node: &Node, class: &str) -> bool {
    node.attribute("class")
        .is_some_and(|it| it.split(' ').any(|it| it == class))
}

/// The figures in the groups of a class.
fn figures<'a>(svg: &'a Document, class: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    let groups = svg.descendants().filter(move |it| has_class(it, class));
    groups.flat_map(|it| it.children()).filter(Node::is_element)
}

fn words(svg: &Document) -> String {
    Vec::from_iter(figures(svg, "note").filter_map(|it| it.text())).join(" ")
}

/// The cell and the text of each figure of a class, on a board with no clue outside.
fn texts(svg: &Document, class: &str) -> Vec<(Position, String)> {
    let read = |it: Node| {
        let [row, column] =
            ["y", "x"].map(|name| it.attribute(name).unwrap().parse::<u32>().unwrap() / 100 + 1);
        (
            Position::new(row as u8, column as u8).unwrap(),
            it.text().unwrap().into(),
        )
    };
    figures(svg, class).map(read).collect()
}

/// It is well formed, has only plain figures, and shows each constraint or names its cells.
fn check(puzzle: &Puzzle) {
    let text = View::from(puzzle.clone()).to_svg();
    let svg = Document::parse(&text).unwrap();
    let tags = ["svg", "g", "rect", "path", "circle", "text"];
    assert!(
        svg.descendants()
            .filter(Node::is_element)
            .all(|it| tags.contains(&it.tag_name().name()))
    );
    assert_eq!(
        figures(&svg, "given").count(),
        puzzle
            .givens()
            .filter(|&it| puzzle.candidates(it).len() == 1)
            .count()
    );

    let drawn: HashSet<_> = svg
        .descendants()
        .filter_map(|it| it.attribute("data-constraint"))
        .collect();
    let words = words(&svg);
    for (index, constraint) in puzzle.rules().constraints().iter().enumerate() {
        let is_said = !words.is_empty()
            && constraint
                .cells
                .iter()
                .all(|it| words.contains(&it.to_string()));
        assert!(
            is_said || drawn.contains(&*index.to_string()),
            "{constraint:?} is lost: {words}"
        );
    }
}

#[test]
fn every_kind_is_drawn_or_said_alone_and_in_mixtures() {
    let mut rng = Rng::with_seed(1);
    for &kind in Kind::ALL {
        (0..6).for_each(|_| check(&cases::with_kinds(&[kind], &mut rng)));
    }
    for _ in 0..100 {
        check(&cases::mixture(&mut rng));
        check(&cases::shaped_mixture(&mut rng));
    }
    check(&heaviest(5).0);
}

#[test]
fn what_a_layout_invents_is_all_drawn() {
    for &layout in Layout::ALL {
        let puzzle = hints::generated(6, Some(layout), &[], 1).remove(0);
        let text = View::from(puzzle).to_svg();
        assert!(
            !words(&Document::parse(&text).unwrap()).contains("Cells:"),
            "{layout:?}"
        );
    }
}

#[test]
fn a_cage_has_its_sum_in_its_first_cell_and_a_line_that_jumps_is_said() {
    let cage = constraint(Kind::Cage, &[(3, 2), (2, 3), (3, 3)]).with_value(9);
    let jumping = constraint(Kind::Thermo, &[(1, 1), (4, 4)]);
    let text = View::from(puzzle(4, "", [cage, jumping])).to_svg();
    let svg = Document::parse(&text).unwrap();
    assert_eq!(texts(&svg, "label"), [(at(6, 4), "9".into())]);
    assert_eq!(figures(&svg, "thermo").count(), 0);
    assert!(words(&svg).contains("r1c1, r4c4"), "{text}");
}

#[test]
fn what_could_be_read_in_two_ways_is_drawn_otherwise_or_said() {
    let said = |constraints: [(Kind, &[(u8, u8)]); 2]| {
        let text = View::from(puzzle(6, "", constraints.map(|it| constraint(it.0, it.1)))).to_svg();
        words(&Document::parse(&text).unwrap())
    };
    let [down, across, turning_right, turning_down] = [
        [(1, 2), (2, 2), (3, 2)],
        [(2, 1), (2, 2), (2, 3)],
        [(1, 2), (2, 2), (2, 3)],
        [(2, 1), (2, 2), (3, 2)],
    ];
    assert_eq!(said([(Kind::Arrow, &down), (Kind::Arrow, &across)]), "");
    assert_eq!(
        said([(Kind::Arrow, &down), (Kind::Arrow, &turning_right)]),
        ""
    );
    assert!(
        said([(Kind::Arrow, &turning_right), (Kind::Arrow, &turning_down)])
            .contains("r2c1, r2c2, r3c2")
    );
    assert!(
        said([(Kind::Thermo, &down), (Kind::Thermo, &[(4, 2), (3, 2)])]).contains("r4c2, r3c2")
    );
    for grey in [Kind::Thermo, Kind::AllDifferent] {
        assert_eq!(
            said([(grey, &down), (Kind::Odd, &[(1, 2)])]),
            "A cell marked O holds an odd digit."
        );
    }
}

#[test]
fn a_pattern_stays_text() {
    let regex = constraint(Kind::Regex, &[(1, 1), (1, 2)]).with_pattern("1\t[^2]\u{c}");
    let text = View::from(puzzle(4, "", [regex])).to_svg();
    assert!(
        words(&Document::parse(&text).unwrap()).contains(r"1\t[^2]\u{c}"),
        "{text}"
    );
}

#[test]
fn givens_entries_and_pencil_marks_stand_in_their_cells() {
    let puzzle = puzzle(9, EASY, []);
    let mut attempt = Attempt::blank(puzzle.clone());
    let (entered, marked) = (at(2, 9), at(72, 9));
    attempt.entries = puzzle
        .with(entered, DigitSet::only(4))
        .with(marked, DigitSet::from_iter([1, 3]));
    let text = View::from(attempt).to_svg();
    let svg = Document::parse(&text).unwrap();
    let givens = puzzle
        .givens()
        .map(|it| (it, EASY[it.index(9)..][..1].to_owned()));
    assert!(givens.eq(texts(&svg, "given")));
    assert_eq!(texts(&svg, "entry"), [(entered, "4".into())]);
    assert_eq!(
        texts(&svg, "candidate"),
        [(marked, "1".into()), (marked, "3".into())]
    );
}

fn steps(puzzle: &Puzzle, until: Until) -> Vec<Step> {
    let options = HintOptions {
        until,
        ..HintOptions::default()
    };
    Solver::new()
        .hint_puzzle(&Attempt::blank(puzzle.clone()), &options)
        .steps
}

#[test]
fn every_step_of_a_walkthrough_shows_what_it_does() {
    let killer = hints::generated(9, Some(Layout::Killer), &[], 1).remove(0);
    for (puzzle, until) in [
        (killer, Until::End),
        (puzzle(9, HARD, []), Until::default()),
    ] {
        for step in steps(&puzzle, until) {
            let counts = [
                step.placements.len(),
                step.eliminations.len(),
                step.links.len(),
            ];
            let text = View::from(puzzle.clone()).with_step(step).unwrap().to_svg();
            let svg = Document::parse(&text).unwrap();
            let drawn = ["step-placement", "step-elimination", "step-link"]
                .map(|it| figures(&svg, it).count());
            assert!(
                drawn[..2] == counts[..2] && (drawn[2] > 0) == (counts[2] > 0),
                "{drawn:?} of {counts:?}"
            );
        }
    }
}

#[test]
fn a_step_of_another_puzzle_is_refused_with_its_place() {
    let step = steps(&puzzle(9, EASY, []), Until::default()).remove(0);
    let refusal = |size, change: fn(&mut Step)| {
        let mut step = step.clone();
        change(&mut step);
        View::from(Puzzle::new(Rules::new(size).unwrap()))
            .with_step(step)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        refusal(4, |_| {}),
        "step.placements[0]: r1c6 is off the board"
    );
    assert_eq!(
        refusal(6, |_| {}),
        "step.placements[0]: 8 is not a digit of the board"
    );
    assert!(refusal(9, |it| it.constraints.push(0)).starts_with("step.constraints[0]: "));
}
