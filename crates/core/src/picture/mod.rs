//! Pictures of puzzles, with an attempt or a hint's step on top.
//!
//! ```
//! use sudokud_core::picture::View;
//! use sudokud_core::puzzle::{Puzzle, Rules};
//!
//! let puzzle = Puzzle::from_text(Rules::new(4)?, "12.4 .4.. 2... ...1", "")?;
//! assert!(View::from(puzzle).to_svg().starts_with("<svg "));
//! # Ok::<(), sudokud_core::puzzle::InvalidPuzzle>(())
//! ```

// A `Painter` turns a view into plain figures and notes, which `svg` or a book then writes out.
// `constraints` says how each kind is drawn, by `areas`, `lines`, `marks` or `outside`. One that
// cannot be drawn beyond doubt, such as a line that jumps, is left to `words`.

mod areas;
mod board;
mod constraints;
mod figure;
mod lines;
mod marks;
mod outline;
mod outside;
mod painter;
mod ruleset;
mod sentences;
mod step;
mod style;
mod svg;
pub(crate) mod view;
mod words;

#[doc(hidden)]
pub use figure::{CELL, Element, Figure, Note, Picture, Point, SAMPLE_WIDTH, wrap};
#[doc(hidden)]
pub use ruleset::ruleset;
#[doc(hidden)]
pub use style::{Align, Colour, Style};
pub use view::View;
