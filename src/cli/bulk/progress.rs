//! How far a bulk command has got: the progress bar and the summary, both on standard error.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fmt;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressState, ProgressStyle};

use super::feed::Span;
use super::records::Renderer;
use crate::cli::exit::{self, Failure};
use crate::cli::input;
use crate::cli::output::{Text, counted, joined};
use crate::cli::runner::GuessCount;
use crate::service::{Delivery, Tally};

pub(super) const TICK: Duration = Duration::from_millis(100);
/// A job that is this long, in time or in boards, is worth a summary. The time also brings the bar.
const LONG_TIME: Duration = Duration::from_millis(500);
const MANY_BOARDS: u64 = 1_000;

#[derive(Debug, clap::Args)]
pub(super) struct ProgressArgs {
    /// Show no progress bar and no summary
    #[arg(long, short)]
    pub(super) quiet: bool,

    /// End with a summary on standard error, even for a short job or without a terminal
    #[arg(long, conflicts_with = "quiet")]
    summary: bool,
}

pub(super) struct Progress {
    /// Somebody is watching standard error, and is not typing the boards.
    is_watched: bool,
    wants_summary: bool,
    is_quiet: bool,
    shares_terminal: bool,
    total_bytes: Option<u64>,
    bytes: u64,
    noun: &'static str,
    tally: Tally,
    guesses: Arc<GuessCount>,
    /// The batches that are under way, and how many entries of the first are printed.
    expected: VecDeque<Span>,
    printed: usize,
    started: Instant,
    /// From when the job has proved long.
    bar: Option<ProgressBar>,
}

impl Progress {
    pub(super) fn new(
        args: &ProgressArgs,
        inputs: &[OsString],
        noun: &'static str,
        guesses: Arc<GuessCount>,
    ) -> Self {
        let is_typed = inputs.iter().any(input::is_typed);
        Self {
            is_watched: !args.quiet && io::stderr().is_terminal() && !is_typed,
            wants_summary: args.summary,
            is_quiet: args.quiet,
            shares_terminal: io::stdout().is_terminal(),
            total_bytes: input::total_size(inputs).filter(|&total| total > 0),
            bytes: 0,
            noun,
            tally: Tally::default(),
            guesses,
            expected: VecDeque::new(),
            printed: 0,
            started: Instant::now(),
            bar: None,
        }
    }

    /// Notes the next batch.
    pub(super) fn expect(&mut self, span: Span) {
        self.expected.push_back(span);
    }

    /// Writes to standard output without tearing the bar, and counts what was written.
    pub(super) fn print(&mut self, mut delivery: Delivery<Text>) -> Result<(), Failure> {
        match &self.bar {
            Some(bar) if self.shares_terminal => bar.suspend(|| delivery.output.print())?,
            _ => delivery.output.print()?,
        }
        for (label, count) in delivery.tally.iter() {
            self.tally.add(label, count);
            self.printed += count as usize;
        }
        while let Some(span) = self.expected.front()
            && span.lines.len() <= self.printed
        {
            self.printed -= span.lines.len();
            self.bytes = self.bytes.max(span.bytes);
            self.expected.pop_front();
        }
        self.tick();
        Ok(())
    }

    /// The failure of a run that can answer no more, with where to resume.
    pub(super) fn stopped_by(&self, cause: &str) -> Failure {
        let mut message = format!(
            "{cause}; {} answered",
            counted(self.tally.replies(), self.noun)
        );
        if let Some(span) = self.expected.front() {
            message += &format!("; stopped at {}", span.name.at(span.lines[self.printed]));
        }
        Failure::new(message)
    }

    pub(super) fn complain(&self, message: &str) {
        match &self.bar {
            Some(bar) => bar.suspend(|| exit::complain(message)),
            None => exit::complain(message),
        }
    }

    pub(super) fn tick(&mut self) {
        if self.is_watched && self.started.elapsed() >= LONG_TIME {
            let message = self.message();
            let bar = self.bar.get_or_insert_with(|| new_bar(self.total_bytes));
            bar.set_position(self.bytes);
            bar.set_message(message);
            bar.tick();
        }
    }

    /// `12.5 s, 1,000 boards, 80/s, 9,000 guesses`, less whatever is still zero.
    fn message(&self) -> String {
        let mut message = format!("{:.1} s", self.started.elapsed().as_secs_f64());
        if self.tally.total() > 0 {
            message += &format!(
                ", {}, {}/s",
                counted(self.tally.total(), self.noun),
                self.rate()
            );
        }
        match self.guesses.get() {
            0 if self.tally.total() == 0 => message + ", waiting for the first result",
            0 => message,
            1 => message + ", 1 guess",
            guesses => format!("{message}, {} guesses", HumanCount(guesses)),
        }
    }

    /// Writes any summary, and returns whether every result was a success. `is_whole` says that all
    /// the input was read.
    pub(super) fn finish(mut self, renderer: impl Renderer, is_whole: bool) -> bool {
        let is_long = self.bar.take().is_some() || self.tally.total() >= MANY_BOARDS;
        let is_timed = self.wants_summary || (self.is_watched && is_long);
        if self.tally.total() > 0
            && (is_timed || (renderer.wants_summary() && is_whole && !self.is_quiet))
        {
            let mut total = counted(self.tally.total(), self.noun);
            if is_timed {
                let seconds = self.started.elapsed().as_secs_f64();
                total += &format!(" in {seconds:.2} s ({}/s)", self.rate());
            }
            let _ = writeln!(
                io::stderr(),
                "{total}: {}{}",
                self.outcomes(),
                renderer.summary()
            );
        }
        self.tally
            .iter()
            .all(|(label, _)| renderer.is_success(label))
    }

    /// `9 unique, 1 malformed`.
    fn outcomes(&self) -> String {
        let counts = self.tally.iter();
        joined(
            counts.map(|(label, count)| format!("{} {}", HumanCount(count), label.name)),
            ", ",
        )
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
            "{bar:24.cyan} {percent:>3}%  {wide_msg} {left}",
        ),
        None => (ProgressBar::no_length(), "{spinner:.cyan} {wide_msg}"),
    };
    let style = ProgressStyle::with_template(template);
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style.with_key("left", time_left))
}

/// There is no estimate before the first result.
fn time_left(state: &ProgressState, text: &mut dyn fmt::Write) {
    if state.pos() > 0 {
        let _ = write!(text, "{:#} left", HumanDuration(state.eta()));
    }
}
