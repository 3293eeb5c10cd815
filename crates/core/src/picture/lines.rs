//! Thermometers, arrows and the other lines.

use super::constraints::Drawn;
use super::figure::{Element, Figure, Point, SAMPLE_WIDTH, towards};
use super::painter::{Painter, Spot};
use super::style::{self, Colour};
use crate::puzzle::{ConstraintKind as Kind, Position};

const RING_RADIUS: i32 = 40;
/// The widths and dashes of plain lines, for each kind in the order in which a puzzle has them.
const STROKES: [(i32, &[i32]); 6] = [
    (22, &[]),
    (9, &[]),
    (16, &[0, 25]),
    (10, &[22, 20]),
    (8, &[26, 16, 0, 16]),
    (34, &[]),
];

/// As setters commonly have them, and pale enough to write on.
fn colour(kind: Kind, is_first_value: bool) -> Colour {
    match kind {
        Kind::Whisper if is_first_value => 0x8fdc97,
        Kind::Whisper => 0xffb866,
        Kind::Renban => 0xe3a6ea,
        Kind::Nabner => 0xe6cf5c,
        Kind::RegionSumLine => 0x8ccbf2,
        Kind::Modular => 0x6fd1c7,
        Kind::Entropic => 0xffbd9e,
        Kind::Zipper => 0xbfb0f2,
        _ => 0xc4c4c4,
    }
}

impl Painter<'_> {
    /// The centres of `cells`, if each touches the next.
    fn path(&self, cells: &[Position]) -> Option<Vec<Point>> {
        let is_joined = cells.len() > 1
            && cells
                .windows(2)
                .all(|it| self.touch(it[0], it[1]).is_some());
        is_joined.then(|| cells.iter().map(|&it| self.centre(it)).collect())
    }

    pub(super) fn thermometer(&mut self, cells: &[Position], is_slow: bool) -> Option<()> {
        let path = self.path(cells)?;
        self.take([Spot::Tip(*cells.last()?)])?;
        let (bulb, radius) = if is_slow {
            (style::HOLLOW_BULB, 33)
        } else {
            (style::BULB, 39)
        };
        self.add(bulb, Figure::Circle(path[0], radius));
        self.add(style::TUBE, Figure::line(path));
        Some(())
    }

    /// The first cells, so many, are its circle or its pill. A pill is read to the right or down.
    pub(super) fn arrow(&mut self, cells: &[Position], in_pill: usize) -> Option<()> {
        let (pill, shaft) = cells.split_at_checked(in_pill)?;
        let is_straight = |step: Point| {
            pill.windows(2)
                .all(|it| self.touch(it[0], it[1]) == Some(step))
        };
        let across = [[1, 0], [0, 1]].into_iter().find(|&it| is_straight(it))?;
        let starts = pill
            .iter()
            .filter_map(|&it| Some((self.touch(it, *shaft.first()?)?, it)));
        let start = starts.min_by_key(|it| !it.0.contains(&0))?.1;
        let mut path = self.path(&[&[start], shaft].concat())?;
        self.pass(&path)?;
        let last = path.len() - 1;
        // Its head is clear of a digit in its cell.
        let (before, tip) = (path[last - 1], towards(path[last], path[last - 1], -40));
        (path[0], path[last]) = (towards(path[0], path[1], RING_RADIUS), tip);
        self.add(
            style::RING,
            pill_of(
                [pill[0], pill[in_pill - 1]].map(|it| self.centre(it)),
                across,
            ),
        );
        self.add(style::SHAFT, Figure::line(path));
        self.add(style::SHAFT, Figure::chevron(before, tip, 22));
        Some(())
    }

    /// Notes where an arrow runs, unless it would join another and leave it again. They may cross straight.
    fn pass(&mut self, path: &[Point]) -> Option<()> {
        let mut has_joined = false;
        for step in path.windows(3) {
            let Some(&[before, after]) = self.passages.get(&step[1]) else {
                continue;
            };
            let is_straight =
                |from: Point, to: Point| [0, 1].map(|it| (from[it] + to[it]) / 2) == step[1];
            let crosses =
                before != step[0] && is_straight(before, after) && is_straight(step[0], step[2]);
            has_joined |= before != step[0] && !crosses;
            (!has_joined || after == step[2]).then_some(())?;
        }
        self.passages
            .extend(path.windows(3).map(|it| (it[1], [it[0], it[2]])));
        Some(())
    }

    /// A line with a circle or a diamond at each end.
    pub(super) fn between(&mut self, kind: Kind, cells: &[Position], value: u32) -> Option<()> {
        let mut path = self.path(cells)?;
        let last = path.len() - 1;
        // The note of a lockout line has its value, so it can tell of only one.
        let mut alike = self.rules.constraints().iter().filter(|it| it.kind == kind);
        (alike.next()?.value == value).then_some(())?;
        let ends = [(0, 1), (last, last - 1)].map(|(end, next)| (end, path[end], path[next]));
        for (end, centre, next) in ends {
            let is_straight = centre[0] == next[0] || centre[1] == next[1];
            let (ring, radius) = match kind {
                Kind::Lockout => (
                    Figure::diamond(centre, 47),
                    if is_straight { 47 } else { 33 },
                ),
                _ => (Figure::Circle(centre, RING_RADIUS), RING_RADIUS),
            };
            path[end] = towards(centre, next, radius);
            self.add(style::RING, ring);
            if kind == Kind::DoubleArrow {
                self.add(style::SHAFT, Figure::chevron(next, path[end], 22));
            }
        }
        let width = if kind == Kind::DoubleArrow { 4 } else { 7 };
        self.add(style::SHAFT.stroked(0xa0a0a0, width), Figure::line(path));
        Some(())
    }

    /// One with nothing at its ends. Two of a kind must not share a cell, unless only neighbours matter.
    pub(super) fn plain_line(&mut self, kind: Kind, cells: &[Position], value: u32) -> Drawn {
        let lines = match kind {
            Kind::SumLoop => vec![self.path(&[cells, &cells[..1]].concat())?],
            Kind::Renban | Kind::Nabner if self.path(cells).is_none() && cells.len() > 1 => {
                let steps = self.spanning_tree(cells, true)?.into_iter();
                steps
                    .map(|step| step.map(|it| self.centre(it)).into())
                    .collect()
            }
            _ => vec![self.path(cells)?],
        };
        let kind = if kind == Kind::SumLoop {
            Kind::SumLine
        } else {
            kind
        };
        let known = self.line_keys.iter().position(|&it| it == (kind, value));
        let place = known.unwrap_or(self.line_keys.len());
        let &(width, dashes) = STROKES.get(place)?;
        if kind != Kind::Whisper {
            self.take(cells.iter().map(|&it| Spot::Line(it, kind, value)))?;
        }
        self.line_keys
            .extend(known.is_none().then_some((kind, value)));
        let is_first_value = self.line_keys[..place].iter().all(|it| it.0 != kind);
        let colour = colour(kind, is_first_value);
        let style = style::LINE.stroked(colour, width).dashed(dashes);
        self.add(style, Figure::Lines(lines));
        if kind == Kind::Zipper && cells.len() % 2 == 1 {
            self.add(
                style::BULB.filled(colour),
                Figure::Circle(self.centre(cells[cells.len() / 2]), 24),
            );
        }
        let figure = Figure::line([[width / 2, 0], [SAMPLE_WIDTH + 3 - width / 2, 0]]);
        Some((
            kind,
            vec![Element {
                figure,
                style,
                constraint: self.constraint,
            }],
        ))
    }
}

/// Half a circle around each end, which lie `across` from each other.
fn pill_of(ends: [Point; 2], across: Point) -> Figure {
    /// Of each 15°, times the radius.
    const SINES: [i32; 7] = [0, 10, 20, 28, 35, 39, RING_RADIUS];
    if ends[0] == ends[1] {
        return Figure::Circle(ends[0], RING_RADIUS);
    }
    let half = |(centre, sign): (Point, i32)| {
        (0..=12usize).map(move |step| {
            let (out, aside) = (
                SINES[6 - step.abs_diff(6)],
                SINES[step.abs_diff(6)] * (step as i32 - 6).signum(),
            );
            [0, 1].map(|it| centre[it] + sign * (out * across[it] + aside * across[1 - it]))
        })
    };
    Figure::Polygons(vec![ends.into_iter().zip([-1, 1]).flat_map(half).collect()])
}
