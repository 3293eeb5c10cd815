//! The cells and houses of a puzzle, worked out from the plain data of its rules.

use std::collections::{BTreeMap, BTreeSet};

use sudokud::puzzle::{Position, Rules, Shape};

type Cells = Vec<usize>;

#[derive(Default)]
pub struct Board {
    /// The row and column of each cell, from 0. The extra ones come after the first `on_board`.
    pub places: Vec<(usize, usize)>,
    pub on_board: usize,
    pub lowest: u32,
    pub highest: u32,
    /// The cells of each grid, by rows.
    pub grids: Vec<Vec<Cells>>,
    /// The houses. The regions are by grids, unless it is a jigsaw.
    pub rows: Vec<Cells>,
    pub columns: Vec<Cells>,
    pub regions: Vec<Vec<Cells>>,
}

impl Board {
    pub fn of(rules: &Rules) -> Self {
        let size = rules.size();
        let square = Shape {
            rows: size,
            columns: size,
            ..Shape::default()
        };
        let shape = rules.shape().unwrap_or(square);
        let mut corners = Vec::from_iter(rules.grids().iter().map(place));
        corners.resize(corners.len().max(1), (0, 0));
        let rows_of = |&(top, left): &(usize, usize)| {
            let row =
                move |row| Vec::from_iter((left..left + shape.columns).map(|column| (row, column)));
            Vec::from_iter((top..top + shape.rows).map(row))
        };
        let mut places = Vec::from_iter(BTreeSet::from_iter(
            corners.iter().flat_map(rows_of).flatten(),
        ));
        let (on_board, below) = (places.len(), places[places.len() - 1].0 + 1);
        let width = places.iter().map(|it| it.1 + 1).max().unwrap();
        places.extend((0..shape.extra_cells).map(|it| (below + it / width, it % width)));
        let index =
            |row: Vec<_>| Cells::from_iter(row.iter().map(|it| places.binary_search(it).unwrap()));
        let grids = Vec::from_iter(
            corners
                .iter()
                .map(|it| Vec::from_iter(rows_of(it).into_iter().map(index))),
        );
        let lowest = u32::from(!shape.from_zero);
        let mut board = Self {
            on_board,
            lowest,
            highest: lowest + size as u32 - 1,
            places,
            ..Self::default()
        };
        for grid in grids.iter().filter(|_| !shape.no_houses) {
            board.rows.extend(grid.clone());
            board
                .columns
                .extend((0..shape.columns).map(|it| grid.iter().map(|row| row[it]).collect()));
            if let Some((height, width)) = rules.boxes() {
                let label = |it: usize| (it / shape.columns / height, it % shape.columns / width);
                board
                    .regions
                    .push(grouped(grid.concat().into_iter().zip((0..).map(label))));
            }
        }
        board.regions.extend(
            rules
                .regions()
                .map(|labels| grouped(labels.chars().enumerate())),
        );
        Self { grids, ..board }
    }

    pub fn houses(&self) -> Vec<Cells> {
        [
            self.rows.clone(),
            self.columns.clone(),
            self.regions.concat(),
        ]
        .concat()
    }

    pub fn indices(&self, cells: &[Position]) -> Cells {
        cells
            .iter()
            .map(|it| self.places.binary_search(&place(it)).unwrap())
            .collect()
    }

    /// The cell of the board so many rows below `cell` and columns to its right.
    pub fn step(&self, cell: usize, down: usize, right: usize) -> Option<usize> {
        let (row, column) = self.places[cell];
        self.places[..self.on_board]
            .binary_search(&(row + down, column + right))
            .ok()
    }

    /// By how many rows and columns two cells differ, the smaller first.
    pub fn distances(&self, [a, b]: [usize; 2]) -> [usize; 2] {
        let (a, b) = (self.places[a], self.places[b]);
        let (down, across) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
        [down.min(across), down.max(across)]
    }

    /// Every two cells of the board with these distances.
    pub fn pairs(&self, distances: [usize; 2]) -> Vec<[usize; 2]> {
        let all = (0..self.on_board).flat_map(|b| (0..b).map(move |a| [a, b]));
        all.filter(|&it| self.distances(it) == distances).collect()
    }
}

fn place(cell: &Position) -> (usize, usize) {
    (usize::from(cell.row()) - 1, usize::from(cell.column()) - 1)
}

/// The cells with each label, in the order of their first cells.
fn grouped<L: Ord>(cells: impl Iterator<Item = (usize, L)>) -> Vec<Cells> {
    let mut groups = BTreeMap::<_, Cells>::new();
    cells.for_each(|(cell, label)| groups.entry(label).or_default().push(cell));
    Vec::from_iter(BTreeSet::from_iter(groups.into_values()))
}
