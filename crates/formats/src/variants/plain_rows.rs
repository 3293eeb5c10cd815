//! A plain board of another size, with a line for each row.
//!
//! One such line may as well be a border, an id or a classic board that is cut short. So a run of
//! them is held, and is handed back unless it proves to be a grid. It is divided only at its end,
//! so that a missing row does not shift the grids below.

use super::alphabet::{self, Symbol};
use super::plain;
use super::reading::Reading;
use crate::assumed::Assumed;
use crate::cells;
use crate::error::{Cause, Damage};
use crate::record::Record;

/// A longer line is no row.
const MAX_ROW_BYTES: usize = 256;
/// After so many lines a run ends at the next whole grid, and after twice as many anywhere.
const LONG_RUN: usize = 4096;

#[derive(Default)]
pub(crate) struct RowRun {
    size: usize,
    lines: Vec<HeldLine>,
    row_count: usize,
}

pub(crate) struct HeldLine {
    pub(crate) text: String,
    pub(crate) number: u64,
    content: Content,
}

enum Content {
    Row(Vec<Symbol>),
    /// A row that has lost or gained a cell or two, with its width.
    Uneven(usize),
    /// As many dashes as a row has cells. It is a row if other rows write their blanks so.
    Dashes,
    Border,
    Empty,
}

/// A row, with the number of empty lines above it.
type Spaced<'a> = (usize, &'a HeldLine);

impl RowRun {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Holds the line if it begins or continues a run, and says whether it does.
    pub(crate) fn hold(&mut self, text: &str, number: u64, assumed: Assumed) -> bool {
        let is_long = self.lines.len() >= LONG_RUN && self.row_count.is_multiple_of(self.size);
        if text.len() > MAX_ROW_BYTES || is_long || self.lines.len() >= 2 * LONG_RUN {
            return false;
        }
        let found = if self.is_empty() {
            let mut contents = assumed
                .sizes()
                .filter_map(|it| Some((it, content(text, it)?)));
            contents.find(|(_, it)| !matches!(it, Content::Border | Content::Empty))
        } else {
            content(text, self.size).map(|content| (self.size, content))
        };
        let Some((size, content)) = found else {
            return false;
        };
        self.size = size;
        self.row_count += usize::from(matches!(content, Content::Row(_) | Content::Uneven(_)));
        self.lines.push(HeldLine {
            text: text.into(),
            number,
            content,
        });
        true
    }

    /// Forgets the lines from `number` on.
    pub(crate) fn drop_from(&mut self, number: u64) {
        while let Some(line) = self.lines.pop_if(|line| line.number >= number) {
            self.row_count -=
                usize::from(matches!(line.content, Content::Row(_) | Content::Uneven(_)));
        }
    }

    /// Whether `text` is the next row of a grid that has begun.
    pub(crate) fn is_continued_by(&self, text: &str) -> bool {
        text.len() == self.size && self.row_count > 0 && self.has_large_symbol()
    }

    /// Whether a source that pauses here has more rows to give.
    pub(crate) fn awaits_rows(&self, assumed: Assumed) -> bool {
        !self.is_empty()
            && (assumed.size == Some(self.size) || self.has_large_symbol())
            && self.whole_rows().next().is_some()
            && !self.rows().len().is_multiple_of(self.size)
    }

    /// Ends the run. It gives its records, or else its lines.
    pub(crate) fn end(&mut self, assumed: Assumed) -> Result<Vec<Record>, Vec<HeldLine>> {
        let run = std::mem::take(self);
        let count = run.whole_rows().count();
        let is_grid = if assumed.size == Some(run.size) {
            count > usize::from(assumed.is_attempt)
        } else {
            count > run.size / 4 && run.has_large_symbol()
        };
        if !is_grid {
            return Err(run.lines);
        }
        let mut records = Vec::new();
        run.divide(&run.rows(), assumed, &mut records);
        Ok(records)
    }

    fn whole_rows(&self) -> impl Iterator<Item = &[Symbol]> {
        self.lines.iter().filter_map(|line| match &line.content {
            Content::Row(symbols) => Some(&symbols[..]),
            _ => None,
        })
    }

    fn has_large_symbol(&self) -> bool {
        self.whole_rows().flatten().any(|it| it.is_large())
    }

    fn rows(&self) -> Vec<Spaced<'_>> {
        let has_dashes =
            |it: &HeldLine| matches!(it.content, Content::Row(_)) && it.text.contains('-');
        let has_dash_blanks = self.lines.iter().any(has_dashes);
        let (mut rows, mut gap) = (Vec::new(), 0);
        for line in &self.lines {
            match line.content {
                Content::Empty => gap += 1,
                Content::Border => {}
                Content::Dashes if !has_dash_blanks => {}
                _ => rows.push((std::mem::take(&mut gap), line)),
            }
        }
        rows
    }

    /// Cuts at the widest gaps, unless those are between the bands or rows of one grid.
    fn divide(&self, rows: &[Spaced], assumed: Assumed, records: &mut Vec<Record>) {
        let size = self.size;
        let widest = rows.iter().skip(1).map(|row| row.0).max().unwrap_or(0);
        let parts = rows.chunk_by(|_, below| below.0 < widest.max(1));
        if widest > 0 && rows.len() > size && parts.clone().any(|part| part.len() > size / 2) {
            return parts.for_each(|part| self.divide(part, assumed, records));
        }
        let grid_count = ((rows.len() + size / 2) / size).max(1);
        for grid in rows.chunks(size).take(grid_count) {
            let board = match rows.len() {
                found if found.is_multiple_of(size) => self.assemble(grid, assumed),
                found if grid_count == 1 => Err(Cause::SizedRowCount { size, found }),
                _ => Err(Cause::Misaligned),
            };
            records.push(Record::new(grid[0].1.number, board.map_err(Damage::from)));
        }
    }

    fn assemble(&self, rows: &[Spaced], assumed: Assumed) -> Reading {
        let (size, mut symbols) = (self.size, Vec::new());
        for (row, (_, line)) in (1..).zip(rows) {
            match line.content {
                Content::Row(ref more) => symbols.extend(more),
                Content::Uneven(found) => return Err(Cause::SizedRowWidth { size, row, found }),
                _ => symbols.resize(row * size, Symbol::Blank),
            }
        }
        alphabet::read(&symbols, size, assumed)
    }
}

/// What `text` would be in a grid of this `size`.
fn content(text: &str, size: usize) -> Option<Content> {
    if text.trim_ascii().is_empty() {
        return Some(Content::Empty);
    }
    if text.bytes().all(|byte| b"-+=|: ".contains(&byte)) {
        let is_row = !text.contains(['+', '=']) && plain::symbols(text, size).is_some();
        return Some(if is_row {
            Content::Dashes
        } else {
            Content::Border
        });
    }
    let slack = if size > 9 { 2 } else { 1 };
    let characters = text.bytes().filter(|&byte| !cells::is_separator(byte));
    if characters.count() + slack < size && text.matches([',', ';', '\t']).count() + 1 != size {
        return None;
    }
    // A slip may be any digit, but words have more strays than that.
    let is_meant = |symbols: &[Symbol]| {
        let is_stray = |it: &&Symbol| !it.fits(size.max(9));
        symbols.iter().filter(is_stray).count() <= 1
    };
    if let Some(symbols) = plain::symbols(text, size) {
        return is_meant(&symbols).then_some(Content::Row(symbols));
    }
    let as_words: Option<Vec<_>> = cells::words(text).map(Symbol::of_word).collect();
    let symbols = as_words.unwrap_or_else(|| {
        let characters = cells::words(text).flat_map(str::chars);
        characters.map(Symbol::of_character).collect()
    });
    let letters = symbols.iter().filter(|it| matches!(it, Symbol::Letter(_)));
    let is_prose = letters.count() > 0 && !symbols.iter().any(|it| it.may_be_blank());
    let is_near = (1..=slack).contains(&symbols.len().abs_diff(size));
    (is_near && is_meant(&symbols) && !is_prose).then_some(Content::Uneven(symbols.len()))
}
