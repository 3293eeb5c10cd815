//! One row of a table or of JSON.

use std::borrow::Cow;

use crate::error::{Cause, Failure};
use crate::input::Text;
use crate::json_value::Json;
use crate::names::Role;

/// The reader of a format that has rows.
pub(crate) trait RowReader: Send {
    /// Shows `visit` the next row. False at the end of the file.
    fn next_row(&mut self, input: &mut Text, visit: &mut dyn FnMut(&Row)) -> Result<bool, Failure>;
}

pub(crate) struct Row<'a> {
    pub(crate) line: u64,
    pub(crate) names: &'a [Cow<'a, str>],
    /// A row of a table may have more or fewer than there are names.
    pub(crate) fields: Fields<'a>,
    /// Set if the row is a board by itself.
    pub(crate) whole: Option<Value<'a>>,
    /// What the name of the list around it says.
    pub(crate) role: Role,
    pub(crate) damage: Option<Cause>,
}

#[derive(Clone, Copy)]
pub(crate) enum Fields<'a> {
    /// The fields one after another, and where each ends. All rows have the same names.
    Table(&'a [u8], &'a [usize]),
    Json(&'a [Json<'a>]),
}

#[derive(Clone, Copy)]
pub(crate) enum Value<'a> {
    Text(&'a [u8]),
    Json(Json<'a>),
}

impl Row<'_> {
    pub(crate) fn at(line: u64) -> Self {
        let (names, fields, role) = (&[], Fields::Json(&[]), Role::Other);
        Self {
            line,
            names,
            fields,
            whole: None,
            role,
            damage: None,
        }
    }

    pub(crate) fn damaged(line: u64, cause: Cause) -> Self {
        Self {
            damage: Some(cause),
            ..Self::at(line)
        }
    }
}

impl<'a> Fields<'a> {
    #[inline]
    pub(crate) fn len(self) -> usize {
        match self {
            Self::Table(_, ends) => ends.len(),
            Self::Json(values) => values.len(),
        }
    }

    #[inline]
    pub(crate) fn get(self, index: usize) -> Option<Value<'a>> {
        Some(match self {
            Self::Table(text, ends) => {
                let end = *ends.get(index)?;
                Value::Text(&text[index.checked_sub(1).map_or(0, |it| ends[it])..end])
            }
            Self::Json(values) => Value::Json(*values.get(index)?),
        })
    }

    pub(crate) fn texts(self) -> impl Iterator<Item = Cow<'a, str>> + Clone {
        (0..self.len()).filter_map(move |index| self.get(index).map(Value::text))
    }
}

impl<'a> Value<'a> {
    pub(crate) fn text(self) -> Cow<'a, str> {
        match self {
            Self::Text(bytes) => String::from_utf8_lossy(bytes),
            Self::Json(json) => json.text(),
        }
    }
}
