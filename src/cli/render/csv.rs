//! CSV fields that are safe to open in a spreadsheet.

use crate::cli::output::Text;
use crate::formats::explicit::Id;

/// Ends a row, with the id as its last field if there is one.
#[inline]
pub(super) fn end_row(text: &mut Text, id: Option<&Id>) {
    match id.map(Id::text) {
        Some(id) if is_plain(id) => text.push(",").push(id).push("\n"),
        Some(id) => text.push(",").push(field(id)).push("\n"),
        None => text.push("\n"),
    };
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
    let (mut quoted, mut may_start_cell) = (String::from('"'), true);
    for found in field.chars() {
        match found {
            '=' | '+' | '-' | '@' if may_start_cell => quoted.push('\''),
            '"' => quoted.push('"'),
            _ => {}
        }
        quoted.push(found);
        let is_padding = found.is_whitespace() || found == '"';
        may_start_cell = found == ';' || (may_start_cell && is_padding);
    }
    quoted + "\""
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
