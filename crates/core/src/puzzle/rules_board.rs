//! The part of the rules that is the board: its digits, cells and houses.

use super::digit_range::DigitRange;
use super::digit_set::DigitSet;
use super::error::InvalidPuzzle;
use super::geometry::{Geometry, MAX_GRIDS};
use super::houses::{House, HouseKind};
use super::position::{CellIndex, Position};
use super::regions::{Cut, Regions, default_box};
use super::rules::Rules;
use super::shape::Shape;

impl Rules {
    /// The most grids of one puzzle.
    pub const MAX_GRIDS: usize = MAX_GRIDS;

    /// The same digits and constraints on a board of this `shape`, with its usual boxes.
    pub fn with_shape(self, shape: Shape) -> Result<Self, InvalidPuzzle> {
        let geometry = Geometry::new(self.size(), shape, self.grids())?;
        Self::of_geometry(geometry).with_constraints(self.constraints().iter().cloned())
    }

    /// The same boxes and constraints on several grids, which may overlap, by their top left cells.
    /// A jigsaw's regions are to be given afterwards.
    pub fn with_grids(self, grids: &[Position]) -> Result<Self, InvalidPuzzle> {
        let (height, width) = self.boxes().ok_or_else(|| {
            InvalidPuzzle::new(
                "grids",
                "give them before the regions, which cover them all",
            )
        })?;
        Self::of_geometry(Geometry::new(self.size(), self.geometry().shape, grids)?)
            .with_boxes(height, width)?
            .with_constraints(self.constraints().iter().cloned())
    }

    /// The same rules with boxes of so many rows and columns.
    pub fn with_boxes(self, height: usize, width: usize) -> Result<Self, InvalidPuzzle> {
        let regions = Regions::boxes(self.geometry(), height, width)?;
        Ok(self.with_cut(regions))
    }

    /// The same rules with the regions of a jigsaw in place of boxes. `labels` has one character
    /// for each cell of the board in row-major order, and ASCII whitespace is ignored.
    pub fn with_regions(self, labels: &str) -> Result<Self, InvalidPuzzle> {
        let regions = Regions::labelled(self.geometry(), labels)?;
        Ok(self.with_cut(regions))
    }

    /// From the fields of a message or a file, where 0 and "" stand for what is not given.
    #[doc(hidden)]
    pub fn from_fields(
        size: u32,
        shape: Shape,
        grids: impl IntoIterator<Item = (u32, u32)>,
        [height, width]: [u32; 2],
        regions: &str,
    ) -> Result<Self, InvalidPuzzle> {
        let mut rules = Self::new(if size == 0 { 9 } else { size as usize })?;
        let corner = |(index, (row, column))| {
            let cause = format!("rows and columns go from 1 to 255, and this is r{row}c{column}");
            Position::of_numbers(row, column)
                .ok_or_else(|| InvalidPuzzle::new(format!("grids[{index}]"), cause))
        };
        let grids = grids
            .into_iter()
            .take(MAX_GRIDS + 1)
            .enumerate()
            .map(corner);
        let grids: Vec<_> = grids.collect::<Result<_, _>>()?;
        if shape != Shape::default() || !grids.is_empty() {
            rules = Self::of_geometry(Geometry::new(rules.size(), shape, &grids)?);
        }
        let shape = rules.geometry().shape;
        let cells = shape.rows.max(shape.columns);
        let other_side = |field: &str, side: usize| {
            let cause =
                || InvalidPuzzle::new(field, format!("{side} does not divide the size, {cells}"));
            cells
                .is_multiple_of(side)
                .then(|| cells / side)
                .ok_or_else(cause)
        };
        match (height as usize, width as usize, regions) {
            (0, 0, "") => Ok(rules),
            (0, 0, labels) => rules.with_regions(labels),
            (0, width, "") => rules.with_boxes(other_side("box_width", width)?, width),
            (height, 0, "") => rules.with_boxes(height, other_side("box_height", height)?),
            (height, width, "") => rules.with_boxes(height, width),
            _ => Err(InvalidPuzzle::new(
                "regions",
                "give regions or the size of the boxes, not both",
            )),
        }
    }

    /// The number of digits. On a square board it is also that of the rows and of the columns.
    #[inline]
    pub fn size(&self) -> usize {
        self.digit_range().count()
    }

    /// Every digit: the candidates of a blank.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        self.digit_range().all()
    }

    #[inline]
    pub(crate) fn digit_range(&self) -> DigitRange {
        self.geometry().digits
    }

    /// Whether the board is one grid with a row for each digit, from 1, and nothing else.
    #[inline]
    pub fn is_square(&self) -> bool {
        self.geometry().is_square()
    }

    /// Whether each row and column of each grid holds every digit.
    pub(crate) fn has_full_lines(&self) -> bool {
        self.geometry().has_full_lines()
    }

    /// The shape of each grid, with its rows and columns stated, unless it is the default.
    pub fn shape(&self) -> Option<Shape> {
        Some(self.geometry().shape).filter(|&it| it != Shape::square(self.size()))
    }

    /// The top left cell of each grid. Empty if there is one, at r1c1.
    pub fn grids(&self) -> &[Position] {
        &self.geometry().grids
    }

    /// The last row and the last column that any grid has.
    pub fn extent(&self) -> (usize, usize) {
        (self.geometry().height, self.geometry().width)
    }

    /// The number of cells, with the extra ones.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.geometry().cell_count
    }

    /// The number of cells without the extra ones, which come after them.
    pub fn board_cell_count(&self) -> usize {
        self.geometry().board_cells()
    }

    /// Whether `cell` is one of its cells, and not an extra one.
    #[doc(hidden)]
    pub fn is_on_board(&self, cell: Position) -> bool {
        self.index(cell)
            .is_some_and(|it| it < self.board_cell_count())
    }

    /// Every cell, in row-major order.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = Position> + Clone + use<> {
        let rules = self.clone();
        (0..self.cell_count()).map(move |index| rules.position(index))
    }

    /// The cell with this `index` in row-major order, which is below [`Rules::cell_count`].
    #[inline]
    pub fn position(&self, index: usize) -> Position {
        self.geometry().position(index)
    }

    /// The index in row-major order of the cell at `position`, if there is one.
    #[inline]
    pub fn index(&self, position: Position) -> Option<usize> {
        self.geometry().index(position)
    }

    /// The height and width of the boxes, unless it is a jigsaw.
    pub fn boxes(&self) -> Option<(usize, usize)> {
        match self.houses().regions.cut {
            Cut::Boxes(height, width) => Some((height, width)),
            Cut::Labels(_) => None,
        }
    }

    /// The boxes, unless they are those that the board has by default.
    pub fn unusual_boxes(&self) -> Option<(usize, usize)> {
        self.boxes()
            .filter(|&it| it != default_box(self.geometry()))
    }

    /// The label of each cell's region, if it is a jigsaw.
    pub fn regions(&self) -> Option<&str> {
        match &self.houses().regions.cut {
            Cut::Boxes(..) => None,
            Cut::Labels(labels) => Some(labels),
        }
    }

    /// Each cell's region. They are numbered from 0 in the order of their first cells, and an extra
    /// cell has `u16::MAX`.
    pub fn region_numbers(&self) -> &[u16] {
        &self.houses().regions.numbers
    }

    /// Shows `each` house and the indices of its cells: the rows, columns and boxes of one grid after
    /// another, and then any pieces of a jigsaw. A box that grids share comes once.
    pub fn for_each_house(&self, each: impl FnMut(House, &[CellIndex])) {
        self.houses().for_each(false, each);
    }

    /// The houses in sets that do not overlap: the rows of a grid, its columns, and its regions.
    pub(crate) fn house_families(&self) -> Vec<(HouseKind, Vec<Vec<CellIndex>>)> {
        self.houses().families()
    }

    /// Whether they say nothing but their size.
    pub fn is_plain(&self) -> bool {
        self.is_square() && self.says_only_board()
    }

    /// Whether they have the usual boxes and no constraint.
    pub(crate) fn says_only_board(&self) -> bool {
        self.constraints().is_empty() && self.boxes() == Some(default_box(self.geometry()))
    }

    /// The same cells and digits, with the usual boxes and no constraint.
    #[must_use]
    pub fn bare_board(&self) -> Self {
        Self::of_geometry(Geometry::clone(self.geometry()))
    }

    /// Whether both have the same cells and digits.
    pub fn has_board_of(&self, other: &Self) -> bool {
        self.geometry().has_cells_of(other.geometry())
    }

    /// What a message calls its board, after "a": "9x9 board".
    pub fn board_name(&self) -> String {
        self.geometry().name()
    }
}
