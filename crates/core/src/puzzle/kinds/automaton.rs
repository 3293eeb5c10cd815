//! Lines for custom rules: their digits drive a finite machine to an accepting state.

use std::sync::Arc;

use crate::puzzle::definition::{Cells, Definition, Extra};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::filters::Transitions;
use crate::puzzle::instance::Instance;
use crate::puzzle::machine::Machine;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    extra: Extra::Machine,
    has_lengths: true,
    machine_size: |it| Ok(it.machine.map_or(0, |machine| table(machine, it).len())),
    check,
    ..Definition::new("automaton", "automaton", Cells::Any(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    let Some(stated) = it.machine else {
        return;
    };
    let (machine, mut start) = (Arc::new(table(stated, it)), 0);
    for line in it.groups() {
        let places = stated
            .breaks
            .iter()
            .filter_map(|&place| (place as usize).checked_sub(start));
        machine.require(
            line,
            places.filter(|&it| it < line.len()).collect(),
            "does not accept these digits",
            out,
        );
        start += line.len();
    }
}

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    let machine = it.machine;
    machine.map_or(Ok(()), |machine| machine.check(it.range, it.cells.len()))
}

fn table(machine: &Machine, instance: &Instance) -> Transitions {
    let states = |list: &[u32]| Vec::from_iter(list.iter().map(|&it| it as u16));
    let ranks = |digit: u32| instance.range.ranks_where(|it| digit == it.into());
    let each = |it: &[u32]| (it[0] as u16, ranks(it[1]), it[2] as u16);
    Transitions::new(
        states(&machine.starts),
        &states(&machine.accepting),
        machine.transitions.chunks(3).map(each).collect(),
    )
}
