//! Clues that stand outside the board, before the first cell of a line from edge to edge.

use super::constraints::Drawn;
use super::figure::{CELL, Element, Figure, Point, SAMPLE_WIDTH, towards};
use super::painter::{Painter, Spot};
use super::style;
use crate::puzzle::{ConstraintKind as Kind, Position};

/// How many clues may stand before one line.
pub(super) const RINGS: i32 = 2;
/// A clue stands so much nearer than the centre of a cell would be.
const NEARER: i32 = 8;

pub(super) fn may_be_outside(kind: Kind) -> bool {
    kind.is_outside_clue() || matches!(kind, Kind::Sum | Kind::LittleKiller | Kind::Lunchbox)
}

/// What the clues of the kind with this place in a puzzle stand in. The first have nothing.
fn frame(place: usize, centre: Point) -> Option<Figure> {
    [
        Figure::Circle(centre, 35),
        Figure::rectangle(centre, [32; 2]),
        Figure::diamond(centre, 45),
    ]
    .into_iter()
    .nth(place.checked_sub(1)?)
}

impl Painter<'_> {
    /// The place of a clue for `cells`, which must run in this `step` from edge to edge. It takes that.
    fn clue_place(&mut self, cells: &[Position], step: Point) -> Option<Point> {
        let beyond =
            |cell: Position, by: i32| cell.moved((step[1] * by) as isize, (step[0] * by) as isize);
        let is_off = |cell, by| beyond(cell, by).is_none_or(|it| !self.rules.is_on_board(it));
        let (&first, &last) = (cells.first()?, cells.last()?);
        let is_straight = cells
            .windows(2)
            .all(|it| self.touch(it[0], it[1]) == Some(step));
        (is_straight && self.rules.is_on_board(first) && is_off(last, 1)).then_some(())?;
        let place = |ring| [0, 1].map(|it| self.centre(first)[it] - step[it] * ring * CELL);
        // Between overlapping grids, the second ring may be as near to another line.
        let rings = if self.rules.grids().is_empty() {
            RINGS
        } else {
            1
        };
        let mut outside = (1..=rings).take_while(|&it| is_off(first, -it)).map(place);
        let place = outside.find(|&it| !self.is_taken(Spot::Point(it)))?;
        self.take([Spot::Point(place)])?;
        self.include(place, CELL / 2 - NEARER);
        Some(place)
    }

    pub(super) fn outside_clue(&mut self, kind: Kind, cells: &[Position], value: u32) -> Drawn {
        let step = self
            .touch(*cells.first()?, *cells.get(1)?)
            .filter(|it| it.contains(&0) && value < 1000)?;
        let known = self.clue_kinds.iter().position(|&it| it == kind);
        let order = Some(known.unwrap_or(self.clue_kinds.len())).filter(|&it| it < 4)?;
        let place = self.clue_place(cells, step)?;
        let centre = [0, 1].map(|it| place[it] + step[it] * NEARER);
        self.clue_kinds.extend(known.is_none().then_some(kind));
        let size = if value < 100 && order == 0 {
            style::CLUE.size
        } else {
            34
        };
        self.text(style::CLUE.sized(size), centre, value);
        frame(order, centre)
            .into_iter()
            .for_each(|it| self.add(style::CLUE_FRAME, it));
        let small = [
            Figure::Circle([SAMPLE_WIDTH / 2, 0], 14),
            Figure::rectangle([SAMPLE_WIDTH / 2, 0], [13; 2]),
            Figure::diamond([SAMPLE_WIDTH / 2, 0], 16),
        ];
        let sample = order
            .checked_sub(1)
            .and_then(|it| small.into_iter().nth(it));
        let sample = sample.map(|figure| Element {
            figure,
            style: style::CLUE_FRAME,
            constraint: self.constraint,
        });
        Some((kind, sample.into_iter().collect()))
    }

    pub(super) fn little_killer(&mut self, cells: &[Position], value: u32) -> Drawn {
        let is_sum = self.constraint?.1 == Kind::Sum;
        (value < 1000 && (cells.len() > 1 || !is_sum)).then_some(())?;
        let steps = [[1, 1], [-1, 1], [1, -1], [-1, -1]];
        let (place, step) = steps
            .into_iter()
            .find_map(|it| Some((self.clue_place(cells, it)?, it)))?;
        let corner = [0, 1].map(|it| place[it] + step[it] * CELL / 2);
        let (start, tip) = (towards(corner, place, 38), towards(corner, place, 9));
        self.text(style::CLUE.sized(36), place, value);
        self.add(style::SIGN.stroked(0x111111, 3), Figure::line([start, tip]));
        self.add(
            style::SIGN.stroked(0x111111, 3),
            Figure::chevron(start, tip, 14),
        );
        Some((Kind::LittleKiller, Vec::new()))
    }
}
