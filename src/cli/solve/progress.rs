//! The progress bar and the summary, both on standard error.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::cli::output::{Text, counted};
use crate::cli::{Failure, exit, input};
use crate::engine::Outcome;

pub(super) const TICK: Duration = Duration::from_millis(100);
/// A job that is this long, in time or in boards, is worth a summary. The time also brings the bar.
const LONG_TIME: Duration = Duration::from_millis(500);
const MANY_BOARDS: u64 = 1_000;

#[derive(Debug, clap::Args)]
pub(super) struct ProgressArgs {
    /// Show no progress bar and no summary
    #[arg(long, short)]
    quiet: bool,

    /// End with a summary on standard error, even for a short job or without a terminal
    #[arg(long, conflicts_with = "quiet")]
    summary: bool,
}

/// Boards by outcome.
#[derive(Default)]
pub(super) struct Tally {
    /// In the order of `OUTCOMES`.
    answered: [u64; OUTCOMES.len()],
    malformed: u64,
}

const OUTCOMES: [Outcome; 6] = [
    Outcome::Unique,
    Outcome::Multiple,
    Outcome::Solvable,
    Outcome::Unsolvable,
    Outcome::Conflict,
    Outcome::GaveUp,
];

impl Tally {
    #[inline]
    pub(super) fn add(&mut self, outcome: Outcome) {
        if let Some(index) = OUTCOMES.iter().position(|&known| known == outcome) {
            self.answered[index] += 1;
        }
    }

    pub(super) fn add_malformed(&mut self) {
        self.malformed += 1;
    }

    pub(super) fn is_all_solved(&self) -> bool {
        let mut counts = OUTCOMES.iter().zip(self.answered);
        self.malformed == 0 && counts.all(|(outcome, count)| count == 0 || outcome.is_solved())
    }

    fn merge(&mut self, other: &Self) {
        for (count, more) in self.answered.iter_mut().zip(other.answered) {
            *count += more;
        }
        self.malformed += other.malformed;
    }

    fn total(&self) -> u64 {
        self.answered.iter().sum::<u64>() + self.malformed
    }

    /// `9 unique, 1 malformed`.
    fn describe(&self) -> String {
        let counts = OUTCOMES.map(Outcome::name).into_iter().zip(self.answered);
        let counts = counts.chain([("malformed", self.malformed)]);
        let describe = |(name, count)| (count > 0).then(|| format!("{} {name}", HumanCount(count)));
        counts.filter_map(describe).collect::<Vec<_>>().join(", ")
    }
}

pub(super) struct Progress {
    /// Somebody is watching standard error, and is not typing the boards.
    is_watched: bool,
    wants_summary: bool,
    shares_terminal: bool,
    total_bytes: Option<u64>,
    bytes: u64,
    tally: Tally,
    started: Instant,
    /// From when the job has proved long.
    bar: Option<ProgressBar>,
}

impl Progress {
    pub(super) fn new(args: &ProgressArgs, inputs: &[OsString]) -> Self {
        let is_typed = inputs.iter().any(|it| it == input::STDIN) && io::stdin().is_terminal();
        Self {
            is_watched: !args.quiet && io::stderr().is_terminal() && !is_typed,
            wants_summary: args.summary,
            shares_terminal: io::stdout().is_terminal(),
            total_bytes: input::total_size(inputs).filter(|&total| total > 0),
            bytes: 0,
            tally: Tally::default(),
            started: Instant::now(),
            bar: None,
        }
    }

    /// Writes to standard output without tearing the bar.
    pub(super) fn print(&self, text: &mut Text) -> Result<(), Failure> {
        match &self.bar {
            Some(bar) if self.shares_terminal => bar.suspend(|| text.print()),
            _ => text.print(),
        }
    }

    pub(super) fn complain(&self, message: &str) {
        match &self.bar {
            Some(bar) => bar.suspend(|| exit::complain(message)),
            None => exit::complain(message),
        }
    }

    pub(super) fn advance(&mut self, more: &Tally, bytes_so_far: u64) {
        self.tally.merge(more);
        self.bytes = self.bytes.max(bytes_so_far);
        self.tick();
    }

    pub(super) fn tick(&mut self) {
        if self.is_watched && self.started.elapsed() >= LONG_TIME {
            let (boards, rate) = (counted(self.tally.total(), "board"), self.rate());
            let bar = self.bar.get_or_insert_with(|| new_bar(self.total_bytes));
            bar.set_position(self.bytes);
            bar.set_message(format!("{boards}, {rate}/s"));
            bar.tick();
        }
    }

    pub(super) fn finish(mut self) {
        let is_long = self.bar.take().is_some() || self.tally.total() >= MANY_BOARDS;
        if self.tally.total() > 0 && (self.wants_summary || (self.is_watched && is_long)) {
            let _ = writeln!(
                io::stderr(),
                "{} in {:.2} s ({}/s): {}",
                counted(self.tally.total(), "board"),
                self.started.elapsed().as_secs_f64(),
                self.rate(),
                self.tally.describe(),
            );
        }
    }

    fn rate(&self) -> String {
        match self.tally.total() as f64 / self.started.elapsed().as_secs_f64() {
            rate @ ..10.0 => format!("{rate:.1}"),
            rate => HumanCount(rate as u64).to_string(),
        }
    }
}

/// It clears itself when it is dropped.
fn new_bar(total_bytes: Option<u64>) -> ProgressBar {
    let (bar, template) = match total_bytes {
        Some(total) => (
            ProgressBar::new(total),
            "{bar:24.cyan} {percent:>3}%  {wide_msg} {eta} left",
        ),
        None => (ProgressBar::no_length(), "{spinner:.cyan} {wide_msg}"),
    };
    let style = ProgressStyle::with_template(template);
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
