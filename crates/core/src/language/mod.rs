//! Sentences for people, made from typed phrases and from the Fluent files in `locales/`.
//!
//! | Part | Holds |
//! |---|---|
//! | `phrase` | What is to be said, in no language |
//! | `declare` | The macro that makes a typed function of each message |
//! | `common` | The messages that every technique engine uses |
//! | `catalogue` | One language's messages. All text is made here |
//! | `check` | What an added file must obey |
//! | `languages` | The built-in files, and the choice of a language by its tag |

mod catalogue;
mod check;
pub(crate) mod common;
mod declare;
pub(crate) mod languages;
pub(crate) mod phrase;

pub use check::BadLanguageFile;
pub(crate) use declare::messages;
pub use languages::{Language, Languages};
pub(crate) use phrase::{Argument, Count, List, and, lines, list, or, sentences};
pub use phrase::{Join, Message, Phrase, Reason};
