//! CSV rows that are safe to open in a spreadsheet.
//!
//! Whether a field is quoted depends on its column, and the csv crate has one rule for all
//! columns. So it quotes nothing: free text must first pass through [`field`] or [`quoted`].

use std::borrow::Cow;

use csv::{QuoteStyle, WriterBuilder};
use serde::Serialize;

use crate::cli::output::Text;
use crate::formats::Id;

/// Writes a tuple of fields, and then the id if there is one. `None` is an empty field.
pub(super) fn write(text: &mut Text, fields: impl Serialize, id: Option<&Id>) {
    let mut writer = WriterBuilder::new()
        .has_headers(false)
        .quote_style(QuoteStyle::Never)
        .buffer_capacity(256)
        .from_writer(text.bytes_mut());
    let id = id.map(id_field);
    let written = writer.serialize((fields, id.as_slice()));
    written.expect("no field is a map");
}

#[inline]
pub(super) fn id_field(id: &Id) -> Cow<'_, str> {
    match id.text() {
        id if is_plain(id) => id.into(),
        id => field(id).into(),
    }
}

/// Whether `id` needs neither quotes nor an apostrophe. A signed number is no formula.
fn is_plain(id: &str) -> bool {
    let is_number = id.ends_with(|it: char| it.is_ascii_digit()) && id.parse::<f64>().is_ok();
    let is_special = |it: char| matches!(it, ',' | ';' | '"') || it.is_control();
    is_number || !(id.trim_start().starts_with(['=', '+', '-', '@']) || id.contains(is_special))
}

/// `text` exactly, in quotes. For text that no spreadsheet takes for a formula.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// `field` in quotes, and safe to open in a spreadsheet: an apostrophe goes before a formula's
/// first character wherever a cell could start. In many locales that is also after a semicolon.
pub(super) fn field(field: &str) -> String {
    if field.is_empty() {
        return String::new();
    }
    let (mut guarded, mut may_start_cell) = (String::new(), true);
    for found in field.chars() {
        if may_start_cell && matches!(found, '=' | '+' | '-' | '@') {
            guarded.push('\'');
        }
        guarded.push(found);
        let is_padding = found.is_whitespace() || found == '"';
        may_start_cell = found == ';' || (may_start_cell && is_padding);
    }
    quoted(&guarded)
}

#[cfg(test)]
mod tests {
    use super::field;

    #[test]
    fn no_csv_field_starts_a_formula() {
        assert_eq!(field("=1+1"), r#""'=1+1""#);
        assert_eq!(field(" @a"), r#"" '@a""#);
        assert_eq!(field(r#"a;"-1"#), r#""a;""'-1""#);
        assert_eq!(field("expected 1-9, or"), r#""expected 1-9, or""#);
    }
}
