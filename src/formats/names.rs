//! What the name of a column, key or tag says about its value.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    Candidates,
    /// A full grid that goes with a puzzle, and is not one.
    Solution,
    #[default]
    Other,
}

/// The first word found in a name decides, so `unsolved_grid` is a puzzle and `solved_grid` not.
const WORDS: [(&str, Role); 18] = [
    ("unsolved", Role::Puzzle),
    ("solution", Role::Solution),
    ("solved", Role::Solution),
    ("answer", Role::Solution),
    ("output", Role::Solution),
    ("candidates", Role::Candidates),
    ("pencil", Role::Candidates),
    ("puzzle", Role::Puzzle),
    ("board", Role::Puzzle),
    ("grid", Role::Puzzle),
    ("quiz", Role::Puzzle),
    ("question", Role::Puzzle),
    ("problem", Role::Puzzle),
    ("sudoku", Role::Puzzle),
    ("cells", Role::Puzzle),
    ("givens", Role::Puzzle),
    ("mission", Role::Puzzle),
    ("input", Role::Puzzle),
];

impl Role {
    pub(super) fn of(name: &[u8]) -> Self {
        let mentions = |word: &str| {
            name.windows(word.len())
                .any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
        };
        let known = WORDS.iter().find(|(word, _)| mentions(word));
        known.map_or(Self::Other, |&(_, role)| role)
    }
}
