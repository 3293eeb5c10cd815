//! The token file: a caller's name, a space and a token on each line.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use prometheus::IntCounter;

use super::table::{TokenDigest, Tokens};
use crate::server::reload::Reload;
use crate::token_text;

/// So long a word, before a short one, is taken for a token.
const LONG_NAME: usize = 32;

#[derive(Debug, thiserror::Error)]
#[error("cannot use {} as the token file: {cause}", path.display())]
pub(crate) struct TokenFileError {
    path: PathBuf,
    cause: String,
}

/// The text, or why it could not be read.
type Contents = Result<String, String>;

pub(crate) struct TokenFile {
    path: PathBuf,
    in_use: Contents,
    pub(crate) tokens: Tokens,
    reload_failures: IntCounter,
}

impl TokenFile {
    pub(crate) fn load(path: PathBuf, reload_failures: IntCounter) -> Result<Self, TokenFileError> {
        let (in_use, tokens) = (read(&path), Tokens::default());
        tokens.replace(parse(&path, &in_use)?);
        Ok(Self {
            path,
            in_use,
            tokens,
            reload_failures,
        })
    }
}

impl Reload for TokenFile {
    type Contents = Contents;
    type Error = TokenFileError;

    fn in_use(&self) -> &Contents {
        &self.in_use
    }

    fn reader(&self) -> impl FnOnce() -> Contents + Send + 'static {
        let path = self.path.clone();
        move || read(&path)
    }

    fn replace(&mut self, contents: &Contents) -> Result<(), TokenFileError> {
        let names = parse(&self.path, contents)?;
        let tokens = names.len();
        self.tokens.replace(names);
        self.in_use = contents.clone();
        tracing::info!(tokens, "reloaded the tokens");
        Ok(())
    }

    fn report(&self, error: TokenFileError) {
        self.reload_failures.inc();
        tracing::error!(%error, "the old tokens stay in use");
    }
}

fn read(path: &Path) -> Contents {
    fs::read_to_string(path).map_err(|error| error.to_string())
}

/// Each token's name. An error quotes nothing, since any word of a bad line may be a token.
fn parse(
    path: &Path,
    contents: &Contents,
) -> Result<HashMap<TokenDigest, Arc<str>>, TokenFileError> {
    let blame = |cause: String| TokenFileError {
        path: path.into(),
        cause,
    };
    let text = contents.as_ref().map_err(|cause| blame(cause.clone()))?;
    let mut names = HashMap::new();
    for (number, words) in token_text::lines(text) {
        let on_line = |cause| blame(format!("line {number}: {cause}"));
        let [name, token] = words[..] else {
            return Err(on_line("expected a name, a space and a token"));
        };
        // Either slip would make a plain word the token.
        if token.starts_with('#') {
            return Err(on_line("a comment needs a line of its own"));
        }
        if name.len() >= LONG_NAME && token.len() < LONG_NAME / 2 {
            return Err(on_line("the name must come first, and then the token"));
        }
        token_text::check(token).map_err(on_line)?;
        let earlier = names.insert(TokenDigest::of(token.as_bytes()), Arc::from(name));
        if earlier.is_some_and(|it| *it != *name) {
            return Err(on_line("an earlier line gives this token to another name"));
        }
    }
    match names.is_empty() {
        true => Err(blame("it has no tokens".into())),
        false => Ok(names),
    }
}
