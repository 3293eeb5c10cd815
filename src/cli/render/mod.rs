//! Each operation's results, in each output format.

mod board_text;
mod borders;
pub(super) mod canonicalize;
pub(super) mod check;
mod csv;
pub(super) mod dedup;
pub(super) mod derived;
mod draw;
pub(super) mod enumerate;
pub(super) mod explain;
pub(super) mod generate;
pub(super) mod hint;
mod json;
mod json_cells;
pub(super) mod minimize;
mod pencil_marks;
pub(super) mod rate;
pub(super) mod scores;
pub(super) mod solve;

pub(super) use draw::Palette;
