//! Symmetries of the pattern of givens.

use std::fmt;

use crate::board::Cell;

/// What leaves the pattern of a puzzle's givens unchanged. Displayed in lower case: `rotate_180`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry is asked for.
    #[default]
    None,
    /// A half turn, as in most newspapers.
    Rotate180,
    /// A quarter turn.
    Rotate90,
    /// Swapping left and right.
    Mirror,
    /// Swapping top and bottom.
    Flip,
    /// Reflecting in the diagonal from the top left.
    Diagonal,
    /// Reflecting in the diagonal from the top right.
    AntiDiagonal,
    /// All of those.
    Full,
}

/// Cells that a symmetry maps to each other, so that they are given or blank together.
#[derive(Clone, Copy)]
pub(super) struct Orbit {
    cells: [Cell; 8],
    len: u8,
}

impl Orbit {
    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells[..self.len.into()]
    }
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Rotate180,
        Self::Rotate90,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::Full,
    ];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotate180 => "rotate_180",
            Self::Rotate90 => "rotate_90",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti_diagonal",
            Self::Full => "full",
        }
    }

    /// In the row-major order of their first cells.
    pub(super) fn orbits(self) -> Vec<Orbit> {
        let orbits = Cell::all().map(|cell| (cell, self.orbit(cell)));
        let firsts = orbits.filter(|(cell, orbit)| orbit.cells().iter().all(|it| it >= cell));
        firsts.map(|(_, orbit)| orbit).collect()
    }

    pub(super) fn orbit(self, cell: Cell) -> Orbit {
        let (r, c) = (cell.index() / 9, cell.index() % 9);
        let turns = [(8 - r, 8 - c), (c, 8 - r), (8 - c, r)];
        let reflections = [(r, 8 - c), (8 - r, c), (c, r), (8 - c, 8 - r)];
        let (turns, reflections) = match self {
            Self::None => (&turns[..0], &reflections[..0]),
            Self::Rotate180 => (&turns[..1], &reflections[..0]),
            Self::Rotate90 => (&turns[..], &reflections[..0]),
            Self::Mirror => (&turns[..0], &reflections[..1]),
            Self::Flip => (&turns[..0], &reflections[1..2]),
            Self::Diagonal => (&turns[..0], &reflections[2..3]),
            Self::AntiDiagonal => (&turns[..0], &reflections[3..]),
            Self::Full => (&turns[..], &reflections[..]),
        };
        let mut orbit = Orbit {
            cells: [cell; 8],
            len: 1,
        };
        for image in turns
            .iter()
            .chain(reflections)
            .map(|(r, c)| Cell::at(r * 9 + c))
        {
            if !orbit.cells().contains(&image) {
                orbit.cells[usize::from(orbit.len)] = image;
                orbit.len += 1;
            }
        }
        orbit
    }

    /// Whether a pattern with this symmetry can have so many givens.
    pub(super) fn allows(self, givens: u32) -> bool {
        !matches!(self, Self::Rotate90 | Self::Full) || givens % 4 < 2
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
