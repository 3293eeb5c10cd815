//! What each item of ISS text demands.

use std::collections::BTreeSet;

use sudokud_core::puzzle::Constraint;
use sudokud_core::puzzle::ConstraintKind as Kind;

use super::board::box_of;
use super::custom::has_repeat;
use super::item::Item;
use crate::error::Cause;
use crate::variants::draft::Draft;

/// The items with no fields.
pub(crate) const FLAGS: [(&str, Kind); 12] = [
    ("RegionSameValues", Kind::SameDigitsInHouses),
    ("AntiTaxicab", Kind::AntiTaxicab),
    ("DutchFlatmates", Kind::DutchFlatmates),
    ("GlobalEntropy", Kind::GlobalEntropy),
    ("GlobalMod", Kind::GlobalMod),
    ("AntiKnight", Kind::AntiKnight),
    ("AntiKing", Kind::AntiKing),
    ("AntiConsecutive", Kind::NonConsecutive),
    ("Windoku", Kind::Windoku),
    ("DisjointSets", Kind::DisjointGroups),
    ("StrictKropki", Kind::AllDotsGiven),
    ("StrictXV", Kind::AllXvGiven),
];
/// The items whose fields are the cells of one constraint.
pub(crate) const LINES: [(&str, Kind); 14] = [
    ("CountDistinct", Kind::CountDistinct),
    ("CountingCircles", Kind::CountingCircles),
    ("DoubleArrow", Kind::DoubleArrow),
    ("Entropic", Kind::Entropic),
    ("EqualityCage", Kind::EqualityCage),
    ("ValueIndexing", Kind::ValueIndexing),
    ("Zipper", Kind::Zipper),
    ("Thermo", Kind::Thermo),
    ("Arrow", Kind::Arrow),
    ("Renban", Kind::Renban),
    ("Palindrome", Kind::Palindrome),
    ("Between", Kind::Between),
    ("RegionSumLine", Kind::RegionSumLine),
    ("AllDifferent", Kind::AllDifferent),
];

/// The other items that are known, whose fields fit no pattern.
const HAVE_OWN_FIELDS: &str = "NoBoxes Doppelganger Diagonal PillArrow ContainAtLeast ContainExact Quad LittleKiller \
    Sandwich LookAndSay Indexing Pair PairX Binary BinaryX Regex NFA FullRankTies";
/// The items whose fields are a value and then the cells.
pub(crate) const VALUED: [(&str, Kind); 6] = [
    ("Lockout", Kind::Lockout),
    ("Lunchbox", Kind::Lunchbox),
    ("Modular", Kind::Modular),
    ("RellikCage", Kind::RellikCage),
    ("SameValues", Kind::SameDigits),
    ("SumLine", Kind::SumLine),
];
/// The items whose fields are a row or column, and the clue at either end.
pub(crate) const OUTSIDE: [(&str, Kind); 5] = [
    ("FullRank", Kind::FullRank),
    ("HiddenSkyscraper", Kind::HiddenSkyscraper),
    ("NumberedRoom", Kind::NumberedRoom),
    ("Skyscraper", Kind::Skyscraper),
    ("XSum", Kind::XSum),
];

/// What some items say of the meaning of others.
#[derive(Clone, Copy)]
pub(super) struct Options {
    pub(super) is_strict_xv: bool,
    pub(super) has_jigsaw: bool,
    /// The cells in a window of a windoku.
    pub(super) window_size: usize,
    pub(super) ranks_may_tie: bool,
}

impl Item<'_> {
    pub(super) fn add_to(&self, draft: &mut Draft, options: Options) -> Result<(), Cause> {
        let name = self.name;
        match (name, &self.fields[..]) {
            ("Shape" | "Jigsaw" | "RegionSize" | "Var" | "SearchPriority", _) => Ok(()),
            // Pieces that are not the board's regions would be missed, or those that are be misused.
            ("RegionSumLine", _) if options.has_jigsaw && !draft.has_regions() => {
                Err(Cause::unsupported("RegionSumLine on a partial jigsaw"))
            }
            ("RegionSameValues", _) if options.has_jigsaw && draft.rules.regions().is_none() => {
                Err(Cause::unsupported(
                    "RegionSameValues on a jigsaw with boxes",
                ))
            }
            ("Doppelganger", _) if options.has_jigsaw && !draft.has_boxes() => {
                Err(Cause::unsupported("Doppelganger on a jigsaw"))
            }
            ("FullRankTies", ["none"]) => draft.add(Kind::NoRankTies, &[]),
            ("FullRankTies", ["any" | "only-unclued"])
            | ("NoBoxes" | "Doppelganger", [])
            | ("Diagonal", ["1" | "-1"]) => Ok(()),
            ("DisjointSets", _) if !draft.has_boxes() => {
                Err(Cause::unsupported("DisjointSets with no boxes"))
            }
            // With no regions, the line is all one stretch.
            ("RegionSumLine", _) if !draft.has_regions() => self.cells(draft, 0).map(drop),
            ("Windoku", []) if (draft.rules.extent(), options.window_size) != ((9, 9), 9) => {
                add_windows(draft, options.window_size)
            }
            ("" | "Given", _) => self.add_givens(draft),
            // A cell that is listed twice counts twice, and need not differ from itself.
            ("Cage", [sum, ..]) if has_repeat(&self.cells(draft, 1)?) => {
                let cells = Vec::from_iter(BTreeSet::from_iter(self.cells(draft, 1)?));
                draft.add(Kind::CageWithoutSum, &cells)?;
                if matches!(*sum, "" | "0") {
                    Ok(())
                } else {
                    self.add_weighted_sum(draft, sum)
                }
            }
            ("Cage", ["", ..]) => draft.add_cage(&self.cells(draft, 1)?, 0),
            ("Cage", _) => draft.add_cage(&self.cells(draft, 1)?, self.number(0)?),
            ("Sum", [sum, ..])
                if sum.contains(['_', '-']) || has_repeat(&self.cells(draft, 1)?) =>
            {
                self.add_weighted_sum(draft, sum)
            }
            // As a `Sum`, the pair would pass for an X or a V.
            ("Sum", [_, _, _]) if options.is_strict_xv && matches!(self.number(0)?, 5 | 10) => {
                let (sum, all) = (self.number(0)? as u8, draft.rules.digits());
                let pairs = (0..=sum).map(|it| [it, sum - it]);
                let digits = pairs
                    .filter(|pair| pair.iter().all(|&it| all.contains(it)))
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
            ("SameValues", [_, cells @ ..]) if self.number(0)? as usize == cells.len() => {
                let cells = BTreeSet::from_iter(self.cells(draft, 1)?);
                draft.push(Constraint::new(Kind::SameValues, cells))
            }
            ("ContainAtLeast" | "ContainExact", [values, ..]) => {
                let kind = if name == "ContainExact" {
                    Kind::ContainExactly
                } else {
                    Kind::ContainAtLeast
                };
                let digits = self.digits(draft, values.split('_'))?;
                let group = Constraint::new(kind, self.cells(draft, 1)?);
                draft.push(group.with_digits(digits))
            }
            ("Quad", [corner, values @ ..]) => self.add_quadruple(draft, corner, values),
            ("LittleKiller", [_, start]) => self.add_little_killer(draft, start),
            ("Sandwich", [_, line]) => {
                let cells = self.line(draft, line)?;
                // Where a line may lack a digit, its lowest and highest count.
                let is_full = cells.len() == draft.size()
                    && draft.rules.shape().is_none_or(|it| !it.no_houses);
                let kind = if is_full {
                    Kind::Sandwich
                } else {
                    Kind::Lunchbox
                };
                draft.add_valued(kind, &cells, self.number(0)?)
            }
            ("LookAndSay", [clue, ..]) => draft
                .push(Constraint::new(Kind::LookAndSay, self.cells(draft, 1)?).with_pattern(*clue)),
            ("SumLine", [_, cells @ .., "LOOP"]) => draft.add_valued(
                Kind::SumLoop,
                &self.cells_in(draft, cells)?,
                self.number(0)?,
            ),
            ("Indexing", ["R", ..]) => draft.add(Kind::RowIndexer, &self.cells(draft, 1)?),
            ("Indexing", ["C", ..]) => draft.add(Kind::ColumnIndexer, &self.cells(draft, 1)?),
            ("Pair" | "PairX" | "Binary" | "BinaryX" | "Regex" | "NFA", _)
                if self.lines().next().is_none() =>
            {
                Err(self.fault("it has no cells"))
            }
            ("EqualSum", fields) if !fields.contains(&"-") => {
                Err(self.fault("it needs a '-' between its groups"))
            }
            ("Pair" | "PairX" | "Binary" | "BinaryX", [key, ..]) => self.add_pair_table(draft, key),
            ("Regex", [pattern, ..]) => self.add_regex(draft, pattern),
            ("NFA", [machine, ..]) => self.add_machine(draft, machine),
            ("EqualSum", _) => self.add_equal_sums(draft),
            _ if HAVE_OWN_FIELDS.split(' ').any(|it| it == name) => Err(self.malformed()),
            _ => self.add_by_name(draft, options),
        }
    }

    fn add_by_name(&self, draft: &mut Draft, options: Options) -> Result<(), Cause> {
        let among =
            |kinds: &[(&str, Kind)]| kinds.iter().find(|it| it.0 == self.name).map(|it| it.1);
        if let Some(kind) = among(&FLAGS).or(among(&LINES)) {
            return draft.add(kind, &self.cells(draft, 0)?);
        }
        if let Some(kind) = among(&VALUED) {
            return draft.add_valued(kind, &self.cells(draft, 1)?, self.number(0)?);
        }
        let kind = among(&OUTSIDE).ok_or_else(|| Cause::unsupported(self.name))?;
        let kind = if kind == Kind::FullRank && options.ranks_may_tie {
            Kind::FullRankWithTies
        } else {
            kind
        };
        let ([line, _] | [line, _, _]) = self.fields[..] else {
            return Err(self.malformed());
        };
        let mut cells = self.line(draft, line)?;
        for end in 1..self.fields.len() {
            if !self.fields[end].is_empty() {
                draft.add_valued(kind, &cells, self.number(end)?)?;
            }
            cells.reverse();
        }
        Ok(())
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
            let neighbours =
                [[-1, 0], [0, -1], [0, 1], [1, 0]].map(|it| self.moved(draft, cell, it));
            for &later in cells[index..]
                .iter()
                .filter(|&&it| neighbours.contains(&Some(it)))
            {
                draft.add(kind, &[cell, later])?;
                has_pair = true;
            }
        }
        let is_sound = has_pair && cells.len() <= draft.rules.cell_count();
        is_sound.then_some(()).ok_or_else(|| self.malformed())
    }

    fn add_quadruple(&self, draft: &mut Draft, corner: &str, values: &[&str]) -> Result<(), Cause> {
        let corner = self.cell(draft, corner)?;
        let square = (0..4).map(|it| self.moved(draft, corner, [it / 2, it % 2]));
        let cells: Option<Vec<_>> = square.collect();
        let quadruple = Constraint::new(Kind::Quadruple, cells.ok_or_else(|| self.malformed())?);
        draft.push(quadruple.with_digits(self.digits(draft, values.iter().copied())?))
    }

    /// The side on which the diagonal starts decides its direction.
    fn add_little_killer(&self, draft: &mut Draft, start: &str) -> Result<(), Cause> {
        let (start, (height, width)) = (self.cell(draft, start)?, draft.rules.extent());
        let (down, right) = match (usize::from(start.row()), usize::from(start.column())) {
            (row, 1) if row < height => (1, 1),
            (1, _) => (1, -1),
            (row, column) if column == width && row < height => (-1, -1),
            (row, column) if row == height && (2..width).contains(&column) => (-1, 1),
            _ => return Err(self.malformed()),
        };
        let cells = draft.ray(Some(start), down, right);
        draft.add_valued(Kind::LittleKiller, &cells, self.number(0)?)
    }
}

/// Windows of `size` cells in the shape of a box, which stand one cell apart and one from the edge.
fn add_windows(draft: &mut Draft, size: usize) -> Result<(), Cause> {
    let (boxes, (rows, columns)) = (box_of(&draft.rules, size), draft.rules.extent());
    let (height, width) = boxes.ok_or_else(|| Cause::unsupported("Windoku with no boxes"))?;
    for top in (2..=rows - height).step_by(height + 1) {
        for left in (2..=columns - width).step_by(width + 1) {
            let cells = (0..size).filter_map(|it| draft.cell(top + it / width, left + it % width));
            draft.add(Kind::AllDifferent, &Vec::from_iter(cells))?;
        }
    }
    Ok(())
}
