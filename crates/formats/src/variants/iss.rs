//! The text of Interactive Sudoku Solver: items such as `.Cage~15~R1C3~R1C4`, each a name and its
//! fields. An item with no name holds givens: `.~R1C1_5`.

use std::collections::{BTreeMap, BTreeSet};

use sudokud_core::puzzle::ConstraintKind as Kind;
use sudokud_core::puzzle::{Constraint, Position};

use super::draft::Draft;
use crate::error::{Cause, Reading, printable};

const FORMAT: &str = "ISS";
/// The items with no fields, of which a puzzle with no `~` consists.
const FLAGS: [(&str, Kind); 7] = [
    ("AntiKnight", Kind::AntiKnight),
    ("AntiKing", Kind::AntiKing),
    ("AntiConsecutive", Kind::NonConsecutive),
    ("Windoku", Kind::Windoku),
    ("DisjointSets", Kind::DisjointGroups),
    ("StrictKropki", Kind::AllDotsGiven),
    ("StrictXV", Kind::AllXvGiven),
];
/// The items whose fields are the cells of one constraint.
const LINES: [(&str, Kind); 7] = [
    ("Thermo", Kind::Thermo),
    ("Arrow", Kind::Arrow),
    ("Renban", Kind::Renban),
    ("Palindrome", Kind::Palindrome),
    ("Between", Kind::Between),
    ("RegionSumLine", Kind::RegionSumLine),
    ("AllDifferent", Kind::AllDifferent),
];

struct Item<'a> {
    name: &'a str,
    fields: Vec<&'a str>,
}

/// What comes before the items of a line, and the items with no white space.
pub(crate) fn find(line: &str) -> Option<(&str, String)> {
    let starts_word = |&at: &usize| at == 0 || line[..at].ends_with([' ', '\t', ',', ';', '"']);
    let mut dots = line
        .match_indices('.')
        .map(|(at, _)| at)
        .filter(starts_word);
    let (before, text) = line.split_at(dots.find(|&at| is_item(&line[at + 1..]))?);
    // Other columns or a comment may follow.
    let text = match text.split_once([',', ';', '\t', '"', '#']) {
        Some((items, rest)) if !rest.contains('~') && !is_item(rest.trim_matches([' ', '.'])) => {
            items
        }
        _ => text,
    };
    Some((before, text.replace(char::is_whitespace, "")))
}

fn is_item(text: &str) -> bool {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    match &text.as_bytes()[..text.len() - rest.len()] {
        [] => rest.starts_with("~R") || rest.starts_with("~r"),
        [b'A'..=b'Z', ..] if rest.starts_with('~') => true,
        // An item with no fields, which need not be a known one.
        [b'A'..=b'Z', b'a'..=b'z', _, _, _, ..] => {
            rest.trim_start().is_empty() || rest.trim_start().starts_with(['.', '#', ','])
        }
        _ => false,
    }
}

/// The names of the cells that `items` give digits to.
pub(crate) fn given_cells(items: &str) -> impl Iterator<Item = &str> {
    let givens = items
        .split('.')
        .filter_map(|it| it.strip_prefix('~').or(it.strip_prefix("Given~")));
    givens
        .flat_map(|it| it.split('~'))
        .filter_map(|it| it.split('_').next())
}

/// How many of `items` are not givens.
pub(crate) fn rule_count(items: &str) -> usize {
    let names = items.split('.').filter_map(|it| it.split('~').next());
    names.filter(|it| !matches!(*it, "" | "Given")).count()
}

pub(crate) fn read(text: &str) -> Reading {
    let items = text.split('.').filter(|it| !it.is_empty()).map(|item| {
        let mut parts = item.split('~');
        let name = parts.next().unwrap_or_default();
        let fields = parts.collect();
        Item { name, fields }
    });
    let items: Vec<_> = items.collect();
    check_one_clue_in_each_place(&items)?;
    let mut draft = Draft::new(size(&items)?)?;
    read_regions(&mut draft, &items)?;
    let has_diagonal = |it| named(&items, "Diagonal").any(|item| item.fields == [it]);
    draft.add_diagonals(has_diagonal("1"), has_diagonal("-1"))?;
    let is_strict_xv = named(&items, "StrictXV").next().is_some();
    for item in &items {
        item.add_to(&mut draft, is_strict_xv)?;
    }
    draft.finish()
}

fn named<'a>(items: &'a [Item], name: &'a str) -> impl Iterator<Item = &'a Item<'a>> {
    items.iter().filter(move |item| item.name == name)
}

/// Of two clues in one place, ISS keeps only the later, which their author may not have meant.
fn check_one_clue_in_each_place(items: &[Item]) -> Result<(), Cause> {
    let mut clues = BTreeMap::new();
    for item in items {
        let place = match item.name {
            "Quad" => item.fields.first(),
            "Sandwich" | "LittleKiller" => item.fields.get(1),
            _ => continue,
        };
        if clues
            .insert((item.name, place), &item.fields)
            .is_some_and(|it| *it != item.fields)
        {
            return Err(item.fault("there are two in one place"));
        }
    }
    Ok(())
}

fn size(items: &[Item]) -> Result<usize, Cause> {
    let mut shapes = named(items, "Shape");
    let Some(shape) = shapes.next() else {
        return Ok(9);
    };
    let sides = shape.fields.first().and_then(|it| it.split_once('x'));
    let (rows, columns) = sides.ok_or_else(|| shape.malformed())?;
    let is_usual = |range: &&str| range.trim_start_matches("1-") == rows;
    if rows != columns || !shape.fields[1..].iter().all(is_usual) {
        return Err(Cause::unsupported(&format!(
            "Shape {}",
            shape.fields.join(" ")
        )));
    }
    let size = rows.parse().ok();
    size.filter(|_| shapes.all(|other| other.fields == shape.fields))
        .ok_or_else(|| shape.malformed())
}

/// A jigsaw's pieces replace the boxes only if there are none.
fn read_regions(draft: &mut Draft, items: &[Item]) -> Result<(), Cause> {
    if named(items, "NoBoxes").next().is_some() {
        draft.remove_boxes()?;
    }
    for jigsaw in named(items, "Jigsaw") {
        let labels = jigsaw.fields.last().ok_or_else(|| jigsaw.malformed())?;
        if !draft.has_boxes() && draft.rules.regions().is_none() {
            draft.set_regions(labels)?;
            continue;
        }
        let pieces = draft.rules.clone().with_regions(labels)?;
        for cells in pieces.houses().chunks(draft.size()).skip(2 * draft.size()) {
            let cell = |&index: &_| Position::at(usize::from(index), pieces.size());
            draft.push(Constraint::new(Kind::AllDifferent, cells.iter().map(cell)))?;
        }
    }
    Ok(())
}

impl Item<'_> {
    fn fault(&self, detail: &str) -> Cause {
        let name = if self.name.is_empty() {
            "Given"
        } else {
            self.name
        };
        Cause::invalid(
            FORMAT,
            format!("'{}' is not well formed: {detail}", printable(name)),
        )
    }

    /// For fields that do not fit together, or are too few or too many.
    fn malformed(&self) -> Cause {
        self.fault(&format!(
            "it does not take the fields '{}'",
            printable(&self.fields.join("~"))
        ))
    }

    fn bad_field(&self, expected: &str, found: &str) -> Cause {
        self.fault(&format!(
            "expected {expected}, found '{}'",
            printable(found)
        ))
    }

    fn number(&self, index: usize) -> Result<u32, Cause> {
        let field = self.fields.get(index).copied().unwrap_or_default();
        field.parse().map_err(|_| self.bad_field("a number", field))
    }

    /// Rows and columns above 9 are letters.
    fn cell(&self, draft: &Draft, name: &str) -> Result<Position, Cause> {
        let line = |symbol: u8| char::from(symbol).to_digit(36).unwrap_or(0) as usize;
        let cell = match *name.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => draft.cell(line(row), line(column)),
            _ => None,
        };
        cell.ok_or_else(|| self.bad_field("a cell of the board", name))
    }

    /// The fields from the one at `first` on.
    fn cells(&self, draft: &Draft, first: usize) -> Result<Vec<Position>, Cause> {
        let names = self.fields.iter().skip(first);
        names.map(|name| self.cell(draft, name)).collect()
    }

    fn digits<'a>(
        &self,
        draft: &Draft,
        numbers: impl Iterator<Item = &'a str>,
    ) -> Result<Vec<u8>, Cause> {
        let digit = |field: &str| {
            let digit = field.parse().ok().and_then(|it| draft.digit(it));
            digit.ok_or_else(|| self.bad_field("a digit of the board", field))
        };
        let digits: Vec<_> = numbers.map(digit).collect::<Result<_, _>>()?;
        if digits.is_empty() {
            return Err(self.fault("a digit is missing"));
        }
        Ok(digits)
    }

    fn add_to(&self, draft: &mut Draft, is_strict_xv: bool) -> Result<(), Cause> {
        let name = self.name;
        match (name, &self.fields[..]) {
            ("Shape" | "Jigsaw" | "SearchPriority", _) => Ok(()),
            ("NoBoxes", []) | ("Diagonal", ["1" | "-1"]) => Ok(()),
            ("DisjointSets", _) if !draft.has_boxes() => {
                Err(Cause::unsupported("DisjointSets with no boxes"))
            }
            ("RegionSumLine", _) if !draft.has_regions() => Ok(()),
            ("" | "Given", _) => self.add_givens(draft),
            ("Cage", _) => draft.add_cage(&self.cells(draft, 1)?, self.number(0)?),
            ("Sum", [sum, ..]) if sum.contains('_') => {
                Err(Cause::unsupported("Sum with coefficients"))
            }
            // As a `Sum`, the pair would pass for an X or a V.
            ("Sum", [_, _, _]) if is_strict_xv && matches!(self.number(0)?, 5 | 10) => {
                let (sum, size) = (self.number(0)? as u8, draft.size() as u8);
                let pairs = (1..sum).map(|it| [it, sum - it]);
                let digits = pairs
                    .filter(|pair| pair.iter().all(|&it| it <= size))
                    .flatten();
                let digits: Vec<_> = digits.collect();
                match self.cells(draft, 1)? {
                    // No two digits of a 4×4 sum to 10, which a `Sum` says as well.
                    cells if digits.is_empty() => draft.add_valued(Kind::Sum, &cells, sum.into()),
                    cells => draft.push(Constraint::new(Kind::Table, cells).with_digits(digits)),
                }
            }
            ("Sum", _) => draft.add_valued(Kind::Sum, &self.cells(draft, 1)?, self.number(0)?),
            ("Whisper", _) => {
                let (first, least) = self.number(0).map_or((0, 5), |least| (1, least));
                draft.add_valued(Kind::Whisper, &self.cells(draft, first)?, least)
            }
            ("WhiteDot", _) => self.add_pairs(draft, Kind::WhiteDot),
            ("BlackDot", _) => self.add_pairs(draft, Kind::BlackDot),
            ("X", _) => self.add_pairs(draft, Kind::X),
            ("V", _) => self.add_pairs(draft, Kind::V),
            ("GreaterThan", _) => self.add_pairs(draft, Kind::GreaterThan),
            ("PillArrow", [length @ ("2" | "3"), cells @ ..]) => {
                let length = if *length == "2" { 2 } else { 3 };
                if cells.len() <= length {
                    return Err(self.malformed());
                }
                let cells = self.cells(draft, 1)?;
                draft.add_pill_arrow(&cells[..length], &cells[length..])
            }
            // Only sets of one cell each.
            ("SameValues", [_, cells @ ..]) if self.number(0)? as usize == cells.len() => {
                let cells = BTreeSet::from_iter(self.cells(draft, 1)?);
                draft.push(Constraint::new(Kind::SameValues, cells))
            }
            ("ContainAtLeast", [values, ..]) => {
                let digits = self.digits(draft, values.split('_'))?;
                let group = Constraint::new(Kind::ContainAtLeast, self.cells(draft, 1)?);
                draft.push(group.with_digits(digits))
            }
            ("Quad", [corner, values @ ..]) => self.add_quadruple(draft, corner, values),
            ("LittleKiller", [_, start]) => self.add_little_killer(draft, start),
            ("Sandwich", [_, line]) => self.add_sandwich(draft, line),
            (
                "NoBoxes" | "Diagonal" | "PillArrow" | "ContainAtLeast" | "Quad" | "LittleKiller"
                | "Sandwich",
                _,
            ) => Err(self.malformed()),
            _ => match FLAGS.iter().chain(&LINES).find(|known| known.0 == name) {
                Some(&(_, kind)) => draft.add(kind, &self.cells(draft, 0)?),
                None => Err(Cause::unsupported(name)),
            },
        }
    }

    /// Several digits are a cell's candidates.
    fn add_givens(&self, draft: &mut Draft) -> Result<(), Cause> {
        for field in &self.fields {
            let mut parts = field.split('_');
            let cell = self.cell(draft, parts.next().unwrap_or_default())?;
            draft.restrict(cell, &self.digits(draft, parts)?);
        }
        Ok(())
    }

    /// A constraint for every two of the cells that share a side, in the order of the list.
    fn add_pairs(&self, draft: &mut Draft, kind: Kind) -> Result<(), Cause> {
        let cells = self.cells(draft, 0)?;
        let mut has_pair = false;
        for (index, &cell) in cells.iter().enumerate().take(draft.rules.cell_count()) {
            let neighbours = draft.neighbours(cell);
            for &later in cells[index..].iter().filter(|it| neighbours.contains(it)) {
                draft.add(kind, &[cell, later])?;
                has_pair = true;
            }
        }
        let is_sound = has_pair && cells.len() <= draft.rules.cell_count();
        is_sound.then_some(()).ok_or_else(|| self.malformed())
    }

    fn add_quadruple(&self, draft: &mut Draft, corner: &str, values: &[&str]) -> Result<(), Cause> {
        let corner = self.cell(draft, corner)?;
        let (row, column) = (usize::from(corner.row()), usize::from(corner.column()));
        let square = (0..4).map(|it| draft.cell(row + it / 2, column + it % 2));
        let cells: Option<Vec<_>> = square.collect();
        let quadruple = Constraint::new(Kind::Quadruple, cells.ok_or_else(|| self.malformed())?);
        draft.push(quadruple.with_digits(self.digits(draft, values.iter().copied())?))
    }

    /// The side on which the diagonal starts decides its direction.
    fn add_little_killer(&self, draft: &mut Draft, start: &str) -> Result<(), Cause> {
        let (start, last) = (self.cell(draft, start)?, draft.size() as u8);
        let (down, right) = match (start.row(), start.column()) {
            (row, 1) if row < last => (1, 1),
            (1, _) => (1, -1),
            (row, column) if column == last && row < last => (-1, -1),
            (row, column) if row == last && (2..last).contains(&column) => (-1, 1),
            _ => return Err(self.malformed()),
        };
        let cells = draft.ray(Some(start), down, right);
        draft.add_valued(Kind::LittleKiller, &cells, self.number(0)?)
    }

    fn add_sandwich(&self, draft: &mut Draft, line: &str) -> Result<(), Cause> {
        let number = line.get(1..).and_then(|it| it.parse().ok()).unwrap_or(0);
        let cells = match line.as_bytes().first() {
            Some(b'R') => draft.ray(draft.cell(number, 1), 0, 1),
            Some(b'C') => draft.ray(draft.cell(1, number), 1, 0),
            _ => Vec::new(),
        };
        if cells.is_empty() {
            return Err(self.bad_field("a row or column of the board", line));
        }
        draft.add_valued(Kind::Sandwich, &cells, self.number(0)?)
    }
}
