//! What the words around some cells say of them.

/// More words than this are a sentence.
const MAX_WORDS: usize = 4;
const MAX_BYTES: usize = 80;
/// How much of a sentence is looked at.
const SENTENCE_BYTES: usize = 200;

// Lists of words in lower case. Scripts with no spaces are matched within a word.
const ROW: &str = "r row line zeile reihe fila ligne linha riga rij строка 行 행";
const OTHER_HOUSE: &str = "col column box block subgrid";
const OTHER_HOUSES: &str = "cols columns boxes blocks subgrids spalten columnas colonnes 列 宫";
const ANSWER: &str = "answer antwort respuesta réponse resposta ответ 答案";
const GRID: &str = "grid solution board corrected";
const CHECK: &str = "check checking checks verify verifying verification sorted 验证 检查";
/// The `t` is that of "can't".
const REFUSAL: &str = "no not t none cannot unable unsolvable impossible unknown sorry give keine nicht sin aucune нет 无 不";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Label {
    #[default]
    None,
    /// As in `Row 3:`, `C |` or `3:`, with the number if it is in figures.
    Row(Option<u8>),
    /// As in `Column 3:`.
    OtherHouses,
    Sentence,
}

impl Label {
    /// Of the text before some cells on their line, which has a word or a number.
    pub(super) fn of(text: &str) -> Self {
        let number = || {
            text.split(|it: char| !it.is_ascii_digit())
                .find_map(|it| it.parse().ok())
        };
        if !is_short(text) {
            Self::Sentence
        } else if has(text, OTHER_HOUSES)
            || words(text).next().is_some_and(|it| has(it, OTHER_HOUSE))
        {
            Self::OtherHouses
        } else if words(text).map(str::len).sum::<usize>() <= 1 || has(text, ROW) {
            Self::Row(number())
        } else {
            Self::Sentence
        }
    }
}

/// Whether `text`, which comes before a colon, ends in "answer", "final solution" or the like.
pub(super) fn announces_answer(text: &str) -> bool {
    let text = text.trim_end_matches(['*', ' ', '}']);
    let text = text.strip_suffix(" is").unwrap_or(text);
    let end = tail(text, 16);
    // Most colons follow a number or a short word.
    let Some(last) = end
        .rsplit(|it: char| !it.is_alphabetic())
        .next()
        .filter(|it| it.len() > 5)
    else {
        return false;
    };
    has(last, ANSWER) || (has(last, "solution") && has(end, "final"))
}

/// As in `## Final Answer`.
pub(super) fn is_answer_heading(line: &str) -> bool {
    line.len() < 32 && words(line).count() <= 2 && announces_answer(line)
}

/// Whether `rest`, which follows such words and has no grid, refuses to answer or is cut off. It may
/// point back to a grid instead.
pub(super) fn gives_no_answer(rest: &str) -> bool {
    let rest = head(rest);
    let is_cut_off = words(rest).nth(1).is_none();
    (is_cut_off || has(rest, REFUSAL)) && !has(rest, "above")
}

/// As in `Here is the corrected grid:`.
pub(super) fn promises_grid(line: &str) -> bool {
    let line = line.trim_end_matches(['*', ' ']);
    let end = tail(line, 24);
    end.ends_with(':') && has(end, GRID) && !is_check(line)
}

/// As in `Checking the columns:`.
pub(super) fn lists_other_houses(heading: &str) -> bool {
    is_short(heading) && has(heading, OTHER_HOUSES) && !has(heading, GRID)
}

pub(super) fn is_check(heading: &str) -> bool {
    has(head(heading), CHECK)
}

fn head(text: &str) -> &str {
    (0..=SENTENCE_BYTES.min(text.len()))
        .rev()
        .find_map(|end| text.get(..end))
        .unwrap_or_default()
}

/// At most its last so many `bytes`.
fn tail(text: &str, bytes: usize) -> &str {
    (text.len().saturating_sub(bytes)..text.len())
        .find_map(|start| text.get(start..))
        .unwrap_or_default()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphabetic())
        .filter(|it| !it.is_empty())
}

fn is_short(text: &str) -> bool {
    text.len() <= MAX_BYTES && words(text).nth(MAX_WORDS).is_none()
}

fn has(text: &str, list: &str) -> bool {
    let is = |word: &str, known: &str| match word.is_ascii() {
        true => word.eq_ignore_ascii_case(known),
        false if known >= "\u{3000}" => word.contains(known),
        false => word.chars().flat_map(char::to_lowercase).eq(known.chars()),
    };
    words(text).any(|word| list.split(' ').any(|known| is(word, known)))
}
