//! Classic boards and their text form. Nothing here searches.

// `Cell`, `Digits` and `Solution` are the compact 9×9 forms that the classic engine and `logic`
// work on. They appear in no public signature: `puzzle/classic.rs` gives a board the methods that
// take and return the public types.

mod cell;
mod clash;
mod digits;
mod grid;
mod solution;
mod text;

#[doc(hidden)]
pub use cell::CELLS;
pub(crate) use cell::{Cell, UNITS};
pub(crate) use digits::Digits;
pub use grid::Board;
pub(crate) use solution::Solution;
#[doc(hidden)]
pub use solution::solves;
pub use text::ParseError;
pub(crate) use text::{Found, significant};
