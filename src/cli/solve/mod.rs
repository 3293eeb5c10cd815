//! `sudokud solve`.
//!
//! ```text
//!           +-- jobs --> workers (`local`), or a client (`remote`) --+
//! `feed` ---+                                                        v
//!    ^      +-- a ticket for each job, in input order ----------> `write_in_order`
//!    +----------------------- emptied batches -----------------------+
//! ```
//!
//! A fixed number of batches goes round, which bounds the memory and leaves nothing to allocate.
//! Whoever has the answers also renders them, so the writer only copies bytes.

mod batch;
mod feed;
mod local;
mod progress;
mod record;
mod remote;

use std::ffi::OsString;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;

use clap::{ValueEnum, ValueHint, value_parser};

use super::draw::Palette;
use super::engine_args::EngineArgs;
use super::remote_args::RemoteArgs;
use super::{Exit, Failure, input, output};
use crate::engine::{Mode, Options};
use batch::{Batch, Ticket};
use feed::Feed;
use progress::{Progress, ProgressArgs};
use record::{Format, Renderer};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Exits 0 if every board has a solution; 1 if some board has none, is malformed or was given up on;
2 for a usage, I/O or connection failure.

Examples:
  sudokud solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  sudokud solve puzzles.txt > solutions.txt
  sudokud solve --format csv puzzles.json more/*.sdk
  sudokud solve --mode count --count-limit 1000 puzzles.txt
  sudokud solve --server 127.0.0.1:50051 --server 127.0.0.1:50052 puzzles.txt")]
pub(super) struct Args {
    /// Files of boards in any common layout, boards themselves, or - for standard input
    #[arg(value_name = "FILE|BOARD", default_value = input::STDIN)]
    #[arg(value_hint = ValueHint::FilePath)]
    inputs: Vec<OsString>,

    /// How to write the results [default: grid on a terminal, else line]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// The question to answer about each board [default: check-unique]
    #[arg(long, value_enum)]
    mode: Option<ModeArg>,

    /// Stop counting at N solutions; implies --mode count [default: 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    count_limit: Option<u64>,

    /// Give up on a board after about N guesses with no new solution [default: 1000000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    work_limit: Option<u64>,

    #[command(flatten)]
    engine: EngineArgs,

    #[command(flatten)]
    progress: ProgressArgs,

    #[command(flatten)]
    remote: RemoteArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum ModeArg {
    /// The first solution in row-major order, and whether there is another
    #[value(aliases = ["check_unique", "unique"])]
    CheckUnique,
    /// Any solution
    Any,
    /// The number of solutions, up to --count-limit
    Count,
}

impl Args {
    fn options(&self) -> Result<Options, Failure> {
        let mode = match (self.mode, self.count_limit) {
            (Some(ModeArg::Count), _) | (None, Some(_)) => Mode::Count,
            (Some(_), Some(_)) => return Err(Failure::new("--count-limit needs --mode count")),
            (Some(ModeArg::Any), None) => Mode::Any,
            (Some(ModeArg::CheckUnique) | None, None) => Mode::CheckUnique,
        };
        Ok(Options::new(mode)
            .with_count_limit(self.count_limit.unwrap_or(Options::DEFAULT_COUNT_LIMIT))
            .with_work_limit(self.work_limit.unwrap_or(Options::DEFAULT_WORK_LIMIT)))
    }
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let (options, workers) = (args.options()?, args.engine.workers().get());
    let format = (args.format).unwrap_or(output::default_format(Format::Grid, Format::Line));
    let renderer = Renderer::new(format, Palette::detect());
    let client = args.remote.client()?;

    let batches = match client {
        Some(_) => remote::BATCHES,
        None => local::batches(workers),
    };
    let (jobs, job_queue) = tokio::sync::mpsc::channel(batches);
    let (tickets, ticket_queue) = mpsc::sync_channel(batches);
    let (emptied, empty_queue) = mpsc::sync_channel(batches);
    match client {
        Some(client) => remote::start(client, workers, options, renderer, job_queue)?,
        None => local::start(args.engine.solver()?, workers, options, renderer, job_queue)?,
    }
    for _ in 0..batches {
        let _ = emptied.send(Batch::default());
    }

    let mut progress = Progress::new(&args.progress, &args.inputs);
    let feed = Feed::new(workers, empty_queue, jobs, tickets);
    let feeder = spawn("feed", move || feed.run(&args.inputs))?;
    output::print(renderer.header())?;
    let exit = write_in_order(&ticket_queue, &emptied, &mut progress)?;
    feeder.join().map_err(|_| lost())?;
    progress.finish();
    Ok(exit)
}

fn write_in_order(
    tickets: &Receiver<Ticket>,
    emptied: &SyncSender<Batch>,
    progress: &mut Progress,
) -> Result<Exit, Failure> {
    let mut exit = Exit::Success;
    while let Some(ticket) = wait(tickets, progress) {
        let mut batch = wait(&ticket, progress).ok_or_else(lost)?;
        progress.print(&mut batch.text)?;
        progress.advance(&batch.tally, batch.bytes_so_far);
        exit = exit.max(Exit::of(batch.tally.is_all_solved()));
        if let Some(failure) = batch.failure.take() {
            return Err(failure);
        }
        if let Some(trouble) = batch.trouble.take() {
            progress.complain(&trouble);
            exit = Exit::Trouble;
        }
        batch.clear();
        let _ = emptied.send(batch);
    }
    Ok(exit)
}

/// Receives, and keeps the progress bar moving meanwhile. `None` if the sender has gone.
fn wait<T>(receiver: &Receiver<T>, progress: &mut Progress) -> Option<T> {
    loop {
        match receiver.recv_timeout(progress::TICK) {
            Ok(value) => return Some(value),
            Err(RecvTimeoutError::Timeout) => progress.tick(),
            Err(RecvTimeoutError::Disconnected) => return None,
        }
    }
}

/// After a failure nobody waits for these threads, since one may be reading from a terminal.
fn spawn(
    name: &str,
    work: impl FnOnce() + Send + 'static,
) -> Result<thread::JoinHandle<()>, Failure> {
    let builder = thread::Builder::new().name(name.into());
    builder.spawn(work).map_err(Failure::thread)
}

fn lost() -> Failure {
    Failure::new("a thread stopped before its boards were answered; this is a bug")
}
