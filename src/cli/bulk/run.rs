//! The main thread of a bulk command.

use std::cell::RefCell;
use std::ffi::OsString;
use std::thread;
use std::time::Duration;

use futures_util::stream::{self, StreamExt};
use tokio::sync::mpsc::{self, Receiver};
use tokio::time::timeout;

use super::feed::{Fed, Feed, Input, ReadFor};
use super::progress::{Progress, ProgressArgs, TICK};
use super::records::{Records, Renderer};
use crate::cli::engine_args::WorkersArg;
use crate::cli::exit::{Exit, Failure};
use crate::cli::input::Source;
use crate::cli::input_args::InputArgs;
use crate::cli::output::{self, Text};
use crate::cli::runner::{Runner, SearchArgs, Target};
use crate::client;
use crate::formats;
use crate::puzzle::Puzzle;
use crate::scheduler::{Owner, TaskPanicked};
use crate::service::{Bulk, Executor, Options};

/// How far the feed may be ahead of the driver.
const WAITING_BATCHES: usize = 4;

/// The flags of every bulk command.
#[derive(Debug, clap::Args)]
pub(crate) struct BulkArgs {
    #[command(flatten)]
    pub(crate) input: InputArgs,

    #[command(flatten)]
    workers: WorkersArg,

    #[command(flatten)]
    progress: ProgressArgs,

    #[command(flatten)]
    pub(crate) search: SearchArgs,
}

impl BulkArgs {
    pub(crate) fn is_quiet(&self) -> bool {
        self.progress.quiet
    }
}

/// The flag of the commands whose requests have a time limit.
#[derive(Debug, clap::Args)]
pub(crate) struct TimeLimitArg {
    /// Give up on a board after N milliseconds of work on it, and write what is known; 0 is no limit
    #[arg(long, value_name = "N", default_value_t = 0)]
    time_limit_ms: u32,
}

impl TimeLimitArg {
    pub(crate) fn apply_to(&self, bulk: &mut BulkArgs) {
        let limit = Duration::from_millis(self.time_limit_ms.into());
        bulk.search.time_limit = (!limit.is_zero()).then_some(limit);
    }
}

/// Answers the boards of each argument in turn.
pub(crate) fn run_on_boards<R: Renderer>(
    args: &BulkArgs,
    renderer: R,
    options: Options<R::Operation>,
    arguments: Vec<OsString>,
) -> Result<Exit, Failure>
where
    Puzzle: ReadFor<R::Operation>,
{
    run(
        args,
        renderer,
        options,
        arguments,
        open_each(args.input.puzzles()?),
    )
}

/// Opens each argument in turn as a file of boards.
pub(crate) fn open_each(
    reading: formats::Options,
) -> impl FnOnce(Vec<OsString>) -> Box<dyn Iterator<Item = Source> + Send> {
    |arguments| {
        let positioned = arguments.into_iter().zip(1..);
        Box::new(
            positioned.map(move |(argument, position)| Source::open(&argument, position, &reading)),
        )
    }
}

/// Answers every entry of the inputs that `open` makes of `arguments`. Those are opened as they
/// are iterated, on another thread.
pub(crate) fn run<
    R: Renderer,
    I: Iterator<Item: Input<Item: ReadFor<R::Operation>>> + Send + 'static,
>(
    args: &BulkArgs,
    renderer: R,
    options: Options<R::Operation>,
    arguments: Vec<OsString>,
    open: impl FnOnce(Vec<OsString>) -> I,
) -> Result<Exit, Failure> {
    run_through(args, renderer, options, arguments, open, &mut |_| {})
}

/// As [`run`], but `filter` may change each piece of the output, in order, before it is printed.
pub(crate) fn run_through<
    R: Renderer,
    I: Iterator<Item: Input<Item: ReadFor<R::Operation>>> + Send + 'static,
>(
    args: &BulkArgs,
    renderer: R,
    options: Options<R::Operation>,
    arguments: Vec<OsString>,
    open: impl FnOnce(Vec<OsString>) -> I,
    filter: &mut dyn FnMut(&mut Text),
) -> Result<Exit, Failure> {
    let runner = Runner::new(&args.search, args.workers.get())?;
    let mut progress = Progress::new(&args.progress, &arguments, R::NOUN, runner.guesses.clone());
    let inputs = open(arguments);
    let (sender, mut fed) = mpsc::channel(WAITING_BATCHES);
    let feed = Feed::new(renderer, options, args.input.has_id(), sender);
    // After a failure nobody waits for it, since it may be reading from a terminal.
    let feeder = thread::Builder::new()
        .name("feed".into())
        .spawn(move || feed.run(inputs));
    let feeder = feeder.map_err(Failure::thread)?;
    output::print(renderer.header(args.input.has_id()))?;

    let mut exit = Exit::Success;
    // Trouble ends a run once all before it is printed. The next input gets a new run.
    while let Some(trouble) = runner.block_on(async {
        match &runner.target {
            Target::Local(service) => {
                print(
                    service.workers(Owner::default()),
                    &mut fed,
                    &mut progress,
                    filter,
                )
                .await
            }
            Target::Remote(client) => {
                print(
                    client.calls::<R::Request>(),
                    &mut fed,
                    &mut progress,
                    filter,
                )
                .await
            }
        }
    })? {
        progress.complain(&trouble);
        exit = Exit::Trouble;
    }
    feeder
        .join()
        .map_err(|_| Failure::new("the input was not read to its end; this is a bug"))?;
    Ok(exit.max(Exit::of(progress.finish(renderer, exit != Exit::Trouble))))
}

/// Why a run ends early.
enum Stop {
    Input(String),
    Work(String),
}

impl From<TaskPanicked> for Stop {
    fn from(error: TaskPanicked) -> Self {
        Self::Work(error.to_string())
    }
}

impl From<client::Error> for Stop {
    fn from(error: client::Error) -> Self {
        Self::Work(error.to_string())
    }
}

/// Prints results up to the end of the inputs, or up to trouble with one, which it returns.
async fn print<R: Renderer, X: Executor<Records<R>>>(
    executor: X,
    fed: &mut Receiver<Fed<R>>,
    progress: &mut Progress,
    filter: &mut dyn FnMut(&mut Text),
) -> Result<Option<String>, Failure>
where
    Stop: From<X::Error>,
{
    let progress = RefCell::new(progress);
    let expect = |(records, span)| {
        progress.borrow_mut().expect(span);
        records
    };
    let batches =
        stream::poll_fn(|cx| fed.poll_recv(cx)).map(|fed| fed.map(expect).map_err(Stop::Input));
    let mut deliveries = Bulk::new(executor, batches);
    loop {
        let next = timeout(TICK, deliveries.next()).await;
        let mut progress = progress.borrow_mut();
        match next {
            Ok(Some(Ok(mut delivery))) => {
                filter(&mut delivery.output);
                progress.print(delivery)?;
            }
            Ok(Some(Err(Stop::Work(cause)))) => return Err(progress.stopped_by(&cause)),
            Ok(Some(Err(Stop::Input(trouble)))) => return Ok(Some(trouble)),
            Ok(None) => return Ok(None),
            Err(_) => progress.tick(),
        }
    }
}
