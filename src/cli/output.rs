//! Standard output.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use serde::Serialize;

use super::exit::Failure;

/// `on_terminal` if a person is reading, else `in_pipe`.
pub(super) fn default_format<T>(on_terminal: T, in_pipe: T) -> T {
    if io::stdout().is_terminal() {
        on_terminal
    } else {
        in_pipe
    }
}

/// Writes whole lines, at once.
pub(super) fn print(lines: impl AsRef<[u8]>) -> Result<(), Failure> {
    io::stdout()
        .write_all(lines.as_ref())
        .map_err(Failure::output)
}

/// Output being put together in memory, where writing cannot fail.
#[derive(Default)]
pub(crate) struct Text(Vec<u8>);

impl Text {
    pub(super) fn with_capacity(bytes: usize) -> Self {
        Self(Vec::with_capacity(bytes))
    }

    pub(super) fn bytes_mut(&mut self) -> &mut Vec<u8> {
        &mut self.0
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(super) fn push(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.0.extend_from_slice(text.as_ref());
        self
    }

    /// Several times faster than [`Text::show`].
    #[inline]
    pub(super) fn number(&mut self, number: u64) -> &mut Self {
        self.push(itoa::Buffer::new().format(number))
    }

    /// `number`, which is not negative, with one decimal.
    pub(super) fn tenths(&mut self, number: f64) -> &mut Self {
        let tenths = (number * 10.0).round() as u64;
        self.number(tenths / 10).push(".").number(tenths % 10)
    }

    pub(super) fn show(&mut self, value: impl Display) -> &mut Self {
        let _ = write!(self.0, "{value}");
        self
    }

    pub(super) fn line(&mut self, value: impl Display) -> &mut Self {
        self.show(value).push("\n")
    }

    pub(super) fn json(&mut self, value: &impl Serialize) -> &mut Self {
        serde_json::to_writer(&mut self.0, value).expect("every key is a string");
        self
    }

    /// Writes to standard output, and keeps the memory for reuse.
    pub(super) fn print(&mut self) -> Result<(), Failure> {
        let printed = print(&self.0);
        self.0.clear();
        printed
    }
}

/// `1 board`, `12,345 boards`.
pub(super) fn counted(count: u64, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", indicatif::HumanCount(count))
}

pub(super) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}
