//! The font of a book. The glyphs that are used are embedded, as printers require.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::Face;

/// The tag says that it is a subset.
const NAME: Name = Name(b"SUDOKU+Text");
const SYSTEM: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

pub(super) struct Font<'a> {
    data: &'a [u8],
    face: Face<'a>,
    glyphs: GlyphRemapper,
    /// The characters that were used, with the numbers of their glyphs in the subset.
    used: BTreeMap<char, u16>,
}

impl<'a> Font<'a> {
    /// With no `data` it is DejaVu Sans.
    pub(super) fn new(data: Option<&'a [u8]>) -> Result<Self, String> {
        let data = data.unwrap_or(dejavu::sans::regular());
        let face = Face::parse(data, 0).map_err(|cause| format!("it is not a font: {cause}"))?;
        if face.tables().glyf.is_none() {
            return Err("it has no TrueType outlines".into());
        }
        let font = Self {
            data,
            face,
            glyphs: GlyphRemapper::new(),
            used: BTreeMap::new(),
        };
        font.check(&String::from_iter(' '..='~')).map(|()| font)
    }

    /// Whether `text` can be set, one glyph after another from the left.
    pub(super) fn check(&self, text: &str) -> Result<(), String> {
        // From Hebrew to Myanmar, Khmer, the marks of direction, and the presentation forms.
        let needs_shaping = |it: &char| matches!(it, '\u{590}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fdff}');
        match (
            text.chars().find(needs_shaping),
            text.chars()
                .find(|&it| it.is_control() || self.face.glyph_index(it).is_none()),
        ) {
            (Some(found), _) => Err(format!(
                "{found:?} is of a script that joins its letters or runs from the right, which a book cannot set"
            )),
            (_, Some(found)) if found.is_control() => Err(format!("{found:?} cannot be printed")),
            (_, Some(found)) => Err(format!(
                "the font lacks {found:?}: give another with --font"
            )),
            _ => Ok(()),
        }
    }

    /// At the size 1.
    pub(super) fn width(&self, character: char) -> f32 {
        let advance = self
            .face
            .glyph_index(character)
            .and_then(|it| self.face.glyph_hor_advance(it));
        f32::from(advance.unwrap_or(0)) / f32::from(self.face.units_per_em())
    }

    pub(super) fn text_width(&self, text: &str) -> f32 {
        text.chars().map(|it| self.width(it)).sum()
    }

    /// As a content stream has it.
    pub(super) fn encode(&mut self, text: &str) -> Vec<u8> {
        let mut number = |it| {
            let glyph = || {
                self.glyphs
                    .remap(self.face.glyph_index(it).map_or(0, |it| it.0))
            };
            self.used.entry(it).or_insert_with(glyph).to_be_bytes()
        };
        text.chars().flat_map(&mut number).collect()
    }

    /// Writes itself as the object `id`, and four more from `next`.
    pub(super) fn embed(
        &self,
        pdf: &mut Pdf,
        id: Ref,
        next: &mut Ref,
        compress: fn(&[u8]) -> Vec<u8>,
    ) -> Result<(), String> {
        let [glyphs, descriptor, file, to_unicode] = [(); 4].map(|()| next.bump());
        let subset = subsetter::subset(self.data, 0, &self.glyphs)
            .map_err(|cause| format!("the font cannot be embedded: {cause}"))?;
        pdf.stream(file, &compress(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);
        pdf.type0_font(id)
            .base_font(NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);

        let (mut font, mut characters) = (
            pdf.cid_font(glyphs),
            UnicodeCmap::new(Name(b"Custom"), SYSTEM),
        );
        font.subtype(CidFontType::Type2)
            .base_font(NAME)
            .system_info(SYSTEM)
            .font_descriptor(descriptor);
        let mut widths = font.cid_to_gid_map_predefined(Name(b"Identity")).widths();
        for (&character, &glyph) in &self.used {
            widths.consecutive(glyph, [1000.0 * self.width(character)]);
            characters.pair(glyph, character);
        }
        widths.finish();
        font.finish();
        pdf.cmap(to_unicode, &characters.finish());

        let scaled = |units: i16| 1000.0 * f32::from(units) / f32::from(self.face.units_per_em());
        let bounds = self.face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        pdf.font_descriptor(descriptor)
            .name(NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(scaled(self.face.ascender()))
            .descent(scaled(self.face.descender()))
            .cap_height(scaled(
                self.face.capital_height().unwrap_or(self.face.ascender()),
            ))
            .stem_v(80.0)
            .font_file2(file);
        Ok(())
    }
}
