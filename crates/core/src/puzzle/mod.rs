//! Puzzles of any size, shape and rules. Nothing here searches.
//!
//! A [`Puzzle`] is [`Rules`] and givens. Every classic [`Board`](crate::board::Board) converts
//! into one.
//!
//! ```
//! use sudokud_core::engine::{Options, Outcome, Solver};
//! use sudokud_core::puzzle::{Constraint, ConstraintKind, Position, Puzzle, Rules};
//!
//! let cells = [(1, 1), (1, 2)].map(|(row, column)| Position::new(row, column).unwrap());
//! let cage = Constraint::new(ConstraintKind::Cage, cells).with_value(7);
//! let rules = Rules::new(4)?.with_constraints([cage])?;
//! let puzzle = Puzzle::from_text(rules, ".... .... 4..1 ..4.", "")?;
//! let answer = Solver::new().solve_puzzle(&puzzle, Options::default());
//! assert_eq!(answer.outcome, Outcome::Multiple);
//! assert_eq!(answer.solution.unwrap().to_string(), "3412123443212143");
//! # Ok::<(), sudokud_core::puzzle::InvalidPuzzle>(())
//! ```

mod arrangement;
mod classic;
mod combinations;
mod constraint;
mod definition;
mod digit_range;
mod digit_set;
mod error;
mod filters;
mod full_grid;
mod geometry;
mod givens;
mod groups;
mod houses;
mod instance;
mod kinds;
mod machine;
mod position;
mod regions;
mod requirements;
mod rules;
mod rules_board;
mod shape;
mod text;
mod violation;

pub use arrangement::Arrangement;
pub(crate) use combinations::{COMBINATION_DIGITS, combinations, fit_combination};
pub use constraint::Constraint;
pub use digit_set::DigitSet;
#[doc(hidden)]
pub use digit_set::{all_digits, bit, symbol};
pub(crate) use digit_set::{bits, digit_of, highest_digit};
pub use error::InvalidPuzzle;
pub use full_grid::FullGrid;
pub use givens::{NotClassic, Puzzle};
pub use houses::{House, HouseKind};
pub use kinds::ConstraintKind;
pub use machine::Machine;
pub(crate) use position::CellIndex;
pub use position::{MAX_CELL_COUNT, MAX_SIZE, MIN_SIZE, Position};
pub(crate) use requirements::{Filter, Relation, Requirements};
pub use rules::Rules;
pub use shape::Shape;
pub use violation::Violation;
