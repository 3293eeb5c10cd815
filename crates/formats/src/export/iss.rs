//! The text of Interactive Sudoku Solver. A rule that has no item there becomes tables of pairs, which
//! have its name.

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sudokud_core::puzzle::{
    Constraint, ConstraintKind as Kind, DigitSet, Position, Puzzle, symbol,
};

use super::iss_board::Board;
use super::iss_machine;
use super::places::{self, is_domino, whole_line};
use super::target::{check_board, named};
use crate::variants::iss::{FLAGS, LINES, OUTSIDE, VALUED};

const MAX_WEIGHT: u32 = 100;

struct Writer<'a> {
    board: Board<'a>,
    /// How many groups the next item is within.
    depth: usize,
}

/// The error is what it cannot hold.
pub(super) fn write(puzzle: &Puzzle) -> Result<String, String> {
    check_board(puzzle)?;
    let rules = puzzle.rules();
    let mut writer = Writer {
        board: Board::new(rules)?,
        depth: 0,
    };
    let mut text = writer.board.text.clone();
    // ISS keeps only one given of a cell, so all that restricts it is put together.
    let mut givens = puzzle.clone();
    for (index, it) in rules.constraints().iter().enumerate() {
        let items = match writer.allowed(it) {
            Some(allowed) => {
                givens = it.cells.iter().fold(givens, |all, &cell| {
                    all.with(cell, all.candidates(cell) & allowed)
                });
                it.cells
                    .iter()
                    .all(|&it| givens.candidates(it) != DigitSet::NONE)
                    .then(String::new)
            }
            None => writer.items(it),
        };
        text += &items.ok_or_else(|| named(index, it))?;
    }
    Ok(text + &writer.givens(givens.givens().map(|it| (it, givens.candidates(it)))))
}

fn joined(numbers: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    Vec::from_iter(numbers.into_iter().map(|it| it.to_string())).join(separator)
}

impl Writer<'_> {
    /// The digits that it leaves to each of its cells, if it says no more.
    fn allowed(&self, it: &Constraint) -> Option<DigitSet> {
        let digits = self.board.rules.digits().iter();
        match it.kind {
            Kind::Odd | Kind::Even => Some(
                digits
                    .filter(|digit| (digit % 2 == 1) == (it.kind == Kind::Odd))
                    .collect(),
            ),
            Kind::OneOf => Some(it.digits.iter().copied().collect()),
            _ => None,
        }
    }

    fn givens(&self, cells: impl Iterator<Item = (Position, DigitSet)>) -> String {
        let fields =
            String::from_iter(cells.map(|(cell, set)| {
                format!("~{}_{}", self.board.name(cell), joined(set.iter(), "_"))
            }));
        if fields.is_empty() {
            fields
        } else {
            format!(".{fields}")
        }
    }

    fn item(&self, head: impl std::fmt::Display, cells: &[Position]) -> Option<String> {
        Some(format!(".{head}{}", self.board.fields(cells)))
    }

    /// A table for each cell of each line and the next, or with `PairX` for any two.
    fn pairs(
        &self,
        item: &str,
        kind: Kind,
        lines: &[impl AsRef<[Position]>],
        allows: impl Fn(u32, u32) -> bool,
    ) -> Option<String> {
        let digits = || self.board.rules.digits().iter().map(u32::from);
        let bits = Vec::from_iter(
            digits()
                .flat_map(|a| digits().map(move |b| (a, b)))
                .map(|(a, b)| allows(a, b)),
        );
        let sextet = |bits: &[bool]| {
            bits.iter()
                .rev()
                .fold(0, |all, &it| all << 1 | usize::from(it))
        };
        let key = String::from_iter(
            bits.chunks(6)
                .map(|it| char::from(base64::alphabet::URL_SAFE.as_str().as_bytes()[sextet(it)])),
        );
        let lines = Vec::from_iter(lines.iter().map(|it| self.board.fields(it.as_ref())));
        Some(if lines.is_empty() {
            String::new()
        } else {
            format!(
                ".{item}~{key}~_{}{}",
                kind.name().replace('_', ""),
                lines.join("~")
            )
        })
    }

    fn items(&mut self, it: &Constraint) -> Option<String> {
        use Kind::*;
        let (rules, cells, value) = (self.board.rules, &it.cells[..], it.value);
        let has = |kind| rules.constraints().iter().any(|it| it.kind == kind);
        // Within a group, a mark must not exempt its cells from a negative rule.
        let is_mark = self.depth == 0 && is_domino(rules, cells);
        let pair =
            |allows: &dyn Fn(u32, u32) -> bool| self.pairs("Pair", it.kind, &[cells], allows);
        if let Some(allowed) = self.allowed(it) {
            return Some(self.givens(cells.iter().map(|&it| (it, allowed))));
        } else if let Some(letter) = places::letter(rules, it).filter(|_| is_mark) {
            return self.item(letter, cells);
        }
        match (it.kind, value) {
            (Diagonals, _) => Some(".Diagonal~1.Diagonal~-1".into()),
            (RisingDiagonal, _) => Some(".Diagonal~1".into()),
            (FallingDiagonal, _) => Some(".Diagonal~-1".into()),
            (NoRankTies, _) => Some(".FullRankTies~none".into()),
            (Doppelganger, _) => {
                (self.depth == 0 && self.board.lacking > 0).then(|| ".Doppelganger".into())
            }
            // ISS refuses these, or fails on them.
            (Windoku, _) if !rules.is_square() => None,
            (GlobalEntropy | GlobalMod | DutchFlatmates, _) if rules.size() != 9 => None,
            (GlobalEntropy | DutchFlatmates | AntiTaxicab, _) if rules.digits().contains(0) => None,
            (EqualityCage, _) if cells.len() % 2 == 1 => None,
            (Lunchbox, 1..) | (Between, _) if cells.len() < 3 => None,
            (DisjointGroups, _) if !self.board.has_boxes => places::disjoint_groups(rules)
                .iter()
                .map(|it| self.item("AllDifferent", it))
                .collect(),
            (RegionSumLine, _) if !self.board.has_regions => None,
            (AllDotsGiven | AllWhiteDotsGiven | AllBlackDotsGiven, _) => {
                self.negative_dots(it.kind)
            }
            (WhiteDot, _) | (Difference, 1) if is_mark => self.item("WhiteDot", cells),
            (BlackDot, _) | (Ratio, 2) if is_mark => self.item("BlackDot", cells),
            (GreaterThan, _) if is_mark => self.item("GreaterThan", cells),
            (WhiteDot | Difference, _) => {
                pair(&|a, b| a.abs_diff(b) == if it.kind == WhiteDot { 1 } else { value })
            }
            (BlackDot | Ratio, _) => pair(&|a, b| {
                u64::from(a.max(b))
                    == u64::from(a.min(b)) * if it.kind == BlackDot { 2 } else { value.into() }
            }),
            (X | V, _) => pair(&|a, b| a + b == if it.kind == X { 10 } else { 5 }),
            (SlowThermo, _) => pair(&|a, b| a <= b),
            (GreaterThan | Minimum | Maximum, _) => {
                let lines = Vec::from_iter(cells[1..].iter().map(|&other| [cells[0], other]));
                self.pairs("Pair", it.kind, &lines, |a, b| {
                    if it.kind == Minimum { a < b } else { a > b }
                })
            }
            (Nabner, _) => self.pairs("PairX", Nabner, &[cells], |a, b| a.abs_diff(b) > 1),
            (PairTable | AllPairsTable, _) => self.pair_table(it),
            (Table, _) => {
                let tuples = it
                    .digits
                    .chunks(cells.len())
                    .map(|it| String::from_iter(it.iter().map(|&it| char::from(symbol(it)))));
                self.item(
                    format_args!("Regex~{}", URL_SAFE_NO_PAD.encode(joined(tuples, "|"))),
                    cells,
                )
            }
            (Regex, _) => self.item(
                format_args!("Regex~{}", URL_SAFE_NO_PAD.encode(&it.pattern)),
                cells,
            ),
            (Automaton, _) => self.automaton(it),
            (Cage, 0) => Some(self.item("AllDifferent", cells)? + &self.item("Sum~0", cells)?),
            (Cage | CageWithoutSum, _) => self.item(format_args!("Cage~{value}"), cells),
            (Sum, _) => self.item(format_args!("Sum~{value}"), cells),
            (LittleKiller, _) => self.little_killer(cells, value),
            (WeightedSum, _) if it.weights.iter().all(|it| it.unsigned_abs() <= MAX_WEIGHT) => self
                .item(
                    format_args!("Sum~{value}_=_{}", joined(&it.weights, "_")),
                    cells,
                ),
            (EqualSums, _) => Some(format!(
                ".EqualSum{}",
                joined(it.groups().map(|it| self.board.fields(it)), "~-")
            )),
            (PillArrow, _) if cells[..value as usize].is_sorted() => {
                self.item(format_args!("PillArrow~{value}"), cells)
            }
            (PillArrow, _) if !rules.digits().contains(10) => {
                let weights = (0..cells.len() as u32).map(|at| {
                    if at < value {
                        10i32.pow(value - 1 - at)
                    } else {
                        -1
                    }
                });
                self.item(format_args!("Sum~0_=_{}", joined(weights, "_")), cells)
            }
            (Whisper, _) => self.item(format_args!("Whisper~{value}"), cells),
            (SumLoop, _) => Some(self.item(format_args!("SumLine~{value}"), cells)? + "~LOOP"),
            (SameValues, _) => self.item(format_args!("SameValues~{}", cells.len()), cells),
            (Clone, _) => {
                let twins = cells
                    .iter()
                    .zip(&cells[cells.len() / 2..])
                    .filter(|it| it.0 != it.1);
                twins
                    .map(|(&one, &other)| self.item("SameValues~2", &[one, other]))
                    .collect()
            }
            (Quadruple | ContainAtLeast, _) => self.quadruple(it),
            (ContainExactly, _) => self.item(
                format_args!("ContainExact~{}", joined(&it.digits, "_")),
                cells,
            ),
            (LookAndSay, _) => self.item(format_args!("LookAndSay~{}", it.pattern), cells),
            (RowIndexer, _) => self.item("Indexing~R", cells),
            (ColumnIndexer, _) => self.item("Indexing~C", cells),
            (BoxIndexer, _) if rules.is_square() => self.box_indexer(cells),
            (Sandwich, _) => match self
                .line_name(cells)
                .filter(|_| cells.len() == rules.size())
            {
                Some((line, _)) if self.is_first_at_its_place(it) => {
                    Some(format!(".Sandwich~{value}~{line}"))
                }
                Some(_) => self.item(format_args!("Lunchbox~{value}"), cells),
                None => None,
            },
            (FullRankWithTies, _) if has(NoRankTies) => self.outside("FullRank", cells, value),
            (FullRankWithTies, _) if !has(FullRank) && self.depth == 0 => {
                Some(self.outside("FullRank", cells, value)? + ".FullRankTies~any")
            }
            (And | Or, _) => {
                self.depth += 1;
                let parts: Option<Vec<_>> =
                    it.constraints.iter().map(|it| self.items(it)).collect();
                self.depth -= 1;
                Some(match it.kind {
                    And => parts?.concat(),
                    _ => format!(
                        ".Or{}.End",
                        String::from_iter(parts?.iter().map(|it| format!(".And{it}.End")))
                    ),
                })
            }
            _ => self.by_name(it),
        }
    }

    fn by_name(&self, it: &Constraint) -> Option<String> {
        let among = |names: &[(&'static str, Kind)]| {
            names.iter().find(|name| name.1 == it.kind).map(|it| it.0)
        };
        match (among(&FLAGS).or(among(&LINES)), among(&VALUED)) {
            (Some(name), _) => self.item(name, &it.cells),
            (_, Some(name)) => self.item(format_args!("{name}~{}", it.value), &it.cells),
            _ => self.outside(among(&OUTSIDE)?, &it.cells, it.value),
        }
    }

    /// ISS has one clue of a kind in each place.
    fn is_first_at_its_place(&self, it: &Constraint) -> bool {
        let cells = |it: &Constraint| BTreeSet::from_iter(it.cells.clone());
        let is_alike = |other: &&Constraint| {
            other.kind == it.kind
                && other.cells.len() == it.cells.len()
                && cells(other) == cells(it)
        };
        self.depth == 0 && self.board.rules.constraints().iter().find(is_alike) == Some(it)
    }

    /// Of a whole row or column, and whether `cells` list it from the left or the top.
    fn line_name(&self, cells: &[Position]) -> Option<(String, bool)> {
        match whole_line(self.board.rules, cells)? {
            (0, right) => Some((format!("R{}", cells[0].row()), right > 0)),
            (down, 0) => Some((format!("C{}", cells[0].column()), down > 0)),
            _ => None,
        }
    }

    fn outside(&self, name: &str, cells: &[Position], value: u32) -> Option<String> {
        Some(match self.line_name(cells)? {
            (line, true) => format!(".{name}~{line}~{value}~"),
            (line, false) => format!(".{name}~{line}~~{value}"),
        })
    }

    /// ISS tells a diagonal by its first cell, and runs one way from each side.
    fn little_killer(&self, cells: &[Position], value: u32) -> Option<String> {
        let (height, width) = self.board.rules.extent();
        let step = whole_line(self.board.rules, cells).filter(|_| self.depth == 0);
        let is_usual = step.is_some_and(|step| {
            match (usize::from(cells[0].row()), usize::from(cells[0].column())) {
                (row, 1) => row < height && step == (1, 1),
                (1, _) => step == (1, -1),
                (row, column) if column == width => row < height && step == (-1, -1),
                _ => step == (-1, 1),
            }
        });
        let alike = self
            .board
            .rules
            .constraints()
            .iter()
            .filter(|it| it.kind == Kind::LittleKiller && it.cells == cells);
        match is_usual && alike.count() == 1 {
            true => self.item(format_args!("LittleKiller~{value}"), &cells[..1]),
            false => self.item(format_args!("Sum~{value}"), cells),
        }
    }

    fn quadruple(&self, it: &Constraint) -> Option<String> {
        let is_usual =
            it.kind == Kind::Quadruple && it.digits.len() <= 4 && self.is_first_at_its_place(it);
        match places::square(self.board.rules, &it.cells).filter(|_| is_usual) {
            Some(corner) => Some(format!(
                "{}~{}",
                self.item("Quad", &[corner])?,
                joined(&it.digits, "~")
            )),
            None => self.item(
                format_args!("ContainAtLeast~{}", joined(&it.digits, "_")),
                &it.cells,
            ),
        }
    }

    fn negative_dots(&self, kind: Kind) -> Option<String> {
        let rules = self.board.rules;
        let dots = Vec::from_iter(
            rules
                .constraints()
                .iter()
                .filter(|it| places::is_dot(rules, it)),
        );
        let is_plain = |it: &&Constraint| {
            matches!(
                (it.kind, it.value),
                (Kind::WhiteDot | Kind::BlackDot, _) | (Kind::Difference, 1) | (Kind::Ratio, 2)
            )
        };
        if kind == Kind::AllDotsGiven && dots.iter().all(is_plain) {
            return Some(".StrictKropki".into());
        }
        let dotted = BTreeSet::from_iter(
            dots.iter()
                .map(|it| [it.cells[0].min(it.cells[1]), it.cells[0].max(it.cells[1])]),
        );
        let cells = rules.positions().take(rules.board_cell_count());
        let sides =
            cells.flat_map(|cell| places::neighbours(rules, cell).map(move |it| [cell, it]));
        let bare = Vec::from_iter(sides.filter(|it| it[0] < it[1] && !dotted.contains(it)));
        self.pairs("Pair", kind, &bare, |a, b| {
            (kind == Kind::AllBlackDotsGiven || a.abs_diff(b) != 1)
                && (kind == Kind::AllWhiteDotsGiven || a.max(b) != 2 * a.min(b))
        })
    }

    /// `PairX` takes only a table that is the same both ways, so every two cells are listed.
    fn pair_table(&self, it: &Constraint) -> Option<String> {
        let listed =
            BTreeSet::from_iter(it.digits.chunks(2).map(|it| [it[0], it[1]].map(u32::from)));
        let allows = |a, b| listed.contains(&[a, b]);
        if it.kind == Kind::PairTable {
            return self.pairs("Pair", it.kind, &Vec::from_iter(it.groups()), allows);
        } else if listed.iter().all(|&[a, b]| allows(b, a)) {
            return self.pairs("PairX", it.kind, &Vec::from_iter(it.groups()), allows);
        }
        let each = |group: &[Position]| {
            Vec::from_iter(
                (0..group.len()).flat_map(|at| group[..at].iter().map(move |&it| [it, group[at]])),
            )
        };
        self.pairs(
            "Pair",
            it.kind,
            &Vec::from_iter(it.groups().flat_map(each)),
            allows,
        )
    }

    fn box_indexer(&self, cells: &[Position]) -> Option<String> {
        let (regions, mut text) = (places::regions(self.board.rules), String::new());
        for cell in cells {
            let region = regions.iter().find(|it| it.contains(cell))?;
            let own = region.iter().zip(1..).find(|it| it.0 == cell)?.1;
            for (&other, place) in region.iter().zip(1..).filter(|it| it.1 != own) {
                text += &self.pairs("Pair", Kind::BoxIndexer, &[[*cell, other]], |a, b| {
                    a != place || b == own
                })?;
            }
        }
        Some(text)
    }

    fn automaton(&self, it: &Constraint) -> Option<String> {
        let machine = it.machine.as_ref()?;
        let key = iss_machine::pack(machine, &Vec::from_iter(self.board.rules.digits().iter()))?;
        let (mut text, mut place) = (String::new(), 0);
        for line in it.groups() {
            text += &format!(".NFA~{key}~_automaton");
            for &cell in line {
                text += &"~-".repeat(machine.breaks.iter().filter(|&&it| it == place).count());
                text += &self.board.fields(&[cell]);
                place += 1;
            }
        }
        Some(text)
    }
}
