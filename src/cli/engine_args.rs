//! The flags that say how this process searches.

use std::num::NonZeroUsize;

use clap::ValueEnum;

use crate::engine::{Backend, Solver, UnsupportedBackend};
use crate::scheduler;

/// More threads than any machine has cores, and few enough that their buffers fit in memory.
const MAX_WORKERS: i64 = 1024;

#[derive(Debug, clap::Args)]
pub(super) struct WorkersArg {
    /// Threads that search [default: one for each core]
    #[arg(long, value_name = "N", env = "SUDOKUD_WORKERS")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_WORKERS))]
    workers: Option<u16>,
}

impl WorkersArg {
    pub(super) fn get(&self) -> NonZeroUsize {
        let asked = self.workers.and_then(|n| NonZeroUsize::new(n.into()));
        asked.unwrap_or_else(scheduler::default_workers)
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct BackendArg {
    /// Instruction set for the search; all give the same answers
    #[arg(long, value_name = "NAME", env = "SUDOKUD_BACKEND")]
    #[arg(value_enum, default_value_t)]
    backend: Choice,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Choice {
    #[default]
    Auto,
    Avx512,
    Avx2,
    Portable,
}

impl BackendArg {
    pub(super) fn solver(&self) -> Result<Solver, UnsupportedBackend> {
        match self.backend {
            Choice::Auto => Ok(Solver::new()),
            Choice::Avx512 => Solver::with_backend(Backend::Avx512),
            Choice::Avx2 => Solver::with_backend(Backend::Avx2),
            Choice::Portable => Solver::with_backend(Backend::Portable),
        }
    }
}
