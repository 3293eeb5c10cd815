//! Collecting puzzles, and writing the file once all are there.

use std::fs;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};

use super::args::BookArgs;
use super::font::Font;
use super::layout::Book;
use crate::analysis::{Attempt, Level};
use crate::cli::exit::Failure;
use crate::cli::output;
use crate::picture::{Colour, View};
use crate::puzzle::{FullGrid, Puzzle};

const MAX_TITLE_CHARACTERS: usize = 120;
const SOLUTION_GREY: Colour = 0x444444;

/// One puzzle.
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) view: View,
    pub(crate) level: Option<Level>,
    pub(crate) solution: Option<FullGrid>,
}

pub(crate) struct Writer<'a> {
    /// None for standard output.
    path: Option<PathBuf>,
    wants_solutions: bool,
    /// None for a picture.
    book: Option<Book<'a>>,
    entries: Vec<Entry>,
    /// The longest side of a picture whose solution is in the book. Solving it changes no size.
    longest_side: Option<i32>,
    bar: ProgressBar,
}

impl BookArgs {
    /// The bytes of any `--font`, which a [`Writer`] borrows.
    pub(crate) fn read_font(&self) -> Result<Option<Vec<u8>>, Failure> {
        let read = |path: &PathBuf| {
            fs::read(path)
                .map_err(|cause| Failure::new(format_args!("--font {}: {cause}", path.display())))
        };
        self.font.as_ref().map(read).transpose()
    }

    pub(crate) fn is_book(&self) -> bool {
        self.output
            .as_deref()
            .is_some_and(|it| has_extension(it, "pdf"))
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case(wanted))
}

impl<'a> Writer<'a> {
    /// For so many puzzles. All that can be wrong with the flags is found here.
    pub(crate) fn new(
        args: &BookArgs,
        font: Option<&'a [u8]>,
        count: u64,
    ) -> Result<Self, Failure> {
        let has_book_flags = args.per_page.is_some()
            || args.paper.is_some()
            || args.title.is_some()
            || args.font.is_some();
        let folder = args
            .output
            .as_deref()
            .and_then(Path::parent)
            .filter(|it| !it.as_os_str().is_empty());
        let fault = match &args.output {
            _ if folder.is_some_and(|it| !it.is_dir()) => Some("--output: there is no such folder"),
            _ if args.is_book() => None,
            Some(path) if !has_extension(path, "svg") => Some("--output must end in .svg or .pdf"),
            _ if has_book_flags => Some(
                "--per-page, --paper, --title and --font are for a book, so --output must end in .pdf",
            ),
            _ if count > 1 => {
                Some("a picture holds one puzzle: for several, give --output BOOK.pdf")
            }
            _ => None,
        };
        fault.map_or(Ok(()), |it| Err(Failure::new(it)))?;
        let style = ProgressStyle::with_template(
            "{wide_bar} {human_pos} of {human_len} puzzles, {eta} left",
        );
        Ok(Self {
            path: args.output.clone(),
            wants_solutions: args.solutions,
            book: args.is_book().then(|| new_book(args, font)).transpose()?,
            entries: Vec::new(),
            longest_side: None,
            bar: if args.is_book() {
                ProgressBar::new(count).with_style(style?)
            } else {
                ProgressBar::hidden()
            },
        })
    }

    /// Runs `print` with the progress bar out of its way.
    pub(crate) fn pausing(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }

    /// The error says why it was left out.
    pub(crate) fn add(&mut self, entry: Entry) -> Result<(), String> {
        self.bar.inc(1);
        if let Some(book) = &mut self.book {
            let mut level = entry.level.map_or("", Level::name).to_owned();
            level.get_mut(..1).map(str::make_ascii_uppercase);
            let picture = entry.view.to_picture();
            book.add(&entry.name, &level, &picture)?;
            if self.wants_solutions && entry.solution.is_some() {
                let [low, high] = picture.bounds;
                let side = (high[0] - low[0]).max(high[1] - low[1]);
                self.longest_side = self.longest_side.max(Some(side));
            }
        }
        self.entries.push(entry);
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<(), Failure> {
        let solved = |it: &Entry| {
            Some(solved(
                &it.view.attempt().puzzle,
                it.solution.as_ref().filter(|_| self.wants_solutions)?,
            ))
        };
        let first = self
            .entries
            .first()
            .ok_or_else(|| Failure::new("there is no puzzle to draw, so nothing was written"));
        let bytes = match (
            first.inspect_err(|_| self.bar.finish_and_clear())?,
            self.book,
        ) {
            (first, None) => solved(first)
                .as_ref()
                .unwrap_or(&first.view)
                .to_svg()
                .into_bytes(),
            (_, Some(mut book)) => {
                if let Some(side) = self.longest_side {
                    book.start_solutions(side);
                }
                let pictures = self
                    .entries
                    .iter()
                    .filter_map(|it| Some((&it.name, solved(it)?.to_picture())));
                for (name, mut picture) in pictures {
                    picture.notes.clear();
                    let entries = picture
                        .elements
                        .iter_mut()
                        .filter(|it| it.style.class == "entry");
                    entries.for_each(|it| it.style.fill = Some(SOLUTION_GREY));
                    book.add(name, "", &picture)
                        .map_err(|it| Failure::new(format_args!("the solution of {name}: {it}")))?;
                }
                book.finish().map_err(Failure::new)?
            }
        };
        self.bar.finish_and_clear();
        match &self.path {
            Some(path) => fs::write(path, bytes)
                .map_err(|it| Failure::new(format_args!("{}: {it}", path.display()))),
            None => output::print(bytes),
        }
    }
}

fn new_book<'a>(args: &BookArgs, font: Option<&'a [u8]>) -> Result<Book<'a>, Failure> {
    let font = Font::new(font).map_err(|it| Failure::new(format_args!("--font: {it}")))?;
    let title = args.title.as_deref().unwrap_or_default();
    font.check(title)
        .map_err(|it| Failure::new(format_args!("--title: {it}")))?;
    if title.chars().count() > MAX_TITLE_CHARACTERS {
        return Err(Failure::new(format_args!(
            "--title: it may have {MAX_TITLE_CHARACTERS} characters"
        )));
    }
    let (size, per_page) = (
        args.paper.unwrap_or_default().size(),
        args.per_page.unwrap_or(1),
    );
    Ok(Book::new(font, size, args.title.clone(), per_page.into()))
}

fn solved(puzzle: &Puzzle, solution: &FullGrid) -> View {
    let mut attempt = Attempt::blank(puzzle.clone());
    attempt.entries = puzzle.filled_with(solution);
    attempt.into()
}
