//! The benchmarks behind docs/performance.md. Linux only. Each prints a Markdown table.

mod alone;
mod corpus;
mod engines;
mod load;
mod measure;
mod peers;
mod service;
mod tails;
mod traffic;

#[allow(dead_code)]
#[path = "../../tests/service/grpc.rs"]
mod grpc;
#[allow(dead_code)]
#[path = "../../tests/service/raw.rs"]
mod raw;
#[allow(dead_code)]
#[path = "../../tests/support"]
mod support {
    pub mod boards;
    mod server;
    pub mod textbook;
    pub use server::Server;
}

use std::path::{Path, PathBuf};
use std::process::Command;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Args {
    suite: Suite,
    /// A folder of .txt files with one board a line
    #[arg(value_parser = from_shell)]
    corpora: PathBuf,
    /// A shared library that exports TdokuSolverDpllTriadSimd
    #[arg(long, value_parser = from_shell)]
    tdoku: Option<PathBuf>,
    /// The most boards to take from each file
    #[arg(long, default_value_t = 10_000)]
    boards: usize,
    /// Interleaved rounds; the best is reported
    #[arg(long, default_value_t = 7)]
    rounds: usize,
    /// Seed of the shuffles and permutations
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Run one risky contender on one file, and print its time
    #[arg(long, hide = true, num_args = 2)]
    trial: Vec<String>,
    /// Added by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Suite {
    /// Our backends against the peers, in process
    Engines,
    /// The same, with one board at a time
    Alone,
    /// The slowest boards, however they are permuted
    Tails,
    /// Throughput, CPU use and latency of the server and the command line
    Service,
    /// Fairness, memory, cancellation and shutdown under load
    Load,
}

/// `cargo bench` changes directory; the shell's own is still in `PWD`.
fn from_shell(path: &str) -> Result<PathBuf, std::io::Error> {
    Path::new(&std::env::var_os("PWD").unwrap_or_default())
        .join(path)
        .canonicalize()
}

/// Builds the package at `folder`, relative to this one, and returns its release folder.
fn build(folder: &str, rustflags: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let mut cargo = Command::new(env!("CARGO"));
    // Build scripts watch these, so passing on ours would rebuild what is already built.
    let ours = ["CARGO_MANIFEST_", "CARGO_PKG_", "OUT_DIR"];
    for (name, _) in
        std::env::vars().filter(|(name, _)| ours.iter().any(|ours| name.starts_with(ours)))
    {
        cargo.env_remove(name);
    }
    let status = cargo
        .args(["build", "--release", "--quiet", "--target-dir", "target"])
        .env("RUSTFLAGS", rustflags)
        .current_dir(&folder)
        .status();
    assert!(
        status.unwrap().success(),
        "cannot build {}",
        folder.display()
    );
    folder.join("target/release")
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let args = Args::parse();
    if !matches!(args.suite, Suite::Engines | Suite::Alone) {
        build("..", "");
    }
    match args.suite {
        Suite::Engines => engines::run(&args),
        Suite::Alone => alone::run(&args).await,
        Suite::Tails => tails::run(&args).await,
        Suite::Service => service::run(&args).await,
        Suite::Load => load::run(&args).await,
    }
}
