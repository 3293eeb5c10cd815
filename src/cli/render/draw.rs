//! Boards as grids, for people.

use std::io;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

use crate::board::{Board, Cell, Solution};
use crate::cli::input::Location;
use crate::cli::output::Text;

const TOP: &str = "┌─────────┬─────────┬─────────┐\n";
const MIDDLE: &str = "├─────────┼─────────┼─────────┤\n";
const BOTTOM: &str = "└─────────┴─────────┴─────────┘\n";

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
pub(super) struct Drawing {
    cells: [Glyph; 81],
    palette: Palette,
}

#[derive(Clone, Copy)]
struct Glyph {
    digit: Option<u8>,
    style: Style,
    is_marked: bool,
}

impl Drawing {
    pub(super) fn new(board: &Board, palette: Palette) -> Self {
        let glyph = |cell| Glyph {
            digit: board.digit(cell),
            style: board.digit(cell).map_or(BLANK, |_| GIVEN),
            is_marked: false,
        };
        let cells = Cell::table(glyph);
        Self { cells, palette }
    }

    /// Writes digits that are not givens. One that changes nothing is passed over.
    pub(super) fn fill(mut self, digits: impl IntoIterator<Item = (Cell, u8)>) -> Self {
        for (cell, digit) in digits {
            let glyph = &mut self.cells[cell.index()];
            if glyph.digit.replace(digit) != Some(digit) {
                glyph.style = FILLED;
            }
        }
        self
    }

    pub(super) fn solved(self, solution: &Solution) -> Self {
        self.fill(Cell::all().map(|cell| (cell, solution.digit(cell))))
    }

    /// Where no colour sets the givens apart, brackets do.
    pub(super) fn with_distinct_givens(mut self) -> Self {
        for glyph in &mut self.cells {
            glyph.is_marked |= glyph.style == GIVEN && !self.palette.has_colour;
        }
        self
    }

    /// Marks cells that are wrong.
    pub(super) fn faults(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.mark(cells, FAULT)
    }

    /// Marks cells that are of interest.
    pub(super) fn notes(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.mark(cells, NOTED)
    }

    fn mark(mut self, cells: impl IntoIterator<Item = Cell>, style: Style) -> Self {
        for cell in cells {
            let glyph = &mut self.cells[cell.index()];
            (glyph.style, glyph.is_marked) = (style, true);
        }
        self
    }

    pub(super) fn write(&self, text: &mut Text) {
        for (band, border) in self.cells.chunks(27).zip([TOP, MIDDLE, MIDDLE]) {
            text.push(border);
            for row in band.chunks(9) {
                for three in row.chunks(3) {
                    text.push("│");
                    three
                        .iter()
                        .for_each(|glyph| glyph.write(self.palette, text));
                }
                text.push("│\n");
            }
        }
        text.push(BOTTOM);
    }
}

impl Glyph {
    fn write(self, palette: Palette, text: &mut Text) {
        let symbol = self.digit.map_or('·', |digit| char::from(b'0' + digit));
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
