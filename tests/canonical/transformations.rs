//! A transformation does what its parts say.

use fastrand::Rng;
use sudokud::board::Board;
use sudokud::canonical::{Transformation, canonicalize};
use sudokud::puzzle::Position;

use crate::shapes;
use crate::support::boards::{self, parse};

fn transformation_of(board: &Board) -> Transformation {
    canonicalize(board).unwrap().transformation
}

#[test]
fn the_parts_are_permutations_that_move_digits_and_pencil_marks_alike() {
    let mut rng = Rng::with_seed(6);
    let mut marked = 0;
    for (i, board) in boards::mixed(7, 300).iter().enumerate() {
        let change = transformation_of(&boards::sparse(i % 30, &mut rng));
        let (rows, columns, digits) = (change.rows(), change.columns(), change.digits());
        for mut part in [rows, columns, digits] {
            part.sort_unstable();
            assert_eq!(part, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
        }
        for three in rows.chunks(3).chain(columns.chunks(3)) {
            assert!(three.iter().all(|it| (it - 1) / 3 == (three[0] - 1) / 3));
        }
        let result = change.apply(board);
        for cell in Board::positions() {
            let row = rows[usize::from(cell.row() - 1)];
            let column = columns[usize::from(cell.column() - 1)];
            let source = if change.is_transposed() {
                Position::new(column, row)
            } else {
                Position::new(row, column)
            };
            let candidates = board.candidates(source.unwrap()).iter();
            let expected = candidates.map(|it| digits[usize::from(it - 1)]).collect();
            assert_eq!(result.candidates(cell), expected);
        }
        marked += usize::from(result.has_pencil_marks());
    }
    assert!(marked > 10);
}

#[test]
fn a_puzzle_and_its_solution_stay_a_pair() {
    let puzzle = parse(boards::HARD);
    let canonical = canonicalize(&puzzle).unwrap();
    let solution = canonical
        .transformation
        .apply(&parse(boards::HARD_SOLUTION));
    assert_eq!(solution.violation(), None);
    for cell in canonical.board.givens() {
        assert_eq!(solution.digit(cell), canonical.board.digit(cell));
    }
}

/// Callers may store transformations, so the choice must not vary between machines.
#[test]
fn the_choice_among_equal_transformations_is_fixed() {
    let parts = |board: &Board| {
        let change = transformation_of(board);
        let text = |part: [u8; 9]| part.map(|it| it.to_string()).concat();
        let parts = [change.rows(), change.columns(), change.digits()].map(text);
        format!("{} {}", change.is_transposed(), parts.join(" "))
    };
    let boards = [
        Board::EMPTY,
        parse(&format!("53{}", ".".repeat(79))),
        shapes::symmetric_grids()[0].clone(),
    ];
    assert_eq!(
        boards.each_ref().map(parts),
        [
            "false 123456789 123456789 123456789",
            "false 456789231 456789321 341526789",
            "false 123456789 123456789 123456789"
        ]
    );
}
