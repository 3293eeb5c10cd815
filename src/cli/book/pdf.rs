//! Pages of figures and text, as PDF. Places are in points from the top left.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::font::Font;
use crate::picture::{Align, Colour, Element, Figure, Point, Style};

const FONT: Name = Name(b"F");

pub(super) struct Document<'a> {
    pub(super) font: Font<'a>,
    pdf: Pdf,
    size: [f32; 2],
    /// Of the list of pages, and of the font.
    shared: [Ref; 2],
    next: Ref,
    pages: Vec<Ref>,
    /// The page that is being drawn.
    content: Content,
}

fn compress(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    let written = encoder.write_all(bytes).and_then(|()| encoder.finish());
    written.expect("a vector takes any bytes")
}

fn channels(colour: Colour) -> [f32; 3] {
    [16, 8, 0].map(|shift| (f32::from((colour >> shift) as u8) / 0.255).round() / 1000.0)
}

impl<'a> Document<'a> {
    pub(super) fn new(font: Font<'a>, size: [f32; 2]) -> Self {
        let mut next = Ref::new(1);
        let shared = [next.bump(), next.bump()];
        Self {
            font,
            pdf: Pdf::new(),
            size,
            shared,
            next,
            pages: Vec::new(),
            content: Content::new(),
        }
    }

    pub(super) fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// From this point of its baseline, in a shade of grey from 0 for black.
    pub(super) fn text(&mut self, [x, y]: [f32; 2], size: f32, grey: f32, text: &str) {
        let glyphs = self.font.encode(text);
        let content = self
            .content
            .set_fill_gray(grey)
            .begin_text()
            .set_font(FONT, size);
        content
            .next_line(x, self.size[1] - y)
            .show(Str(&glyphs))
            .end_text();
    }

    /// With their origin at this place, and each of their units so many points.
    pub(super) fn figures(&mut self, [x, y]: [f32; 2], scale: f32, elements: &[Element]) {
        self.content
            .save_state()
            .transform([scale, 0.0, 0.0, -scale, x, self.size[1] - y]);
        self.content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        for alike in elements.chunk_by(|one, other| one.style == other.style) {
            self.use_style(&alike[0].style);
            alike.iter().for_each(|it| self.figure(it));
        }
        self.content.restore_state();
    }

    /// A bold text is outlined too.
    fn use_style(&mut self, style: &Style) {
        let outline = style
            .fill
            .filter(|_| style.is_bold)
            .map(|it| (it, style.size / 30));
        if let Some([red, green, blue]) = style.fill.map(channels) {
            self.content.set_fill_rgb(red, green, blue);
        }
        if let Some((colour, width)) = style.stroke.or(outline) {
            let [red, green, blue] = channels(colour);
            self.content
                .set_stroke_rgb(red, green, blue)
                .set_line_width(width as f32);
            self.content
                .set_dash_pattern(style.dashes.iter().map(|&it| it as f32), 0.0);
        }
    }

    fn figure(&mut self, Element { figure, style, .. }: &Element) {
        let place = |point: &Point| point.map(|it| it as f32);
        match figure {
            Figure::Lines(lines) | Figure::Polygons(lines) => {
                for line in lines {
                    for (index, [x, y]) in line.iter().map(place).enumerate() {
                        _ = if index == 0 {
                            self.content.move_to(x, y)
                        } else {
                            self.content.line_to(x, y)
                        };
                    }
                    if let Figure::Polygons(_) = figure {
                        self.content.close_path();
                    }
                }
            }
            Figure::Circle(centre, radius) => self.circle(place(centre), *radius as f32),
            Figure::Text(point, text) => {
                let ([x, y], size, glyphs) =
                    (place(point), style.size as f32, self.font.encode(text));
                let back = if style.align == Align::Middle {
                    size * self.font.text_width(text) / 2.0
                } else {
                    0.0
                };
                let mode = if style.is_bold {
                    TextRenderingMode::FillStroke
                } else {
                    TextRenderingMode::Fill
                };
                let content = self
                    .content
                    .begin_text()
                    .set_font(FONT, size)
                    .set_text_rendering_mode(mode);
                content
                    .set_text_matrix([1.0, 0.0, 0.0, -1.0, (x - back).round(), y])
                    .show(Str(&glyphs))
                    .end_text();
                return;
            }
        }
        match (style.fill, style.stroke) {
            (Some(_), Some(_)) => self.content.fill_even_odd_and_stroke(),
            (Some(_), None) => self.content.fill_even_odd(),
            (None, _) => self.content.stroke(),
        };
    }

    /// As four Bézier curves.
    fn circle(&mut self, [x, y]: [f32; 2], radius: f32) {
        let handle = radius * 0.5523;
        self.content.move_to(x + radius, y);
        for (right, down) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0f32)] {
            let at = |out: f32, on: f32| [x + out * right - on * down, y + out * down + on * right];
            let ([x1, y1], [x2, y2], [x3, y3]) =
                (at(radius, handle), at(handle, radius), at(0.0, radius));
            self.content.cubic_to(x1, y1, x2, y2, x3, y3);
        }
        self.content.close_path();
    }

    pub(super) fn end_page(&mut self) {
        let ([tree, font], [page, stream]) = (self.shared, [self.next.bump(), self.next.bump()]);
        let content = std::mem::replace(&mut self.content, Content::new()).finish();
        self.pdf
            .stream(stream, &compress(&content))
            .filter(Filter::FlateDecode);
        let sheet = Rect::new(0.0, 0.0, self.size[0], self.size[1]);
        self.pdf
            .page(page)
            .parent(tree)
            .media_box(sheet)
            .contents(stream)
            .resources()
            .fonts()
            .pair(FONT, font);
        self.pages.push(page);
    }

    pub(super) fn finish(mut self, title: Option<&str>) -> Result<Vec<u8>, String> {
        let [tree, font] = self.shared;
        self.font
            .embed(&mut self.pdf, font, &mut self.next, compress)?;
        self.pdf.catalog(self.next.bump()).pages(tree);
        self.pdf
            .pages(tree)
            .count(self.pages.len() as i32)
            .kids(self.pages);
        if let Some(title) = title {
            self.pdf
                .document_info(self.next.bump())
                .title(TextStr(title));
        }
        Ok(self.pdf.finish())
    }
}
