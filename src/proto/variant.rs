//! `Variant` and its constraints, both ways.

use bytes::Bytes;
use prost::Message;

use super::enums::SchemaEnum;
use super::v1;
use crate::puzzle::{Constraint, ConstraintKind, InvalidPuzzle, Machine, Puzzle, Rules, Shape};

/// A larger variant is refused undecoded.
const MAX_VARIANT_BYTES: usize = 256 * 1024;

/// A `Variant` and its constraints, with only those within them. Decoded whole, an empty constraint
/// takes eighty times its size.
#[derive(Message)]
struct Outline {
    #[prost(bytes = "bytes", repeated, tag = "7")]
    of_variant: Vec<Bytes>,
    #[prost(bytes = "bytes", repeated, tag = "9")]
    of_constraint: Vec<Bytes>,
}

/// The number of constraints in a variant, or more than the limit. Decoding says what is wrong with a broken one.
fn count_constraints(variant: &[u8]) -> usize {
    let outline = |message: Bytes| {
        let mut outline = Outline::default();
        _ = outline.merge(message);
        outline
    };
    let (mut unseen, mut count) = (outline(Bytes::copy_from_slice(variant)).of_variant, 0);
    while count + unseen.len() <= Rules::MAX_CONSTRAINTS
        && let Some(constraint) = unseen.pop()
    {
        unseen.append(&mut outline(constraint).of_constraint);
        count += 1;
    }
    count + unseen.len()
}

/// Refuses a variant that would take too much memory to decode. It may be in several `pieces`.
pub(super) fn check_encoded<'a>(
    pieces: impl Iterator<Item = &'a [u8]> + Clone,
) -> Result<(), InvalidPuzzle> {
    let bytes: usize = pieces.clone().map(<[u8]>::len).sum();
    if bytes > MAX_VARIANT_BYTES {
        let cause = format!("it has {bytes} bytes; at most {MAX_VARIANT_BYTES} are allowed");
        return Err(InvalidPuzzle::new("variant", cause));
    }
    // A short one has too few.
    let constraints = pieces
        .filter(|_| bytes > 2 * Rules::MAX_CONSTRAINTS)
        .map(count_constraints)
        .sum();
    Rules::check_counts([constraints, 0, 0, 0]).map_err(|it| it.within("variant"))
}

pub(super) fn decode_variant(bytes: &[u8]) -> Result<Puzzle, InvalidPuzzle> {
    check_encoded([bytes].into_iter())?;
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
        grids,
        shape,
    } = message;
    let shape = shape.map_or_else(Shape::default, |it| Shape {
        rows: it.rows as usize,
        columns: it.columns as usize,
        from_zero: it.from_zero,
        no_houses: it.no_houses,
        extra_cells: it.extra_cells as usize,
    });
    let read = || {
        let grids = grids.iter().map(|it| (it.row, it.column));
        let rules = Rules::from_fields(*size, shape, grids, [*box_height, *box_width], regions)?;
        Rules::check_counts([constraints.len(), 0, 0, 0])?;
        let constraints = read_constraints(constraints, &rules)?;
        Puzzle::from_message(rules.with_constraints(constraints)?, cells, candidates)
    };
    read().map_err(|it| it.within("variant"))
}

fn read_constraints(
    messages: &[v1::Constraint],
    rules: &Rules,
) -> Result<Vec<Constraint>, InvalidPuzzle> {
    let read = |(index, message)| {
        read_constraint(message, rules)
            .map_err(|it| it.within(format_args!("constraints[{index}]")))
    };
    messages.iter().enumerate().map(read).collect()
}

fn read_constraint(message: &v1::Constraint, rules: &Rules) -> Result<Constraint, InvalidPuzzle> {
    let v1::Constraint {
        kind,
        cells,
        value,
        digits,
        lengths,
        weights,
        pattern,
        machine,
        constraints,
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
    let machine = machine.as_deref().cloned().map(|it| Machine {
        starts: it.starts,
        accepting: it.accepting,
        transitions: it.transitions,
        breaks: it.breaks,
    });
    Ok(rules
        .read_constraint(kind, cells, *value, digits.iter().copied())?
        .with_lengths(lengths.iter().copied())
        .with_weights(weights.iter().copied())
        .with_pattern(pattern)
        .with_machine(machine)
        .with_constraints(read_constraints(constraints, rules)?))
}

impl From<&Rules> for v1::Variant {
    fn from(rules: &Rules) -> Self {
        let (box_height, box_width) = rules.unusual_boxes().unwrap_or_default();
        Self {
            cells: String::new(),
            candidates: String::new(),
            size: rules.size() as u32,
            box_height: box_height as u32,
            box_width: box_width as u32,
            regions: rules.regions().unwrap_or_default().into(),
            constraints: rules.constraints().iter().map(Into::into).collect(),
            grids: rules.grids().iter().map(|&it| it.into()).collect(),
            shape: rules.shape().map(|it| v1::Shape {
                rows: it.rows as u32,
                columns: it.columns as u32,
                from_zero: it.from_zero,
                no_houses: it.no_houses,
                extra_cells: it.extra_cells as u32,
            }),
        }
    }
}

impl From<&Constraint> for v1::Constraint {
    fn from(it: &Constraint) -> Self {
        Self {
            constraints: it.constraints.iter().map(Into::into).collect(),
            kind: it.kind.number(),
            cells: it.cells.iter().map(|&it| it.into()).collect(),
            value: it.value,
            digits: it.digits.iter().map(|&it| it.into()).collect(),
            lengths: it.lengths.clone(),
            weights: it.weights.clone(),
            pattern: it.pattern.clone(),
            machine: it.machine.as_deref().cloned().map(|it| {
                Box::new(v1::Machine {
                    starts: it.starts,
                    accepting: it.accepting,
                    transitions: it.transitions,
                    breaks: it.breaks,
                })
            }),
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
