//! A hint's step: shaded cells, highlighted and struck marks, and arrows.

use std::collections::BTreeSet;

use super::board::MarkPlaces;
use super::figure::{Figure, towards};
use super::painter::Painter;
use super::style;
use crate::analysis::{LinkKind, Step};
use crate::puzzle::Position;

impl Painter<'_> {
    pub(super) fn step(&mut self, step: &Step, places: &MarkPlaces) {
        let used = BTreeSet::from_iter(&step.constraints).into_iter();
        let used = Vec::from_iter(used.flat_map(|&it| self.rules.constraints()[it].cells.clone()));
        for (style, cells) in [
            (style::STEP_AREA, &step.area),
            (style::STEP_CONSTRAINT, &used),
        ] {
            if !cells.is_empty() {
                self.add(style, self.outline(cells.iter().copied(), 0));
            }
        }
        let radius = places.size * 3 / 5;
        let at =
            |painter: &Self, (cell, digit): (Position, u8)| places.of(painter.centre(cell), digit);
        for (style, marks) in [
            (style::STEP_PATTERN, &step.pattern),
            (style::STEP_PLACEMENT, &step.placements),
        ] {
            for &mark in BTreeSet::from_iter(marks) {
                self.add(style, Figure::Circle(at(self, mark), radius));
            }
        }
        for &mark in BTreeSet::from_iter(&step.eliminations) {
            let ([x, y], half) = (at(self, mark), places.size / 2);
            self.add(
                style::STEP_ELIMINATION,
                Figure::line([[x - half, y + half], [x + half, y - half]]),
            );
        }
        for link in step.links.iter().filter(|it| it.from != it.to) {
            let (from, to) = (at(self, link.from), at(self, link.to));
            let gap = if link.from.0 == link.to.0 {
                radius / 2
            } else {
                radius
            };
            let (start, tip) = (towards(from, to, gap), towards(to, from, gap));
            let style = if link.kind == LinkKind::Strong {
                style::STRONG_LINK
            } else {
                style::WEAK_LINK
            };
            self.add(style, Figure::line([start, tip]));
            self.add(style.dashed(&[]), Figure::chevron(from, tip, 12));
        }
    }
}
