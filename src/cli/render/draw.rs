//! Boards as grids, for people.

use std::io;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

use super::borders;
use crate::cli::input::Location;
use crate::cli::output::Text;
use crate::puzzle::{FullGrid, Position, Puzzle, Rules, symbol};

pub(super) const GIVEN: Style = Style::new().bold();
pub(super) const FILLED: Style = AnsiColor::Cyan.on_default();
const BLANK: Style = Style::new().dimmed();
pub(super) const FAULT: Style = AnsiColor::Red.on_default().bold();
pub(super) const NOTED: Style = AnsiColor::Yellow.on_default().bold();

/// Whether standard output takes colours. It follows `NO_COLOR` and `CLICOLOR_FORCE`.
#[derive(Clone, Copy)]
pub(crate) struct Palette {
    has_colour: bool,
}

impl Palette {
    pub(crate) fn detect() -> Self {
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        Self { has_colour }
    }

    pub(super) fn paint(self, text: &mut Text, style: Style, content: impl AsRef<[u8]>) {
        if self.has_colour {
            text.show(style.render())
                .push(content)
                .show(style.render_reset());
        } else {
            text.push(content);
        }
    }
}

/// One board to draw. Marked cells are in brackets, so that they show without colour too.
pub(super) struct Drawing<'a> {
    rules: &'a Rules,
    cells: Vec<Glyph>,
    palette: Palette,
}

#[derive(Clone, Copy)]
struct Glyph {
    digit: Option<u8>,
    style: Style,
    is_marked: bool,
}

impl<'a> Drawing<'a> {
    pub(super) fn new(board: &'a Puzzle, palette: Palette) -> Self {
        let glyph = |cell| Glyph {
            digit: board.digit(cell),
            style: board.digit(cell).map_or(BLANK, |_| GIVEN),
            is_marked: false,
        };
        let rules = board.rules();
        let cells = rules.positions().map(glyph).collect();
        Self {
            rules,
            cells,
            palette,
        }
    }

    fn glyph(&mut self, cell: Position) -> Option<&mut Glyph> {
        self.cells.get_mut(self.rules.index(cell)?)
    }

    /// Writes digits that are not givens. One that changes nothing is passed over.
    pub(super) fn fill(mut self, digits: impl IntoIterator<Item = (Position, u8)>) -> Self {
        for (cell, digit) in digits {
            if let Some(glyph) = self.glyph(cell)
                && glyph.digit.replace(digit) != Some(digit)
            {
                glyph.style = FILLED;
            }
        }
        self
    }

    pub(super) fn solved(self, solution: &FullGrid) -> Self {
        let cells = self.rules.positions();
        self.fill(cells.zip(solution.digits()))
    }

    /// Where no colour sets the givens apart, brackets do.
    pub(super) fn with_distinct_givens(mut self) -> Self {
        for glyph in &mut self.cells {
            glyph.is_marked |= glyph.style == GIVEN && !self.palette.has_colour;
        }
        self
    }

    /// Marks cells that are wrong.
    pub(super) fn faults(self, cells: impl IntoIterator<Item = Position>) -> Self {
        self.mark(cells, FAULT)
    }

    /// Marks cells that are of interest.
    pub(super) fn notes(self, cells: impl IntoIterator<Item = Position>) -> Self {
        self.mark(cells, NOTED)
    }

    fn mark(mut self, cells: impl IntoIterator<Item = Position>, style: Style) -> Self {
        for cell in cells {
            if let Some(glyph) = self.glyph(cell) {
                (glyph.style, glyph.is_marked) = (style, true);
            }
        }
        self
    }

    pub(super) fn write(&self, text: &mut Text) {
        borders::draw(text, self.rules, |text, cell| {
            self.cells[cell].write(self.palette, text)
        });
    }
}

impl Glyph {
    fn write(self, palette: Palette, text: &mut Text) {
        let symbol = self.digit.map_or('·', |digit| symbol(digit).into());
        let (open, close) = if self.is_marked {
            ('[', ']')
        } else {
            (' ', ' ')
        };
        palette.paint(text, self.style, String::from_iter([open, symbol, close]));
    }
}

/// The line above a grid: `file:line: outcome`, and any detail.
pub(super) fn title(text: &mut Text, at: Location, outcome: &str, detail: &str) {
    let separator = if detail.is_empty() { "" } else { ": " };
    text.line(format_args!("{at}: {outcome}{separator}{detail}"));
}
