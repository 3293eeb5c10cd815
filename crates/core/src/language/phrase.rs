//! What is to be said, as a tree of messages and their typed arguments.

use std::borrow::Cow;

use crate::board::Cell;
use crate::puzzle::Position;

/// Why a step holds, in no language. [`Language::say`](super::Language::say) gives the words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reason {
    /// Where to look.
    pub nudge: Phrase,
    /// The argument.
    pub explanation: Phrase,
}

/// A text, or a part of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// A digit, a total, or the number of a row. It is written in figures.
    Number(i64),
    /// How many things there are. It is written as a word, so that it is not taken for a digit.
    Count(usize),
    /// A cell.
    Cell(Position),
    /// The same in every language: a symbol, or a key by which a message chooses its wording.
    Text(Cow<'static, str>),
    /// A message of the Fluent files, with a value for each of its variables.
    Message(&'static Message, Vec<Phrase>),
    /// Several, joined.
    List(Join, Vec<Phrase>),
}

/// A message of the Fluent files. Ids may change between releases, as the wording may.
#[derive(Debug, PartialEq, Eq)]
pub struct Message {
    /// Its id.
    pub id: &'static str,
    /// Which of its attributes is meant. Without that attribute its value serves.
    pub attribute: Option<&'static str>,
    /// For each variable its name, and the name under which a list's length is given.
    pub variables: &'static [[&'static str; 2]],
}

/// What stands between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Join {
    /// "a, b and c".
    And,
    /// "a, b or c".
    Or,
    /// The same after a negation, where some languages have another word.
    Nor,
    /// "a, b, and c", for items that may have an "and" of their own.
    Clauses,
    /// "a, so b, so c".
    Consequences,
    /// "a; b; c".
    Cases,
    /// A space.
    Sentences,
    /// A line break.
    Lines,
}

impl Default for Phrase {
    fn default() -> Self {
        Self::List(Join::Sentences, Vec::new())
    }
}

impl Phrase {
    /// What it holds on the heap.
    pub(crate) fn bytes(&self) -> usize {
        match self {
            Self::Message(_, parts) | Self::List(_, parts) => {
                parts.capacity() * size_of::<Self>() + parts.iter().map(Self::bytes).sum::<usize>()
            }
            Self::Text(Cow::Owned(text)) => text.capacity(),
            _ => 0,
        }
    }
}

/// A list as an argument. A message also gets its length: `$cells_count` beside `$cells`.
pub(crate) struct List(Join, Vec<Phrase>);

/// A count as an argument.
#[derive(Clone, Copy)]
pub(crate) struct Count(pub(crate) usize);

pub(crate) fn list(join: Join, items: impl IntoIterator<Item = impl Argument>) -> List {
    List(join, items.into_iter().map(Argument::phrase).collect())
}

pub(crate) fn and(items: impl IntoIterator<Item = impl Argument>) -> List {
    list(Join::And, items)
}

pub(crate) fn or(items: impl IntoIterator<Item = impl Argument>) -> List {
    list(Join::Or, items)
}

pub(crate) fn sentences(items: impl IntoIterator<Item = Phrase>) -> Phrase {
    list(Join::Sentences, items).phrase()
}

pub(crate) fn lines(items: impl IntoIterator<Item = Phrase>) -> Phrase {
    list(Join::Lines, items).phrase()
}

/// What a variable of a message can be.
pub(crate) trait Argument {
    fn phrase(self) -> Phrase;

    /// A value for the test of every message: a singular one for 0, and plural ones for 1 and 2.
    #[cfg(test)]
    fn sample(which: u8) -> Self;
}

macro_rules! arguments {
    ($($type:ty: $phrase:expr, $sample:expr;)*) => {$(
        impl Argument for $type {
            fn phrase(self) -> Phrase {
                $phrase(self)
            }

            #[cfg(test)]
            fn sample(which: u8) -> Self {
                $sample(which)
            }
        }
    )*};
}

arguments! {
    Phrase: |it| it, |which| Phrase::Text(format!("<phrase {which}>").into());
    List: |List(join, items)| Phrase::List(join, items), |which| and((0..=which).map(Cell::sample));
    Count: |Count(count)| Phrase::Count(count), |which| Count(usize::from(which) + 1);
    Position: Phrase::Cell, |which| Cell::sample(which).into();
    Cell: |it: Cell| Phrase::Cell(it.into()), |which: u8| Cell::at(which.into());
    u8: |it: u8| Phrase::Number(it.into()), |which| [1, 8, 5][usize::from(which)];
    u32: |it: u32| Phrase::Number(it.into()), |which| u8::sample(which).into();
    i64: Phrase::Number, |which| u8::sample(which).into();
    usize: |it| Phrase::Number(it as i64), |which| u8::sample(which).into();
    bool: |it| Phrase::Text(Cow::Borrowed(if it { "yes" } else { "no" })), |which| which == 0;
    &'static str: |it| Phrase::Text(Cow::Borrowed(it)), |which| ["row", "column", "box"][usize::from(which)];
    String: |it| Phrase::Text(Cow::Owned(it)), |which| format!("<text {which}>");
}
