//! Canonical forms as a library.

mod corpus;
mod forms;
mod oracle;
mod shapes;
#[path = "../support/mod.rs"]
mod support;
mod transformations;

use sudokud::board::Board;
use sudokud::canonical::canonicalize;

/// The form of `board`, after checking that the transformation leads to it.
fn checked_form(board: &Board) -> Board {
    let canonical = canonicalize(board).unwrap();
    assert_eq!(
        canonical.transformation.apply(board),
        canonical.board,
        "{board}"
    );
    canonical.board
}
