//! The JSON of f-puzzles: `size`, `grid` as rows of objects, and a key for each kind of rule.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use sudokud_core::puzzle::ConstraintKind as Kind;
use sudokud_core::puzzle::{Constraint, Position};

use super::draft::Draft;
use super::fpuzzles_drawings;
use crate::defaults::Defaults;
use crate::error::{Cause, Reading, printable};
use crate::unread_rules;

const FORMAT: &str = "f-puzzles";
/// Text, decoration and the settings of programs. Any other key is a rule.
const NO_RULES: &str = "size grid title author ruleset solution id source line circle rectangle \
    text cage fogofwar foglight disabledlogic truecandidatesoptions highlightConflicts \
    successMessage";
/// These depend on other keys, and are read last.
const JOINT_RULES: &str = "diagonal+ diagonal- nonconsecutive negative";

type Object = Map<String, Value>;

pub(super) fn read(object: &Object, defaults: &Defaults) -> Reading {
    let size = object.get("size").and_then(whole_number);
    let mut puzzle = Translation {
        draft: Draft::new(size.ok_or_else(|| malformed("size"))? as usize)?,
        object,
        has_dot: false,
        has_other_ratio: false,
    };
    puzzle.read_grid(defaults.is_attempt)?;
    for (key, value) in object {
        let is_among = |list: &str| list.split(' ').any(|it| it == key);
        if !is_empty(value) && !is_among(NO_RULES) && !is_among(JOINT_RULES) {
            puzzle.read_rule(key, value)?;
        }
    }
    puzzle.read_joint_rules()?;
    let puzzle = puzzle.draft.finish()?;
    let keys = fpuzzles_drawings::unaccounted(object);
    if keys.is_empty() {
        return Ok(puzzle);
    }
    let stored = object.get("solution").and_then(Value::as_array);
    let stored: Option<Vec<_>> =
        stored.map(|it| it.iter().map(|it| whole_number(it).unwrap_or(0)).collect());
    unread_rules::check(
        puzzle,
        &format!("'{}'", keys.join("', '")),
        stored.as_deref(),
        defaults,
    )
}

/// It may be in a string.
fn whole_number(value: &Value) -> Option<u32> {
    match value {
        Value::String(text) => text.trim_ascii().parse().ok(),
        _ => value
            .as_f64()
            .filter(|&it| f64::from(it as u32) == it)
            .map(|it| it as u32),
    }
}

/// Whether `value` says as little as if its key were missing.
fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        _ => false,
    }
}

fn malformed(key: &str) -> Cause {
    Cause::invalid(FORMAT, format!("'{}' is not well formed", printable(key)))
}

/// The row and column of a name such as `R1C12`, which may be outside the grid.
fn place(name: &Value) -> Option<(usize, usize)> {
    let (row, column) = name
        .as_str()?
        .strip_prefix(['R', 'r'])?
        .split_once(['C', 'c'])?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

/// One entry in the list of a rule.
#[derive(Clone, Copy)]
struct Entry<'a> {
    key: &'a str,
    fields: &'a Value,
}

impl Entry<'_> {
    fn malformed(self) -> Cause {
        malformed(self.key)
    }

    /// Setters write `?` for a value that they do not give.
    fn value(self) -> Result<Option<u32>, Cause> {
        let value = Some(&self.fields["value"]).filter(|it| !is_empty(it) && *it != "?");
        let number = |it| whole_number(it).ok_or_else(|| self.malformed());
        value.map(number).transpose()
    }
}

struct Translation<'a> {
    draft: Draft,
    object: &'a Object,
    has_dot: bool,
    /// Whether a black dot has a value other than 2.
    has_other_ratio: bool,
}

impl<'a> Translation<'a> {
    /// A digit that is not marked as given is a player's entry.
    fn read_grid(&mut self, wants_entries: bool) -> Result<(), Cause> {
        let size = self.draft.size();
        let full = |it: &'a Value| it.as_array().filter(|it| it.len() == size);
        let rows = self.object.get("grid").and_then(full);
        let rows: Option<Vec<_>> = rows.and_then(|rows| rows.iter().map(full).collect());
        let wrong_size = || Cause::invalid(FORMAT, format!("'grid' is not {size} rows of {size}"));
        let cells = rows.ok_or_else(wrong_size)?.into_iter().flatten();

        let boxes = self.draft.rules.region_numbers().iter();
        let boxes: Vec<_> = boxes.map(|&it| Some(u32::from(it))).collect();
        let mut regions = boxes.clone();
        for (at, cell) in self.draft.rules.positions().zip(cells) {
            let invalid = || Cause::invalid(FORMAT, format!("the cell {at} is not well formed"));
            let (value, marks) = (&cell["value"], &cell["givenPencilMarks"]);
            if !is_empty(value) && (cell["given"] == true || wants_entries) {
                let digit = self.digit(value).ok_or_else(invalid)?;
                self.draft.restrict(at, &[digit]);
            }
            if !is_empty(marks) {
                let digits = self.digits(marks).ok_or_else(invalid)?;
                self.draft.restrict(at, &digits);
            }
            match cell.as_object().ok_or_else(invalid)?.get("region") {
                None => {}
                Some(Value::Null) => regions[at.index(size)] = None,
                Some(region) => {
                    let region = whole_number(region).filter(|&it| it < 36);
                    regions[at.index(size)] = Some(region.ok_or_else(invalid)?);
                }
            }
        }
        if regions == boxes {
            return Ok(());
        }
        if regions.iter().all(Option::is_none) {
            return self.draft.remove_boxes();
        }
        let labels = regions.into_iter().map(|it| char::from_digit(it?, 36));
        let labels: Option<String> = labels.collect();
        self.draft
            .set_regions(&labels.ok_or_else(|| Cause::unsupported("cells in no region"))?)
    }

    fn digit(&self, value: &Value) -> Option<u8> {
        self.draft.digit(whole_number(value)?)
    }

    fn digits(&self, list: &Value) -> Option<Vec<u8>> {
        list.as_array()?.iter().map(|it| self.digit(it)).collect()
    }

    fn cell(&self, name: &Value) -> Option<Position> {
        place(name).and_then(|(row, column)| self.draft.cell(row, column))
    }

    fn cell_list(&self, names: &Value) -> Option<Vec<Position>> {
        names.as_array()?.iter().map(|it| self.cell(it)).collect()
    }

    fn cells(&self, entry: Entry, field: &str) -> Result<Vec<Position>, Cause> {
        let cells = self.cell_list(&entry.fields[field]);
        cells.ok_or_else(|| entry.malformed())
    }

    fn only_cell(&self, entry: Entry) -> Result<Position, Cause> {
        let cell = self.cell(&entry.fields["cell"]);
        cell.ok_or_else(|| entry.malformed())
    }

    /// The lines of two cells or more. A shorter one demands nothing.
    fn lines(&self, entry: Entry) -> Result<Vec<Vec<Position>>, Cause> {
        let read = |lines: &Vec<Value>| lines.iter().map(|it| self.cell_list(it)).collect();
        let lines: Option<Vec<_>> = entry.fields["lines"].as_array().and_then(read);
        let mut lines = lines.ok_or_else(|| entry.malformed())?;
        lines.retain(|line| line.len() > 1);
        Ok(lines)
    }

    fn read_rule(&mut self, key: &'a str, value: &'a Value) -> Result<(), Cause> {
        let read: fn(&mut Self, Entry<'a>) -> Result<(), Cause> = match key {
            "antiknight" => return self.draft.add(Kind::AntiKnight, &[]),
            "antiking" => return self.draft.add(Kind::AntiKing, &[]),
            "disjointgroups" if self.draft.has_boxes() => {
                return self.draft.add(Kind::DisjointGroups, &[]);
            }
            "minimum" => return self.read_extremes(key, value, Kind::Minimum),
            "maximum" => return self.read_extremes(key, value, Kind::Maximum),
            "thermometer" => |it, entry| it.read_lines(entry, Kind::Thermo, 0),
            "palindrome" => |it, entry| it.read_lines(entry, Kind::Palindrome, 0),
            "betweenline" => |it, entry| it.read_lines(entry, Kind::Between, 0),
            "renban" => |it, entry| it.read_lines(entry, Kind::Renban, 0),
            "slowthermometer" => |it, entry| it.read_lines(entry, Kind::SlowThermo, 0),
            "nabner" => |it, entry| it.read_lines(entry, Kind::Nabner, 0),
            "entropicline" => |it, entry| it.read_lines(entry, Kind::Entropic, 0),
            "modularline" => |it, entry| it.read_lines(entry, Kind::Modular, 3),
            "zipperline" => |it, entry| it.read_lines(entry, Kind::Zipper, 0),
            "doublearrow" => |it, entry| it.read_lines(entry, Kind::DoubleArrow, 0),
            "lockout" => |it, entry| {
                let usual = it.draft.size() as u32 / 2;
                it.read_lines(entry, Kind::Lockout, entry.value()?.unwrap_or(usual))
            },
            "skyscraper" => |it, entry| it.read_outside_clue(entry, Kind::Skyscraper),
            "xsum" => |it, entry| it.read_outside_clue(entry, Kind::XSum),
            "rowindexer" => |it, entry| it.draft.add(Kind::RowIndexer, &it.cells(entry, "cells")?),
            "columnindexer" => |it, entry| {
                it.draft
                    .add(Kind::ColumnIndexer, &it.cells(entry, "cells")?)
            },
            "boxindexer" if self.draft.has_regions() => {
                |it, entry| it.draft.add(Kind::BoxIndexer, &it.cells(entry, "cells")?)
            }
            "regionsumline" if !self.draft.has_regions() => {
                return Err(Cause::unsupported("regionsumline with no regions"));
            }
            "regionsumline" => |it, entry| it.read_lines(entry, Kind::RegionSumLine, 0),
            "whispers" => |it, entry| {
                let usual = it.draft.size().div_ceil(2) as u32;
                it.read_lines(entry, Kind::Whisper, entry.value()?.unwrap_or(usual))
            },
            "killercage" => |it, entry| {
                let sum = whole_number(&entry.fields["value"]).unwrap_or(0);
                it.draft.add_cage(&it.cells(entry, "cells")?, sum)
            },
            "extraregion" => {
                |it, entry| it.draft.add(Kind::AllDifferent, &it.cells(entry, "cells")?)
            }
            "littlekillersum" => |it, entry| match entry.value()? {
                Some(sum) => {
                    it.draft
                        .add_valued(Kind::LittleKiller, &it.cells(entry, "cells")?, sum)
                }
                None => Ok(()),
            },
            "odd" => |it, entry| it.draft.add(Kind::Odd, &[it.only_cell(entry)?]),
            "even" => |it, entry| it.draft.add(Kind::Even, &[it.only_cell(entry)?]),
            "arrow" => |it, entry| it.read_arrow(entry),
            "difference" | "ratio" => |it, entry| it.read_dot(entry),
            "xv" => |it, entry| it.read_xv(entry),
            "quadruple" => |it, entry| it.read_quadruple(entry),
            "clone" => |it, entry| it.read_clone(entry),
            "sandwichsum" => |it, entry| it.read_outside_clue(entry, Kind::Sandwich),
            _ => return Err(Cause::unsupported(key)),
        };
        let entries = value.as_array().ok_or_else(|| malformed(key))?;
        entries
            .iter()
            .try_for_each(|fields| read(self, Entry { key, fields }))
    }

    fn read_lines(&mut self, entry: Entry, kind: Kind, value: u32) -> Result<(), Cause> {
        for mut line in self.lines(entry)? {
            // A line may be drawn as a loop, or through a cell twice.
            let mut seen = BTreeSet::new();
            let is_simple = line.iter().all(|&it| seen.insert(it));
            match kind {
                Kind::Renban | Kind::Nabner if !is_simple => line = seen.into_iter().collect(),
                Kind::Whisper if !is_simple => {
                    line.windows(2)
                        .try_for_each(|it| self.draft.add_valued(kind, it, value))?;
                    continue;
                }
                _ => {}
            }
            self.draft.add_valued(kind, &line, value)?;
        }
        Ok(())
    }

    /// Each line starts in the circle, and is a sum of its own.
    fn read_arrow(&mut self, entry: Entry) -> Result<(), Cause> {
        let circle = self.cells(entry, "cells")?;
        for line in self.lines(entry)? {
            match circle[..] {
                _ if !circle.contains(&line[0]) => return Err(entry.malformed()),
                [_] => self.draft.add(Kind::Arrow, &line)?,
                _ => self.draft.add_pill_arrow(&circle, &line[1..])?,
            }
        }
        Ok(())
    }

    fn read_dot(&mut self, entry: Entry) -> Result<(), Cause> {
        let [first, second] = self.cells(entry, "cells")?[..] else {
            return Err(entry.malformed());
        };
        let (kind, value) = match (entry.key, entry.value()?) {
            ("difference", None | Some(1)) => (Kind::WhiteDot, 0),
            ("difference", Some(value)) => (Kind::Difference, value),
            (_, None | Some(2)) => (Kind::BlackDot, 0),
            (_, Some(value)) => (Kind::Ratio, value),
        };
        self.has_dot = true;
        self.has_other_ratio |= kind == Kind::Ratio;
        self.draft
            .add_valued(kind, &[first.min(second), first.max(second)], value)
    }

    fn read_xv(&mut self, entry: Entry) -> Result<(), Cause> {
        let cells = self.cells(entry, "cells")?;
        match (entry.fields["value"].as_str(), cells.len()) {
            _ if is_empty(&entry.fields["value"]) => Ok(()),
            (Some("X" | "x"), 2) => self.draft.add(Kind::X, &cells),
            (Some("V" | "v"), 2) => self.draft.add(Kind::V, &cells),
            _ => Err(entry.malformed()),
        }
    }

    fn read_quadruple(&mut self, entry: Entry) -> Result<(), Cause> {
        let values = &entry.fields["values"];
        if is_empty(values) {
            return Ok(());
        }
        let digits = self.digits(values).ok_or_else(|| entry.malformed())?;
        let quadruple = Constraint::new(Kind::Quadruple, self.cells(entry, "cells")?);
        self.draft.push(quadruple.with_digits(digits))
    }

    fn read_clone(&mut self, entry: Entry) -> Result<(), Cause> {
        let (cells, clones) = (
            self.cells(entry, "cells")?,
            self.cells(entry, "cloneCells")?,
        );
        if cells.len() != clones.len() {
            return Err(entry.malformed());
        }
        if cells.is_empty() {
            return Ok(());
        }
        self.draft.add(Kind::Clone, &[cells, clones].concat())
    }

    /// The clue stands outside the grid, at either end of its row or column.
    fn read_outside_clue(&mut self, entry: Entry, kind: Kind) -> Result<(), Cause> {
        let Some(sum) = entry.value()? else {
            return Ok(());
        };
        let (row, column) = place(&entry.fields["cell"]).ok_or_else(|| entry.malformed())?;
        let draft = &mut self.draft;
        let mut cells = match (draft.cell(row, 1), draft.cell(1, column)) {
            (start @ Some(_), None) => draft.ray(start, 0, 1),
            (None, start @ Some(_)) => draft.ray(start, 1, 0),
            _ => return Err(entry.malformed()),
        };
        // A sandwich is the same from either end.
        if row.max(column) > draft.size() && kind != Kind::Sandwich {
            cells.reverse();
        }
        draft.add_valued(kind, &cells, sum)
    }

    /// Each cell is below or above its neighbours, except those with the same mark.
    fn read_extremes(&mut self, key: &str, entries: &Value, kind: Kind) -> Result<(), Cause> {
        let entries = entries.as_array().ok_or_else(|| malformed(key))?.iter();
        let marked = entries.map(|fields| self.only_cell(Entry { key, fields }));
        let marked: BTreeSet<_> = marked.collect::<Result<_, _>>()?;
        for &cell in &marked {
            let others = self
                .draft
                .neighbours(cell)
                .into_iter()
                .filter(|it| !marked.contains(it));
            let cells: Vec<_> = [cell].into_iter().chain(others).collect();
            self.draft.add(kind, &cells)?;
        }
        Ok(())
    }

    fn read_joint_rules(&mut self) -> Result<(), Cause> {
        let object = self.object;
        let get = |key: &str| object.get(key).filter(|it| !is_empty(it));
        self.draft
            .add_diagonals(get("diagonal+").is_some(), get("diagonal-").is_some())?;
        let mut has_all_ratios = false;
        if let Some(names) = get("negative") {
            for name in names.as_array().ok_or_else(|| malformed("negative"))? {
                match name.as_str().ok_or_else(|| malformed("negative"))? {
                    "xv" => self.draft.add(Kind::AllXvGiven, &[])?,
                    // Programs disagree on which ratios it then forbids.
                    "ratio" if self.has_other_ratio => {
                        return Err(Cause::unsupported("negative ratio other than 2"));
                    }
                    "ratio" => has_all_ratios = true,
                    other => return Err(Cause::unsupported(&format!("negative {other}"))),
                }
            }
        }
        // A pair with a dot of either colour is exempt from both rules.
        let kind = match (get("nonconsecutive").is_some(), has_all_ratios) {
            (false, false) => return Ok(()),
            (true, false) if !self.has_dot => Kind::NonConsecutive,
            (true, false) => Kind::AllWhiteDotsGiven,
            (false, true) => Kind::AllBlackDotsGiven,
            (true, true) => Kind::AllDotsGiven,
        };
        self.draft.add(kind, &[])
    }
}
