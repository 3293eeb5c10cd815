//! Rules that are only named, drawn or written in prose.
//!
//! A further rule can only take solutions away. So if the rules that were read leave exactly one,
//! it is the setter's, and otherwise no answer can be trusted.

use sudokud_core::engine::{Options, Outcome, Solver};
use sudokud_core::puzzle::Puzzle;

use crate::defaults::Defaults;
use crate::error::{Cause, Reading};
use crate::names;

/// Words that name a kind of Sudoku or of clue.
#[rustfmt::skip]
const VARIANT_WORDS: &[&str] = &[
    "killer", "cage", "jigsaw", "irregular", "nonomino", "squiggly", "diagonal", "sudokux",
    "xsudoku", "windoku", "hyper", "hypersudoku", "disjoint", "knight", "antiknight", "king",
    "antiking", "consecutive", "nonconsecutive", "kropki", "xv", "thermo", "thermometer", "arrow",
    "sandwich", "skyscraper", "whisper", "renban", "palindrome", "inequality", "inequalities",
    "greaterthan", "samurai", "miracle", "argyle", "asterisk", "girandola", "killercage", "extraregion",
    "zipper", "xsum", "nabner", "lockout", "entropic", "lunchbox", "littlekiller", "quadruple", "regex",
];

/// The first word of `text` that names a variant, in lower case.
pub(crate) fn variant_word(text: &str) -> Option<String> {
    // "Diagonal symmetry" is about the givens.
    let words = || names::words(text).filter(|it| !it.is_empty());
    let is_symmetry = |word: &[u8]| word.to_ascii_lowercase().starts_with(b"symmetr");
    let mut previous: &[u8] = b"";
    let found = words().find_map(|word| {
        let pair = [std::mem::replace(&mut previous, word), word];
        let is =
            |[a, b]: [&str; 2]| names::is_among(pair[0], &[a]) && names::is_among(pair[1], &[b]);
        if is(["sudoku", "x"]) || is(["x", "sudoku"]) || is(["odd", "even"]) || is(["even", "odd"])
        {
            return Some(pair.join(&b' '));
        }
        names::is_among(word, VARIANT_WORDS).then(|| word.to_vec())
    })?;
    let found = String::from_utf8_lossy(&found).to_lowercase();
    (!(found == "diagonal" && words().any(is_symmetry))).then_some(found)
}

/// Passes a plain board whose text has `word` in it, unless the rules that it names may matter.
/// Flags that give rules settle the question.
pub(crate) fn check_word(puzzle: Puzzle, word: &str, defaults: &Defaults) -> Reading {
    let rules = puzzle.rules();
    if rules.regions().is_some()
        || !rules.constraints().is_empty()
        || (word == "samurai" && !rules.grids().is_empty())
    {
        return Ok(puzzle);
    }
    check(puzzle, &format!("'{word}'"), None, defaults)
}

/// Passes `puzzle` if `what` cannot change its answer. `stored` is the setter's solution, with 0
/// for any cell that it leaves open.
pub(crate) fn check(
    puzzle: Puzzle,
    what: &str,
    stored: Option<&[u32]>,
    defaults: &Defaults,
) -> Reading {
    if defaults.ignores_drawings || defaults.is_attempt {
        return Ok(puzzle);
    }
    let answer = Solver::new().solve_puzzle(&puzzle, Options::default());
    let finding = match (answer.outcome, &answer.solution) {
        (Outcome::Unique, Some(solution)) => {
            let mut pairs = stored.unwrap_or_default().iter().zip(solution.digits());
            if pairs.all(|(&stored, found)| stored == 0 || stored == u32::from(found)) {
                return Ok(puzzle);
            }
            "has another solution than the stored one"
        }
        (Outcome::Multiple, _) => "has several solutions",
        (Outcome::GaveUp, _) => "is too hard to settle",
        _ => "has no solution",
    };
    let what = what.to_owned();
    Err(Cause::UnreadRules { what, finding }.into())
}
