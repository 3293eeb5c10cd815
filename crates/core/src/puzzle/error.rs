//! Why some rules or text make no puzzle.

use std::fmt::Display;

/// Rules or givens that are not well formed. It displays the field at fault and the cause, and is
/// safe to log: it quotes at most one character, escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct InvalidPuzzle {
    field: String,
    cause: String,
}

impl InvalidPuzzle {
    #[doc(hidden)]
    pub fn new(field: impl Into<String>, cause: impl Display) -> Self {
        Self {
            field: field.into(),
            cause: cause.to_string(),
        }
    }

    /// The same fault, in a part of `parent`.
    #[doc(hidden)]
    #[must_use]
    pub fn within(self, parent: impl Display) -> Self {
        Self {
            field: format!("{parent}.{}", self.field),
            cause: self.cause,
        }
    }

    /// The field at fault as the schema's `Variant` names it, such as `constraints[3].cells[0]`.
    pub fn field(&self) -> &str {
        &self.field
    }

    /// What is wrong with that field.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}
