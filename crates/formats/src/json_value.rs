//! Looking into JSON that is known to be well formed, with no tree built of it.

use std::borrow::Cow;
use std::iter;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

/// The text of one well-formed value, with no space around it.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a>(pub(crate) &'a str);

impl<'a> Json<'a> {
    /// The value with which `text` starts.
    pub(crate) fn first_in(text: &'a str) -> serde_json::Result<Self> {
        let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
        values.next().unwrap_or_else(|| serde_json::from_str(""))?;
        Ok(Self(text[..values.byte_offset()].trim_ascii_start()))
    }

    pub(crate) fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub(crate) fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub(crate) fn is_null(self) -> bool {
        self.0 == "null"
    }

    /// The elements of an array, or the keys and values of an object in turn.
    pub(crate) fn items(self) -> impl Iterator<Item = Self> + Clone {
        let is_container = self.is_array() || self.is_object();
        let mut rest = if is_container {
            &self.0[1..self.0.len() - 1]
        } else {
            ""
        };
        iter::from_fn(move || {
            rest = rest.trim_start_matches([' ', '\t', '\n', '\r', ',', ':']);
            let item = (!rest.is_empty()).then(|| Self::first_in(rest).ok())??;
            rest = &rest[item.0.len()..];
            Some(item)
        })
    }

    /// In order, with any repeated keys. Only an object has any.
    pub(crate) fn members(self) -> impl Iterator<Item = (Cow<'a, str>, Self)> + Clone {
        let mut items = if self.is_object() { self } else { Self("") }.items();
        iter::from_fn(move || Some((items.next()?.text(), items.next()?)))
    }

    pub(crate) fn get(self, key: &str) -> Option<Self> {
        self.members().find(|it| it.0 == key).map(|it| it.1)
    }

    /// What a string holds, nothing for `null`, and any other value as it is written.
    pub(crate) fn text(self) -> Cow<'a, str> {
        match self.0.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
            Some(escaped) if escaped.contains('\\') => {
                serde_json::from_str(self.0).map_or(escaped.into(), Cow::Owned)
            }
            Some(plain) => plain.into(),
            None if self.is_null() => "".into(),
            None => self.0.into(),
        }
    }
}
