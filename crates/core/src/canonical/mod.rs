//! The canonical form of a board, which is the same for all boards that are one puzzle in
//! different arrangements.
//!
//! A [`Transformation`] may transpose a board, reorder its bands, its stacks, and the rows or
//! columns within them, and relabel its digits. The canonical form, also called *minlex*, is the
//! result whose 81 characters are the smallest, with a blank below 1.

mod columns;
mod full_grid;
mod search;
mod transformation;

pub use transformation::Transformation;

use crate::board::Board;

/// A board's canonical form, and how to get there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canonical {
    /// The canonical form.
    pub board: Board,
    /// It turns the original board into the form. Where several do, the choice depends on nothing
    /// but the original board.
    pub transformation: Transformation,
}

/// Why a board has no canonical form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoCanonicalForm {
    /// Some givens clash. [`Board::violation`] says which.
    #[error("a board whose givens clash has no canonical form")]
    Conflict,
    /// The board has pencil marks, whether or not its givens also clash.
    #[error("a board with pencil marks has no canonical form")]
    PencilMarks,
    /// A newer server's reason, which this release does not know. Only a client gives it.
    #[error("the server gave no canonical form, for a reason that is newer than this client")]
    Unknown,
}

impl NoCanonicalForm {
    /// The cause and its place in `board`, for people to read.
    pub fn detail(self, board: &Board) -> String {
        let conflict = board.violation().filter(|_| self == Self::Conflict);
        conflict.map_or_else(|| self.to_string(), |it| it.to_string())
    }
}

/// The canonical form of any board from empty to full, however many solutions it has.
///
/// A puzzle takes microseconds, and the slowest boards about a millisecond.
///
/// ```
/// use sudokud_core::board::Board;
/// use sudokud_core::canonical::canonicalize;
///
/// let board: Board = format!("53{}", ".".repeat(79)).parse()?;
/// let canonical = canonicalize(&board)?;
/// assert_eq!(canonical.board.to_string(), format!("{}12", ".".repeat(79)));
/// assert_eq!(canonical.transformation.apply(&board), canonical.board);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn canonicalize(board: &Board) -> Result<Canonical, NoCanonicalForm> {
    if board.has_pencil_marks() {
        return Err(NoCanonicalForm::PencilMarks);
    }
    if board.has_clash() {
        return Err(NoCanonicalForm::Conflict);
    }
    let (form, transformation) = search::smallest(board.digits());
    Ok(Canonical {
        board: Board::from_digits(form),
        transformation,
    })
}
