//! The API's `Variant`, in the JSON form of protocol buffers.

use serde_json::Value;

use super::json_value::{self, Object};
use super::reading::Reading;
use crate::error::{Cause, printable};
use sudokud_core::puzzle::{Constraint, ConstraintKind, InvalidPuzzle, Puzzle, Rules};

const KIND_PREFIX: &str = "CONSTRAINT_KIND_";
const KEYS: [&str; 9] = [
    "cells",
    "candidates",
    "size",
    "box_height",
    "boxHeight",
    "box_width",
    "boxWidth",
    "regions",
    "constraints",
];

pub(super) fn read(object: &Object) -> Reading {
    let variant = Message::new(object, &KEYS)?;
    let sides = [
        variant.side("box_height", "boxHeight")?,
        variant.side("box_width", "boxWidth")?,
    ];
    let rules = Rules::from_fields(variant.number("size")?, sides, variant.text("regions")?)?;
    let size = rules.size();
    let items = variant.list("constraints")?;
    Rules::check_counts(items.len(), 0, 0)?;
    let mut constraints = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let within = |invalid: InvalidPuzzle| invalid.within(format_args!("constraints[{index}]"));
        let message = Message::of(item, &["kind", "cells", "value", "digits"]).map_err(within)?;
        let kind = match message.0.get("kind") {
            None | Some(Value::Null) => Err(within(InvalidPuzzle::new("kind", "is missing")))?,
            Some(value) => {
                kind(value).map_err(|cause| within(InvalidPuzzle::new("kind", cause)))?
            }
        };
        constraints.push(constraint(kind, message, size).map_err(within)?);
    }
    let (cells, candidates) = (variant.text("cells")?, variant.text("candidates")?);
    let rules = rules.with_constraints(constraints)?;
    Ok(Puzzle::from_text(rules, cells, candidates)?)
}

fn kind(value: &Value) -> Result<ConstraintKind, Cause> {
    let mut all = ConstraintKind::ALL.iter().copied();
    match value {
        Value::String(text) => {
            let name = text.strip_prefix(KIND_PREFIX).unwrap_or(text);
            let found = all.find(|kind| kind.name().eq_ignore_ascii_case(name));
            found.ok_or_else(|| Cause::unsupported(text))
        }
        _ => json_value::number(value)
            .and_then(|number| all.nth((number as usize).checked_sub(1)?))
            .ok_or_else(|| Cause::unsupported(&format!("kind {value}"))),
    }
}

fn constraint(
    kind: ConstraintKind,
    message: Message,
    size: usize,
) -> Result<Constraint, InvalidPuzzle> {
    let cell = |(index, item)| {
        Message::of(item, &["row", "column"])
            .and_then(|cell| Ok((cell.number("row")?, cell.number("column")?)))
            .map_err(|invalid| invalid.within(format_args!("cells[{index}]")))
    };
    let cells = message.list("cells")?.iter().enumerate().map(cell);
    let cells: Vec<_> = cells.collect::<Result<_, _>>()?;
    let digits: Option<Vec<_>> = message
        .list("digits")?
        .iter()
        .map(json_value::number)
        .collect();
    let digits = digits.ok_or_else(|| InvalidPuzzle::new("digits", "expected whole numbers"))?;
    Constraint::from_numbers(kind, cells, message.number("value")?, digits, size)
}

/// An object with no unknown key. A field that is missing or null has its default.
#[derive(Clone, Copy)]
struct Message<'a>(&'a Object);

impl<'a> Message<'a> {
    fn new(object: &'a Object, keys: &[&str]) -> Result<Self, InvalidPuzzle> {
        match object.keys().find(|key| !keys.contains(&key.as_str())) {
            Some(key) => Err(InvalidPuzzle::new(printable(key), "unknown key")),
            None => Ok(Self(object)),
        }
    }

    fn of(value: &'a Value, keys: &[&str]) -> Result<Self, InvalidPuzzle> {
        let missing = || InvalidPuzzle::new(keys[0], "expected an object with this key");
        Self::new(value.as_object().ok_or_else(missing)?, keys)
    }

    fn field<T: Default>(
        self,
        key: &str,
        expected: &str,
        read: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Result<T, InvalidPuzzle> {
        match self.0.get(key) {
            None | Some(Value::Null) => Ok(T::default()),
            Some(value) => {
                read(value).ok_or_else(|| InvalidPuzzle::new(key, format!("expected {expected}")))
            }
        }
    }

    fn number(self, key: &str) -> Result<u32, InvalidPuzzle> {
        self.field(key, "a whole number", json_value::number)
    }

    /// A side of the boxes, under either spelling of its key.
    fn side(self, snake: &str, camel: &str) -> Result<u32, Cause> {
        match (self.0.contains_key(snake), self.0.contains_key(camel)) {
            (true, true) => Err(Cause::RepeatedKey(snake.into())),
            (true, false) => Ok(self.number(snake)?),
            (false, _) => Ok(self.number(camel)?),
        }
    }

    fn text(self, key: &str) -> Result<&'a str, InvalidPuzzle> {
        self.field(key, "a string", Value::as_str)
    }

    fn list(self, key: &str) -> Result<&'a [Value], InvalidPuzzle> {
        self.field(key, "an array", |it| it.as_array().map(Vec::as_slice))
    }
}
