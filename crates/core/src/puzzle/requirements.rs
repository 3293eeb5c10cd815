//! The few things that any constraint is made of.
//!
//! A kind of constraint states its meaning once, as calls to [`Requirements`]. The solver listens
//! to build its model, and the checker listens to find what a filled cell breaks.
//!
//! Sets and filters are in ranks (see `digit_range`). Totals and relations are in true digits.

use super::digit_range::DigitRange;
use super::digit_set::digit_of;
use super::position::{CellIndex, MAX_SIZE};

pub(crate) trait Requirements {
    /// The cell holds one of `digits`.
    fn within(&mut self, cell: CellIndex, digits: u32);

    /// No digit repeats among the cells.
    fn distinct(&mut self, cells: &[CellIndex]);

    /// As `distinct`, where it follows from the rest. It only helps the solver.
    fn implied_distinct(&mut self, _cells: &[CellIndex]) {}

    /// The digits of two different cells, in this order, are in the relation.
    fn related(&mut self, cells: [CellIndex; 2], relation: Relation);

    /// In each pair of different cells, the second holds one of the `partners` of the first's digit.
    fn tabled(&mut self, pairs: &[[CellIndex; 2]], partners: &[u32; MAX_SIZE]);

    /// The digits sum to `total`. No cell is listed twice.
    fn sum(&mut self, cells: &[CellIndex], total: u32);

    /// The digits of both parts have the same sum. No cell is listed twice.
    fn equal_sums(&mut self, first: &[CellIndex], second: &[CellIndex]);

    /// The digits, each times its weight, sum to `total`. No cell is listed twice. `fault` says what is
    /// wrong with digits that come to another number.
    fn weighted_sum(
        &mut self,
        cells: &[CellIndex],
        weights: &[i32],
        total: u32,
        fault: &dyn Fn(&[u8], i64) -> String,
    );

    /// The digits pass a test of the kind's own.
    fn filtered(&mut self, cells: &[CellIndex], filter: Box<dyn Filter>);

    /// As `filtered`, where it follows from all the constraints in force. It only helps the solver.
    fn implied_filter(&mut self, _cells: &[CellIndex], _filter: Box<dyn Filter>) {}
}

/// What may stand in two cells, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Relation {
    Equal,
    Rising,
    Falling,
    Consecutive,
    NotConsecutive,
    /// Either is twice the other.
    Double,
    NotDouble,
    /// Either is so many times the other.
    Ratio(u8),
    /// Neither `Consecutive` nor `Double`.
    NoDot,
    /// They sum to neither 10 nor 5.
    NoXOrV,
    DifferBy(u8),
    DifferByAtLeast(u8),
    NotFalling,
    SameClass(Classes),
    OtherClass(Classes),
    /// If the first cell holds the first of these digits, the second holds the second.
    Implies(u8, u8),
}

/// A way to sort digits into classes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Classes {
    Remainders(u8),
    /// The lowest third of these digits is one class, and so on.
    Thirds(DigitRange),
}

impl Classes {
    pub(super) fn of(self, digit: u8) -> u8 {
        match self {
            Self::Remainders(divisor) => digit % divisor,
            Self::Thirds(range) => (digit - range.lowest()) / (range.count() as u8 / 3),
        }
    }
}

impl Relation {
    pub(crate) fn allows(self, a: u8, b: u8) -> bool {
        match self {
            Self::Equal => a == b,
            Self::Rising => a < b,
            Self::Falling => a > b,
            Self::Consecutive => a.abs_diff(b) == 1,
            Self::NotConsecutive => a.abs_diff(b) != 1,
            Self::Double => a == 2 * b || b == 2 * a,
            Self::NotDouble => !Self::Double.allows(a, b),
            Self::Ratio(ratio) => a.max(b) == a.min(b).saturating_mul(ratio),
            Self::NoDot => !Self::Consecutive.allows(a, b) && !Self::Double.allows(a, b),
            Self::NoXOrV => !is_x_or_v((a + b).into()),
            Self::DifferBy(difference) => a.abs_diff(b) == difference,
            Self::DifferByAtLeast(least) => a.abs_diff(b) >= least,
            Self::NotFalling => a <= b,
            Self::SameClass(classes) => classes.of(a) == classes.of(b),
            Self::OtherClass(classes) => classes.of(a) != classes.of(b),
            Self::Implies(first, second) => a != first || b == second,
        }
    }

    /// For each rank in the first cell, the ranks that the second may hold.
    pub(crate) fn partners(self, range: DigitRange) -> [u32; MAX_SIZE] {
        let mut partners = [0; MAX_SIZE];
        for (first, partners) in range.iter().zip(&mut partners) {
            *partners = range.ranks_where(|second| self.allows(first, second));
        }
        partners
    }

    /// What a message says of two digits that it does not allow.
    pub(super) fn fault(self) -> &'static str {
        match self {
            Self::Equal => "differ",
            Self::Rising => "do not rise",
            Self::Falling => "do not fall",
            Self::Consecutive => "are not consecutive",
            Self::NotConsecutive => "are consecutive",
            Self::Double => "are not a digit and its double",
            Self::NotDouble => "are a digit and its double",
            Self::Ratio(_) => "have another ratio",
            Self::NoDot => "would have a dot",
            Self::NoXOrV => "would have an X or a V",
            Self::DifferBy(_) => "have another difference",
            Self::DifferByAtLeast(_) => "are too close",
            Self::NotFalling => "fall",
            Self::SameClass(Classes::Remainders(_)) => "leave different remainders",
            Self::OtherClass(Classes::Remainders(_)) => "leave the same remainder",
            Self::SameClass(Classes::Thirds(_)) => "are in different thirds of the digits",
            Self::OtherClass(Classes::Thirds(_)) => "are in the same third of the digits",
            Self::Implies(..) => "are a pointer and the wrong digit",
        }
    }
}

pub(super) fn is_x_or_v(total: u32) -> bool {
    total == 5 || total == 10
}

/// A rule that is none of the above.
pub(crate) trait Filter: Send + Sync {
    /// Removes candidates that cannot be part of any digits that pass, and returns the digits that
    /// must occur among the cells. `None`, or an emptied cell, means that no digits can pass.
    ///
    /// No cell is empty at first. It may leave too many candidates, unless every cell has only one.
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32>;

    /// What is wrong with the `ranks` of all the cells, if anything is: "has no 5".
    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String>;

    /// If all that it demands of so many different cells is that they hold one of some sets of
    /// digits, no more than the size: those sets. It only helps the solver.
    fn digit_sets(&self, _cells: usize) -> Option<Vec<u32>> {
        None
    }

    /// About how many candidates `narrow` looks at, for so many cells.
    fn cost(&self, cells: usize) -> usize {
        4 * cells
    }

    /// About what it holds, apart from the constraint's digits.
    fn bytes(&self) -> usize {
        size_of_val(self)
    }

    /// The least that [`Filter::narrow`] may do.
    fn judge_if_full(&self, candidates: &[u32], range: DigitRange) -> Option<u32> {
        let digit = |&cell: &u32| cell.is_power_of_two().then(|| digit_of(cell));
        let digits: Option<Vec<u8>> = candidates.iter().map(digit).collect();
        digits
            .and_then(|it| self.fault(&it, range))
            .is_none()
            .then_some(0)
    }
}
