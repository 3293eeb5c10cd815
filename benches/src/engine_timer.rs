//! Prints one backend's µs a board in the default mode. `compare` builds this against each checkout.
//!
//! Takes the backend's name, and a file of boards with 81 bytes each and nothing between them.

mod turn;

use std::hint::black_box;

use sudokud::engine::{Backend, Mode, Solver};

fn main() {
    let [_, name, file] = &std::env::args().collect::<Vec<_>>()[..] else {
        panic!("expected a backend and a file");
    };
    let backend = Backend::ALL.iter().find(|backend| backend.name() == name);
    let solver = Solver::with_backend(*backend.expect("no such backend")).unwrap();
    let bytes = std::fs::read(file).unwrap();
    let (lines, _) = bytes.as_chunks();
    let pass = || {
        turn::solve(solver, Mode::CheckUnique, lines, |verdict| {
            _ = black_box(verdict)
        })
    };
    println!("{}", turn::microseconds_a_board(lines.len(), pass));
}
