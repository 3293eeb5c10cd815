//! Splitting one line of CSV or TSV into fields.

/// The most frequent delimiter outside quotes. A tie goes to the one least likely to be a
/// decimal mark or punctuation.
pub(super) fn delimiter(text: &str) -> Option<u8> {
    let count = |delimiter| fields(text, delimiter).count();
    let present = [b',', b'|', b';', b'\t'].into_iter();
    present
        .filter(|&byte| memchr::memchr(byte, text.as_bytes()).is_some() && count(byte) > 1)
        .max_by_key(|&byte| count(byte))
}

/// The fields of one line, without their quotes and padding.
pub(super) fn fields(text: &str, delimiter: u8) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let end = field_end(text.as_bytes(), delimiter);
        rest = end.map(|end| &text[end + 1..]);
        let field = end.map_or(text, |end| &text[..end]);
        Some(field.trim_matches([' ', '\t', '"', '\'']))
    })
}

fn field_end(text: &[u8], delimiter: u8) -> Option<usize> {
    let mut quoted = false;
    memchr::memchr2_iter(delimiter, b'"', text).find(|&at| {
        quoted ^= text[at] == b'"';
        !quoted && text[at] == delimiter
    })
}

pub(super) fn has_odd_quotes(text: &str) -> bool {
    memchr::memchr_iter(b'"', text.as_bytes()).count() % 2 == 1
}
