//! How a board is cut into regions: boxes, or the pieces of a jigsaw.

use super::error::InvalidPuzzle;
use super::position::Position;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    /// Their height and width.
    Boxes(usize, usize),
    /// One label a cell, as they were given.
    Labels(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Regions {
    pub(super) shape: Shape,
    /// Each cell's region. They are numbered from 0 in the order of their first cells.
    pub(super) numbers: Box<[u8]>,
}

/// The height and width of the squarest box that is no taller than wide.
pub(super) fn default_box(size: usize) -> (usize, usize) {
    let height = (1..=size.isqrt()).rfind(|&it| size.is_multiple_of(it));
    height.map_or((1, size), |height| (height, size / height))
}

impl Regions {
    pub(super) fn boxes(size: usize, height: usize, width: usize) -> Result<Self, InvalidPuzzle> {
        if height.checked_mul(width) != Some(size) {
            let cause =
                format!("boxes of {height} rows and {width} columns do not have {size} cells");
            return Err(InvalidPuzzle::new("box_height", cause));
        }
        let mut numbers = Vec::with_capacity(size * size);
        for band in 0..width {
            let start = numbers.len();
            for stack in 0..height {
                numbers.extend(std::iter::repeat_n((band * height + stack) as u8, width));
            }
            (1..height).for_each(|_| numbers.extend_from_within(start..start + size));
        }
        Ok(Self {
            shape: Shape::Boxes(height, width),
            numbers: numbers.into(),
        })
    }

    /// ASCII whitespace is ignored.
    pub(super) fn labelled(size: usize, text: &str) -> Result<Self, InvalidPuzzle> {
        let invalid = |cause: String| Err(InvalidPuzzle::new("regions", cause));
        let labels = text.chars().filter(|it| !it.is_ascii_whitespace());
        let (count, cells) = (labels.clone().count(), size * size);
        if count != cells {
            return invalid(format!(
                "expected {cells} labels, one for each cell, found {count}"
            ));
        }
        // Each label, its first cell and its number of cells.
        let mut regions: Vec<(char, Position, usize)> = Vec::with_capacity(size);
        let mut numbers = Vec::with_capacity(cells);
        for (cell, label) in labels.clone().enumerate() {
            let known = regions.iter().position(|it| it.0 == label);
            let number = known.unwrap_or(regions.len());
            if known.is_none() {
                let at = Position::at(cell, size);
                if number == size {
                    return invalid(format!(
                        "{label:?} at {at} is one label too many: there must be {size} regions"
                    ));
                }
                regions.push((label, at, 0));
            }
            regions[number].2 += 1;
            numbers.push(number as u8);
        }
        if let Some((label, at, count)) = regions.iter().find(|it| it.2 != size) {
            return invalid(format!(
                "the region {label:?} at {at} has {count} cells, not {size}"
            ));
        }
        Ok(Self {
            shape: Shape::Labels(labels.collect()),
            numbers: numbers.into(),
        })
    }
}
