//! Each operation's results, in each output format.

pub(super) mod check;
mod csv;
mod draw;
pub(super) mod enumerate;
pub(super) mod explain;
pub(super) mod hint;
mod json;
mod pencil_marks;
pub(super) mod rate;
pub(super) mod solve;

pub(super) use draw::Palette;
