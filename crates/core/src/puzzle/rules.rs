//! Everything about a puzzle but its givens.

use std::sync::{Arc, LazyLock};

use super::constraint::{Constraint, add_counts};
use super::error::InvalidPuzzle;
use super::geometry::Geometry;
use super::houses::Houses;
use super::instance::{Instance, Marking};
use super::kinds::ConstraintKind;
use super::position::{CellIndex, MAX_SIZE, MIN_SIZE, Position};
use super::regions::Regions;
use super::requirements::Requirements;

/// A board's digits and cells, its regions and any constraints. Rules are well formed, but may contradict
/// each other. Clones share their memory.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules(Arc<Parts>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Parts {
    geometry: Arc<Geometry>,
    regions: Regions,
    constraints: Arc<Vec<Constraint>>,
    /// The states and moves of all their machines.
    machine_size: usize,
    /// Whether each constraint is set aside. Empty if none is.
    suspended: Vec<bool>,
}

static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::new(9).expect("9 is a size"));

impl Rules {
    /// The most constraints of one puzzle.
    pub const MAX_CONSTRAINTS: usize = 2_000;
    /// The most cells that they may list in all.
    pub const MAX_CELLS: usize = 5_000;
    /// The most digits that they may list in all.
    pub const MAX_DIGITS: usize = 32_768;

    /// The most numbers and characters in all their lengths, weights, patterns and machines.
    pub const MAX_NUMBERS: usize = 98_304;
    /// The most states and moves of all their machines and regular expressions.
    pub const MAX_MACHINE_SIZE: usize = 50_000;
    /// The most of those in one constraint, times its cells.
    pub const MAX_MACHINE_WORK: usize = 2_000_000;

    /// The most constraints that one may be within.
    pub const MAX_DEPTH: usize = 6;

    /// Rows, columns and boxes on a board of `size` × `size` cells, from 4 to 25. The boxes are the
    /// squarest that are no taller than wide.
    pub fn new(size: usize) -> Result<Self, InvalidPuzzle> {
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            let cause = format!("{size} is not from {MIN_SIZE} to {MAX_SIZE}");
            return Err(InvalidPuzzle::new("size", cause));
        }
        Ok(Self::of_geometry(Geometry::square(size)))
    }

    /// With its usual boxes and no constraint.
    pub(super) fn of_geometry(geometry: Geometry) -> Self {
        Self(Arc::new(Parts {
            regions: Regions::usual(&geometry),
            geometry: Arc::new(geometry),
            constraints: Arc::default(),
            machine_size: 0,
            suspended: Vec::new(),
        }))
    }

    /// Those of a classic 9×9 board.
    pub fn classic() -> &'static Self {
        &CLASSIC
    }

    pub(super) fn with_cut(mut self, regions: Regions) -> Self {
        Arc::make_mut(&mut self.0).regions = regions;
        self
    }

    #[inline]
    pub(super) fn geometry(&self) -> &Arc<Geometry> {
        &self.0.geometry
    }

    #[inline]
    pub(super) fn houses(&self) -> Houses<'_> {
        Houses {
            geometry: &self.0.geometry,
            regions: &self.0.regions,
        }
    }

    /// The same rules with these constraints too.
    pub fn with_constraints(
        mut self,
        constraints: impl IntoIterator<Item = Constraint>,
    ) -> Result<Self, InvalidPuzzle> {
        let known = self.constraints().len();
        let all = Arc::make_mut(&mut Arc::make_mut(&mut self.0).constraints);
        all.extend(constraints.into_iter().take(Self::MAX_CONSTRAINTS + 1));
        Self::check_counts(add_counts([0; 4], all))?;
        let mut machine_size = self.0.machine_size;
        let mut cells = Vec::new();
        for (index, constraint) in self.constraints().iter().enumerate().skip(known) {
            self.check(constraint, 0, &mut cells, &mut machine_size)
                .map_err(|invalid| invalid.within(format_args!("constraints[{index}]")))?;
        }
        Arc::make_mut(&mut self.0).machine_size = machine_size;
        Ok(self)
    }

    /// From the numbers of a message or a file, of any size. [`Rules::with_constraints`] checks the rest.
    #[doc(hidden)]
    pub fn read_constraint(
        &self,
        kind: ConstraintKind,
        cells: impl IntoIterator<Item = (u32, u32)>,
        value: u32,
        digits: impl IntoIterator<Item = u32>,
    ) -> Result<Constraint, InvalidPuzzle> {
        Constraint::from_numbers(kind, cells, value, digits, self.geometry())
    }

    /// Whether a constraint within so many others is well formed. `scratch` only saves an allocation.
    fn check(
        &self,
        constraint: &Constraint,
        depth: usize,
        scratch: &mut Vec<CellIndex>,
        machine_size: &mut usize,
    ) -> Result<(), InvalidPuzzle> {
        let kind = constraint.kind;
        if depth > Self::MAX_DEPTH {
            return Err(InvalidPuzzle::new(
                "kind",
                format!("constraints may be nested {} deep", Self::MAX_DEPTH),
            ));
        } else if depth > 0 && kind.is_global() {
            return Err(InvalidPuzzle::new(
                "kind",
                format!("{kind} is a rule of the whole board, and cannot be within another"),
            ));
        }
        constraint.check_fields(self.geometry())?;
        self.with_instance(constraint, scratch, |it| {
            (kind.definition().check)(it)?;
            add_machine(it, (kind.definition().machine_size)(it)?, machine_size)
        })?;
        constraint
            .constraints
            .iter()
            .enumerate()
            .try_for_each(|(index, inner)| {
                let checked = self.check(inner, depth + 1, scratch, machine_size);
                checked.map_err(|invalid| invalid.within(format_args!("constraints[{index}]")))
            })
    }

    /// The same rules but for the constraint at `index`, which is removed and leaves no mark.
    pub(crate) fn without(&self, index: usize) -> Self {
        let mut parts = Parts::clone(&self.0);
        Arc::make_mut(&mut parts.constraints).remove(index);
        Self(Arc::new(parts))
    }

    /// The same rules with another `value` in the constraint at `index`, if that takes it.
    pub(crate) fn with_value(&self, index: usize, value: u32) -> Option<Self> {
        let changed = self.constraints()[index].clone().with_value(value);
        self.check(&changed, 0, &mut Vec::new(), &mut 0).ok()?;
        let mut parts = Parts::clone(&self.0);
        Arc::make_mut(&mut parts.constraints)[index] = changed;
        Some(Self(Arc::new(parts)))
    }

    /// Whether so many constraints, with so many cells, digits and other numbers in all, are within the limits.
    #[doc(hidden)]
    pub fn check_counts(
        [constraints, cells, digits, numbers]: [usize; 4],
    ) -> Result<(), InvalidPuzzle> {
        let limits = [
            (constraints, Self::MAX_CONSTRAINTS, "constraints"),
            (cells, Self::MAX_CELLS, "cells in all its constraints"),
            (digits, Self::MAX_DIGITS, "digits in all its constraints"),
            (
                numbers,
                Self::MAX_NUMBERS,
                "numbers and characters in all its lengths, weights, patterns and machines",
            ),
        ];
        match limits.into_iter().find(|(count, most, _)| count > most) {
            Some((_, most, what)) => {
                let cause = format!("a puzzle may have at most {most} {what}");
                Err(InvalidPuzzle::new("constraints", cause))
            }
            None => Ok(()),
        }
    }

    /// In the order in which they were given.
    pub fn constraints(&self) -> &[Constraint] {
        &self.0.constraints
    }

    /// Whether they are those of a classic 9×9 board, however that was stated.
    pub fn is_classic(&self) -> bool {
        let (mine, classic) = (&*self.0, &*CLASSIC.0);
        mine.constraints.is_empty()
            && mine.geometry.is_square()
            && mine.regions.numbers == classic.regions.numbers
    }

    /// Whether both are clones of one value, which is quicker to tell than equality.
    pub(crate) fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// About the most bytes that it takes, in memory or in a message.
    pub(crate) fn weight(&self) -> usize {
        let [constraints, cells, digits, numbers] = add_counts([0; 4], self.constraints());
        5 * self.0.geometry.cell_count
            + constraints * size_of::<Constraint>()
            + 6 * cells
            + digits
            + 4 * numbers
    }

    /// The same rules with the constraints at these `indices` set aside too. A dot that is set aside
    /// still exempts its cells from a negative rule, so no solution is ever lost.
    pub(crate) fn suspending(&self, indices: &[usize]) -> Self {
        let mut parts = Parts::clone(&self.0);
        parts.suspended.resize(parts.constraints.len(), false);
        indices.iter().for_each(|&it| parts.suspended[it] = true);
        Self(Arc::new(parts))
    }

    /// The constraints in force, with their indices. A rule of the whole board comes only once.
    pub(crate) fn in_force(&self) -> impl Iterator<Item = (usize, &Constraint)> {
        let mut is_seen = [false; ConstraintKind::ALL.len()];
        let constraints = self.constraints().iter().enumerate();
        constraints.filter_map(move |(index, constraint)| {
            let is_seen = &mut is_seen[constraint.kind as usize];
            if self.0.suspended.get(index) == Some(&true) || *is_seen {
                return None;
            }
            *is_seen = constraint.kind.is_global();
            Some((index, constraint))
        })
    }

    /// Tells `out` what one of its constraints demands. `scratch` only saves an allocation.
    pub(crate) fn require(
        &self,
        constraint: &Constraint,
        scratch: &mut Vec<CellIndex>,
        out: &mut dyn Requirements,
    ) {
        let require = constraint.kind.definition().require;
        self.with_instance(constraint, scratch, |it| require(it, out));
    }

    fn with_instance<T>(
        &self,
        constraint: &Constraint,
        cells: &mut Vec<CellIndex>,
        look: impl FnOnce(&Instance) -> T,
    ) -> T {
        let geometry = self.geometry();
        let index = |cell: &Position| geometry.index(*cell).unwrap_or_default() as CellIndex;
        let ranks = match geometry.shape.from_zero {
            true => &Vec::from_iter(constraint.digits.iter().map(|&it| geometry.digits.rank(it))),
            false => &constraint.digits,
        };
        let marking = |it: &Constraint| -> Option<Marking> {
            let [first, second] = it.cells.as_slice() else {
                return None;
            };
            let cells = [first.min(second), first.max(second)].map(index);
            Some(((it.kind.definition().mark)(it.value)?, cells))
        };
        cells.clear();
        cells.extend(constraint.cells.iter().map(index));
        look(&Instance {
            size: geometry.digits.count(),
            range: geometry.digits,
            geometry,
            houses: self.houses(),
            cells,
            value: constraint.value,
            ranks,
            name: constraint.kind.name(),
            lengths: &constraint.lengths,
            weights: &constraint.weights,
            pattern: &constraint.pattern,
            machine: constraint.machine.as_deref(),
            inner_count: constraint.constraints.len(),
            require_inner: &|index, out| {
                self.require(&constraint.constraints[index], &mut Vec::new(), out)
            },
            alike: &|| {
                let alike = self.in_force().filter(|it| it.1.kind == constraint.kind);
                let start = |it: &Constraint| {
                    Some((it.value, it.cells.first_chunk()?.each_ref().map(index)))
                };
                alike.filter_map(|it| start(it.1)).collect()
            },
            markings: &|| self.constraints().iter().filter_map(marking).collect(),
        })
    }
}

/// Adds the `size` of any machine of a constraint to the `total` of its puzzle, within the limits.
fn add_machine(it: &Instance, size: usize, total: &mut usize) -> Result<(), InvalidPuzzle> {
    *total += size;
    let longest = it.groups().map(<[_]>::len).max().unwrap_or(0);
    let cause = if *total > Rules::MAX_MACHINE_SIZE {
        format!(
            "the machines and patterns of a puzzle may have {} states and moves in all",
            Rules::MAX_MACHINE_SIZE
        )
    } else if size * longest > Rules::MAX_MACHINE_WORK {
        format!(
            "a line of {longest} cells may have {} states and moves, and this has {size}",
            Rules::MAX_MACHINE_WORK / longest
        )
    } else {
        return Ok(());
    };
    let field = if it.machine.is_some() {
        "machine"
    } else {
        "pattern"
    };
    Err(InvalidPuzzle::new(field, cause))
}
