//! A picture while it is put together, and where its cells are.

use std::collections::{HashMap, HashSet};

use super::figure::{CELL, Element, Figure, Note, Picture, Point};
use super::outline::outline;
use super::style::Style;
use crate::puzzle::{ConstraintKind as Kind, Position, Rules};

/// Around all that is drawn.
const MARGIN: i32 = 12;

/// A place that only one constraint may have, or it could not be told whose a mark is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Spot {
    /// For a mark between cells, or a clue outside.
    Point(Point),
    /// A cell's cage at this depth, from the outside.
    Cage(Position, i32),
    Label(Position),
    Shade(Position),
    Ring(Position),
    Parity(Position),
    /// Of a thermometer. Two that met there would look like one.
    Tip(Position),
    /// A cell, for the lines of one kind and value.
    Line(Position, Kind, u32),
    /// For a kind whose drawing does not show which cells belong together.
    Only(Kind),
}

pub(super) struct Painter<'a> {
    pub(super) rules: &'a Rules,
    pub(super) elements: Vec<Element>,
    pub(super) notes: Vec<Note>,
    /// The constraint that is being drawn.
    pub(super) constraint: Option<(usize, Kind)>,
    /// The kinds and values of the plain lines so far, and the kinds of the clues outside.
    pub(super) line_keys: Vec<(Kind, u32)>,
    pub(super) clue_kinds: Vec<Kind>,
    /// For a point that an arrow passes: the points before and after it.
    pub(super) passages: HashMap<Point, [Point; 2]>,
    /// Odd and even cells have a letter, since a grey circle or square would hide something or look like it.
    pub(super) has_parity_letters: bool,
    taken: HashSet<Spot>,
    /// Between the board and any extra cells.
    gap: i32,
    bounds: [Point; 2],
}

/// Whether it is drawn with a bulb or with shaded cells.
fn is_grey(kind: Kind) -> bool {
    use Kind::*;
    let is_indexer = matches!(kind, RowIndexer | ColumnIndexer | BoxIndexer);
    is_indexer
        || matches!(
            kind,
            Thermo | SlowThermo | Zipper | AllDifferent | Windoku | Clone | Minimum | Maximum
        )
}

impl<'a> Painter<'a> {
    /// Any extra cells leave room for so many rings of clues.
    pub(super) fn new(rules: &'a Rules, rings: i32) -> Self {
        Self {
            rules,
            elements: Vec::new(),
            notes: Vec::new(),
            constraint: None,
            line_keys: Vec::new(),
            clue_kinds: Vec::new(),
            passages: HashMap::new(),
            has_parity_letters: rules.constraints().iter().any(|it| is_grey(it.kind)),
            taken: HashSet::new(),
            gap: CELL / 2 + rings * CELL,
            bounds: [[i32::MAX; 2], [i32::MIN; 2]],
        }
    }

    pub(super) fn finish(self) -> Picture {
        let Self {
            mut elements,
            notes,
            bounds: [low, high],
            ..
        } = self;
        elements.sort_by_key(|it| it.style.layer);
        let bounds = [low.map(|it| it - MARGIN), high.map(|it| it + MARGIN)];
        Picture {
            elements,
            bounds,
            notes,
        }
    }

    pub(super) fn add(&mut self, style: Style, figure: Figure) {
        let constraint = self.constraint;
        self.elements.push(Element {
            figure,
            style,
            constraint,
        });
    }

    pub(super) fn text(&mut self, style: Style, centre: Point, text: impl ToString) {
        self.add(style, Figure::centred(centre, style.size, text.to_string()));
    }

    /// Makes the picture large enough for all within `radius` of `centre`.
    pub(super) fn include(&mut self, centre: Point, radius: i32) {
        let [low, high] = self.bounds;
        self.bounds = [
            [0, 1].map(|it| low[it].min(centre[it] - radius)),
            [0, 1].map(|it| high[it].max(centre[it] + radius)),
        ];
    }

    pub(super) fn is_taken(&self, spot: Spot) -> bool {
        self.taken.contains(&spot)
    }

    /// Takes all of `spots`, unless one is taken.
    pub(super) fn take(
        &mut self,
        spots: impl IntoIterator<Item = Spot, IntoIter: Clone>,
    ) -> Option<()> {
        let spots = spots.into_iter();
        let is_free = !spots.clone().any(|it| self.is_taken(it));
        is_free.then(|| self.taken.extend(spots))
    }

    pub(super) fn centre(&self, cell: Position) -> Point {
        let is_extra = usize::from(cell.row()) > self.rules.extent().0;
        let [x, y] = [cell.column(), cell.row()].map(|it| i32::from(it) * CELL - CELL / 2);
        [x, y + if is_extra { self.gap } else { 0 }]
    }

    /// The columns right and the rows down from one cell to the other, if they touch, at least at a corner.
    pub(super) fn touch(&self, from: Position, to: Position) -> Option<Point> {
        let (from, to) = (self.centre(from), self.centre(to));
        let step = [0, 1].map(|it| to[it] - from[it]);
        (step[0].abs().max(step[1].abs()) == CELL).then(|| step.map(i32::signum))
    }

    /// The point between two cells that share a side.
    pub(super) fn side(&self, one: Position, other: Position) -> Option<Point> {
        let step = self.touch(one, other).filter(|it| it.contains(&0))?;
        Some([0, 1].map(|it| self.centre(one)[it] + step[it] * CELL / 2))
    }

    /// The edges of `cells`, so far inside them.
    pub(super) fn outline(&self, cells: impl IntoIterator<Item = Position>, inset: i32) -> Figure {
        Figure::Polygons(outline(cells.into_iter().map(|it| self.centre(it)), inset))
    }

    /// Steps from cells that have been reached to others, until all are. None if they cannot be.
    pub(super) fn spanning_tree(
        &self,
        cells: &[Position],
        by_corners: bool,
    ) -> Option<Vec<[Position; 2]>> {
        let mut left = HashSet::<Position>::from_iter(cells[1..].iter().copied());
        let (mut reached, mut steps) = (vec![cells[0]], Vec::new());
        left.remove(&cells[0]);
        let ways = [
            [(-1, 0), (0, -1), (0, 1), (1, 0)],
            [(-1, -1), (-1, 1), (1, -1), (1, 1)],
        ];
        // How many of the reached cells have been left by a side, and by a corner.
        let mut done = [0; 2];
        while !left.is_empty() {
            let way = (0..=usize::from(by_corners)).find(|&it| done[it] < reached.len())?;
            let from = reached[done[way]];
            done[way] += 1;
            for to in ways[way]
                .into_iter()
                .filter_map(|(down, right)| from.moved(down, right))
            {
                if self.touch(from, to).is_some() && left.remove(&to) {
                    reached.push(to);
                    steps.push([from, to]);
                }
            }
        }
        Some(steps)
    }
}
