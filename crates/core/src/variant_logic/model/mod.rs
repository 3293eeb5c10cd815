//! A puzzle's rules as the techniques see them. Each part knows where it came from.
//!
//! - A *group* is cells in which no digit repeats: a row, a cage, two cells a knight's move apart.
//!   Two cells *see* each other if they share one.
//! - A *house* is a group with a cell for every digit.
//! - A *rule* is anything else that a constraint demands, or that follows from several.
//!
//! A digit is the index of its bit in a set, so the lowest is 0. Totals are in true digits.

mod compile;
mod derive;
mod types;

pub(super) use compile::compile;
pub(super) use types::*;
