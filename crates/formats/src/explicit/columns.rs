//! Choosing the columns, or keys, that hold a row's boards and its id.

use super::error::Error;
use super::row::{Field, Id, Row};
use crate::names::{Role, Target};
use crate::{Assumed, cells};

/// So many names, of so many characters, keep an error to one readable line.
const MAX_LISTED_NAMES: usize = 40;
const MAX_LISTED_LENGTH: usize = 60;

/// Which boards a file holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Puzzles,
    Attempts,
    Both,
}

impl Kind {
    /// What a row's first or only board is.
    pub(super) fn target(self) -> Target {
        match self {
            Self::Attempts => Target::Attempts,
            Self::Puzzles | Self::Both => Target::Puzzles,
        }
    }
}

/// What is wanted of each row. A board's column that has no name here is chosen by the file's.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    pub kind: Kind,
    pub puzzle: Option<String>,
    pub attempt: Option<String>,
    pub id: Option<String>,
    /// Another file may have the ids instead.
    pub is_id_optional: bool,
    pub assumed: Assumed,
}

/// The chosen columns, as positions in a list of names.
#[derive(Clone, Copy)]
pub(super) struct Selection {
    target: Target,
    pub(super) board: usize,
    attempt: Option<usize>,
    id: Option<usize>,
    /// The attempt's column, if neither a flag nor a name such as `prediction` says that it is.
    pub(super) presumed_attempt: Option<usize>,
}

/// How the column of one of the two boards is found.
struct Search {
    noun: &'static str,
    flag: &'static str,
    /// The roles that clearly hold this board, best first.
    roles: &'static [Role],
}

const PUZZLE: Search = Search {
    noun: "puzzle",
    flag: "--puzzle-column",
    roles: &[Role::Puzzle, Role::Board],
};
const ATTEMPT: Search = Search {
    noun: "attempt",
    flag: "--attempt-column",
    roles: &[Role::Attempt, Role::Solution, Role::Board],
};

impl Columns {
    pub(super) fn select(&self, names: &[String]) -> Result<Selection, Error> {
        let named = |name: &Option<String>, flag| {
            let name = name.as_deref();
            name.map(|name| position(names, name, flag)).transpose()
        };
        let puzzle = named(&self.puzzle, PUZZLE.flag)?;
        let attempt = named(&self.attempt, ATTEMPT.flag)?;
        let id = match named(&self.id, "--id-column") {
            Err(Error::NoSuchColumn { .. }) if self.is_id_optional => None,
            id => id?,
        };
        let (board, attempt) = match self.kind {
            Kind::Puzzles => (PUZZLE.find(puzzle, names, None, id)?, None),
            Kind::Attempts => (ATTEMPT.find(attempt, names, None, id)?, None),
            Kind::Both => {
                let puzzle = PUZZLE.find(puzzle, names, attempt, id)?;
                let attempt = ATTEMPT.find(attempt, names, Some(puzzle), id)?;
                (puzzle, Some(attempt))
            }
        };
        let target = self.kind.target();
        let presumed_attempt = attempt
            .or((target == Target::Attempts).then_some(board))
            .filter(|&index| {
                self.attempt.is_none() && Role::of(names[index].as_bytes()) != Role::Attempt
            });
        Ok(Selection {
            target,
            board,
            attempt,
            id,
            presumed_attempt,
        })
    }
}

impl Search {
    /// `other` is the column of the row's other board, which is never chosen for this one too.
    fn find(
        &self,
        named: Option<usize>,
        names: &[String],
        other: Option<usize>,
        id: Option<usize>,
    ) -> Result<usize, Error> {
        let role = |index: usize| Role::of(names[index].as_bytes());
        let free = || (0..names.len()).filter(|&index| Some(index) != other);
        let best = self.roles.iter().find_map(|&wanted| {
            let found: Vec<_> = free().filter(|&index| role(index) == wanted).collect();
            (!found.is_empty()).then_some(found)
        });
        // What is left beside the id will do, unless its name says that it is something else.
        let is_left =
            |&index: &usize| names.len() == 1 || (Some(index) != id && role(index) == Role::Other);
        let column_count = names.len() - usize::from(id.is_some() && names.len() > 1);
        let left = || {
            free()
                .filter(is_left)
                .filter(|_| column_count == 1)
                .collect()
        };
        match (named, &best.unwrap_or_else(left)[..]) {
            (Some(index), _) | (None, &[index]) => Ok(index),
            _ => Err(self.unclear(names)),
        }
    }

    fn unclear(&self, names: &[String]) -> Error {
        Error::UnclearColumn {
            noun: self.noun,
            flag: self.flag,
            names: listed(names),
        }
    }
}

impl Selection {
    /// Fails if the attempt's column is only presumed, and one with no telling name has another
    /// full grid. The presumed one may then be the puzzle or the right answer.
    pub(super) fn check_rivals<'a>(
        self,
        names: &[String],
        text: impl Fn(usize) -> Option<&'a str>,
    ) -> Result<(), Error> {
        let Some(presumed) = self.presumed_attempt else {
            return Ok(());
        };
        let chosen = text(presumed).unwrap_or_default();
        let is_rival = |index: usize| {
            index != self.board
                && Some(index) != self.id
                && text(index).is_some_and(|text| cells::is_rival(text, chosen))
                && Role::of(names[index].as_bytes()) == Role::Other
        };
        if (0..names.len()).any(is_rival) {
            return Err(ATTEMPT.unclear(names));
        }
        Ok(())
    }

    pub(super) fn row(
        self,
        line: u64,
        field: impl Fn(usize, Target) -> Field,
        id: impl Fn(usize) -> Id,
    ) -> Row {
        Row {
            attempt: self
                .attempt
                .map(|index| Box::new(field(index, Target::Attempts))),
            id: self.id.map(|index| Box::new(id(index))),
            ..Row::new(line, field(self.board, self.target))
        }
    }
}

fn position(names: &[String], name: &str, flag: &'static str) -> Result<usize, Error> {
    let mut found = (0..names.len()).filter(|&index| names[index].trim() == name.trim());
    match (found.next(), found.next()) {
        (Some(index), None) => Ok(index),
        (Some(_), Some(_)) => Err(Error::RepeatedColumn(name.into())),
        (None, _) => Err(Error::NoSuchColumn {
            name: name.into(),
            flag,
            names: listed(names),
        }),
    }
}

/// `name` in quotes, cut short and with control characters escaped.
pub(super) fn quoted(name: &str) -> String {
    let start: String = name.chars().take(MAX_LISTED_LENGTH).collect();
    format!("{start:?}")
}

fn listed(names: &[String]) -> String {
    let shown = names.iter().take(MAX_LISTED_NAMES);
    let shown: Vec<_> = shown.map(|name| quoted(name)).collect();
    match names.len() - shown.len() {
        0 if shown.is_empty() => "none".into(),
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
