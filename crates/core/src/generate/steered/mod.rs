//! Making a puzzle by solving it with techniques at each change, so that it never gets too hard.
//!
//! | Part | Holds |
//! |---|---|
//! | `maker` | One try, and how far its puzzle is from the plan |
//! | `regions`, `cages` | A jigsaw's regions, and a killer's cages |
//! | `marks`, `lines` | What the other layouts draw |
//! | `givens`, `pattern` | Choosing the givens; or, for a pattern, their digits |
//!
//! Every choice follows from the random numbers and from results that are the same everywhere:
//! whether there is a solution, the first in row-major order, and the steps of the techniques.

mod cages;
mod givens;
mod lines;
mod maker;
mod marks;
mod pattern;
mod regions;

pub(super) use maker::make;
