//! Whose work something is, and how much of a shared resource each party holds.

use std::collections::HashMap;

/// One call, and the parties that it belongs to. The numbers only tell parties apart, except that
/// a later call has a higher one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Owner {
    pub(crate) caller: u64,
    pub(crate) connection: u64,
    pub(crate) call: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Level {
    Caller,
    Connection,
    Call,
}

impl Level {
    /// In the order in which a resource is shared out.
    pub(crate) const ALL: [Self; 3] = [Self::Caller, Self::Connection, Self::Call];
}

impl Owner {
    /// By [`Level`].
    pub(super) fn path(self) -> [u64; 3] {
        [self.caller, self.connection, self.call]
    }

    /// The party at `level`. A proxy's connection carries many callers, and is a party of each.
    fn party(self, level: Level) -> (Level, [u64; 3]) {
        let mut path = self.path();
        path[level as usize + 1..].fill(0);
        (level, path)
    }
}

/// The amounts held by every caller, connection and call. Those that hold nothing take no room.
#[derive(Clone, Default)]
pub(crate) struct Holdings {
    total: usize,
    by_party: HashMap<(Level, [u64; 3]), usize>,
}

impl Holdings {
    pub(crate) fn total(&self) -> usize {
        self.total
    }

    /// What the party of `owner` at `level` holds.
    pub(crate) fn of(&self, owner: Owner, level: Level) -> usize {
        self.by_party.get(&owner.party(level)).copied().unwrap_or(0)
    }

    pub(crate) fn add(&mut self, owner: Owner, amount: usize) {
        self.update(owner, |held| held + amount);
    }

    /// Gives back an amount that was added.
    pub(crate) fn remove(&mut self, owner: Owner, amount: usize) {
        self.update(owner, |held| held - amount);
    }

    fn update(&mut self, owner: Owner, change: impl Fn(usize) -> usize) {
        self.total = change(self.total);
        for level in Level::ALL {
            match change(self.of(owner, level)) {
                0 => self.by_party.remove(&owner.party(level)),
                held => self.by_party.insert(owner.party(level), held),
            };
        }
    }
}
