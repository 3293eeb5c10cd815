//! Finding the objects that state a puzzle with its rules, and keeping their text for a strict reader.

use super::lexer::Token;
use crate::limits::MAX_VARIANT_JSON;
use crate::variants::json::{SIGNATURES, Signature};

/// Follows the tokens for a [`Signature`].
#[derive(Default)]
pub(super) struct SignatureSearch {
    /// The signature of the last key, and how much of its start has followed.
    partial: Option<(Signature, usize)>,
}

impl SignatureSearch {
    /// The signature that `token` completes.
    pub(super) fn advance(&mut self, token: &Token<'_>) -> Option<Signature> {
        let partial = self.partial.take();
        let mark = match *token {
            Token::Key(name) => {
                let signature = SIGNATURES.iter().find(|it| it.key.as_bytes() == name);
                self.partial = signature.map(|&signature| (signature, 0));
                return None;
            }
            Token::Open(b'}', _) => b'{',
            Token::Open(b']', _) => b'[',
            // Long enough to have a label for each cell.
            Token::Scalar { text, .. } if text.len() >= 16 => b'"',
            _ => return None,
        };
        let (signature, seen) = partial.filter(|(it, seen)| it.start[*seen] == mark)?;
        if seen + 1 < signature.start.len() {
            self.partial = Some((signature, seen + 1));
            return None;
        }
        Some(signature)
    }
}

/// The latest text of the open values. Offsets count from the start of the outermost.
#[derive(Default)]
pub(super) struct RecentText {
    bytes: Vec<u8>,
    dropped: u64,
}

impl RecentText {
    pub(super) fn clear(&mut self) {
        self.bytes.clear();
        self.dropped = 0;
    }

    /// Adds `text`, and returns its offset.
    pub(super) fn push(&mut self, text: &[u8]) -> u64 {
        if self.bytes.len() > 2 * MAX_VARIANT_JSON {
            let excess = self.bytes.len() - MAX_VARIANT_JSON;
            self.dropped += self.bytes.drain(..excess).len() as u64;
        }
        let offset = self.dropped + self.bytes.len() as u64;
        self.bytes.extend_from_slice(text);
        offset
    }

    /// The text between two brackets, with both, unless it is over the limit.
    pub(super) fn between(&self, open: u64, close: u64) -> Option<&[u8]> {
        let index = |offset: u64| usize::try_from(offset.checked_sub(self.dropped)?).ok();
        let text = self.bytes.get(index(open)?..=index(close)?)?;
        (text.len() <= MAX_VARIANT_JSON).then_some(text)
    }
}
