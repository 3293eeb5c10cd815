//! The cells and regions, and the digits and pencil marks in them.

use std::collections::BTreeMap;

use super::figure::{CELL, Figure, Note, Point};
use super::painter::{Painter, Spot};
use super::{sentences, style, words};
use crate::analysis::{Attempt, Step};
use crate::puzzle::{DigitSet, Position, Puzzle, symbol};

/// Where pencil marks stand: in rows within each cell, each digit in a place of its own.
pub(super) struct MarkPlaces {
    lowest: u8,
    columns: i32,
    /// From one mark to the next.
    spacing: Point,
    /// From the centre of the cell to the first.
    first: Point,
    pub(super) size: i32,
}

impl MarkPlaces {
    pub(super) fn of(&self, centre: Point, digit: u8) -> Point {
        let place = i32::from(digit - self.lowest);
        let steps = [place % self.columns, place / self.columns];
        [0, 1].map(|it| centre[it] + self.first[it] + steps[it] * self.spacing[it])
    }
}

impl Painter<'_> {
    pub(super) fn board(&mut self) {
        let rules = self.rules;
        let mut lines = Vec::new();
        for (index, cell) in rules.positions().enumerate() {
            let [x, y] = self.centre(cell);
            self.include([x, y], CELL / 2);
            let (left, right, top, bottom) =
                (x - CELL / 2, x + CELL / 2, y - CELL / 2, y + CELL / 2);
            if index < rules.board_cell_count() {
                lines.push(vec![[right, top], [right, bottom], [left, bottom]]);
            } else {
                lines.push(vec![
                    [left, top],
                    [right, top],
                    [right, bottom],
                    [left, bottom],
                    [left, top],
                ]);
                self.text(style::CELL_NAME, [x, bottom - 12], cell);
            }
        }
        self.add(style::PAPER, self.outline(rules.positions(), 0));
        self.add(style::CELL_LINES, Figure::Lines(lines));

        let has_regions = sentences::regions(rules).is_some();
        let mut regions = BTreeMap::<u16, Vec<Position>>::new();
        for (cell, &region) in rules
            .positions()
            .zip(rules.region_numbers())
            .take(rules.board_cell_count())
        {
            regions
                .entry(if has_regions { region } else { 0 })
                .or_default()
                .push(cell);
        }
        for cells in regions.values() {
            self.add(style::REGION_LINES, self.outline(cells.iter().copied(), 0));
        }
        let (text, is_customary) = sentences::board(rules);
        self.notes.push(Note {
            sample: Vec::new(),
            text,
            is_customary,
        });
        // Thick lines cannot show that the pieces of a region belong together.
        for cells in regions.values().filter(|_| rules.regions().is_some()) {
            if self.spanning_tree(cells, false).is_none() {
                let text = format!("One region is {}.", words::list(cells));
                self.notes.push(Note {
                    sample: Vec::new(),
                    text,
                    is_customary: false,
                });
            }
        }
    }

    /// Draws the givens, the entries and the pencil marks, with any that a step names.
    pub(super) fn marks(&mut self, attempt: &Attempt<Puzzle>, step: Option<&Step>) -> MarkPlaces {
        let (rules, places) = (self.rules, self.mark_places());
        let mut named = vec![DigitSet::NONE; rules.cell_count()];
        if let Some(step) = step {
            let linked = step.links.iter().flat_map(|it| [&it.from, &it.to]);
            for &(cell, digit) in [&step.placements, &step.eliminations, &step.pattern]
                .into_iter()
                .flatten()
                .chain(linked)
            {
                rules
                    .index(cell)
                    .into_iter()
                    .for_each(|it| named[it] = named[it] | DigitSet::only(digit));
            }
        }
        let written = attempt.written().unwrap_or(&attempt.entries);
        // A cell with every mark is one that the player has not got to, unless a step rests on them.
        let shows_all = step.is_some() && attempt.entries.has_pencil_marks();
        for (cell, named) in rules.positions().zip(named) {
            let (centre, given) = (self.centre(cell), attempt.puzzle.candidates(cell));
            let noted = attempt.entries.candidates(cell);
            let (style, marks) = match (given.single(), written.digit(cell)) {
                (Some(digit), _) => (style::GIVEN, DigitSet::only(digit)),
                (_, Some(digit)) => (style::ENTRY, DigitSet::only(digit)),
                _ if noted != rules.digits() || shows_all => {
                    (style::PENCIL_MARK, noted & given | named)
                }
                _ if given != rules.digits() => (style::GIVEN_MARK, given | named),
                _ => (style::PENCIL_MARK, named),
            };
            for digit in marks.iter() {
                let symbol = char::from(symbol(digit));
                match style.size {
                    0 => self.text(style.sized(places.size), places.of(centre, digit), symbol),
                    _ => self.text(style, centre, symbol),
                }
            }
            if given == DigitSet::NONE {
                self.text(style::GIVEN, centre, "×");
            }
        }
        places
    }

    /// They keep clear of the labels of cages.
    fn mark_places(&self) -> MarkPlaces {
        let count = self.rules.size() as i32;
        let columns = (1..).find(|it| it * it >= count).unwrap_or(1);
        let rows = (count + columns - 1) / columns;
        let has_labels = self
            .rules
            .positions()
            .any(|it| self.is_taken(Spot::Label(it)));
        let (room, down) = if has_labels {
            ([72, 62], 9)
        } else {
            ([84, 84], 0)
        };
        let spacing = [room[0] / columns, room[1] / rows];
        MarkPlaces {
            lowest: self.rules.digits().iter().next().unwrap_or(1),
            columns,
            spacing,
            first: [
                -spacing[0] * (columns - 1) / 2,
                down - spacing[1] * (rows - 1) / 2,
            ],
            size: spacing[0].min(spacing[1]).min(26),
        }
    }
}
