//! What a picture is made of. A cell is [`CELL`] units wide, and y runs down.

use super::style::Style;
use crate::puzzle::ConstraintKind;

/// The side of a cell.
pub const CELL: i32 = 100;
/// That of a note's sample, which starts at x = 0 and is centred on y = 0.
pub const SAMPLE_WIDTH: i32 = 60;

/// An x and a y.
pub type Point = [i32; 2];

/// A shape with no colours.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// Straight lines through each list of points.
    Lines(Vec<Vec<Point>>),
    /// The same, each back to its start. One within another is a hole.
    Polygons(Vec<Vec<Point>>),
    /// With its centre and radius.
    Circle(Point, i32),
    /// With the point on its baseline by which it is aligned.
    Text(Point, String),
}

/// A figure as it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    /// Its shape.
    pub figure: Figure,
    /// Its class and colours.
    pub style: Style,
    /// The index and kind of the constraint that it is part of.
    pub constraint: Option<(usize, ConstraintKind)>,
}

/// A rule in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// A piece of what it is about, to stand before it. It may be empty.
    pub sample: Vec<Element>,
    /// Whole sentences.
    pub text: String,
    /// Whether players know it from the drawing alone.
    pub is_customary: bool,
}

/// A drawn puzzle, and its rules in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// From the back to the front.
    pub elements: Vec<Element>,
    /// The top left and the bottom right corner of all that is drawn.
    pub bounds: [Point; 2],
    /// All the rules, those of the board first.
    pub notes: Vec<Note>,
}

impl Figure {
    /// Of one line.
    pub(super) fn line(points: impl Into<Vec<Point>>) -> Self {
        Self::Lines(vec![points.into()])
    }

    /// From its centre to its sides.
    pub(super) fn rectangle([x, y]: Point, [across, down]: Point) -> Self {
        let (left, right, top, bottom) = (x - across, x + across, y - down, y + down);
        Self::Polygons(vec![vec![
            [left, top],
            [right, top],
            [right, bottom],
            [left, bottom],
        ]])
    }

    pub(super) fn diamond([x, y]: Point, radius: i32) -> Self {
        Self::Polygons(vec![vec![
            [x, y - radius],
            [x + radius, y],
            [x, y + radius],
            [x - radius, y],
        ]])
    }

    /// The head of an arrow from `from`, with sides of this `length`.
    pub(super) fn chevron(from: Point, tip: Point, length: i32) -> Self {
        let back = towards(tip, from, length * 3 / 4);
        let [x, y] = [0, 1].map(|it| (back[it] - tip[it]) * 4 / 5);
        Self::line([[back[0] - y, back[1] + x], tip, [back[0] + y, back[1] - x]])
    }

    /// With the middle of its digits at this height, for a text of this `size`.
    pub(super) fn centred([x, y]: Point, size: i32, text: String) -> Self {
        Self::Text([x, y + size * 36 / 100], text)
    }
}

/// The point that is so far from `from`, on the way to `to`.
pub(super) fn towards(from: Point, to: Point, distance: i32) -> Point {
    let step = [0, 1].map(|it| f64::from(to[it] - from[it]));
    let scale = f64::from(distance) / (step[0] * step[0] + step[1] * step[1]).sqrt().max(1.0);
    [0, 1].map(|it| from[it] + (step[it] * scale).round() as i32)
}

/// Breaks `text` at spaces into lines of at most this `width`, and within a word that is wider.
pub fn wrap(text: &str, width: f32, width_of: impl Fn(char) -> f32) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        let mut used = 0.0;
        let too_far = rest.char_indices().find(|&(at, it)| {
            used += width_of(it);
            used > width && at > 0 && it != ' '
        });
        let end = too_far.map_or(rest.len(), |(at, _)| rest[..at].rfind(' ').unwrap_or(at));
        lines.push(rest[..end].trim_end());
        rest = rest[end..].trim_start();
    }
    lines
}
