//! Telling which boards are the first of their class.
//!
//! The workers find each board's form, and write a *record*: the key of its class, and the text to
//! print if it is kept. The main thread sees the records in order, and keeps only some of the text.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::sync::LazyLock;

use indicatif::HumanCount;

use super::exit;
use super::output::{Text, counted};
use crate::board::Board;

/// 128 bits of a keyed hash of a form, which is a fifth of its size. Among a billion boards, the
/// chance that any two classes share a key is below 1 in 10^20.
type Key = u128;

/// Of a record whose text is a complaint about a board that has no form.
const NO_FORM: Key = 0;

/// Writes the record of a board with this `form`, or with none: its key, the length of its text in
/// four bytes, and the text.
pub(super) fn write_record(text: &mut Text, form: Option<&Board>, write: impl FnOnce(&mut Text)) {
    static HASHERS: LazyLock<[RandomState; 2]> = LazyLock::new(Default::default);
    let key = form.map_or(NO_FORM, |form| {
        let [high, low] = HASHERS
            .each_ref()
            .map(|it| Key::from(it.hash_one(form.digits())));
        high << 64 | low | 1
    });
    let start = text.push(key.to_le_bytes()).push([0; 4]).len();
    write(text);
    let length = (text.len() - start) as u32;
    text.bytes_mut()[start - 4..start].copy_from_slice(&length.to_le_bytes());
}

fn records(mut bytes: &[u8]) -> impl Iterator<Item = (Key, &[u8])> {
    std::iter::from_fn(move || {
        let (key, rest) = bytes.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let (text, rest) = rest.split_at(u32::from_le_bytes(*length) as usize);
        bytes = rest;
        Some((Key::from_le_bytes(*key), text))
    })
}

/// Many small tables, so that growing one never needs twice the memory of all.
struct Keys(Vec<HashSet<Key>>);

impl Default for Keys {
    fn default() -> Self {
        Self(vec![HashSet::new(); 256])
    }
}

impl Keys {
    fn table(&mut self, key: Key) -> &mut HashSet<Key> {
        &mut self.0[(key >> 120) as usize]
    }
}

#[derive(Default)]
pub(super) struct Classes {
    excluded: Keys,
    seen: Keys,
    kept: u64,
    repeats: u64,
    exclusions: u64,
    without_form: u64,
}

impl Classes {
    /// Notes the classes of the records in `text`, and leaves nothing to print.
    pub(super) fn exclude(&mut self, text: &mut Text) {
        for (key, complaint) in records(&std::mem::take(text.bytes_mut())) {
            if key == NO_FORM {
                exit::complain(String::from_utf8_lossy(complaint));
            } else {
                self.excluded.table(key).insert(key);
            }
        }
    }

    /// Replaces the records in `text` with the text of those that are kept.
    pub(super) fn keep_new(&mut self, text: &mut Text) {
        for (key, content) in records(&std::mem::take(text.bytes_mut())) {
            if key == NO_FORM {
                exit::complain(String::from_utf8_lossy(content));
                self.without_form += 1;
            } else if self.excluded.table(key).contains(&key) {
                self.exclusions += 1;
            } else if self.seen.table(key).insert(key) {
                text.push(content);
                self.kept += 1;
            } else {
                self.repeats += 1;
            }
        }
    }

    pub(super) fn report(&self) {
        let total = self.kept + self.repeats + self.exclusions + self.without_form;
        let [kept, repeats, exclusions, without_form] =
            [self.kept, self.repeats, self.exclusions, self.without_form].map(HumanCount);
        let _ = writeln!(
            io::stderr(),
            "kept {kept} of {}; dropped {repeats} like an earlier one, {exclusions} like an \
             excluded one, and {without_form} with no canonical form",
            counted(total, "board")
        );
    }
}
