//! What can be wrong with a message. Neither side trusts the other's.

use crate::generate::InvalidRecipe;
use crate::service::AboveMaximum;

/// In the `google.rpc.ErrorInfo` of every status that the server makes.
pub(crate) const ERROR_DOMAIN: &str = "sudokud";

/// The most characters of the other side's text that are shown.
pub(super) const MAX_TEXT: usize = 400;

/// It is sent to the caller and never logged: an error in JSON quotes the caller's text.
#[derive(Debug, thiserror::Error)]
pub(crate) enum InvalidRequest {
    #[error("{field}: {cause}")]
    BadBoard { field: String, cause: String },
    #[error(transparent)]
    BadOptions(#[from] InvalidRecipe),
    #[error("options.mode: {0} is not a known mode")]
    UnknownMode(i32),
    #[error(transparent)]
    AboveMaximum(#[from] AboveMaximum),
    #[error("{field}: more than this server's maximum of {maximum} in one message (max-boards)")]
    TooManyBoards { field: String, maximum: usize },
    #[error("cells: {0} bytes are not a whole number of boards of 81")]
    PartialBoard(usize),
    #[error("the request is not valid: {0}")]
    Undecodable(String),
}

impl InvalidRequest {
    pub(crate) fn undecodable(cause: impl ToString) -> Self {
        Self::Undecodable(cause.to_string())
    }

    pub(crate) fn too_many(field: &str, maximum: usize) -> Self {
        let field = field.to_owned();
        Self::TooManyBoards { field, maximum }
    }

    /// The reason in its `google.rpc.ErrorInfo`, and the request field at fault.
    pub(crate) fn reason_and_field(&self) -> (&'static str, Option<&str>) {
        match self {
            Self::BadBoard { field, .. } => ("MALFORMED_BOARD", Some(field)),
            Self::BadOptions(invalid) => ("INVALID_OPTIONS", Some(invalid.field())),
            Self::UnknownMode(_) => ("UNKNOWN_MODE", Some("options.mode")),
            Self::AboveMaximum(limit) => ("LIMIT_TOO_HIGH", Some(limit.field)),
            Self::TooManyBoards { field, .. } => ("TOO_MANY_BOARDS", Some(field)),
            Self::PartialBoard(_) => ("MALFORMED_REQUEST", Some("cells")),
            Self::Undecodable(_) => ("MALFORMED_REQUEST", None),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the server sent {0}")]
pub(crate) struct BadReply(pub(super) &'static str);

/// The other side's text as one short line that cannot steer a terminal.
pub(crate) fn one_line(text: &str) -> String {
    let harmless = |found: char| if found.is_control() { ' ' } else { found };
    text.chars().take(MAX_TEXT).map(harmless).collect()
}
