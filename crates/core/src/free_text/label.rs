//! What the few words before some cells say of them.

/// More words than this are a sentence.
const MAX_WORDS: usize = 4;
const MAX_BYTES: usize = 64;

#[rustfmt::skip]
const ROW_WORDS: [&str; 11] = [
    "r", "row", "line", "zeile", "reihe", "fila", "ligne", "linha", "riga", "rij", "строка",
];
#[rustfmt::skip]
const OTHER_HOUSES: [&str; 12] = [
    "col", "cols", "column", "columns", "box", "boxes", "block", "blocks", "subgrid", "subgrids", "spalten", "columnas",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Label {
    None,
    /// As in `Row 3:`, `C |` or `3:`, with the number if it is in figures.
    Row(Option<u8>),
    /// As in `Checking the columns:`.
    OtherHouses,
    Sentence,
}

impl Label {
    /// Of the text before some cells on their line, which has a word or a number.
    pub(super) fn of(text: &str) -> Self {
        let words = || {
            text.split(|it: char| !it.is_alphabetic())
                .filter(|it| !it.is_empty())
        };
        if text.len() > MAX_BYTES || words().count() > MAX_WORDS {
            return Self::Sentence;
        }
        let has = |list: &[&str]| {
            words().any(|word| {
                list.iter()
                    .any(|it| word.chars().flat_map(char::to_lowercase).eq(it.chars()))
            })
        };
        let is_letter = words().map(str::len).sum::<usize>() <= 1;
        if has(&OTHER_HOUSES) || text.contains(['列', '宫']) {
            Self::OtherHouses
        } else if is_letter || has(&ROW_WORDS) || (text.contains('行') && text.contains('第')) {
            let mut numbers = text.rsplit(|it: char| !it.is_ascii_digit());
            Self::Row(numbers.find_map(|it| it.parse().ok()))
        } else {
            Self::Sentence
        }
    }
}

/// Whether `text`, which comes before a colon, ends in "final answer" or the like.
pub(super) fn announces_answer(text: &str) -> bool {
    let text = text.trim_end_matches(['*', ' ', '}']);
    let text = text.strip_suffix(" is").unwrap_or(text).as_bytes();
    [&b"final answer"[..], b"final solution"]
        .iter()
        .any(|phrase| {
            let start = text.len().checked_sub(phrase.len());
            start.is_some_and(|it| text[it..].eq_ignore_ascii_case(phrase))
        })
}

/// Whether `text`, which follows such words, points to a grid before it.
pub(super) fn points_back(text: &str) -> bool {
    text.contains("above") || text.contains("shown")
}
