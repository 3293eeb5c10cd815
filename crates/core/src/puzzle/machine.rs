//! A finite machine, as a caller states it.

use super::digit_range::DigitRange;
use super::error::InvalidPuzzle;

/// The machine of an [`Automaton`](super::ConstraintKind::Automaton). It reads a line's digits in order,
/// and may have several moves for one digit, or none. Its states are numbers below
/// [`Machine::MAX_STATES`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Machine {
    /// The states in which it may start.
    pub starts: Vec<u32>,
    /// The states in which it may end.
    pub accepting: Vec<u32>,
    /// Three numbers for each move: a state, a digit, and the next state. In place of a digit it
    /// may have [`Machine::BREAK`].
    pub transitions: Vec<u32>,
    /// The places among the constraint's cells, from 0 and in order, before which it reads a break.
    pub breaks: Vec<u32>,
}

impl Machine {
    /// The most states.
    pub const MAX_STATES: u32 = 4_096;

    /// What it reads at a break.
    pub const BREAK: u32 = 99;

    /// How many numbers it lists.
    pub(super) fn len(&self) -> usize {
        self.starts.len() + self.accepting.len() + self.transitions.len() + self.breaks.len()
    }

    /// For so many `cells` of a board with these `digits`.
    pub(super) fn check(&self, digits: DigitRange, cells: usize) -> Result<(), InvalidPuzzle> {
        let invalid = |field: &str, index: usize, cause: String| {
            Err(InvalidPuzzle::new(
                format!("machine.{field}[{index}]"),
                cause,
            ))
        };
        let lists = [
            ("starts", &self.starts),
            ("accepting", &self.accepting),
            ("transitions", &self.transitions),
        ];
        for (field, numbers) in lists {
            for (index, &number) in numbers.iter().enumerate() {
                let is_digit = field == "transitions" && index % 3 == 1;
                if is_digit && !digits.contains(number) && number != Self::BREAK {
                    return invalid(
                        field,
                        index,
                        format!(
                            "{number} is not a digit {digits}, or {} for a break",
                            Self::BREAK
                        ),
                    );
                } else if number >= Self::MAX_STATES {
                    return invalid(
                        field,
                        index,
                        format!(
                            "states go from 0 to {}, and this is {number}",
                            Self::MAX_STATES - 1
                        ),
                    );
                }
            }
        }
        if !self.transitions.len().is_multiple_of(3) {
            return invalid(
                "transitions",
                self.transitions.len() - 1,
                "each move takes three numbers".into(),
            );
        }
        let is_misplaced = |&index: &usize| {
            self.breaks[index] as usize >= cells
                || self.breaks[..index].last() > Some(&self.breaks[index])
        };
        match (0..self.breaks.len()).find(is_misplaced) {
            Some(index) => invalid(
                "breaks",
                index,
                format!("the places must be in order, and be below {cells}"),
            ),
            None => Ok(()),
        }
    }
}
