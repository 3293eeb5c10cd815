//! Which cells touch, and where the symmetry takes them. A cell is its index.

use super::symmetry::Symmetry;
use crate::puzzle::{Position, Rules};

/// Rows down and columns right, clockwise from the top. The even ones cross a side.
const DIRECTIONS: [(isize, isize); 8] = [
    (-1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
    (1, 0),
    (1, -1),
    (0, -1),
    (-1, -1),
];

pub(super) struct Canvas {
    /// For each cell, the one in each direction.
    around: Vec<[Option<u16>; 8]>,
    /// For each turn or reflection, the image of each cell. The first changes nothing.
    maps: Vec<Vec<u16>>,
}

impl Canvas {
    /// None if the board lacks the symmetry.
    pub(super) fn new(rules: &Rules, symmetry: Symmetry) -> Option<Self> {
        let index = |cell| Some(rules.index(cell)? as u16);
        let on_board = |cell| index(cell).filter(|_| rules.is_on_board(cell));
        let mut maps = vec![Vec::new(); symmetry.images(rules.position(0), rules).count()];
        symmetry.suits(rules.extent()).then_some(())?;
        for cell in rules.positions() {
            for (map, image) in maps.iter_mut().zip(symmetry.images(cell, rules)) {
                map.push(index(image?)?);
            }
        }
        let around =
            |cell: Position| DIRECTIONS.map(|(down, right)| on_board(cell.moved(down, right)?));
        let around = rules.positions().map(around).collect();
        Some(Self { around, maps })
    }

    pub(super) fn cell_count(&self) -> usize {
        self.around.len()
    }

    pub(super) fn is_symmetric(&self) -> bool {
        self.maps.len() > 1
    }

    pub(super) fn step(&self, cell: usize, direction: usize) -> Option<usize> {
        self.around[cell][direction % 8].map(usize::from)
    }

    /// The cells that share a side with `cell`.
    pub(super) fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.around[cell]
            .into_iter()
            .step_by(2)
            .flatten()
            .map(usize::from)
    }

    /// What the symmetry makes of `cells`, in their order. They come first, and nothing comes twice.
    pub(super) fn images(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        let mut images = Vec::new();
        for map in &self.maps {
            let image = Vec::from_iter(cells.iter().map(|&it| usize::from(map[it])));
            if !images.contains(&image) {
                images.push(image);
            }
        }
        images
    }

    /// All cells, in sets that the symmetry maps to themselves.
    pub(super) fn orbits(&self) -> Vec<Vec<usize>> {
        let orbits = (0..self.cell_count()).map(|it| self.images(&[it]).concat());
        orbits.filter(|it| it.iter().min() == it.first()).collect()
    }

    /// Likewise for the sides between cells. A side is its two cells, in order.
    pub(super) fn side_orbits(&self) -> Vec<Vec<[usize; 2]>> {
        let mut orbits = Vec::new();
        for cell in 0..self.cell_count() {
            for other in self.neighbours(cell).filter(|&it| it > cell) {
                let images = self.images(&[cell, other]).into_iter();
                let mut orbit =
                    Vec::from_iter(images.map(|it| [it[0].min(it[1]), it[0].max(it[1])]));
                orbit.sort_unstable();
                orbit.dedup();
                if orbit[0] == [cell, other] {
                    orbits.push(orbit);
                }
            }
        }
        orbits
    }

    /// Whether the symmetry maps each of these regions to another.
    pub(super) fn keeps(&self, regions: &[u16]) -> bool {
        let is_inner = |side: &[usize; 2]| regions[side[0]] == regions[side[1]];
        let is_alike = |orbit: &Vec<_>| orbit.iter().all(|it| is_inner(it) == is_inner(&orbit[0]));
        self.side_orbits().iter().all(is_alike)
    }
}
