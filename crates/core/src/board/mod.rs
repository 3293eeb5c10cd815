//! Boards, their cells and their text form. Nothing here searches.

mod cell;
mod conflict;
mod digits;
mod grid;
mod solution;
mod text;

pub use cell::Cell;
pub use cell::{CELLS, UNITS, Unit};
pub use conflict::Conflict;
pub use digits::Digits;
pub use grid::Board;
pub use solution::Solution;
pub use solution::solves;
pub use text::ParseError;
pub(crate) use text::{Found, significant};
