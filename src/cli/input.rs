//! Where boards come from: a file, standard input, or an argument that is itself a board.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::exit::complain;
use crate::formats::{self, ArgumentError, Reader, Record};

pub(super) const STDIN: &str = "-";

/// What a source is called in output. It displays with control characters escaped.
#[derive(Debug)]
pub(crate) struct Name {
    exact: String,
}

impl Name {
    pub(super) fn at(&self, line: u64) -> Location<'_> {
        Location { name: self, line }
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.exact.chars().try_for_each(|found| {
            if found.is_control() {
                found.escape_default().fmt(f)
            } else {
                found.fmt(f)
            }
        })
    }
}

/// A line of a source. It displays as `file:line`, as compilers write it.
#[derive(Clone, Copy)]
pub(crate) struct Location<'a> {
    name: &'a Name,
    pub(super) line: u64,
}

impl Location<'_> {
    /// The source's name, with nothing escaped.
    pub(super) fn file(&self) -> &str {
        &self.name.exact
    }

    /// The detail of a malformed board: file, line and cause.
    pub(super) fn describe(self, cause: impl Display) -> String {
        format!("{self}: {cause}")
    }
}

impl Display for Location<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.name, self.line)
    }
}

/// The records behind one argument. An error, which is one line for the user, is the last item.
pub(super) struct Source {
    pub(super) name: Arc<Name>,
    content: Content,
    /// Reading a pipe or a terminal may wait for as long as its other end likes.
    is_interactive: bool,
    counts: Arc<ReadCounts>,
}

enum Content {
    Stream(Box<Reader<CountingReader>>),
    Single(Option<Result<Record, String>>),
}

impl Source {
    /// `position` counts arguments from 1, and serves as the line of one that is a board.
    pub(super) fn open(argument: &OsStr, position: u64) -> Self {
        if argument == STDIN {
            if io::stdin().is_terminal() {
                complain("type or paste boards; Ctrl-D ends");
            }
            return Self::stream("stdin", io::stdin(), regular_size(argument).is_none());
        }
        let name = argument.to_string_lossy();
        let error = match File::open(argument) {
            Ok(file) => return Self::stream(&name, file, regular_size(argument).is_none()),
            Err(error) => error,
        };
        let board = match formats::parse_argument(&name) {
            Ok(board) if !Path::new(argument).exists() => Ok(board),
            Err(ArgumentError::Damaged(damage)) if !Path::new(argument).exists() => Err(damage),
            _ => return Self::single(&name, Err(error.to_string())),
        };
        let line = position;
        Self::single("argument", Ok(Record { line, board }))
    }

    fn stream(name: &str, source: impl Read + 'static, is_interactive: bool) -> Self {
        let counts = Arc::new(ReadCounts::default());
        let counting = CountingReader {
            source: Box::new(source),
            counts: Arc::clone(&counts),
        };
        Self {
            name: Arc::new(Name { exact: name.into() }),
            content: Content::Stream(Box::new(Reader::new(counting))),
            is_interactive,
            counts,
        }
    }

    fn single(name: &str, item: Result<Record, String>) -> Self {
        Self {
            name: Arc::new(Name { exact: name.into() }),
            content: Content::Single(Some(item)),
            is_interactive: false,
            counts: Arc::default(),
        }
    }

    /// Whether the next record may be long in coming, so that those before it should be answered
    /// first.
    #[inline]
    pub(super) fn may_wait(&self) -> bool {
        self.is_interactive
            && matches!(&self.content, Content::Stream(reader) if reader.would_block())
    }

    /// About how many bytes there are up to `line`. The reader runs a whole buffer ahead, which
    /// may be all of a small file of hard boards.
    pub(super) fn bytes_up_to(&self, line: u64) -> u64 {
        let (bytes, lines) = (
            self.counts.bytes.load(Relaxed),
            self.counts.lines.load(Relaxed),
        );
        if line < lines {
            (bytes as f64 * line as f64 / lines as f64) as u64
        } else {
            bytes
        }
    }
}

impl Iterator for Source {
    type Item = Result<Record, String>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let item = match &mut self.content {
            Content::Stream(reader) => reader.next()?.map_err(|error| error.to_string()),
            Content::Single(item) => item.take()?,
        };
        Some(item.map_err(|cause| format!("{}: {cause}", self.name)))
    }
}

/// The size of all the input in bytes, unless some of it comes through a pipe or a terminal.
pub(super) fn total_size(arguments: &[impl AsRef<OsStr>]) -> Option<u64> {
    let size = |argument: &OsStr| {
        let is_board = argument != STDIN && !Path::new(argument).exists();
        if is_board {
            Some(0)
        } else {
            regular_size(argument)
        }
    };
    arguments
        .iter()
        .map(|argument| size(argument.as_ref()))
        .sum()
}

fn regular_size(argument: &OsStr) -> Option<u64> {
    let path = if argument == STDIN {
        OsStr::new("/dev/stdin")
    } else {
        argument
    };
    let metadata = fs::metadata(path).ok()?;
    metadata.is_file().then_some(metadata.len())
}

#[derive(Default)]
struct ReadCounts {
    bytes: AtomicU64,
    lines: AtomicU64,
}

struct CountingReader {
    source: Box<dyn Read>,
    counts: Arc<ReadCounts>,
}

impl Read for CountingReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        let lines = memchr::memchr_iter(b'\n', &buffer[..length]).count();
        self.counts.bytes.fetch_add(length as u64, Relaxed);
        self.counts.lines.fetch_add(lines as u64, Relaxed);
        Ok(length)
    }
}
