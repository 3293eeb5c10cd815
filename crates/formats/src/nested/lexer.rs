//! The tokens of JSON and its relatives. No token crosses the end of a line, so a lost quote
//! does no harm beyond its own.

use std::borrow::Cow;

use crate::error::ReadErrorKind;
use crate::limits::MAX_LINE;
use crate::lines::Line;

pub(super) enum Token<'a> {
    /// With the bracket that will close it, and its offset.
    Open(u8, u64),
    Close(u8, u64),
    Key(&'a [u8]),
    /// A string, number or word. It is not whole if its closing quote is missing.
    Scalar {
        text: &'a [u8],
        is_whole: bool,
    },
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Between,
    Word,
    Quoted(u8),
    Escape(u8),
    /// After a scalar, which a colon would make a key.
    AfterScalar,
    Comment,
}

#[derive(Default)]
pub(super) struct Lexer {
    state: State,
    scalar: Vec<u8>,
}

impl Lexer {
    /// `offset` is that of the line's first byte.
    pub(super) fn feed(
        &mut self,
        line: Line<'_>,
        offset: u64,
        mut emit: impl FnMut(Token<'_>) -> Result<(), ReadErrorKind>,
    ) -> Result<(), ReadErrorKind> {
        let mut rest = line.text;
        loop {
            if let State::Quoted(quote) = self.state {
                let run;
                let end = memchr::memchr2(quote, b'\\', rest).unwrap_or(rest.len());
                (run, rest) = rest.split_at(end);
                self.keep(run);
            }
            let Some(&byte) = rest.split_off_first() else {
                break;
            };
            let at = offset + (line.text.len() - rest.len() - 1) as u64;
            self.state = self.step(byte, at, &mut emit)?;
        }
        if line.is_last_piece {
            self.end_scalar(&mut emit)?;
            self.state = State::Between;
        }
        Ok(())
    }

    fn step(
        &mut self,
        byte: u8,
        at: u64,
        emit: &mut impl FnMut(Token<'_>) -> Result<(), ReadErrorKind>,
    ) -> Result<State, ReadErrorKind> {
        Ok(match (self.state, byte) {
            (State::Comment, _) => State::Comment,
            (State::Quoted(quote), b'\\') => State::Escape(quote),
            (State::Quoted(_), _) => State::AfterScalar,
            (State::Escape(quote), _) => {
                self.keep(&[b'\\', byte]);
                State::Quoted(quote)
            }
            (State::Between, b' ' | b'\t') => State::Between,
            (_, b' ' | b'\t') => State::AfterScalar,
            (State::Word | State::AfterScalar, b':' | b'=') => {
                emit(Token::Key(&unescape(&self.scalar)))?;
                self.scalar.clear();
                State::Between
            }
            (_, b'[' | b'{' | b'(') => {
                // A word that touches a bracket is a constructor: `array(`, `vec![`.
                if self.state == State::Word && self.scalar.len() > 1 {
                    self.state = State::Between;
                }
                self.end_scalar(emit)?;
                emit(Token::Open(closer_of(byte), at))?;
                State::Between
            }
            (_, b']' | b'}' | b')') => {
                self.end_scalar(emit)?;
                emit(Token::Close(byte, at))?;
                State::Between
            }
            (_, b',' | b';' | b':' | b'=' | b'>') => {
                self.end_scalar(emit).map(|()| State::Between)?
            }
            (_, b'"' | b'\'') => self.end_scalar(emit).map(|()| State::Quoted(byte))?,
            (State::Word, _) => {
                self.keep(&[byte]);
                State::Word
            }
            (_, b'#' | b'/') => self.end_scalar(emit).map(|()| State::Comment)?,
            _ => {
                self.end_scalar(emit)?;
                self.keep(&[byte]);
                State::Word
            }
        })
    }

    /// The rest of a scalar that is longer than a line is dropped.
    fn keep(&mut self, bytes: &[u8]) {
        let room = MAX_LINE - self.scalar.len();
        self.scalar
            .extend_from_slice(&bytes[..bytes.len().min(room)]);
    }

    fn end_scalar(
        &mut self,
        emit: &mut impl FnMut(Token<'_>) -> Result<(), ReadErrorKind>,
    ) -> Result<(), ReadErrorKind> {
        if !matches!(self.state, State::Between | State::Comment) {
            let is_whole = matches!(self.state, State::Word | State::AfterScalar);
            let text = &unescape(&self.scalar);
            emit(Token::Scalar { text, is_whole })?;
        }
        self.scalar.clear();
        Ok(())
    }
}

fn closer_of(opener: u8) -> u8 {
    match opener {
        b'(' => b')',
        b'[' => b']',
        _ => b'}',
    }
}

/// A string's contents with JSON's escapes decoded. With any other escape, it stays as it is.
fn unescape(scalar: &[u8]) -> Cow<'_, [u8]> {
    if memchr::memchr(b'\\', scalar).is_none() {
        return Cow::Borrowed(scalar);
    }
    serde_json::from_slice::<String>(&[b"\"", scalar, b"\""].concat())
        .map_or(Cow::Borrowed(scalar), |text| Cow::Owned(text.into_bytes()))
}
