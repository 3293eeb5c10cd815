//! How a board is cut into regions: boxes, or the pieces of a jigsaw.

use std::collections::BTreeMap;
use std::iter;

use super::error::InvalidPuzzle;
use super::geometry::Geometry;
use super::position::Position;

/// The region of a cell that is in none.
pub(super) const NO_REGION: u16 = u16::MAX;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cut {
    /// Their height and width.
    Boxes(usize, usize),
    /// One label a cell, as they were given.
    Labels(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Regions {
    pub(super) cut: Cut,
    /// Each cell's region, or [`NO_REGION`]. They are numbered from 0 in the order of their first
    /// cells. Where the boxes of two grids overlap in part, the earlier grid's count.
    pub(super) numbers: Box<[u16]>,
}

/// The height and width of the squarest box that tiles a grid and has as many cells as its longer
/// side, a wide one first. Failing that, a row.
pub(super) fn default_box(geometry: &Geometry) -> (usize, usize) {
    let (rows, columns) = (geometry.shape.rows, geometry.shape.columns);
    let cells = rows.max(columns);
    let heights = (2..=cells.isqrt())
        .rev()
        .filter(|&it| cells.is_multiple_of(it));
    heights
        .flat_map(|it| [(it, cells / it), (cells / it, it)])
        .find(|it| !geometry.shape.no_houses && tiles(geometry, it.0, it.1))
        .unwrap_or((1, columns))
}

fn tiles(geometry: &Geometry, height: usize, width: usize) -> bool {
    geometry.shape.rows.is_multiple_of(height) && geometry.shape.columns.is_multiple_of(width)
}

impl Regions {
    pub(super) fn usual(geometry: &Geometry) -> Self {
        let (height, width) = default_box(geometry);
        Self::of_boxes(geometry, height, width)
    }

    pub(super) fn boxes(
        geometry: &Geometry,
        height: usize,
        width: usize,
    ) -> Result<Self, InvalidPuzzle> {
        let (size, cells) = (geometry.digits.count(), height.saturating_mul(width));
        let fault = match () {
            () if (height, width) == default_box(geometry) => None,
            () if geometry.shape.no_houses => Some("are houses, and this board has none".into()),
            () if geometry.has_full_lines() && cells != size => {
                Some(format!("do not have {size} cells"))
            }
            () if cells > size => Some(format!("have more than {size} cells")),
            () if !tiles(geometry, height, width) => {
                Some(format!("do not tile a {}", geometry.name()))
            }
            () => None::<String>,
        };
        match fault {
            None => Ok(Self::of_boxes(geometry, height, width)),
            Some(fault) => Err(InvalidPuzzle::new(
                "box_height",
                format!("boxes of {height} rows and {width} columns {fault}"),
            )),
        }
    }

    fn of_boxes(geometry: &Geometry, height: usize, width: usize) -> Self {
        let mut numbers = Vec::with_capacity(geometry.cell_count);
        let (rows, columns) = (geometry.shape.rows, geometry.shape.columns);
        if geometry.grids.is_empty() {
            let stacks = columns / width;
            for band in 0..rows / height {
                let start = numbers.len();
                for stack in 0..stacks {
                    numbers.extend(iter::repeat_n((band * stacks + stack) as u16, width));
                }
                (1..height).for_each(|_| numbers.extend_from_within(start..start + columns));
            }
        } else {
            let mut by_corner = BTreeMap::new();
            for cell in (0..geometry.board_cells()).map(|it| geometry.position(it)) {
                let place = geometry
                    .grids
                    .iter()
                    .find_map(|&it| geometry.place_in(it, cell));
                let (row, column) = place.unwrap_or_default();
                let corner = cell.moved(-((row % height) as isize), -((column % width) as isize));
                let next = by_corner.len() as u16;
                numbers.push(*by_corner.entry(corner).or_insert(next));
            }
        }
        numbers.resize(geometry.cell_count, NO_REGION);
        Self {
            cut: Cut::Boxes(height, width),
            numbers: numbers.into(),
        }
    }

    /// ASCII whitespace is ignored. Where a line need not hold every digit, nor need a region.
    pub(super) fn labelled(geometry: &Geometry, text: &str) -> Result<Self, InvalidPuzzle> {
        let invalid = |cause: String| Err(InvalidPuzzle::new("regions", cause));
        let labels = text.chars().filter(|it| !it.is_ascii_whitespace());
        let (count, cells) = (labels.clone().count(), geometry.board_cells());
        let (size, are_full) = (geometry.digits.count(), geometry.has_full_lines());
        if geometry.shape.no_houses {
            return invalid("they are houses, and this board has none".into());
        } else if count != cells {
            return invalid(format!(
                "expected {cells} labels, one for each cell, found {count}"
            ));
        }
        // Each label, its first cell and its number of cells.
        let mut regions: Vec<(char, Position, usize)> = Vec::with_capacity(size);
        let mut numbers = Vec::with_capacity(geometry.cell_count);
        for (cell, label) in labels.clone().enumerate() {
            let known = regions.iter().position(|it| it.0 == label);
            let number = known.unwrap_or(regions.len());
            if known.is_none() {
                let at = geometry.position(cell);
                if are_full && number == cells.div_ceil(size) {
                    return invalid(format!(
                        "{label:?} at {at} is one label too many: there must be {number} regions"
                    ));
                }
                regions.push((label, at, 0));
            }
            regions[number].2 += 1;
            numbers.push(number as u16);
        }
        let is_unfit = |cells: usize| cells > size || (are_full && cells < size);
        if let Some((label, at, count)) = regions.iter().find(|it| is_unfit(it.2)) {
            let bound = if are_full { "not" } else { "and may have" };
            return invalid(format!(
                "the region {label:?} at {at} has {count} cells, {bound} {size}"
            ));
        }
        numbers.resize(geometry.cell_count, NO_REGION);
        Ok(Self {
            cut: Cut::Labels(labels.collect()),
            numbers: numbers.into(),
        })
    }
}
