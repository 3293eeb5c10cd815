//! A line for custom rules: its digits match a regular expression.

use std::sync::Arc;

use crate::puzzle::definition::{Cells, Definition, Extra};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::filters::{Transitions, compile};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    extra: Extra::Pattern,
    machine_size: |it| machine(it).map(|it| it.len()),
    ..Definition::new("regex", "regular expression", Cells::Any(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    if let Ok(machine) = machine(it) {
        Arc::new(machine).require(it.cells, Vec::new(), "is not matched", out);
    }
}

fn machine(it: &Instance) -> Result<Transitions, InvalidPuzzle> {
    compile(it.pattern, it.range).map_err(|cause| InvalidPuzzle::new("pattern", cause))
}
