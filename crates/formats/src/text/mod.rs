//! Boards in plain text: on one line or in rows, in a file or in one field of a row.

mod board_words;
mod canvas;
mod canvas_lines;
mod field;
mod file;
mod found;
mod grids;
mod iss_lines;
mod line;
mod row;
mod run;
mod scanner;
mod words;

pub(crate) use board_words::{bare_board, candidates};
pub(crate) use field::{find_board, find_in_argument, find_regions, is_meant_as_board, read_field};
pub(crate) use file::{Batch, next_in_lines, next_in_text};
pub(crate) use found::with_regions;
pub(crate) use line::Line;
pub(crate) use scanner::{MIN_GIVENS, Scanner};
