//! The JSON of f-puzzles.
//!
//! The rules that f-puzzles itself lacks have the keys that its common extensions gave them, and a
//! drawing besides, since that is all that a player's page shows of them.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sudokud_core::puzzle::{Constraint, ConstraintKind as Kind, DigitSet, Position, Puzzle, Rules};

use super::places::{self, is_domino, whole_line};
use super::target::{check_board, named};

/// Each kind of line, its key, and the colour of its drawing if it needs one.
const LINES: [(Kind, &str, &str); 13] = [
    (Kind::Thermo, "thermometer", ""),
    (Kind::Palindrome, "palindrome", ""),
    (Kind::Between, "betweenline", ""),
    (Kind::Renban, "renban", "#F067F0"),
    (Kind::Whisper, "whispers", "#67F067"),
    (Kind::RegionSumLine, "regionsumline", "#2ECBFF"),
    (Kind::SlowThermo, "slowthermometer", "#F5A9A9"),
    (Kind::Nabner, "nabner", "#C9C883"),
    (Kind::Entropic, "entropicline", "#FFCCAA"),
    (Kind::Modular, "modularline", "#33BBAA"),
    (Kind::Zipper, "zipperline", "#C3B1F0"),
    (Kind::DoubleArrow, "doublearrow", "#A0A0A0"),
    (Kind::Lockout, "lockout", "#AABEEF"),
];

struct Writer<'a> {
    rules: &'a Rules,
    object: Value,
    /// Each cell's candidates.
    sets: Vec<DigitSet>,
}

/// The error is what it cannot hold.
pub(super) fn write(puzzle: &Puzzle) -> Result<Value, String> {
    check_board(puzzle)?;
    let rules = puzzle.rules();
    if !rules.is_square() {
        return Err("a board with a shape of its own".into());
    }
    let sets = rules.positions().map(|it| puzzle.candidates(it)).collect();
    let mut writer = Writer {
        rules,
        object: json!({"size": rules.size()}),
        sets,
    };
    for (index, it) in rules.constraints().iter().enumerate() {
        writer.constraint(it).ok_or_else(|| named(index, it))?;
    }
    let has_own_regions = rules.regions().is_some() || rules.unusual_boxes().is_some();
    let cell = |(set, region): (&DigitSet, &u16)| {
        let mut cell = match set.single() {
            Some(digit) => json!({"value": digit, "given": true}),
            None if *set == rules.digits() => json!({}),
            None => json!({"givenPencilMarks": Vec::from_iter(set.iter())}),
        };
        if has_own_regions {
            cell["region"] = (*region).into();
        }
        cell
    };
    let cells = Vec::from_iter(writer.sets.iter().zip(rules.region_numbers()).map(cell));
    writer.object["grid"] = json!(Vec::from_iter(cells.chunks(rules.size())));
    Ok(writer.object)
}

fn name(cell: Position) -> String {
    format!("R{}C{}", cell.row(), cell.column())
}

fn names(cells: &[Position]) -> Value {
    cells.iter().copied().map(name).collect()
}

/// The place outside, before a whole line that has this step.
fn name_before(first: Position, (down, right): (isize, isize)) -> String {
    format!(
        "R{}C{}",
        isize::from(first.row()) - down,
        isize::from(first.column()) - right
    )
}

impl Writer<'_> {
    fn add(&mut self, key: &str, entry: Value) -> Option<()> {
        let list = self.object.as_object_mut()?.entry(key).or_insert(json!([]));
        list.as_array_mut().map(|it| it.push(entry))
    }

    fn set(&mut self, key: &str) -> Option<()> {
        self.object[key] = true.into();
        Some(())
    }

    fn with_cells(&mut self, key: &str, cells: &[Position], value: Option<String>) -> Option<()> {
        let mut entry = json!({"cells": names(cells)});
        value.into_iter().for_each(|it| entry["value"] = it.into());
        self.add(key, entry)
    }

    fn constraint(&mut self, it: &Constraint) -> Option<()> {
        use Kind::*;
        let (rules, cells, value) = (self.rules, &it.cells[..], Some(it.value.to_string()));
        let has_usual_boxes =
            rules.unusual_boxes().is_none() && rules.boxes().is_some_and(|it| it.0 > 1);
        let has_regions = rules.boxes().is_none_or(|it| it.0 > 1);
        if let Some(letter) = places::letter(rules, it) {
            return self.with_cells("xv", cells, Some(letter.into()));
        }
        match it.kind {
            Diagonals => self.set("diagonal+").and(self.set("diagonal-")),
            RisingDiagonal => self.set("diagonal+"),
            FallingDiagonal => self.set("diagonal-"),
            AntiKnight => self.set("antiknight"),
            AntiKing => self.set("antiking"),
            DisjointGroups if has_usual_boxes => self.set("disjointgroups"),
            DisjointGroups => places::disjoint_groups(rules)
                .iter()
                .try_for_each(|it| self.with_cells("extraregion", it, None)),
            Windoku => {
                [(2, 2), (2, 6), (6, 2), (6, 6)]
                    .into_iter()
                    .try_for_each(|(row, column)| {
                        let window =
                            (0..9).filter_map(|it| Position::new(row + it / 3, column + it % 3));
                        self.with_cells("extraregion", &Vec::from_iter(window), None)
                    })
            }
            NonConsecutive | AllDotsGiven | AllWhiteDotsGiven | AllBlackDotsGiven => {
                self.negative_dots(it.kind)
            }
            AllXvGiven => self.add("negative", "xv".into()),
            AllDifferent => self.with_cells("extraregion", cells, None),
            Cage => self.with_cells("killercage", cells, value),
            CageWithoutSum => self.with_cells("killercage", cells, None),
            Sum | LittleKiller => self.sum(cells, it.value),
            WhiteDot | BlackDot | Difference | Ratio if is_domino(rules, cells) => {
                let key = if matches!(it.kind, WhiteDot | Difference) {
                    "difference"
                } else {
                    "ratio"
                };
                self.with_cells(
                    key,
                    cells,
                    value.filter(|_| matches!(it.kind, Difference | Ratio)),
                )
            }
            GreaterThan | Minimum | Maximum => self.order(it.kind, cells),
            Arrow => self.add(
                "arrow",
                json!({"cells": names(&cells[..1]), "lines": [names(cells)]}),
            ),
            PillArrow => {
                let (pill, line) = (&cells[..it.value as usize], &cells[it.value as usize - 1..]);
                pill.is_sorted().then_some(())?;
                self.add(
                    "arrow",
                    json!({"cells": names(pill), "lines": [names(line)]}),
                )
            }
            Odd | Even => cells
                .iter()
                .try_for_each(|&cell| self.add(it.kind.name(), json!({"cell": name(cell)}))),
            OneOf => cells.iter().try_for_each(|&cell| {
                let set = &mut self.sets[rules.index(cell)?];
                *set = *set & DigitSet::from_iter(it.digits.iter().copied());
                (*set != DigitSet::NONE).then_some(())
            }),
            Quadruple | ContainAtLeast
                if it.digits.len() <= 4 && places::square(rules, cells).is_some() =>
            {
                self.add(
                    "quadruple",
                    json!({"cells": names(cells), "values": it.digits}),
                )
            }
            Clone => {
                let (first, second) = cells.split_at(cells.len() / 2);
                self.add(
                    "clone",
                    json!({"cells": names(first), "cloneCells": names(second)}),
                )
            }
            SameValues => cells.windows(2).try_for_each(|it| {
                self.add(
                    "clone",
                    json!({"cells": names(&it[..1]), "cloneCells": names(&it[1..])}),
                )
            }),
            Sandwich => self.outside("sandwichsum", cells, it.value),
            Skyscraper => self.outside("skyscraper", cells, it.value),
            XSum => self.outside("xsum", cells, it.value),
            RowIndexer => self.with_cells("rowindexer", cells, None),
            ColumnIndexer => self.with_cells("columnindexer", cells, None),
            BoxIndexer if has_regions => self.with_cells("boxindexer", cells, None),
            RegionSumLine if !has_regions => None,
            Modular if it.value != 3 => None,
            _ => self.line(it),
        }
    }

    fn line(&mut self, it: &Constraint) -> Option<()> {
        let &(_, key, colour) = LINES.iter().find(|line| line.0 == it.kind)?;
        let (lines, size) = (json!([names(&it.cells)]), self.rules.size() as u32);
        let mut entry = json!({"lines": lines});
        if it.kind == Kind::Lockout || it.kind == Kind::Whisper && it.value != size.div_ceil(2) {
            entry["value"] = it.value.to_string().into();
        }
        if !colour.is_empty() {
            self.add(
                "line",
                json!({"lines": lines, "outlineC": colour, "width": 0.3, "isNewConstraint": true}),
            )?;
        }
        self.add(key, entry)
    }

    /// A dot exempts its cells from each of these rules there, and here from all but one.
    fn negative_dots(&mut self, kind: Kind) -> Option<()> {
        let mut dots = self
            .rules
            .constraints()
            .iter()
            .filter(|it| places::is_dot(self.rules, it));
        let forbids_doubles = matches!(kind, Kind::AllDotsGiven | Kind::AllBlackDotsGiven);
        let is_other_ratio = |it: &Constraint| it.kind == Kind::Ratio && it.value != 2;
        (!dots.any(|it| kind == Kind::NonConsecutive || forbids_doubles && is_other_ratio(it)))
            .then_some(())?;
        if forbids_doubles {
            self.add("negative", "ratio".into())?;
        }
        match kind {
            Kind::AllBlackDotsGiven => Some(()),
            _ => self.set("nonconsecutive"),
        }
    }

    /// A little killer, or a cage if its digits must differ anyway.
    fn sum(&mut self, cells: &[Position], sum: u32) -> Option<()> {
        if let Some((down, right)) = whole_line(self.rules, cells).filter(|it| it.0 * it.1 != 0) {
            let direction =
                [["UL", "UR"], ["DL", "DR"]][usize::from(down > 0)][usize::from(right > 0)];
            let cell = name_before(cells[0], (down, right));
            return self.add("littlekillersum", json!({"cell": cell, "cells": names(cells), "direction": direction, "value": sum.to_string()}));
        }
        let houses = |cell: Position| {
            let region = self.rules.region_numbers()[cell.index(self.rules.size())];
            [cell.row().into(), cell.column().into(), region]
        };
        let sees = |one, other| {
            houses(one)
                .into_iter()
                .zip(houses(other))
                .any(|it| it.0 == it.1)
        };
        let must_differ =
            (0..cells.len()).all(|at| cells[..at].iter().all(|&it| sees(it, cells[at])));
        must_differ.then_some(())?;
        self.with_cells("killercage", cells, Some(sum.to_string()))
    }

    /// A minimum or a maximum as such, if each of its kind has all the neighbours that are no such cell.
    /// Otherwise a thermometer for each two cells.
    fn order(&mut self, kind: Kind, cells: &[Position]) -> Option<()> {
        let alike = || self.rules.constraints().iter().filter(|it| it.kind == kind);
        let marked = BTreeSet::from_iter(alike().map(|it| it.cells[0]));
        let is_usual = |it: &Constraint| {
            let around =
                places::neighbours(self.rules, it.cells[0]).filter(|it| !marked.contains(it));
            BTreeSet::from_iter(around) == BTreeSet::from_iter(it.cells[1..].iter().copied())
        };
        if kind != Kind::GreaterThan && alike().all(is_usual) {
            return self.add(kind.name(), json!({"cell": name(cells[0])}));
        }
        cells[1..].iter().try_for_each(|&other| {
            let rising = if kind == Kind::Minimum {
                [cells[0], other]
            } else {
                [other, cells[0]]
            };
            self.add("thermometer", json!({"lines": [names(&rising)]}))
        })
    }

    fn outside(&mut self, key: &str, cells: &[Position], value: u32) -> Option<()> {
        let step = whole_line(self.rules, cells).filter(|it| it.0 * it.1 == 0)?;
        let (cell, value) = (name_before(cells[0], step), value.to_string());
        if key != "sandwichsum" {
            self.add("text", json!({"cells": [cell], "value": value, "fontC": "#000000", "size": 0.7, "isNewConstraint": true}))?;
        }
        self.add(key, json!({"cell": cell, "value": value}))
    }
}
