//! The benchmarks behind docs/performance.md. Linux only. Each prints a Markdown table.

mod alone;
mod binary;
mod compare;
mod corpus;
mod engines;
mod fairness;
mod files;
mod generating;
mod grading;
mod hunt;
mod load;
mod measure;
mod packed;
mod peers;
mod rating;
mod service;
mod traffic;
mod turn;
mod variant_files;
mod variant_making;
mod variant_rating;
mod variants;

#[allow(dead_code)]
#[path = "../../tests/service/grpc.rs"]
mod grpc;
#[path = "../../tests/service/mixes.rs"]
mod mixes;
#[allow(dead_code)]
#[path = "../../tests/service/raw.rs"]
mod raw;
#[allow(dead_code)]
#[path = "../../tests/support"]
mod support {
    pub mod boards;
    pub mod fields;
    pub mod heavy;
    mod server;
    pub mod textbook;
    pub mod variants;
    pub use server::Server;
}

use std::path::{Path, PathBuf};

use clap::{Parser, ValueEnum};

use crate::binary::{Binary, OUR_CHECKOUT};

/// The command's allocator. With glibc's, freeing a large search adds over 10 ms to a step.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
struct Args {
    suite: Suite,
    /// A folder of .txt files with one board a line, or for `variants` and `rating` of .jsonl files
    #[arg(value_parser = from_shell)]
    corpora: PathBuf,
    /// A shared library that exports TdokuSolverDpllTriadSimd
    #[arg(long, value_parser = from_shell)]
    tdoku: Option<PathBuf>,
    /// For `rating`: classic boards and their ratings, in the first two columns under a header
    #[arg(long, value_parser = from_shell)]
    ratings: Option<PathBuf>,
    /// The skfr binary
    #[arg(long, value_parser = from_shell)]
    skfr: Option<PathBuf>,
    /// The sukaku-forge-rate binary
    #[arg(long, value_parser = from_shell)]
    sukaku_forge: Option<PathBuf>,
    /// For `variants`: a program that is given a .jsonl file, and prints a peer's milliseconds
    /// for each of its puzzles, or nothing
    #[arg(long, value_parser = from_shell)]
    variant_timer: Option<PathBuf>,
    /// How long `hunt` runs
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    /// The checkout that `compare` builds and measures beside this one
    #[arg(long, value_parser = from_shell, required_if_eq("suite", "compare"))]
    baseline: Option<PathBuf>,
    /// A sudokud binary to measure in place of this checkout's
    #[arg(long, value_parser = from_shell)]
    binary: Option<PathBuf>,
    /// Only the rows of `compare`, `hunt`, `making`, `rating` or `variants` that have this text, or one part of `load`: latency, fairness,
    /// memory, heavy, mixes, slice, stop or exit
    #[arg(long, value_name = "WORD")]
    only: Option<String>,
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

impl Args {
    fn wants(&self, name: &str) -> bool {
        (self.only.iter()).all(|word| name.to_lowercase().contains(&word.to_lowercase()))
    }

    fn binary(&self) -> Binary {
        (self.binary.clone()).map_or_else(|| Binary::build(Path::new(OUR_CHECKOUT)), Binary)
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Suite {
    /// Our backends against the peers, in process
    Engines,
    /// One board at a time, and one long count or listing on one and two workers
    Alone,
    /// A hill-climber's slowest board for each call
    Hunt,
    /// Other sizes and rules
    Variants,
    /// Throughput, CPU use and latency of the server and the command line
    Service,
    /// The CPU and memory of reading each format of text
    Files,
    /// Grading the replies of language models
    Grading,
    /// The CPU of SolvePacked beside the engine's
    Packed,
    /// Rating beside the peers, and the time that a hint takes
    Rating,
    /// Generating, minimizing and canonicalizing beside the peers. qqwing must be on the PATH
    Generating,
    /// Generating and drawing variants. It reads no corpus
    Making,
    /// Fairness, memory, cancellation and shutdown under load
    Load,
    /// The main figures of engines, service and load, beside another checkout's
    Compare,
}

/// `cargo bench` changes directory; the shell's own is still in `PWD`.
fn from_shell(path: &str) -> Result<PathBuf, std::io::Error> {
    Path::new(&std::env::var_os("PWD").unwrap_or_default())
        .join(path)
        .canonicalize()
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let args = Args::parse();
    match args.suite {
        Suite::Engines => engines::run(&args),
        Suite::Alone => alone::run(&args, &args.binary()).await,
        Suite::Hunt => hunt::run(&args),
        Suite::Variants => variants::run(&args),
        Suite::Service => service::run(&args, &args.binary()).await,
        Suite::Files => files::run(&args, &args.binary()),
        Suite::Grading => grading::run(&args, &args.binary()).await,
        Suite::Packed => packed::run(&args, &args.binary()).await,
        Suite::Rating => {
            if let Some(ratings) = &args.ratings {
                rating::run(&args, ratings, &args.binary()).await;
            }
            variant_rating::run(&args);
        }
        Suite::Generating => generating::run(&args, &args.binary()).await,
        Suite::Making => variant_making::run(&args, &args.binary()),
        Suite::Load => load::run(&args, &args.binary()).await,
        Suite::Compare => compare::run(&args).await,
    }
}
