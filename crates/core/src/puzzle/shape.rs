//! How a board differs from a square with a row for each digit, as a caller states it.

use super::error::InvalidPuzzle;

/// How a board differs from a square with a row for each digit. The default is not at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape {
    /// 0 means as many as there are digits. With fewer, a column need not hold every digit.
    pub rows: usize,
    /// Likewise.
    pub columns: usize,
    /// The digits start at 0, and so end one below the size.
    pub from_zero: bool,
    /// Digits may repeat in rows and columns, and there are no regions.
    pub no_houses: bool,
    /// Cells that are in no house, for constraints to use. They fill further rows below the board.
    pub extra_cells: usize,
}

impl Shape {
    /// The most rows, and the most columns, of a board with no houses.
    pub const MAX_SIDE: usize = 40;

    /// The same with its rows and columns stated, if it suits so many digits.
    pub(super) fn settled(self, size: usize) -> Result<Self, InvalidPuzzle> {
        let side = |field: &str, stated: usize| {
            let cause = match stated {
                0 => return Ok(size),
                _ if !self.no_houses && stated > size => {
                    format!("{stated} cells cannot differ with {size} digits: raise the size")
                }
                _ if stated > Self::MAX_SIDE => format!("{stated} is above {}", Self::MAX_SIDE),
                _ => return Ok(stated),
            };
            Err(InvalidPuzzle::new(format!("shape.{field}"), cause))
        };
        Ok(Self {
            rows: side("rows", self.rows)?,
            columns: side("columns", self.columns)?,
            ..self
        })
    }

    pub(super) const fn square(size: usize) -> Self {
        Self {
            rows: size,
            columns: size,
            from_zero: false,
            no_houses: false,
            extra_cells: 0,
        }
    }
}
