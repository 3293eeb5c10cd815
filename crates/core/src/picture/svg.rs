//! A picture as SVG.
//!
//! Figures that look alike share a group, which has their class. Its colours are attributes, which
//! any rule of a style sheet outranks.

use std::fmt::{self, Write};

use super::figure::{Element, Figure, Picture, Point, SAMPLE_WIDTH, wrap};
use super::style::{self, Align, Style};

/// The units in a pixel, unless a page sets the size.
const SCALE: i32 = 2;
const LINE_HEIGHT: i32 = 36;
/// Notes are given this width, however narrow the board is.
const MIN_NOTE_WIDTH: i32 = 640;
/// Of a character of a note, in a wide font.
const CHARACTER_WIDTH: f32 = 14.5;

pub(super) fn write(picture: &Picture) -> String {
    let mut svg = String::with_capacity(96 * picture.elements.len());
    write_to(&mut svg, picture).expect("a string takes any text");
    svg
}

fn write_to(out: &mut String, picture: &Picture) -> fmt::Result {
    let [[left, top], [right, mut bottom]] = picture.bounds;
    let (mut width, mut notes) = (right - left, String::new());
    for note in picture.notes.iter().filter(|it| !it.is_customary) {
        width = width.max(MIN_NOTE_WIDTH);
        let indent = 10
            + if note.sample.is_empty() {
                0
            } else {
                SAMPLE_WIDTH + 16
            };
        if !note.sample.is_empty() {
            write!(
                notes,
                r#"<g class="sample" transform="translate({} {})">"#,
                left + 10,
                bottom + 23
            )?;
            elements(&mut notes, &note.sample)?;
            notes.push_str("</g>\n");
        }
        let line = |text: &str| {
            bottom += LINE_HEIGHT;
            let figure = Figure::Text([left + indent, bottom - 4], text.into());
            Element {
                figure,
                style: style::NOTE,
                constraint: None,
            }
        };
        let lines = wrap(&note.text, (width - indent - 10) as f32, |_| {
            CHARACTER_WIDTH
        });
        elements(&mut notes, &Vec::from_iter(lines.into_iter().map(line)))?;
        bottom += 10;
    }
    let height = bottom - top;
    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="sudoku" viewBox="{left} {top} {width} {height}" "#
    )?;
    write!(
        out,
        r#"width="{}" height="{}" font-family="sans-serif" "#,
        width / SCALE,
        height / SCALE
    )?;
    writeln!(
        out,
        r#"stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd">"#
    )?;
    writeln!(
        out,
        r##"<rect class="background" x="{left}" y="{top}" width="{width}" height="{height}" fill="#ffffff"/>"##
    )?;
    elements(out, &picture.elements)?;
    if !notes.is_empty() {
        writeln!(out, "<g class=\"notes\">\n{notes}</g>")?;
    }
    writeln!(out, "</svg>")
}

fn elements(out: &mut String, elements: &[Element]) -> fmt::Result {
    for alike in elements
        .chunk_by(|one, other| (one.style, one.constraint) == (other.style, other.constraint))
    {
        match &alike[0] {
            Element {
                style,
                constraint: None,
                ..
            } => write!(out, r#"<g class="{}""#, style.class)?,
            Element {
                style,
                constraint: Some((index, kind)),
                ..
            } => {
                let kind = kind.name().replace('_', "-");
                write!(
                    out,
                    r#"<g class="constraint {kind} {}" data-constraint="{index}""#,
                    style.class
                )?;
            }
        }
        attributes(out, &alike[0].style)?;
        out.push('>');
        alike.iter().try_for_each(|it| figure(out, &it.figure))?;
        out.push_str("</g>\n");
    }
    Ok(())
}

fn attributes(out: &mut String, style: &Style) -> fmt::Result {
    match style.fill {
        Some(colour) => write!(out, r##" fill="#{colour:06x}""##)?,
        None => out.push_str(r#" fill="none""#),
    }
    if let Some((colour, width)) = style.stroke {
        write!(out, r##" stroke="#{colour:06x}" stroke-width="{width}""##)?;
    }
    if !style.dashes.is_empty() {
        write!(
            out,
            r#" stroke-dasharray="{}""#,
            super::words::list(style.dashes)
        )?;
    }
    if style.size > 0 {
        write!(out, r#" font-size="{}""#, style.size)?;
        out.push_str(if style.align == Align::Middle {
            r#" text-anchor="middle""#
        } else {
            ""
        });
        out.push_str(if style.is_bold {
            r#" font-weight="600""#
        } else {
            ""
        });
    }
    Ok(())
}

fn figure(out: &mut String, figure: &Figure) -> fmt::Result {
    match figure {
        Figure::Lines(lines) => path(out, lines, ""),
        Figure::Polygons(lines) => path(out, lines, "Z"),
        Figure::Circle([x, y], radius) => {
            write!(out, r#"<circle cx="{x}" cy="{y}" r="{radius}"/>"#)
        }
        Figure::Text([x, y], text) => {
            write!(out, r#"<text x="{x}" y="{y}">"#)?;
            for character in text.chars() {
                match character {
                    '<' | '>' | '&' | '"' => write!(out, "&#{};", u32::from(character))?,
                    // XML has no way to write most of these.
                    '\0'..' ' | '\u{fffe}' | '\u{ffff}' => {
                        write!(out, "{}", character.escape_default())?
                    }
                    _ => out.push(character),
                }
            }
            write!(out, "</text>")
        }
    }
}

fn path(out: &mut String, lines: &[Vec<Point>], end: &str) -> fmt::Result {
    out.push_str(r#"<path d=""#);
    for line in lines {
        for (index, [x, y]) in line.iter().enumerate() {
            write!(out, "{}{x} {y}", if index == 0 { 'M' } else { ' ' })?;
        }
        out.push_str(end);
    }
    write!(out, r#""/>"#)
}
