//! Why a client stops.

/// Why a client could not be made, or could not finish. It displays as one line.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    answered: u64,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An address, a certificate, a key, a token or a recipe cannot be used.
    Settings,
    /// No server answered for as long as the client retries. A later try may work. Whatever a
    /// proxy says counts as no answer.
    Unavailable,
    /// A server failed the call in a way that resending cannot mend, such as a limit above its
    /// maximum.
    Refused,
    /// A server sent something that the API rules out.
    BadReply,
    /// A puzzle to be generated was not found within the work limit.
    TooRare,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            answered: 0,
        }
    }

    pub(super) fn unavailable(cause: &str) -> Self {
        let message = format!("no server is available: {cause}");
        Self::new(ErrorKind::Unavailable, message)
    }

    pub(super) fn after(self, answered: u64) -> Self {
        Self { answered, ..self }
    }

    /// What kind of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// How many boards were answered first. To resume, skip that many.
    pub fn answered(&self) -> u64 {
        self.answered
    }
}
