//! Whether two files are still in step after the reader has passed over lines.
//!
//! A skipped line may be a title, or may stand for a missing board, which shifts all after it. So
//! when a file skips lines, the pairs from there on are in doubt. An attempt
//! at another puzzle almost never keeps this one's givens, and that settles the doubt:
//!
//! | What comes first | The pairs in doubt |
//! |---|---|
//! | [`CONFIRMING_PAIRS`] attempts in a row keep their givens | Are right |
//! | Both files end together | Are right |
//! | The other file skips lines, and so may have lost a board too | Are right if the last attempt kept its givens |
//! | Two attempts in a row are at other puzzles, one of them at its neighbour | Are wrong |
//!
//! That last sign also starts a doubt where no line was seen to be skipped, as between grids.

use std::cmp::Ordering;
use std::ops::Range;

use crate::formats::explicit::Row;
use crate::puzzle::Puzzle;

/// In a sorted list of similar puzzles, one wrong pair in thousands keeps the givens by chance.
const CONFIRMING_PAIRS: u32 = 8;
/// Somebody who is waiting for a verdict may have miscopied this many givens. An attempt at an
/// unrelated puzzle changes eight in nine.
const MAX_MISCOPIED_GIVENS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Puzzles,
    Attempts,
    /// Each skipped as many lines, as when both have a title.
    Both,
    /// No line was skipped, but the attempt at this line begins a run that is out of step.
    Neither,
}

impl Side {
    fn is_one_file(self) -> bool {
        matches!(self, Self::Puzzles | Self::Attempts)
    }
}

/// A skipped line, and the file that skipped more there. With `Both`, the line is of the attempts.
#[derive(Clone, Copy)]
pub(super) struct Skip {
    pub(super) side: Side,
    pub(super) line: u64,
}

struct Doubt {
    skip: Skip,
    /// How many of the latest attempts kept their givens.
    kept_in_a_row: u32,
    has_kept_any: bool,
    /// The most givens that one attempt has changed.
    most_changed: usize,
}

impl Doubt {
    fn new(skip: Skip) -> Self {
        Self {
            skip,
            kept_in_a_row: 0,
            has_kept_any: false,
            most_changed: 0,
        }
    }

    fn is_plausible(&self) -> bool {
        match self.skip.side {
            Side::Puzzles => self.most_changed <= MAX_MISCOPIED_GIVENS,
            _ => self.most_changed == 0,
        }
    }
}

#[derive(Default)]
pub(super) struct Alignment {
    doubt: Option<Doubt>,
    /// The last pair, if its attempt is plainly at another puzzle.
    mismatch: Option<Mismatch>,
}

struct Mismatch {
    puzzle: Puzzle,
    attempt: Puzzle,
    line: u64,
}

impl Mismatch {
    /// Whether one of the two attempts belongs to the other's puzzle. If both do, they are only
    /// swapped.
    fn is_shifted_with(&self, next: &Self) -> bool {
        let fits = |puzzle, attempt| changed_givens(puzzle, attempt) == 0;
        fits(&self.puzzle, &next.attempt) != fits(&next.puzzle, &self.attempt)
    }
}

impl Alignment {
    /// Why the latest pairs are in doubt, if they are.
    pub(super) fn doubt(&self) -> Option<Skip> {
        self.doubt.as_ref().map(|doubt| doubt.skip)
    }

    /// Notes the lines above the next pair. Returns whether that shows the pairs before it to be
    /// right, or fails if it shows that they may be wrong.
    pub(super) fn note_skips(&mut self, puzzle: &Row, attempt: &Row) -> Result<bool, Skip> {
        let (puzzles, attempts) = (puzzle.skipped(), attempt.skipped());
        let length = |lines: &Range<u64>| lines.end - lines.start;
        let (side, line) = match length(&puzzles).cmp(&length(&attempts)) {
            Ordering::Equal if attempts.is_empty() => return Ok(false),
            Ordering::Equal => (Side::Both, attempts.start),
            Ordering::Greater => (Side::Puzzles, puzzles.start),
            Ordering::Less => (Side::Attempts, attempts.start),
        };
        let skip = Skip { side, line };
        let Some(doubt) = &mut self.doubt else {
            self.doubt = Some(Doubt::new(skip));
            return Ok(false);
        };
        // The skip to blame is the latest one before anything went wrong.
        let was_harmless = side == doubt.skip.side && doubt.has_kept_any && doubt.most_changed == 0;
        if was_harmless || (!doubt.skip.side.is_one_file() && side.is_one_file()) {
            doubt.skip = skip;
        }
        if side == Side::Both || side == doubt.skip.side {
            return Ok(false);
        }
        // Each file may now have lost a board, so no later pair can speak for the earlier ones.
        if !doubt.is_plausible() && doubt.kept_in_a_row == 0 {
            return Err(doubt.skip);
        }
        *doubt = Doubt::new(skip);
        Ok(true)
    }

    /// Whether the next pair may yet show the last one to be wrong.
    pub(super) fn awaits_next_pair(&self) -> bool {
        self.mismatch.is_some()
    }

    /// Notes a pair, and fails if it shows that a skip has shifted the files. A damaged pair says
    /// nothing, and is malformed whatever it is paired with.
    pub(super) fn note_boards(&mut self, puzzle: &Row, attempt: &Row) -> Result<(), Skip> {
        let (previous, line) = (self.mismatch.take(), attempt.line);
        let (Ok(puzzle), Ok(attempt)) = (&puzzle.board, &attempt.board) else {
            return Ok(());
        };
        let changed = changed_givens(puzzle, attempt);
        self.mismatch = (changed > MAX_MISCOPIED_GIVENS).then(|| Mismatch {
            puzzle: puzzle.clone(),
            attempt: attempt.clone(),
            line,
        });
        if let (Some(previous), Some(current)) = (previous, &self.mismatch)
            && previous.is_shifted_with(current)
        {
            let (side, line) = (Side::Neither, previous.line);
            let doubt = self.doubt.get_or_insert(Doubt::new(Skip { side, line }));
            if doubt.skip.side.is_one_file() {
                return Err(doubt.skip);
            }
        }
        let Some(doubt) = &mut self.doubt else {
            return Ok(());
        };
        doubt.has_kept_any |= changed == 0;
        doubt.most_changed = doubt.most_changed.max(changed);
        doubt.kept_in_a_row = if changed == 0 {
            doubt.kept_in_a_row + 1
        } else {
            0
        };
        if doubt.kept_in_a_row == CONFIRMING_PAIRS {
            self.doubt = None;
        }
        Ok(())
    }

    /// The skip of one file, other than a title, since which no attempt has kept its givens.
    pub(super) fn unexplained_skip(&self) -> Option<Skip> {
        let doubt = self.doubt.as_ref()?;
        let is_title = doubt.skip.line == 1 || !doubt.skip.side.is_one_file();
        (!is_title && doubt.most_changed > 0 && !doubt.has_kept_any).then_some(doubt.skip)
    }

    /// Whether each attempt in doubt is plainly one at its own puzzle, so that a source that is
    /// waiting for its verdict can have it.
    pub(super) fn is_plausible(&self) -> bool {
        self.doubt.as_ref().is_none_or(Doubt::is_plausible)
    }
}

fn changed_givens(puzzle: &Puzzle, attempt: &Puzzle) -> usize {
    let (Some(puzzle), Some(attempt)) = (puzzle.as_board(), attempt.as_board()) else {
        let is_changed = |&cell: &_| {
            puzzle
                .digit(cell)
                .is_some_and(|it| Some(it) != attempt.digit(cell))
        };
        return puzzle.givens().filter(is_changed).count();
    };
    let cells = puzzle.digits().iter().zip(attempt.digits());
    cells
        .filter(|&(given, entry)| (*given != 0) & (given != entry))
        .count()
}
