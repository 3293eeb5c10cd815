//! Where boards come from: a file, standard input, or an argument that is itself a board.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use super::exit::{Failure, complain};
use super::input_args::Layout;
pub(crate) use super::input_args::STDIN;
use super::read_counts::{CountingReader, ReadCounts};
use crate::formats::explicit::{Id, Kind, Row, RowReader};
use crate::formats::{self, ArgumentError, Reader};

/// What a source is called in output. It displays with control characters escaped.
#[derive(Debug)]
pub(crate) struct Name {
    exact: String,
}

impl Name {
    pub(super) fn at(&self, line: u64) -> Location<'_> {
        Location {
            name: self,
            line,
            id: None,
        }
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
    /// The caller's id for the record there, if ids were asked for.
    pub(super) id: Option<&'a Id>,
}

impl<'a> Location<'a> {
    /// With `has_id`, a record that has no id is given an empty one.
    #[inline]
    pub(super) fn with_id(self, id: Option<&'a Id>, has_id: bool) -> Self {
        let id = id.or(has_id.then_some(&Id::Missing));
        Self { id, ..self }
    }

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
    Rows(Box<RowReader<CountingReader>>),
    Single(Option<Result<Row, String>>),
}

impl Source {
    /// `position` counts arguments from 1, and serves as the line of one that is a board.
    pub(super) fn open(argument: &OsStr, position: u64, layout: &Layout) -> Self {
        if argument == STDIN {
            if io::stdin().is_terminal() {
                complain("type or paste boards; Ctrl-D ends");
            }
            return Self::stream(
                "stdin",
                io::stdin(),
                regular_size(argument).is_none(),
                layout,
            );
        }
        let name = argument.to_string_lossy();
        let error = match File::open(argument) {
            Ok(file) => return Self::stream(&name, file, regular_size(argument).is_none(), layout),
            Err(error) => error,
        };
        let board = match formats::parse_argument(&name, layout.columns.assumed) {
            Ok(board) if !Path::new(argument).exists() => Ok(board),
            Err(ArgumentError::Damaged(damage)) if !Path::new(argument).exists() => Err(damage),
            _ => return Self::single(&name, Err(error.to_string())),
        };
        let board = board.map_err(|damage| damage.to_string());
        Self::single("argument", Ok(Row::new(position, board)))
    }

    fn stream(
        name: &str,
        source: impl Read + 'static,
        is_interactive: bool,
        layout: &Layout,
    ) -> Self {
        let counts = Arc::new(ReadCounts::default());
        let source = CountingReader::new(source, Arc::clone(&counts));
        let stream =
            |reader: Reader<_>| Content::Stream(Box::new(reader.assuming(layout.columns.assumed)));
        let content = match (layout.format, layout.columns.kind) {
            (Some(format), _) => Content::Rows(Box::new(RowReader::new(
                source,
                format,
                layout.columns.clone(),
            ))),
            (None, Kind::Attempts) => stream(Reader::for_attempts(source)),
            (None, _) => stream(Reader::new(source)),
        };
        Self {
            name: Arc::new(Name { exact: name.into() }),
            content,
            is_interactive,
            counts,
        }
    }

    fn single(name: &str, item: Result<Row, String>) -> Self {
        Self {
            name: Arc::new(Name { exact: name.into() }),
            content: Content::Single(Some(item)),
            is_interactive: false,
            counts: Arc::default(),
        }
    }

    /// Its one record, for a command or flag that takes no more. Somebody who types one board is not
    /// kept waiting for the end of the input.
    pub(super) fn only_record(&mut self, taker: &str) -> Result<Row, Failure> {
        let first = self.next();
        let first = first.unwrap_or_else(|| Err(format!("{}: no board", self.name)));
        let first = first.map_err(Failure::new)?;
        let second = if self.may_wait() { None } else { self.next() };
        match second.transpose().map_err(Failure::new)? {
            None => Ok(first),
            Some(second) => Err(Failure::new(format_args!(
                "{}: a second board: {taker} takes one",
                self.name.at(second.line)
            ))),
        }
    }

    /// Whether the next record may be long in coming, so that those before it should be answered
    /// first.
    #[inline]
    pub(super) fn may_wait(&self) -> bool {
        self.is_interactive
            && match &self.content {
                Content::Stream(reader) => reader.would_block(),
                Content::Rows(reader) => reader.would_block(),
                Content::Single(_) => false,
            }
    }

    /// About how many bytes there are up to `line`.
    pub(super) fn bytes_up_to(&self, line: u64) -> u64 {
        self.counts.bytes_up_to(line)
    }

    /// How many line ends have been read, or 0 if that is not known.
    pub(super) fn lines_read(&self) -> u64 {
        self.counts.lines()
    }
}

impl Iterator for Source {
    type Item = Result<Row, String>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let item = match &mut self.content {
            Content::Stream(reader) => reader
                .next()?
                .map(Row::from)
                .map_err(|error| error.to_string()),
            Content::Rows(reader) => reader.next()?.map_err(|error| error.to_string()),
            Content::Single(item) => item.take()?,
        };
        Some(item.map_err(|cause| format!("{}: {cause}", self.name)))
    }
}

/// The size of all the input in bytes, unless some of it comes through a pipe or a terminal.
pub(super) fn total_size(arguments: &[impl AsRef<OsStr>]) -> Option<u64> {
    let size = |argument: &OsStr| {
        if is_board(argument) {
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

/// Whether an argument can only be a board, if it is anything.
pub(super) fn is_board(argument: &OsStr) -> bool {
    argument != STDIN && !Path::new(argument).exists()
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

/// Whether a person types this argument's boards.
pub(super) fn is_typed(argument: &impl AsRef<OsStr>) -> bool {
    argument.as_ref() == STDIN && io::stdin().is_terminal()
}

pub(super) fn is_same_file(first: &OsStr, second: &OsStr) -> bool {
    let path = |argument| {
        fs::canonicalize(argument)
            .ok()
            .filter(|_| argument != STDIN)
    };
    path(first).is_some_and(|first| Some(first) == path(second))
}

/// Runs `read` if the arguments can be read again after it. Standard input is rewound: the
/// reader asks for so much at a time that none of it stays in the standard library's buffer.
pub(super) fn read_in_advance<T>(arguments: &[&OsStr], read: impl FnOnce() -> T) -> Option<T> {
    total_size(arguments)?;
    if !arguments.contains(&OsStr::new(STDIN)) {
        return Some(read());
    }
    let mut stdin = stdin_file()?;
    let start = stdin.stream_position().ok()?;
    let result = read();
    stdin.seek(SeekFrom::Start(start)).ok()?;
    Some(result)
}

#[cfg(unix)]
fn stdin_file() -> Option<File> {
    use std::os::fd::AsFd;
    io::stdin()
        .as_fd()
        .try_clone_to_owned()
        .ok()
        .map(File::from)
}

#[cfg(not(unix))]
fn stdin_file() -> Option<File> {
    None
}
