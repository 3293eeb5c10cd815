//! The named fields of a row that is an object, and those that it gets from the objects around it.

use std::borrow::Cow;

use crate::error::excerpt;
use crate::json_value::Json;
use crate::{chat, rows, unread_rules, variants};

/// How deep the members of inner objects are fields of a row.
pub(super) const DEPTH: usize = 5;
/// How many fields a collection passes on to its rows, and how long each may be.
const MAX_INHERITED: usize = 16;
const MAX_INHERITED_BYTES: usize = 2048;

/// Shows `add` each member of `object`. Those of an inner object follow it, named `outer.inner`,
/// and an array of one object counts as that object.
pub(super) fn flatten<'a>(
    object: Json<'a>,
    prefix: &str,
    depth: usize,
    add: &mut dyn FnMut(Cow<'a, str>, Json<'a>),
) {
    for (key, value) in object.members() {
        let name = if prefix.is_empty() {
            key
        } else {
            format!("{}.{key}", excerpt(prefix, 64)).into()
        };
        let mut elements = value.items();
        let inner = match value.is_array().then(|| (elements.next(), elements.next())) {
            Some((Some(only), None)) if chat::messages(value).is_none() => only,
            _ => value,
        };
        let prefix = (depth > 0 && inner.is_object() && !variants::json::is_puzzle(inner))
            .then(|| name.to_string());
        add(name, value);
        if let Some(prefix) = prefix {
            flatten(inner, &prefix, depth - 1, add);
        }
    }
}

/// The names and the JSON of the members of a collection that give rules to its rows.
#[derive(Default)]
pub(super) struct Inherited(pub(super) Vec<(String, String)>);

impl Inherited {
    /// Takes a member that holds no board.
    pub(super) fn add(&mut self, key: &str, value: Json) {
        self.add_one(key, value);
        flatten(value, key, 1, &mut |name, value| self.add_one(&name, value));
    }

    /// The key of a collection is its title.
    pub(super) fn add_title(&mut self, text: &str) {
        self.0.extend(
            unread_rules::variant_word(text).map(|word| ("title".into(), format!("\"{word}\""))),
        );
    }

    fn add_one(&mut self, name: &str, value: Json) {
        let is_known = self.0.iter().any(|it| it.0 == name);
        match value.0.len() {
            _ if is_known || self.0.len() >= MAX_INHERITED || !rows::gives_rules(name) => {}
            ..=MAX_INHERITED_BYTES => self.0.push((excerpt(name, 128), value.0.to_owned())),
            _ if value.0.starts_with('"') => self.add_title(value.0),
            _ => self.0.push((excerpt(name, 128), "[0]".into())),
        }
    }
}
