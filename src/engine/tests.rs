//! The rescue is rare in real use. Here it is called in all the time.

use super::lanes::{Lanes, Turns};
use super::simd::Portable;
use super::*;
use crate::board::{Board, Cell, Digits};

/// Parts of a grid, some with a wrong digit.
fn boards() -> Vec<Board> {
    let grid = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
    let (grid, mut rng) = (grid.parse::<Board>().unwrap(), fastrand::Rng::with_seed(4));
    let mut cell_of = |cell: Cell| match rng.u16(..200) {
        0 => Digits::only(rng.u8(1..=9)),
        1..60 => grid.candidates(cell),
        _ => Digits::ALL,
    };
    (0..60)
        .map(|_| Board::from_candidates(Cell::table(&mut cell_of)))
        .collect()
}

#[test]
fn however_the_searches_take_turns_no_solution_is_lost_repeated_or_reordered() {
    let (solver, boards) = (Solver::new(), boards());
    for (patience, rescue) in [(0, u64::MAX), (0, 1), (1, 1), (2, 100), (5, 300)] {
        let search = || Search::new(Lanes::boxed(Portable::ZERO, Turns { patience, rescue }));
        for options in [
            Options::default(),
            Options::new(Mode::Count).with_count_limit(300),
        ] {
            let mut search = search();
            boards
                .iter()
                .for_each(|board| search.push(board.clone(), options));
            assert!(search.advance(u32::MAX) && search.stats().rescue_nodes > 0);
            while let Some((board, mut answer)) = search.pop() {
                let expected = solver.solve(&board, options);
                assert!(answer.solution.is_none() || answer.solution != answer.other_solution);
                answer.other_solution = expected.other_solution;
                assert_eq!(answer, expected, "{board}");
            }
        }
        for board in &boards {
            let listed = Enumeration::new(search(), board.clone(), 30, 0);
            assert!(listed.eq(solver.enumerate(board.clone(), 30, 0)), "{board}");
        }
    }
}
