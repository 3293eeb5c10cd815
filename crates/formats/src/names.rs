//! What the name of a column, key or tag says about its value.

/// Which boards of a file are wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Target {
    #[default]
    Puzzles,
    Attempts,
}

impl Target {
    /// Whether a name says that its value is the other kind of board.
    pub(super) fn excludes(self, role: Role) -> bool {
        match self {
            Self::Puzzles => role.is_answer(),
            Self::Attempts => role == Role::Puzzle,
        }
    }
}

/// In ascending order of its claim to hold an attempt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Puzzle,
    Candidates,
    #[default]
    Other,
    /// A puzzle or an attempt, whichever the file holds.
    Board,
    Solution,
    Attempt,
}

/// The first entry with a word of the name decides, so `solved_grid` is a solution.
const WORDS: [(Role, &str); 6] = [
    (Role::Puzzle, "unsolved"),
    (
        Role::Attempt,
        "attempt prediction predicted pred response output completion guess",
    ),
    (Role::Solution, "solution solved answer"),
    (Role::Candidates, "candidate pencil pencilmark"),
    (
        Role::Puzzle,
        "puzzle quiz quizze question problem given mission input prompt",
    ),
    (Role::Board, "board grid sudoku cell"),
];
/// What follows one of these only qualifies the name, as in `puzzles_with_solutions`.
const LINKS: &str = "with without and of for to";
/// A name that ends in one of these is a fact about a board, as `solution_count` is.
const FACTS: &str = "id count time ms token length name number index size type";

/// The keys under which `explain` writes what it found out about a board.
const FINDINGS: [&str; 7] = [
    "contradiction",
    "contradicting_constraints",
    "corrections",
    "forced",
    "true_candidates",
    "suggested_givens",
    "redundant_givens",
];

pub(super) fn is_finding(name: &[u8]) -> bool {
    FINDINGS.iter().any(|it| it.as_bytes() == name)
}

impl Role {
    pub(super) fn of(name: &[u8]) -> Self {
        let words = || words(name).take_while(|word| !is_among(word, LINKS));
        if words().last().is_none_or(|last| is_among(last, FACTS)) {
            return Self::Other;
        }
        let known = WORDS
            .iter()
            .find(|(_, list)| words().any(|word| is_among(word, list)));
        known.map_or(Self::Other, |&(role, _)| role)
    }

    pub(super) fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle | Self::Board)
    }

    pub(super) fn is_answer(self) -> bool {
        self >= Self::Solution
    }
}

/// The words of `snake_case`, `camelCase` or plain text.
fn words(name: &[u8]) -> impl Iterator<Item = &[u8]> {
    name.split(|byte| !byte.is_ascii_alphabetic())
        .flat_map(|run| run.chunk_by(|a, b| a.is_ascii_uppercase() || b.is_ascii_lowercase()))
}

/// Whether `word`, or its singular, is in `list`.
fn is_among(word: &[u8], list: &str) -> bool {
    let singular = match word {
        [stem @ .., b's' | b'S'] => stem,
        _ => word,
    };
    let is =
        |known: &[u8]| known.eq_ignore_ascii_case(word) || known.eq_ignore_ascii_case(singular);
    list.as_bytes().split(|&byte| byte == b' ').any(is)
}
