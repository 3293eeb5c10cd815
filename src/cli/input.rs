//! Where boards come from: a file, standard input, or an argument that is itself a board.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, BufRead, IsTerminal, Read, Seek, SeekFrom};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use super::exit::{Exit, Failure, complain};
pub(crate) use super::input_args::STDIN;
use super::watched::{Watch, Watched};
use crate::formats::{self, Damage, Id, Options, Reader, Record};
use crate::puzzle::Puzzle;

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
    watch: Rc<Watch>,
}

enum Content {
    File(Box<Reader<Watched>>),
    Single(Option<Result<Record, String>>),
}

impl Source {
    /// `position` counts arguments from 1, and serves as the line of one that is a board.
    pub(super) fn open(argument: &OsStr, position: u64, options: &Options) -> Self {
        let options = Options {
            is_interactive: regular_size(argument).is_none(),
            ..options.clone()
        };
        if argument == STDIN {
            if io::stdin().is_terminal() {
                complain("type or paste boards; Ctrl-D ends");
            }
            // A file is read past the standard library's buffer, so that it can be rewound.
            return match stdin_file().filter(|_| !options.is_interactive) {
                Some(file) => Self::file("stdin", file, stdin_file(), options),
                None => Self::file("stdin", io::stdin(), None, options),
            };
        }
        let name = argument.to_string_lossy();
        let error = match File::open(argument) {
            Ok(file) => {
                let again = file.try_clone().ok().filter(|_| !options.is_interactive);
                return Self::file(&name, file, again, options);
            }
            Err(error) => error,
        };
        match formats::parse_argument(&name, position, &options) {
            Some(record) if is_board(argument) => Self::single("argument", Ok(record)),
            _ => Self::single(&name, Err(error.to_string())),
        }
    }

    fn file(name: &str, source: impl Read + 'static, file: Option<File>, options: Options) -> Self {
        let watch = Rc::new(Watch::new(options.is_interactive));
        let mut reader = Reader::with_options(Watched::new(source, Rc::clone(&watch)), options);
        if let Some(file) = file {
            reader = reader.with_file(file);
        }
        Self {
            name: Arc::new(Name { exact: name.into() }),
            content: Content::File(Box::new(reader)),
            watch,
        }
    }

    fn single(name: &str, item: Result<Record, String>) -> Self {
        Self {
            name: Arc::new(Name { exact: name.into() }),
            content: Content::Single(Some(item)),
            watch: Rc::new(Watch::new(false)),
        }
    }

    /// Its one record, for a command or flag that takes no more. Somebody who types one board is not
    /// kept waiting for the end of the input.
    pub(super) fn only_record(&mut self, taker: &str) -> Result<Record, Failure> {
        let first = self.next();
        let first = first.unwrap_or_else(|| Err(format!("{}: no board", self.name)));
        let first = first.map_err(Failure::new)?;
        self.watch.stop_waiting();
        match self.next() {
            None => Ok(first),
            Some(Err(_)) if self.watch.is_interactive => Ok(first),
            Some(Err(trouble)) => Err(Failure::new(trouble)),
            Some(Ok(second)) => Err(Failure::new(format_args!(
                "{}: a second board: {taker} takes one",
                self.name.at(second.line)
            ))),
        }
    }

    /// For a source of attempts, the rules of the next one's puzzle.
    #[inline]
    pub(super) fn expect_board(&mut self, rules: &crate::puzzle::Rules) {
        if let Content::File(reader) = &mut self.content {
            reader.expect_board(rules);
        }
    }

    /// Whether it has a column of puzzles, if it is read for both puzzles and attempts.
    pub(super) fn has_rows(mut self) -> bool {
        match &mut self.content {
            Content::File(reader) => reader
                .next()
                .is_some_and(|it| it.err().is_none_or(|error| error.needs_attempt_column())),
            Content::Single(_) => false,
        }
    }

    pub(super) fn watch(&self) -> &Watch {
        &self.watch
    }
}

impl Iterator for Source {
    type Item = Result<Record, String>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let item = match &mut self.content {
            Content::File(reader) => reader.next()?.map_err(|error| error.to_string()),
            Content::Single(item) => item.take()?,
        };
        Some(item.map_err(|cause| format!("{}: {cause}", self.name)))
    }
}

/// Shows `each` board of the `arguments`, for a command that needs no workers. A file that cannot be read
/// is reported, and makes the result [`Exit::Trouble`].
pub(super) fn for_each(
    arguments: &[impl AsRef<OsStr>],
    options: &Options,
    mut each: impl FnMut(Location, Result<Puzzle, Damage>) -> Result<(), Failure>,
) -> Result<Exit, Failure> {
    let mut exit = Exit::Success;
    for (argument, position) in arguments.iter().zip(1..) {
        let source = Source::open(argument.as_ref(), position, options);
        let name = Arc::clone(&source.name);
        for record in source {
            match record {
                Ok(it) => each(
                    name.at(it.line)
                        .with_id(it.id.as_deref(), options.id_column.is_some()),
                    it.board,
                )?,
                Err(trouble) => {
                    complain(trouble);
                    exit = Exit::Trouble;
                }
            }
        }
    }
    Ok(exit)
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

/// Whether nothing comes on standard input, unless a person types it. It may wait for a pipe.
pub(super) fn is_stdin_unused() -> bool {
    io::stdin().is_terminal()
        || regular_size(OsStr::new(STDIN)).map_or_else(
            || io::stdin().lock().fill_buf().is_ok_and(<[u8]>::is_empty),
            |size| size == 0,
        )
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

/// Runs `read` if the arguments can be read again after it. Standard input is rewound.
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
