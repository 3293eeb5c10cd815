//! The engine as a library, on every backend that this CPU has.

mod answers;
mod boards;
mod effort;
mod pausing;
mod spreading;
#[path = "../support/mod.rs"]
mod support;

use std::io::Write;

use sudokud::engine::{Backend, Solver};

fn solvers() -> impl Iterator<Item = Solver> {
    (Backend::ALL.iter()).filter_map(|&backend| Solver::with_backend(backend).ok())
}

/// Also says which backends the other tests ran on, past the harness, which hides `println!`.
#[test]
fn the_fastest_backend_is_the_default_and_a_missing_one_is_refused() {
    assert_eq!(solvers().next(), Some(Solver::new()));
    assert!(Backend::Portable.is_supported());
    for &backend in Backend::ALL {
        let report = match Solver::with_backend(backend) {
            Ok(_) => "tested".to_owned(),
            Err(error) => {
                assert!(error.to_string().contains(backend.name()));
                format!("SKIPPED: {error}")
            }
        };
        std::io::stderr()
            .write_all(format!("\nbackend {backend}: {report}\n").as_bytes())
            .unwrap();
    }
}
