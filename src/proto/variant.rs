//! `Variant` and its constraints, both ways.

use prost::Message;

use super::enums::SchemaEnum;
use super::v1;
use crate::puzzle::{Constraint, ConstraintKind, InvalidPuzzle, Puzzle, Rules};

/// A variant within the limits of [`Rules`] takes under half of this. prost would take thirty times
/// a message's size to decode empty constraints, so a larger one is refused undecoded.
pub(super) const MAX_VARIANT_BYTES: usize = 256 * 1024;

pub(super) fn too_large(bytes: usize) -> InvalidPuzzle {
    let cause = format!("it has {bytes} bytes; at most {MAX_VARIANT_BYTES} are allowed");
    InvalidPuzzle::new("variant", cause)
}

pub(super) fn decode_variant(bytes: &[u8]) -> Result<Puzzle, InvalidPuzzle> {
    if bytes.len() > MAX_VARIANT_BYTES {
        return Err(too_large(bytes.len()));
    }
    read_variant(&v1::Variant::decode(bytes).map_err(|it| InvalidPuzzle::new("variant", it))?)
}

/// An error's field begins with `variant`.
pub(super) fn read_variant(message: &v1::Variant) -> Result<Puzzle, InvalidPuzzle> {
    let v1::Variant {
        cells,
        candidates,
        size,
        box_height,
        box_width,
        regions,
        constraints,
    } = message;
    let read = || {
        let rules = Rules::from_fields(*size, [*box_height, *box_width], regions)?;
        Rules::check_counts(constraints.len(), 0, 0)?;
        let read = |(index, constraint)| {
            read_constraint(constraint, rules.size())
                .map_err(|it| it.within(format_args!("constraints[{index}]")))
        };
        let constraints: Vec<_> = constraints
            .iter()
            .enumerate()
            .map(read)
            .collect::<Result<_, _>>()?;
        Puzzle::from_text(rules.with_constraints(constraints)?, cells, candidates)
    };
    read().map_err(|it| it.within("variant"))
}

fn read_constraint(message: &v1::Constraint, size: usize) -> Result<Constraint, InvalidPuzzle> {
    let v1::Constraint {
        kind,
        cells,
        value,
        digits,
    } = message;
    let Some(kind) = ConstraintKind::from_number(*kind) else {
        return Err(InvalidPuzzle::new(
            "kind",
            match kind {
                0 => "it is not set".into(),
                _ => format!("{kind} is not a known kind of constraint"),
            },
        ));
    };
    let cells = cells.iter().map(|it| (it.row, it.column));
    Constraint::from_numbers(kind, cells, *value, digits.iter().copied(), size)
}

impl From<&Rules> for v1::Variant {
    fn from(rules: &Rules) -> Self {
        let (box_height, box_width) = rules.unusual_boxes().unwrap_or_default();
        let constraint = |it: &Constraint| v1::Constraint {
            kind: it.kind.number(),
            cells: it.cells.iter().map(|&it| it.into()).collect(),
            value: it.value,
            digits: it.digits.iter().map(|&it| it.into()).collect(),
        };
        Self {
            cells: String::new(),
            candidates: String::new(),
            size: rules.size() as u32,
            box_height: box_height as u32,
            box_width: box_width as u32,
            regions: rules.regions().unwrap_or_default().into(),
            constraints: rules.constraints().iter().map(constraint).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_kinds_are_those_of_the_schema_in_its_order() {
        let name = |number| {
            v1::ConstraintKind::try_from(number)
                .ok()
                .map(|it| it.as_str_name())
        };
        for (number, kind) in (1..).zip(ConstraintKind::ALL) {
            let expected = format!("CONSTRAINT_KIND_{}", kind.name().to_uppercase());
            assert_eq!(name(number), Some(&*expected));
        }
        assert_eq!(name(ConstraintKind::ALL.len() as i32 + 1), None);
    }
}
