//! Recognising a drawn variant, whose digits alone would be read as another puzzle.

use crate::assumed::Assumed;
use sudokud_core::puzzle::{MAX_SIZE, MIN_SIZE, Rules};

/// The characters across one cell, without its borders.
const CELL_WIDTH: usize = 3;

/// What a line says about the drawing that it belongs to.
pub(super) enum Finding {
    /// The drawing whose top border is on this line has regions, cages or boxes of its own.
    Variant { top: u64 },
    /// It is a later line of such a drawing.
    Remainder,
    /// It lists rules that the drawing above leaves out, and that are not assumed.
    UndrawnRules,
}

#[derive(Clone, Copy, Default)]
pub(super) enum DrawingSearch {
    #[default]
    Outside,
    /// Below a heavy top border on this line.
    InFrame(u64),
    InVariant,
}

impl DrawingSearch {
    /// Takes the next line, with its box-drawing characters intact.
    pub(super) fn advance(
        &mut self,
        line: &[u8],
        number: u64,
        assumed: Assumed,
    ) -> Option<Finding> {
        let (state, line) = (std::mem::take(self), line.trim_ascii());
        // An attempt takes its rules from its puzzle.
        if assumed.is_attempt {
            return None;
        }
        if let Some(names) = line.strip_prefix(b"Not drawn: ") {
            let names = String::from_utf8_lossy(names);
            let are_assumed = names.split(", ").all(|name| assumed.has_rule(name));
            return (!are_assumed).then_some(Finding::UndrawnRules);
        }
        if line.first()?.is_ascii() {
            return None;
        }
        let text = str::from_utf8(line).ok()?;
        let (top, is_variant) = match (text.chars().next()?, state) {
            ('┌', _) if has_unusual_boxes(text, assumed) => (number, true),
            ('┏', _) => (number, segments(text).iter().any(|it| has_sum(it))),
            ('┃' | '┣' | '┠', Self::InFrame(top)) => (top, divides_unevenly(text)),
            ('┃' | '┣' | '┠' | '│' | '├', Self::InVariant) => {
                *self = state;
                return Some(Finding::Remainder);
            }
            ('┗' | '└', Self::InVariant) => return Some(Finding::Remainder),
            _ => return None,
        };
        *self = if is_variant {
            Self::InVariant
        } else {
            Self::InFrame(top)
        };
        is_variant.then_some(Finding::Variant { top })
    }
}

/// What is drawn above each cell, if `text` is a border with a place for a junction at every corner.
fn segments(text: &str) -> Vec<String> {
    let is_stroke = |it: char| matches!(it, ' ' | '\u{2500}'..='\u{257f}');
    let is_segment = |it: &String| matches!(&**it, "━━━" | "───" | "   ") || has_sum(it);
    let characters: Vec<char> = text.chars().collect();
    let (cells, end) = characters.as_chunks::<{ CELL_WIDTH + 1 }>();
    let segments: Vec<String> = cells.iter().map(|it| it[1..].iter().collect()).collect();
    let is_border = end.len() == 1
        && (MIN_SIZE..=MAX_SIZE).contains(&cells.len())
        && cells.iter().all(|it| is_stroke(it[0]))
        && segments.iter().all(is_segment);
    if is_border { segments } else { Vec::new() }
}

/// Whether `segment` is a number and then a line.
fn has_sum(segment: &str) -> bool {
    let line = segment.trim_start_matches(|it: char| it.is_ascii_digit());
    line.len() < segment.len() && line.starts_with(['━', '─'])
}

/// Whether an inner border has a cage's sum, or a region's edge that stops short of the frame.
fn divides_unevenly(text: &str) -> bool {
    let segments = segments(text);
    let has = |segment: &str| segments.iter().any(|it| it == segment);
    segments.iter().any(|it| has_sum(it)) || (has("━━━") && has("   "))
}

/// Whether a light top border divides a board of the assumed size into other boxes than it would get.
fn has_unusual_boxes(text: &str, assumed: Assumed) -> bool {
    let Some(size) = assumed.size.filter(|&size| size != 9) else {
        return false;
    };
    let sides: Vec<_> = text.trim_matches(['┌', '┐']).split('┬').collect();
    let (height, width) = (sides.len(), size / sides.len());
    height > 1
        && width > 1
        && sides
            .iter()
            .all(|side| *side == "─".repeat(CELL_WIDTH * width))
        && Rules::new(size)
            .and_then(|rules| rules.with_boxes(height, width))
            .is_ok_and(|rules| rules.unusual_boxes().is_some())
}
