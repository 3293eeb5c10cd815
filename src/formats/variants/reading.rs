//! What the reader of any one format gives.

use crate::formats::error::Cause;
use crate::puzzle::Puzzle;

pub(super) type Reading = Result<Puzzle, Cause>;
