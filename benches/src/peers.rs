//! The other solvers, each loaded from a shared library that was compiled for this CPU.

use std::path::Path;

use libloading::{Library, library_filename};

use crate::binary::{BENCHES, build};
use crate::corpus::Line;

/// The puzzle as a C string, the most solutions to count, whether to write a solution, the
/// solution, and the number of guesses.
type Solve = extern "C" fn(&[u8; 82], usize, u32, &mut Line, &mut usize) -> usize;

pub struct Peer {
    pub name: &'static str,
    /// tdoku returns no solution from a count that ends below its limit, and is spared that work.
    pub gives_grids: bool,
    solve: Solve,
    library: Library,
}

impl Peer {
    /// tdoku, if its library is given, and the `sudoku` crate.
    pub fn all(tdoku: Option<&Path>) -> Vec<Self> {
        (tdoku.map(Self::tdoku).into_iter())
            .chain([Self::sudoku_crate()])
            .collect()
    }

    pub fn sudoku_crate() -> Self {
        let folder = build(
            &Path::new(BENCHES).join("sudoku-crate"),
            "-C target-cpu=native",
        );
        Self::load(
            "sudoku 0.8",
            &folder.join(library_filename("sudoku_crate")),
            "sudoku_crate_solve",
        )
    }

    pub fn tdoku(library: &Path) -> Self {
        Self {
            gives_grids: false,
            ..Self::load("tdoku", library, "TdokuSolverDpllTriadSimd")
        }
    }

    fn load(name: &'static str, path: &Path, symbol: &str) -> Self {
        // SAFETY: whoever runs the benchmark vouches for the library. Its function has this
        // signature, and is not called after the library is dropped with it.
        unsafe {
            let library = Library::new(path).unwrap();
            let solve = *library.get::<Solve>(symbol.as_bytes()).unwrap();
            Self {
                name,
                gives_grids: true,
                solve,
                library,
            }
        }
    }

    /// Of the `sudoku` crate only: generates (0), with symmetry (1), minimizes (2) or
    /// canonicalizes (3), once for each of `boards`.
    pub fn make(&self, kind: u32, boards: &[Line]) {
        // SAFETY: the benchmark built the library, whose function has this signature.
        let make = unsafe {
            self.library
                .get::<extern "C" fn(u32, &mut Line)>(b"sudoku_crate_make")
        };
        let make = make.unwrap();
        boards
            .iter()
            .for_each(|board| make(kind, &mut board.clone()));
    }

    /// Counts the solutions of the empty board.
    pub fn count_to(&self, limit: usize) -> usize {
        let mut empty = [b'.'; 82];
        empty[81] = 0;
        (self.solve)(&empty, limit, 0, &mut [0; 81], &mut 0)
    }

    /// The number of solutions up to 2, and the solution if it is wanted and there is exactly one.
    pub fn solve(&self, board: &Line, wants_grid: bool) -> (u64, Option<Line>) {
        let wants_grid = wants_grid && self.gives_grids;
        let mut terminated = [0; 82];
        terminated[..81].copy_from_slice(board);
        let mut solution = [0; 81];
        let count = (self.solve)(&terminated, 2, wants_grid.into(), &mut solution, &mut 0);
        (count as u64, (wants_grid && count == 1).then_some(solution))
    }
}
