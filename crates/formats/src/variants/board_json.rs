//! The API's `Board` for a variant, in the JSON form of protocol buffers: read and written.

use std::fmt;
use std::str::FromStr;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sudokud_core::puzzle::{
    Constraint, ConstraintKind, InvalidPuzzle, Machine, Position, Puzzle, Rules, Shape,
};

use crate::error::{Cause, Reading, excerpt, json_message, printable};

const KIND_PREFIX: &str = "CONSTRAINT_KIND_";

/// A puzzle with its rules, as `{"variant": {...}}`. [`Reader`](crate::Reader) reads it back.
///
/// It displays as JSON on one line, with no semicolon: after one, a spreadsheet could take the
/// labels of regions for a formula.
#[derive(Debug, Serialize)]
pub struct BoardJson {
    variant: Variant,
}

/// A field that is missing or null has its default, and is not written.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Variant {
    size: Option<Number>,
    cells: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", alias = "boxHeight")]
    box_height: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none", alias = "boxWidth")]
    box_width: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    constraints: Option<Vec<ConstraintJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grids: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<ShapeJson>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShapeJson {
    rows: Option<Number>,
    columns: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none", alias = "fromZero")]
    from_zero: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none", alias = "noHouses")]
    no_houses: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none", alias = "extraCells")]
    extra_cells: Option<Number>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ConstraintJson {
    kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digits: Option<Vec<Number>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lengths: Option<Vec<Number>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weights: Option<Vec<Number<i32>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    machine: Option<Box<MachineJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    constraints: Option<Vec<ConstraintJson>>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MachineJson {
    starts: Option<Vec<Number>>,
    accepting: Option<Vec<Number>>,
    transitions: Option<Vec<Number>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    breaks: Option<Vec<Number>>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Cell {
    row: Option<Number>,
    column: Option<Number>,
}

/// A whole number, which may be read from a string.
#[derive(Clone, Copy, Debug, Serialize)]
struct Number<T = u32>(T);

/// It is read from its name, with or without the prefix, or from its number in the schema.
#[derive(Debug)]
struct Kind(ConstraintKind);

impl From<&Puzzle> for BoardJson {
    fn from(puzzle: &Puzzle) -> Self {
        let (rules, number) = (puzzle.rules(), |it: usize| Number(it as u32));
        let variant = Variant {
            size: Some(number(puzzle.size())),
            cells: Some(puzzle.message_cells()),
            candidates: puzzle.has_pencil_marks().then(|| puzzle.candidates_text()),
            box_height: rules.unusual_boxes().map(|it| number(it.0)),
            box_width: rules.unusual_boxes().map(|it| number(it.1)),
            regions: rules.regions().map(str::to_owned),
            constraints: list(rules.constraints().iter().map(ConstraintJson::from)),
            grids: list(rules.grids().iter().map(Cell::from)),
            shape: rules.shape().map(|it| ShapeJson {
                rows: Some(number(it.rows)),
                columns: Some(number(it.columns)),
                from_zero: it.from_zero.then_some(true),
                no_houses: it.no_houses.then_some(true),
                extra_cells: (it.extra_cells > 0).then(|| number(it.extra_cells)),
            }),
        };
        Self { variant }
    }
}

impl From<&Constraint> for ConstraintJson {
    fn from(it: &Constraint) -> Self {
        let number = |it: usize| Number(it as u32);
        Self {
            constraints: list(it.constraints.iter().map(Self::from)),
            kind: Kind(it.kind),
            cells: list(it.cells.iter().map(Cell::from)),
            value: (it.value != 0).then_some(Number(it.value)),
            digits: list(it.digits.iter().map(|&it| number(it.into()))),
            lengths: wrapped(&it.lengths),
            weights: wrapped(&it.weights),
            pattern: Some(it.pattern.clone()).filter(|it| !it.is_empty()),
            machine: it.machine.as_ref().map(|it| {
                Box::new(MachineJson {
                    starts: wrapped(&it.starts),
                    accepting: wrapped(&it.accepting),
                    transitions: wrapped(&it.transitions),
                    breaks: wrapped(&it.breaks),
                })
            }),
        }
    }
}

impl From<&Position> for Cell {
    fn from(cell: &Position) -> Self {
        let [row, column] = [cell.row(), cell.column()].map(|it| Some(Number(it.into())));
        Self { row, column }
    }
}

fn number(number: Option<Number>) -> u32 {
    number.map_or(0, |it| it.0)
}

fn places(cells: Option<Vec<Cell>>) -> impl Iterator<Item = (u32, u32)> {
    cells
        .into_iter()
        .flatten()
        .map(|it| (number(it.row), number(it.column)))
}

fn list<T>(items: impl Iterator<Item = T>) -> Option<Vec<T>> {
    Some(items.collect::<Vec<_>>()).filter(|it| !it.is_empty())
}

fn wrapped<T: Copy>(numbers: &[T]) -> Option<Vec<Number<T>>> {
    list(numbers.iter().copied().map(Number))
}

fn unwrapped<T>(numbers: Option<Vec<Number<T>>>) -> Vec<T> {
    numbers.into_iter().flatten().map(|it| it.0).collect()
}

impl fmt::Display for BoardJson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let json = serde_json::to_string(self).map_err(|_| fmt::Error)?;
        f.write_str(&json.replace(';', "\\u003b"))
    }
}

/// The puzzle in the JSON of a `Variant`.
pub(super) fn read_variant(json: &str) -> Reading {
    let variant: Variant =
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(
            |error| match (
                excerpt(&error.path().to_string(), 56),
                json_message(error.inner()),
            ) {
                (path, cause) if path == "." => InvalidPuzzle::new("variant", cause),
                (path, cause) => InvalidPuzzle::new(path, cause),
            },
        )?;
    let sides = [variant.box_height, variant.box_width].map(number);
    let shape = variant.shape.unwrap_or_default();
    let shape = Shape {
        rows: number(shape.rows) as usize,
        columns: number(shape.columns) as usize,
        from_zero: shape.from_zero == Some(true),
        no_houses: shape.no_houses == Some(true),
        extra_cells: number(shape.extra_cells) as usize,
    };
    let rules = Rules::from_fields(
        number(variant.size),
        shape,
        places(variant.grids),
        sides,
        &variant.regions.unwrap_or_default(),
    )?;
    let constraints = read_constraints(variant.constraints, &rules)?;
    let (cells, candidates) = (
        variant.cells.unwrap_or_default(),
        variant.candidates.unwrap_or_default(),
    );
    Ok(Puzzle::from_message(
        rules.with_constraints(constraints)?,
        &cells,
        &candidates,
    )?)
}

fn read_constraints(
    list: Option<Vec<ConstraintJson>>,
    rules: &Rules,
) -> Result<Vec<Constraint>, InvalidPuzzle> {
    let constraint = |(index, it): (usize, ConstraintJson)| {
        let inner = read_constraints(it.constraints, rules);
        let machine = it.machine.map(|it| Machine {
            starts: unwrapped(it.starts),
            accepting: unwrapped(it.accepting),
            transitions: unwrapped(it.transitions),
            breaks: unwrapped(it.breaks),
        });
        let common = rules.read_constraint(
            it.kind.0,
            places(it.cells),
            number(it.value),
            unwrapped(it.digits),
        );
        let common =
            common.map_err(|invalid| invalid.within(format_args!("constraints[{index}]")))?;
        Ok(common
            .with_lengths(unwrapped(it.lengths))
            .with_weights(unwrapped(it.weights))
            .with_pattern(it.pattern.unwrap_or_default())
            .with_machine(machine)
            .with_constraints(inner.map_err(|it| it.within(format_args!("constraints[{index}]")))?))
    };
    list.into_iter()
        .flatten()
        .enumerate()
        .map(constraint)
        .collect()
}

/// Takes a string or a number as text.
struct Scalar(&'static str);

impl Visitor<'_> for Scalar {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E>(self, text: &str) -> Result<String, E> {
        Ok(text.to_owned())
    }

    fn visit_u64<E>(self, number: u64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_i64<E>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_f64<E>(self, number: f64) -> Result<String, E> {
        Ok(number.to_string())
    }
}

impl<'de, T: FromStr> Deserialize<'de> for Number<T> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let expected = "a whole number";
        let text = json.deserialize_any(Scalar(expected))?;
        let invalid = |_| de::Error::invalid_value(Unexpected::Other(&printable(&text)), &expected);
        text.trim().parse().map(Self).map_err(invalid)
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let text = json.deserialize_any(Scalar("the name of a kind"))?;
        let name = text.strip_prefix(KIND_PREFIX).unwrap_or(&text);
        let mut all = ConstraintKind::ALL.iter().copied();
        let (kind, name) = match text.parse::<usize>() {
            Ok(number) => (
                number.checked_sub(1).and_then(|it| all.nth(it)),
                format!("kind {number}"),
            ),
            Err(_) => (
                all.find(|it| it.name().eq_ignore_ascii_case(name)),
                text.clone(),
            ),
        };
        kind.map(Self)
            .ok_or_else(|| de::Error::custom(Cause::unsupported(&name)))
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.collect_str(&format_args!(
            "{KIND_PREFIX}{}",
            self.0.name().to_uppercase()
        ))
    }
}
