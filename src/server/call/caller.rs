//! Who is calling.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU64, Ordering};

use http::{HeaderMap, HeaderName, HeaderValue};

use crate::scheduler::Owner;
use crate::server::net::Peer;

/// Gives each call its [`Owner`].
pub(crate) struct Callers {
    header: Option<HeaderName>,
    /// A caller is a hash of its name, so no name is kept. The key is secret, so nobody can choose
    /// a name that counts as another's.
    hasher: RandomState,
    last_number: AtomicU64,
}

impl Callers {
    pub(crate) fn new(header: Option<HeaderName>) -> Self {
        Self {
            header,
            hasher: RandomState::new(),
            last_number: AtomicU64::new(0),
        }
    }

    /// A number for a new connection or call.
    pub(crate) fn next_number(&self) -> u64 {
        self.last_number.fetch_add(1, Ordering::Relaxed) + 1
    }

    pub(crate) fn owner(&self, peer: &Peer, connection: u64, headers: &HeaderMap) -> Owner {
        let caller = match (&peer.subject, self.name_in(headers)) {
            (Some(subject), _) => self.hasher.hash_one(("subject", subject)),
            (None, Some(name)) => self.hasher.hash_one(("header", name)),
            (None, None) => self
                .hasher
                .hash_one(("address", peer.address.ip().to_canonical())),
        };
        Owner {
            caller,
            connection,
            call: self.next_number(),
        }
    }

    /// `owner`, as the caller that a token names. That outranks all else that is known of it.
    pub(crate) fn with_name(&self, owner: Owner, name: &str) -> Owner {
        let caller = self.hasher.hash_one(("token", name));
        Owner { caller, ..owner }
    }

    /// Of several values the last counts, since that is the one that a proxy adds.
    fn name_in<'a>(&self, headers: &'a HeaderMap) -> Option<&'a HeaderValue> {
        let last = headers.get_all(self.header.as_ref()?).iter().next_back();
        last.filter(|name| !name.is_empty())
    }
}
