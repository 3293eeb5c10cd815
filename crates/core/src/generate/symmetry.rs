//! Symmetries of the pattern of givens.

use std::fmt;

use crate::board::Cell;
use crate::puzzle::{Position, Rules};

/// What leaves the pattern of a puzzle's givens unchanged. Displayed in lower case: `rotate_180`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
pub(super) struct Orbit<C = Cell> {
    cells: [C; 8],
    len: u8,
}

impl<C> Orbit<C> {
    pub(super) fn cells(&self) -> &[C] {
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

    /// On a classic board, in the row-major order of their first cells.
    pub(super) fn classic_orbits(self) -> Vec<Orbit> {
        let classic = |Orbit { cells, len }: Orbit<Position>| Orbit {
            cells: cells.map(|it| Cell::at(it.index(9))),
            len,
        };
        self.orbits(Rules::classic())
            .into_iter()
            .map(classic)
            .collect()
    }

    /// In the row-major order of their first cells.
    pub(super) fn orbits(self, rules: &Rules) -> Vec<Orbit<Position>> {
        let orbits = rules.positions().map(|cell| self.orbit(cell, rules));
        orbits
            .filter(|orbit| orbit.cells().iter().all(|&it| it >= orbit.cells[0]))
            .collect()
    }

    /// Where each of its turns and reflections takes `cell`, the first being none. On a board that
    /// lacks the symmetry, some may be no cells. An extra cell stays in its place.
    pub(super) fn images(
        self,
        cell: Position,
        rules: &Rules,
    ) -> impl Iterator<Item = Option<Position>> + use<> {
        let ((height, width), r, c) = (
            rules.extent(),
            usize::from(cell.row()),
            usize::from(cell.column()),
        );
        // Its row from the bottom, and its column from the right.
        let (up, left) = ((height + 1).saturating_sub(r), width + 1 - c);
        let all = [
            (r, c),
            (up, left),
            (c, up),
            (left, r),
            (r, left),
            (up, c),
            (c, r),
            (left, up),
        ];
        let own: &[usize] = match self {
            Self::None => &[0],
            Self::Rotate180 => &[0, 1],
            Self::Rotate90 => &[0, 1, 2, 3],
            Self::Mirror => &[0, 4],
            Self::Flip => &[0, 5],
            Self::Diagonal => &[0, 6],
            Self::AntiDiagonal => &[0, 7],
            Self::Full => &[0, 1, 2, 3, 4, 5, 6, 7],
        };
        let images = own
            .iter()
            .map(move |&it| all[if r > height { 0 } else { it }]);
        images.map(|(r, c)| Position::new(r as u8, c as u8))
    }

    /// Its [images](Self::images), each once.
    pub(super) fn orbit(self, cell: Position, rules: &Rules) -> Orbit<Position> {
        let mut orbit = Orbit {
            cells: [cell; 8],
            len: 1,
        };
        for image in self.images(cell, rules).flatten() {
            if !orbit.cells().contains(&image) {
                orbit.cells[usize::from(orbit.len)] = image;
                orbit.len += 1;
            }
        }
        orbit
    }

    /// Whether it maps a canvas of this height and width to itself.
    pub(super) fn suits(self, (height, width): (usize, usize)) -> bool {
        height == width
            || matches!(
                self,
                Self::None | Self::Rotate180 | Self::Mirror | Self::Flip
            )
    }

    /// Whether a pattern with this symmetry can have so many givens on a board of this `size`.
    pub(super) fn allows(self, givens: u32, size: usize) -> bool {
        let has_centre = size % 2 == 1;
        match self {
            Self::Rotate90 | Self::Full => givens % 4 <= u32::from(has_centre),
            Self::Rotate180 | Self::Mirror | Self::Flip => has_centre || givens.is_multiple_of(2),
            _ => true,
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
