//! Where things stand on the pages of a book. All lengths are in points.

use super::font::Font;
use super::pdf::Document;
use crate::picture::{CELL, Element, Picture, SAMPLE_WIDTH, wrap};

const MARGIN: f32 = 42.0;
/// For the running title, and for the page number.
const HEAD: f32 = 30.0;
const FOOT: f32 = 14.0;
const GAP: f32 = 20.0;
const CAPTION_SIZE: f32 = 10.0;
const NOTE_SIZE: f32 = 8.0;
const NOTE_HEIGHT: f32 = 10.5;
const SAMPLE_SCALE: f32 = 0.3;
/// The smallest cell that can still be written in, and that in which a solution is easy to read.
const MIN_CELL: f32 = 10.0;
const SOLUTION_CELL: f32 = 14.0;
/// Of the smallest clue, such as the sum of a cage.
const MIN_TEXT_SIZE: f32 = 4.0;

/// A line of the rules, with any sample before it.
struct Line<'a> {
    sample: &'a [Element],
    indent: f32,
    text: String,
}

pub(super) struct Book<'a> {
    document: Document<'a>,
    size: [f32; 2],
    title: Option<String>,
    /// Of the section that is being written.
    heading: Option<&'static str>,
    per_page: usize,
    /// The places of this page that are taken.
    used: usize,
}

impl<'a> Book<'a> {
    pub(super) fn new(
        font: Font<'a>,
        size: [f32; 2],
        title: Option<String>,
        per_page: usize,
    ) -> Self {
        Self {
            document: Document::new(font, size),
            size,
            title,
            heading: None,
            per_page,
            used: 0,
        }
    }

    /// The columns of a page with so many places, and the size of each place. Squares are largest so.
    fn places(&self, per_page: usize) -> (usize, [f32; 2]) {
        let room = [
            self.size[0] - 2.0 * MARGIN,
            self.size[1] - 2.0 * MARGIN - HEAD - FOOT,
        ];
        let share = |room: f32, count: usize| (room + GAP) / count as f32 - GAP;
        let each = (1..=per_page).map(|it| {
            (
                it,
                [share(room[0], it), share(room[1], per_page.div_ceil(it))],
            )
        });
        let side = |[width, height]: [f32; 2]| width.min(height - 3.0 * CAPTION_SIZE);
        each.max_by(|one, other| side(one.1).total_cmp(&side(other.1)))
            .unwrap_or((1, room))
    }

    /// Starts a page, for pictures that have at most this `side`.
    pub(super) fn start_solutions(&mut self, side: i32) {
        self.end_page();
        let is_legible = |&it: &usize| {
            let [width, height] = self.places(it).1;
            width.min(height - 2.0 * CAPTION_SIZE) * CELL as f32 >= SOLUTION_CELL * side as f32
        };
        self.per_page = [12, 9, 6, 4, 2].into_iter().find(is_legible).unwrap_or(1);
        self.heading = Some("Solutions");
    }

    /// Puts a picture in the next place, under its `name` and its `level`, and over its notes.
    pub(super) fn add(&mut self, name: &str, level: &str, picture: &Picture) -> Result<(), String> {
        let font = &self.document.font;
        let texts = picture.notes.iter().map(|it| &*it.text);
        texts.chain([name]).try_for_each(|it| font.check(it))?;
        let ((columns, [width, height]), [low, high]) =
            (self.places(self.per_page), picture.bounds);
        let drawn = [0, 1].map(|it| (high[it] - low[it]) as f32);
        let scale_over = |lines: usize| {
            let room = height - 1.5 * CAPTION_SIZE - NOTE_HEIGHT * lines as f32;
            (width / drawn[0]).min(room / drawn[1])
        };
        // The words are about as wide as the picture, which depends on how many lines they take.
        let column = (drawn[0] * scale_over(self.lines(picture, width).len())).max(0.7 * width);
        let lines = self.lines(picture, column);
        let scale = scale_over(lines.len()).min(column / drawn[0]);
        let is_tiny =
            |it: &Element| it.style.size > 0 && scale * (it.style.size as f32) < MIN_TEXT_SIZE;
        let is_small = scale * (CELL as f32) < MIN_CELL || picture.elements.iter().any(is_tiny);
        if is_small && self.heading.is_none() {
            return Err("its cells or clues would be too small: give a lower --per-page or a larger --paper".into());
        }
        let left = MARGIN + (self.used % columns) as f32 * (width + GAP) + (width - column) / 2.0;
        let mut y = MARGIN + HEAD + (self.used / columns) as f32 * (height + GAP) + CAPTION_SIZE;
        let (inset, level_width) = (9.0 * scale, CAPTION_SIZE * font.text_width(level));
        let room = column - 2.0 * inset - level_width - CAPTION_SIZE;
        let name = match wrap(name, room / (CAPTION_SIZE / 2.0) - 1.0, |it| font.width(it))[..] {
            [] | [_] => name.to_owned(),
            // It is whole over its puzzle.
            [start, ..] if self.heading.is_some() => format!("{start}..."),
            _ => return Err("its title is too long".into()),
        };
        let name_size = CAPTION_SIZE.min(room / font.text_width(&name).max(1.0));
        self.document.text([left + inset, y], name_size, 0.0, &name);
        self.document.text(
            [left + column - inset - level_width, y],
            CAPTION_SIZE,
            0.3,
            level,
        );
        y += CAPTION_SIZE / 2.0;
        let x = left + (column - drawn[0] * scale) / 2.0;
        self.document.figures(
            [x - low[0] as f32 * scale, y - low[1] as f32 * scale],
            scale,
            &picture.elements,
        );
        y += drawn[1] * scale;
        for line in lines {
            y += NOTE_HEIGHT;
            self.document.figures(
                [left + inset, y - 0.35 * NOTE_SIZE],
                SAMPLE_SCALE,
                line.sample,
            );
            self.document
                .text([left + inset + line.indent, y], NOTE_SIZE, 0.1, &line.text);
        }
        self.used += 1;
        if self.used == self.per_page {
            self.end_page();
        }
        Ok(())
    }

    /// Notes run on, except that one with a sample stands alone.
    fn lines<'p>(&self, picture: &'p Picture, width: f32) -> Vec<Line<'p>> {
        let mut lines = Vec::new();
        for notes in picture
            .notes
            .chunk_by(|one, other| one.sample.is_empty() && other.sample.is_empty())
        {
            let (text, mut sample) = (
                Vec::from_iter(notes.iter().map(|it| &*it.text)).join(" "),
                &notes[0].sample[..],
            );
            let indent = if sample.is_empty() {
                0.0
            } else {
                SAMPLE_WIDTH as f32 * SAMPLE_SCALE + 5.0
            };
            for text in wrap(&text, 0.98 * width - indent, |it| {
                NOTE_SIZE * self.document.font.width(it)
            }) {
                lines.push(Line {
                    sample: std::mem::take(&mut sample),
                    indent,
                    text: text.into(),
                });
            }
        }
        lines
    }

    fn end_page(&mut self) {
        if std::mem::take(&mut self.used) == 0 {
            return;
        }
        let (number, [width, height]) = (self.document.page_count() + 1, self.size);
        let head = Vec::from_iter(self.title.as_deref().into_iter().chain(self.heading)).join(": ");
        let head_size = if number == 1 { 20.0 } else { 12.0f32 };
        let texts = [
            (head, head_size, MARGIN + 12.0),
            (number.to_string(), 9.0, height - MARGIN + 6.0),
        ];
        for (text, size, y) in texts.into_iter().filter(|it| !it.0.is_empty()) {
            let unit_width = self.document.font.text_width(&text);
            let size = size.min((width - 2.0 * MARGIN) / unit_width);
            self.document
                .text([(width - size * unit_width) / 2.0, y], size, 0.0, &text);
        }
        self.document.end_page();
    }

    pub(super) fn finish(mut self) -> Result<Vec<u8>, String> {
        self.end_page();
        self.document.finish(self.title.as_deref())
    }
}
