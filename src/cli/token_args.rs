//! The flags that give a command its token. None takes the token itself, which `ps` would show.

use std::fs;
use std::path::{Path, PathBuf};

use clap::builder::BoolishValueParser;

use super::exit::Failure;
use crate::client::{Client, Token};
use crate::token_text;

/// The variable that holds the token itself.
pub(super) const TOKEN_VARIABLE: &str = "SUDOKUD_TOKEN";

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Remote")]
pub(super) struct TokenArgs {
    /// Send the token that is in this file, and not the one in the variable SUDOKUD_TOKEN
    #[arg(long, value_name = "FILE", env = "SUDOKUD_CLIENT_TOKEN_FILE")]
    token_file: Option<PathBuf>,

    /// Send the token to another host even without TLS
    #[arg(long, env = "SUDOKUD_ALLOW_PLAINTEXT_TOKEN", value_parser = BoolishValueParser::new())]
    allow_plaintext_token: bool,
}

impl TokenArgs {
    /// `client` with the token, if there is one.
    pub(super) fn add_to(&self, client: Client) -> Result<Client, Failure> {
        let variable = std::env::var_os(TOKEN_VARIABLE).filter(|it| !it.is_empty());
        let token = match (&self.token_file, variable) {
            (Some(path), _) => read(path)
                .map_err(|cause| format!("cannot use {path:?} as the token file: {cause}")),
            (None, Some(text)) => Token::new(&text.to_string_lossy())
                .map_err(|cause| format!("cannot use {TOKEN_VARIABLE}: {cause}")),
            (None, None) => return Ok(client),
        };
        let mut token = token.map_err(Failure::new)?;
        if self.allow_plaintext_token {
            token = token.allow_plaintext();
        }
        client.with_token(token).map_err(|error| {
            Failure::new(format_args!(
                "{error}; use --tls, or --allow-plaintext-token if the network is safe"
            ))
        })
    }
}

/// The file has the token alone, or its one line of a server's file.
fn read(path: &Path) -> Result<Token, String> {
    let text = fs::read_to_string(path).map_err(|error| error.to_string())?;
    let lines = Vec::from_iter(token_text::lines(&text).map(|(_, words)| words));
    match Vec::from_iter(lines.iter().map(Vec::as_slice))[..] {
        [] => Err("it has no token".into()),
        [[token] | [_, token]] => Token::new(token).map_err(|it| it.to_string()),
        _ => Err("expected one line, with a token alone or after a name".into()),
    }
}
