//! What the name of a column, key, tag or label says about its value.

/// What kind of board a name promises. The order is that of its claim to hold the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Attempt,
    Solution,
    #[default]
    Other,
    /// Text that may quote the puzzle.
    Prompt,
    /// A puzzle or an attempt, whichever the file holds.
    Board,
    Puzzle,
}

/// The first entry with a word of the name decides, so `solved_grid` is a solution.
#[rustfmt::skip]
const WORDS: [(Role, &[&str]); 8] = [
    (Role::Puzzle, &["unsolved"]),
    (Role::Other, &["candidate", "pencil", "pencilmark", "redundant", "suggested"]),
    (Role::Solution, &["expected", "reference", "gold", "correct", "target", "truth", "ideal"]),
    (Role::Attempt, &["generation", "generated", "reply", "resp", "actual", "attempt", "prediction", "predicted", "pred", "response", "output", "completion", "guess"]),
    (Role::Solution, &["solution", "solved", "answer"]),
    (Role::Puzzle, &["puzzle", "quiz", "quizze", "question", "problem", "given", "mission"]),
    (Role::Board, &["board", "grid", "sudoku", "cell"]),
    (Role::Prompt, &["input", "prompt", "message", "conversation"]),
];
/// What follows one of these only qualifies the name, as in `puzzles_with_solutions`.
const LINKS: &[&str] = &["with", "without", "and", "of", "for", "to"];
/// A name that ends in one of these is a fact about a board, as `solution_count` is.
#[rustfmt::skip]
const FACTS: &[&str] = &[
    "id", "count", "time", "ms", "token", "length", "name", "number", "index", "size", "type",
];

impl Role {
    pub(crate) fn of(name: &str) -> Self {
        let words = || words(name).take_while(|word| !is_among(word, LINKS));
        if words().last().is_none_or(|last| is_among(last, FACTS)) {
            return Self::Other;
        }
        let mut entries = WORDS.iter();
        let known = entries.find(|(_, list)| words().any(|word| is_among(word, list)));
        known.map_or(Self::Other, |&(role, _)| role)
    }

    pub(crate) fn is_answer(self) -> bool {
        self < Self::Other
    }
}

/// Whether the name is that of a model's reasoning, which is never an attempt.
pub(crate) fn is_reasoning(name: &str) -> bool {
    words(name).any(|it| is_among(it, &["reasoning", "thinking", "thought"]))
}

/// The words of `snake_case`, `camelCase` or plain text.
pub(crate) fn words(name: &str) -> impl Iterator<Item = &[u8]> {
    let runs = name.as_bytes().split(|byte| !byte.is_ascii_alphabetic());
    runs.flat_map(|run| run.chunk_by(|a, b| a.is_ascii_uppercase() || b.is_ascii_lowercase()))
}

/// Whether `word`, or its singular, is in `list`.
pub(crate) fn is_among(word: &[u8], list: &[&str]) -> bool {
    let singular = word
        .strip_suffix(b"s")
        .or(word.strip_suffix(b"S"))
        .unwrap_or(word);
    let is =
        |known: &[u8]| known.eq_ignore_ascii_case(word) || known.eq_ignore_ascii_case(singular);
    list.iter().any(|known| is(known.as_bytes()))
}

/// Whether a column has the name that a flag gives, but for case and spacing. A nested key, which
/// is named `outer.inner`, also answers to `inner`.
pub(crate) fn answers_to(column: &str, wanted: &str) -> bool {
    let plain = |name: &str| name.trim().to_lowercase().replace([' ', '-'], "_");
    let (column, wanted) = (plain(column), plain(wanted));
    let before = column.strip_suffix(&wanted);
    before.is_some_and(|it| it.is_empty() || it.ends_with('.'))
}
