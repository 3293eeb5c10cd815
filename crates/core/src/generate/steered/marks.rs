//! What each layout draws on a grid, other than a killer and a jigsaw.

use std::collections::HashSet;

use super::lines::LineRule;
use super::maker::{Made, Maker};
use crate::generate::places::outside_lines;
use crate::generate::recipe::Layout;
use crate::puzzle::{Constraint, ConstraintKind as Kind, FullGrid, Puzzle, Rules};

/// A constraint: its kind, its cells and its value.
type Mark = (Kind, Vec<usize>, u32);

/// After so many tries, fewer marks are drawn each time. With all, a puzzle may always be too easy.
const TRIES_WITH_ALL: u64 = 4;

impl Maker<'_> {
    /// The fixed rules with the marks of `layout`, and a grid that obeys them.
    pub(super) async fn lay_marks(&mut self, layout: Layout) -> Made<Option<(Rules, FullGrid)>> {
        let fixed = self.plan.recipe.rules();
        let (grid, mut orbits) = self.marks(layout).await?;
        let count = orbits.len();
        let taken =
            HashSet::<_>::from_iter(fixed.constraints().iter().filter_map(
                |it| match it.cells[..] {
                    [one, other] => {
                        Some([fixed.index(one.min(other))?, fixed.index(one.max(other))?])
                    }
                    _ => None,
                },
            ));
        // Two marks cannot stand between the same cells.
        let is_taken = |it: &Mark| matches!(it.1[..], [one, other] if taken.contains(&[one.min(other), one.max(other)]));
        orbits.retain(|it| !it.iter().any(is_taken));
        let mut is_whole = !self.canvas.is_symmetric() && orbits.len() == count;
        if self.failures >= TRIES_WITH_ALL
            && self.plan.pattern.is_none()
            && self.random.below(2) == 0
        {
            let share = 4 + self.random.below(4);
            orbits.retain(|_| self.random.below(8) < share);
            is_whole = false;
        }
        let mut marks = orbits.concat();
        marks.sort_by_key(|it| it.1.iter().min().copied());
        if marks.len() < 2 {
            return Ok(None);
        }
        marks.extend(
            layout
                .negative_rule()
                .filter(|_| is_whole)
                .map(|it| (it, Vec::new(), 0)),
        );
        let constraint = |(kind, cells, value): Mark| {
            Constraint::new(kind, cells.into_iter().map(|it| fixed.position(it))).with_value(value)
        };
        let rules = fixed
            .clone()
            .with_constraints(marks.into_iter().map(constraint));
        Ok(rules.ok().map(|it| (it, grid)))
    }

    /// A grid and its marks, in sets that the symmetry keeps together.
    async fn marks(&mut self, layout: Layout) -> Made<(FullGrid, Vec<Vec<Mark>>)> {
        let (fixed, canvas) = (self.plan.recipe.rules(), self.canvas);
        if let Some((kind, value, rule)) = line_rule(layout, fixed.size()) {
            let (grid, lines) = self.lay_lines(rule, true).await?;
            let is_first = |line: &&Vec<usize>| canvas.images(line).iter().min() == Some(line);
            let orbit = |line: &Vec<usize>| {
                canvas
                    .images(line)
                    .into_iter()
                    .map(|it| (kind, it, value))
                    .collect()
            };
            return Ok((grid, lines.iter().filter(is_first).map(orbit).collect()));
        }
        let grid = match pair_rule(layout).filter(|_| canvas.is_symmetric()) {
            Some(rule) => self.lay_lines(rule, false).await?.0,
            None => self.grid(Puzzle::new(fixed.clone())).await?,
        };
        let digits = |cells: &[usize]| Vec::from_iter(cells.iter().map(|&it| grid.digit_at(it)));
        let (regions, random) = (fixed.region_numbers(), &mut self.random);
        let (kind, mut orbits): (_, Vec<Vec<Vec<usize>>>) = match layout {
            Layout::OddEven => (
                Kind::Odd,
                canvas
                    .orbits()
                    .iter()
                    .map(|it| it.iter().map(|&it| vec![it]).collect())
                    .collect(),
            ),
            Layout::Sandwich | Layout::Skyscraper => {
                let kind = if layout == Layout::Sandwich {
                    Kind::Sandwich
                } else {
                    Kind::Skyscraper
                };
                (kind, outside_lines(canvas, fixed, layout))
            }
            _ => (
                Kind::GreaterThan,
                canvas
                    .side_orbits()
                    .iter()
                    .map(|it| it.iter().map(Vec::from).collect())
                    .collect(),
            ),
        };
        match layout {
            Layout::OddEven => orbits.retain(|_| random.below(5) < 2),
            // Signs stand within the boxes. With no boxes, they are scattered.
            Layout::GreaterThan if fixed.boxes().is_some_and(|it| it.0.min(it.1) == 1) => {
                orbits.retain(|_| random.below(5) < 2)
            }
            Layout::GreaterThan => {
                orbits.retain(|it| it.iter().all(|it| regions[it[0]] == regions[it[1]]))
            }
            _ => {}
        }
        let mut mark = |mut cells: Vec<usize>| {
            let digits = digits(&cells);
            let (kind, value) = match layout {
                Layout::Kropki => (dot(&digits, random.below(2) == 0)?, 0),
                Layout::Xv => (x_or_v(&digits)?, 0),
                Layout::OddEven if digits[0] % 2 == 0 => (Kind::Even, 0),
                Layout::Sandwich => (kind, filling(&digits)),
                Layout::Skyscraper => (kind, visible(&digits)),
                _ => (kind, 0),
            };
            if kind == Kind::GreaterThan && digits[0] < digits[1] {
                cells.reverse();
            }
            Some((kind, cells, value))
        };
        let marks = orbits
            .into_iter()
            .filter_map(|it| it.into_iter().map(&mut mark).collect());
        let marks = marks.collect();
        Ok((grid, marks))
    }
}

fn line_rule(layout: Layout, size: usize) -> Option<(Kind, u32, LineRule)> {
    type Fits = fn(&[u8], usize, usize) -> bool;
    let longest = |most: usize| (size * 2 / 3).clamp(3, most);
    let (kind, value, most, fits): (_, _, _, Fits) = match layout {
        Layout::Thermo => (Kind::Thermo, 0, longest(7), |digits, _, _| {
            digits.is_sorted_by(|a, b| a < b)
        }),
        Layout::Arrow => (Kind::Arrow, 0, longest(4), |digits, length, _| {
            let shaft: usize = digits[1..].iter().map(|&it| usize::from(it)).sum();
            let (circle, left) = (usize::from(digits[0]), length - digits.len());
            shaft + left <= circle && (left > 0 || shaft == circle)
        }),
        Layout::Whisper => (
            Kind::Whisper,
            size.div_ceil(2) as u32,
            longest(7),
            |digits, _, size| {
                digits
                    .windows(2)
                    .all(|it| usize::from(it[0].abs_diff(it[1])) >= size.div_ceil(2))
            },
        ),
        Layout::Renban => (Kind::Renban, 0, longest(5), |digits, length, _| {
            let set = digits.iter().fold(0u32, |all, it| all | 1 << it);
            set.count_ones() as usize == digits.len() && set >> set.trailing_zeros() >> length == 0
        }),
        _ => return None,
    };
    let lengths = [
        if size == 4 && kind != Kind::Arrow {
            2
        } else {
            3
        },
        most,
    ];
    Some((
        kind,
        value,
        LineRule {
            lengths,
            fits,
            has_diagonals: true,
        },
    ))
}

fn pair_rule(layout: Layout) -> Option<LineRule> {
    let fits: fn(&[u8], usize, usize) -> bool = match layout {
        Layout::Kropki => |digits, _, _| digits.len() < 2 || dot(digits, true).is_some(),
        Layout::Xv => |digits, _, _| digits.len() < 2 || x_or_v(digits).is_some(),
        _ => return None,
    };
    Some(LineRule {
        lengths: [2, 2],
        fits,
        has_diagonals: false,
    })
}

/// A 1 and a 2 may have either.
fn dot(digits: &[u8], prefers_white: bool) -> Option<Kind> {
    let (low, high) = (digits[0].min(digits[1]), digits[0].max(digits[1]));
    match (high == low + 1, high == 2 * low) {
        (true, is_black) if prefers_white || !is_black => Some(Kind::WhiteDot),
        (_, is_black) => is_black.then_some(Kind::BlackDot),
    }
}

fn x_or_v(digits: &[u8]) -> Option<Kind> {
    match digits[0] + digits[1] {
        10 => Some(Kind::X),
        5 => Some(Kind::V),
        _ => None,
    }
}

/// The sum between the lowest and the highest digit of a whole line.
fn filling(digits: &[u8]) -> u32 {
    let mut parts = digits.split(|&it| it == 1 || usize::from(it) == digits.len());
    parts
        .nth(1)
        .unwrap_or_default()
        .iter()
        .map(|&it| u32::from(it))
        .sum()
}

fn visible(digits: &[u8]) -> u32 {
    let is_seen = |&at: &usize| digits[..at].iter().all(|&it| it < digits[at]);
    (0..digits.len()).filter(is_seen).count() as u32
}
