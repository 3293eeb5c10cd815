//! What the reader of any one format gives.

use crate::error::Cause;
use sudokud_core::puzzle::Puzzle;

pub(super) type Reading = Result<Puzzle, Cause>;
