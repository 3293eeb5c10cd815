//! The items of ISS text that make the board, and the names of its cells.

use sudokud_core::puzzle::{ConstraintKind as Kind, Position, Rules};

use super::places;
use crate::variants::iss::box_of;

pub(super) struct Board<'a> {
    pub(super) rules: &'a Rules,
    /// Its items.
    pub(super) text: String,
    /// Whether its regions are boxes to ISS too.
    pub(super) has_boxes: bool,
    pub(super) has_regions: bool,
    /// How many of the extra cells, from the first, are a doppelganger's.
    pub(super) lacking: usize,
}

impl<'a> Board<'a> {
    /// The error is what it cannot hold.
    pub(super) fn new(rules: &'a Rules) -> Result<Self, String> {
        let ((rows, columns), size, shape) = (
            rules.extent(),
            rules.size(),
            rules.shape().unwrap_or_default(),
        );
        let mut text = format!(".Shape~{rows}x{columns}");
        if shape.from_zero {
            text += &format!("~0-{}", size - 1);
        } else if size != rows.max(columns) || shape.no_houses {
            text += &format!("~{size}");
        }
        let (regions, usual) = (places::regions(rules), rows.max(columns));
        let (mut has_boxes, mut has_regions) = (false, false);
        if shape.no_houses {
            text += "~Raw";
        } else if rules
            .boxes()
            .is_some_and(|it| it == (1, columns) || it == (1, 1))
        {
            text += ".NoBoxes";
        } else {
            let cells = regions[0].len();
            if regions.iter().any(|it| it.len() != cells) || regions.len() > 36 {
                return Err("regions of different sizes, or more than 36".into());
            } else if cells != usual {
                text += &format!(".RegionSize~{cells}");
            }
            (has_boxes, has_regions) = (
                rules.boxes().is_some() && rules.boxes() == box_of(rules, cells),
                true,
            );
            if !has_boxes {
                let numbers = rules.region_numbers().iter().take(rules.board_cell_count());
                text += ".NoBoxes.Jigsaw~";
                text.extend(numbers.filter_map(|&it| char::from_digit(it.into(), 36)));
            }
        }
        let extra = || rules.positions().skip(rules.board_cell_count());
        let doppelganger = rules
            .constraints()
            .iter()
            .find(|it| it.kind == Kind::Doppelganger);
        let doppelganger = doppelganger.filter(|it| {
            has_boxes == has_regions && extra().take(it.cells.len()).eq(it.cells.iter().copied())
        });
        let lacking = doppelganger.map_or(0, |it| it.cells.len());
        if shape.extra_cells > lacking {
            text += &format!(".Var~X~~{}", shape.extra_cells - lacking);
        }
        Ok(Self {
            rules,
            text,
            has_boxes,
            has_regions,
            lacking,
        })
    }

    pub(super) fn name(&self, cell: Position) -> String {
        let (rules, side) = (self.rules, self.rules.extent().0);
        let line = |it: u8| char::from_digit(it.into(), 36).unwrap_or_default();
        match rules
            .index(cell)
            .and_then(|it| it.checked_sub(rules.board_cell_count()))
        {
            None => format!("R{}C{}", line(cell.row()), line(cell.column())),
            Some(extra) if extra < self.lacking => format!(
                "{}{}",
                ["DGC", "DGR", "DGB"][extra / side],
                extra % side + 1
            ),
            Some(_) if rules.cell_count() == rules.board_cell_count() + self.lacking + 1 => {
                "VX".into()
            }
            Some(extra) => format!("VX{}", extra - self.lacking + 1),
        }
    }

    /// As fields: each after a `~`.
    pub(super) fn fields(&self, cells: &[Position]) -> String {
        cells
            .iter()
            .map(|&it| format!("~{}", self.name(it)))
            .collect()
    }
}
