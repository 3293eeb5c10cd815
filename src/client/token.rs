//! A bearer token, and where it may be sent.

use std::fmt;

use tonic::metadata::AsciiMetadataValue;

use super::target::Target;
use super::{Error, ErrorKind};
use crate::token_text;

/// The token for a server that was started with `--token-file`. Its `Debug` form does not show it.
#[derive(Clone)]
pub struct Token {
    header: AsciiMetadataValue,
    allows_plaintext: bool,
}

impl Token {
    /// It must be visible ASCII, apart from any white space around it.
    pub fn new(token: &str) -> Result<Self, Error> {
        let invalid = |cause: &dyn ToString| Error::new(ErrorKind::Settings, cause.to_string());
        let token = token.trim();
        token_text::check(token).map_err(|it| invalid(&it))?;
        let mut header: AsciiMetadataValue = format!("Bearer {token}")
            .parse()
            .map_err(|it| invalid(&it))?;
        header.set_sensitive(true);
        Ok(Self {
            header,
            allows_plaintext: false,
        })
    }

    /// Lets it go to another host without TLS, as within a mesh that encrypts by itself.
    #[must_use]
    pub fn allow_plaintext(self) -> Self {
        Self {
            allows_plaintext: true,
            ..self
        }
    }

    /// The value of `authorization`, if it is safe to send to all the `targets`.
    pub(super) fn header_for(self, targets: &[Target]) -> Result<AsciiMetadataValue, Error> {
        match targets
            .iter()
            .find(|it| !self.allows_plaintext && !it.is_private())
        {
            None => Ok(self.header),
            Some(exposed) => Err(Error::new(
                ErrorKind::Settings,
                format!("the token would go to {} in plain text", exposed.name()),
            )),
        }
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Token").finish_non_exhaustive()
    }
}
