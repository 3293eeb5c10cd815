//! Respelling what terminals and word processors produce in plain ASCII.

use std::borrow::Cow;

const ESCAPE: char = '\x1b';

/// `text` without colour codes, and with box drawing, dots and spaces in ASCII. Other characters
/// stay, so that a message can name them.
pub(super) fn normalize(text: &[u8]) -> Cow<'_, str> {
    if text.is_ascii()
        && memchr::memchr(ESCAPE as u8, text).is_none()
        && let Ok(ascii) = str::from_utf8(text)
    {
        return Cow::Borrowed(ascii);
    }
    // Bytes that are not UTF-8 are taken as Latin-1, which has the middle dot and the hard space.
    let mut characters = text.utf8_chunks().flat_map(|chunk| {
        let latin1 = chunk.invalid().iter().copied().map(char::from);
        chunk.valid().chars().chain(latin1)
    });
    let mut plain = String::with_capacity(text.len());
    while let Some(character) = characters.next() {
        match character {
            ESCAPE => match after_colour_code(characters.clone()) {
                Some(rest) => characters = rest,
                None => plain.push(ESCAPE),
            },
            '\u{feff}' | '\u{200b}'..='\u{200f}' => {}
            '…' => plain.push_str("..."),
            other => plain.push(to_ascii(other)),
        }
    }
    Cow::Owned(plain)
}

/// Skips the `[1;31m` that follows an escape.
fn after_colour_code<I: Iterator<Item = char>>(mut rest: I) -> Option<I> {
    let opens = rest.next() == Some('[');
    (opens && rest.find(|next| !matches!(next, '0'..='9' | ';')) == Some('m')).then_some(rest)
}

fn to_ascii(character: char) -> char {
    match character {
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        // The rest of box drawing only ever appears in borders.
        '\u{2500}'..='\u{257f}' => '+',
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '‐'..='―' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        // The full-width forms of ASCII.
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        space if space.is_whitespace() && !space.is_ascii() => ' ',
        other => other,
    }
}
