//! How each kind of constraint is drawn.

use std::collections::HashSet;

use super::figure::{Element, Note};
use super::painter::Painter;
use super::{sentences, style, words};
use crate::puzzle::{Constraint, ConstraintKind as Kind};

/// What a constraint was drawn as, which may be a kind that means the same, and the sample for its note.
/// None if it was not drawn.
pub(super) type Drawn = Option<(Kind, Vec<Element>)>;

impl Painter<'_> {
    pub(super) fn constraints(&mut self) {
        let (rules, mut said, mut undrawn) = (self.rules, HashSet::new(), Vec::new());
        for (index, constraint) in rules.constraints().iter().enumerate() {
            self.constraint = Some((index, constraint.kind));
            let drawn = self.draw(constraint);
            let said_of_kind = drawn.and_then(|(kind, sample)| {
                let letter = sentences::of_parity_letter(kind).filter(|_| self.has_parity_letters);
                let (text, is_customary) =
                    letter.or_else(|| sentences::of_kind(kind, constraint.value, rules))?;
                Some(Note {
                    sample,
                    text,
                    is_customary,
                })
            });
            match said_of_kind {
                Some(note) if said.insert(note.text.clone()) => self.notes.push(note),
                Some(_) => {}
                None => undrawn.push(words::describe(constraint, rules)),
            }
        }
        self.constraint = None;
        let note = |text| Note {
            sample: Vec::new(),
            text,
            is_customary: false,
        };
        self.notes.extend(undrawn.into_iter().map(note));
    }

    /// It adds nothing unless it succeeds.
    fn draw(&mut self, it: &Constraint) -> Drawn {
        use Kind::*;
        let (cells, value) = (&it.cells[..], it.value);
        let plain = |drawn: Option<()>| Some((it.kind, drawn.map(|()| Vec::new())?));
        match it.kind {
            Cage => plain(self.cage(cells, style::CAGE, value.to_string())),
            CageWithoutSum => plain(self.cage(cells, style::CAGE, String::new())),
            RellikCage => plain(self.cage(cells, style::CAGE, format!("≠{value}"))),
            EqualityCage => plain(self.cage(cells, style::CAGE, "=".into())),
            LookAndSay => plain(self.cage(cells, style::CAGE, format!("“{}”", it.pattern))),
            Sum => {
                let letter = [(X, 10), (V, 5)].into_iter().find(|it| it.1 == value);
                (letter.and_then(|(kind, _)| {
                    Some((kind, self.pair(kind, cells, 0).map(|()| Vec::new())?))
                }))
                .or_else(|| self.little_killer(cells, value).filter(|_| cells.len() > 1))
                .or_else(|| plain(self.cage(cells, style::DOTTED_CAGE, value.to_string())))
            }
            AllDifferent => plain(self.extra_region(cells)),
            Windoku => plain(self.windows()),
            Diagonals | RisingDiagonal | FallingDiagonal => plain(self.diagonals(it.kind)),
            Clone => plain(self.clones(cells)),
            RowIndexer => plain(self.lettered(cells, "R")),
            ColumnIndexer => plain(self.lettered(cells, "C")),
            BoxIndexer => plain(self.lettered(cells, "B")),
            Thermo | SlowThermo => plain(self.thermometer(cells, it.kind == SlowThermo)),
            Arrow => plain(self.arrow(cells, 1)),
            PillArrow => plain(self.arrow(cells, value as usize)),
            Between | DoubleArrow | Lockout => plain(self.between(it.kind, cells, value)),
            _ if it.kind.is_line() => self.plain_line(it.kind, cells, value),
            WhiteDot | BlackDot | Difference | Ratio | X | V | GreaterThan => {
                plain(self.pair(it.kind, cells, value))
            }
            Minimum | Maximum => plain(self.extreme(cells, it.kind == Maximum)),
            Odd | Even => plain(self.parity(cells, it.kind == Odd)),
            Quadruple => plain(self.quadruple(cells, &it.digits)),
            CountingCircles => plain(self.circles(cells)),
            LittleKiller => self.little_killer(cells, value),
            kind if kind.is_outside_clue() || kind == Lunchbox => {
                self.outside_clue(it.kind, cells, value)
            }
            _ => plain(it.kind.is_global().then_some(())),
        }
    }
}
