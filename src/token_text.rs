//! Tokens as they are written, which the server and its clients must read alike.

/// Well within the 8 KiB that gRPC's clients and most proxies allow all headers together.
const MAX_BYTES: usize = 4096;

/// The words of each line of a token file that is not empty or a comment, with its number from 1.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, Vec<&str>)> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    let words = lines.map(|it| Vec::from_iter(it.split_whitespace()));
    (1..)
        .zip(words)
        .filter(|(_, words)| words.first().is_some_and(|it| !it.starts_with('#')))
}

/// Whether it can stand in a header. An error does not quote it.
pub(crate) fn check(token: &str) -> Result<(), &'static str> {
    match token.len() {
        0 => Err("the token is empty"),
        1..=MAX_BYTES if token.bytes().all(|it| it.is_ascii_graphic()) => Ok(()),
        1..=MAX_BYTES => Err("a token may have only visible ASCII characters, and no space"),
        _ => Err("a token may have at most 4,096 characters"),
    }
}
