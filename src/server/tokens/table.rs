//! The valid tokens, and the check of a request's header.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use http::HeaderMap;
use http::header::AUTHORIZATION;
use ring::digest::{SHA256, digest};
use subtle::ConstantTimeEq;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::server::error::CallError;

/// Stands for a token. Whatever the time of a look-up tells of a digest, it tells nothing of a token.
#[derive(Clone, Eq)]
pub(super) struct TokenDigest(Box<[u8]>);

impl TokenDigest {
    pub(super) fn of(token: &[u8]) -> Self {
        Self(digest(&SHA256, token).as_ref().into())
    }
}

impl PartialEq for TokenDigest {
    fn eq(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

impl Hash for TokenDigest {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

/// Whoever has one valid token.
#[derive(Clone)]
pub(crate) struct Bearer {
    pub(crate) name: Arc<str>,
    /// Cancelled when the token leaves the file, so that no stream outlives it.
    pub(crate) revoked: CancellationToken,
}

/// Clones share their table.
#[derive(Clone, Default)]
pub(crate) struct Tokens(watch::Sender<HashMap<TokenDigest, Bearer>>);

impl Tokens {
    /// Takes each token's name. The calls of a token that stays go on.
    pub(super) fn replace(&self, names: HashMap<TokenDigest, Arc<str>>) {
        self.0.send_modify(|table| {
            let mut old = std::mem::take(table);
            for (token, name) in names {
                let revoked = old.remove(&token).map(|it| it.revoked).unwrap_or_default();
                table.insert(token, Bearer { name, revoked });
            }
            old.values().for_each(|it| it.revoked.cancel());
        });
    }

    /// The bearer of a request with these headers.
    pub(crate) fn check(&self, headers: &HeaderMap) -> Result<Bearer, CallError> {
        let mut values = headers.get_all(AUTHORIZATION).iter();
        let header = values.next().ok_or(CallError::NoToken)?;
        let (scheme, token) = (header.to_str().ok())
            .and_then(|it| it.trim().split_once(' '))
            .ok_or(CallError::NoToken)?;
        if !scheme.eq_ignore_ascii_case("bearer") {
            return Err(CallError::NoToken);
        }
        let token = TokenDigest::of(token.trim_start().as_bytes());
        let bearer = self.0.borrow().get(&token).cloned();
        // With two headers, a proxy might go by the other one.
        bearer
            .filter(|_| values.next().is_none())
            .ok_or(CallError::UnknownToken)
    }
}
