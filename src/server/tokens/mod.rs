//! Bearer tokens: which are valid, and whose they are. No token is ever logged or put in an error.

mod file;
mod table;

pub(super) use file::{TokenFile, TokenFileError};
pub(super) use table::{Bearer, Tokens};
