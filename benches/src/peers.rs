//! The other solvers, each loaded from a shared library that was compiled for this CPU.

use std::path::Path;

use libloading::{Library, library_filename};

use crate::corpus::Line;

/// The puzzle as a C string, the most solutions to count, whether to write a solution, the
/// solution, and the number of guesses.
type Solve = extern "C" fn(&[u8; 82], usize, u32, &mut Line, &mut usize) -> usize;

pub struct Peer {
    pub name: &'static str,
    solve: Solve,
    _library: Library,
}

impl Peer {
    pub fn sudoku_crate() -> Self {
        let folder = crate::build("sudoku-crate", "-C target-cpu=native");
        Self::load(
            "sudoku 0.8",
            &folder.join(library_filename("sudoku_crate")),
            "sudoku_crate_solve",
        )
    }

    pub fn tdoku(library: &Path) -> Self {
        Self::load("tdoku", library, "TdokuSolverDpllTriadSimd")
    }

    fn load(name: &'static str, path: &Path, symbol: &str) -> Self {
        // SAFETY: whoever runs the benchmark vouches for the library. Its function has this
        // signature, and is not called after the library is dropped with it.
        unsafe {
            let library = Library::new(path).unwrap();
            let solve = *library.get::<Solve>(symbol.as_bytes()).unwrap();
            Self {
                name,
                solve,
                _library: library,
            }
        }
    }

    /// The number of solutions up to 2, and the solution if it is wanted and there is exactly one.
    pub fn solve(&self, board: &Line, wants_grid: bool) -> (u64, Option<Line>) {
        let mut terminated = [0; 82];
        terminated[..81].copy_from_slice(board);
        let mut solution = [0; 81];
        let count = (self.solve)(&terminated, 2, wants_grid.into(), &mut solution, &mut 0);
        (count as u64, (wants_grid && count == 1).then_some(solution))
    }
}
