//! Propagation: one pass over the boards of all lanes, with no branches.
//!
//! A *triad* is the three cells that a box shares with a row or a column. Boxes tell each other
//! only which digits their triads may hold, an idea from Tom Dillon's tdoku. Each diagonal of
//! boxes in turn, so that it sees what the one before has just learnt, applies four rules:
//!
//! 1. **Bands.** A digit takes a different row in each box of a band. So it can stay in a triad
//!    only if the other two boxes can cover the other two rows. Likewise in a stack. This is
//!    locked candidates, and it clears a settled digit from its row and column.
//! 2. **Full triads.** A triad that is the only home of three digits holds no others.
//! 3. **Hidden singles.** A digit with one place in its box settles that cell. After rule 1 this
//!    also finds the digits with one place in a row or column.
//! 4. **Naked singles.** A cell with one candidate clears it from the rest of its box.

use super::layout::{
    FULL, GUARDS, ONES, in_several, rotate_down, rotate_up, where_any, without_lowest,
};
use super::simd::{EightLanes, LaneSet, Vector};

/// The nine words of a diagonal.
pub(super) type Boxes<V> = [V; 9];

/// The digits that each triad of a diagonal's boxes may hold.
#[derive(Clone, Copy)]
pub(super) struct Triads<V> {
    pub(super) rows: [V; 3],
    pub(super) columns: [V; 3],
}

impl<V: Vector> Triads<V> {
    #[inline(always)]
    pub(super) fn of(&[a, b, c, d, e, f, g, h, i]: &Boxes<V>) -> Self {
        Self {
            rows: [a | b | c, d | e | f, g | h | i],
            columns: [a | d | g, b | e | h, c | f | i],
        }
    }

    /// The lanes in which both are the same.
    #[inline(always)]
    fn same_as(&self, other: &Self) -> LaneSet {
        let mut differences = self.rows[0].splat(0);
        for i in 0..3 {
            differences =
                differences | (self.rows[i] ^ other.rows[i]) | (self.columns[i] ^ other.columns[i]);
        }
        differences.zero_lanes()
    }

    /// Rules 1 and 2, given the triads of the next two diagonals.
    #[inline(always)]
    fn narrowed_by(&self, next: &Self, last: &Self) -> Self {
        let ([a, b, c], [d, e, f]) = (next.columns, last.columns);
        let next_columns = [rotate_up(a), rotate_up(b), rotate_up(c)];
        let last_columns = [rotate_down(d), rotate_down(e), rotate_down(f)];
        Self {
            rows: close_full(completable(self.rows, next.rows, last.rows)),
            columns: close_full(completable(self.columns, next_columns, last_columns)),
        }
    }
}

/// Rule 1: each triad keeps the digits that two other boxes can put in the other two lines.
#[inline(always)]
fn completable<V: Vector>(own: [V; 3], p: [V; 3], q: [V; 3]) -> [V; 3] {
    [
        own[0] & ((p[1] & q[2]) | (p[2] & q[1])),
        own[1] & ((p[0] & q[2]) | (p[2] & q[0])),
        own[2] & ((p[0] & q[1]) | (p[1] & q[0])),
    ]
}

/// Rule 2, for three parallel triads.
#[inline(always)]
fn close_full<V: Vector>(mut triads: [V; 3]) -> [V; 3] {
    let shared = in_several(triads);
    for triad in &mut triads {
        let is_full = where_any(without_lowest(without_lowest(*triad & !shared)));
        *triad = (*triad & !(shared & is_full)).computed();
    }
    triads
}

/// Rule 3.
#[inline(always)]
fn settle_hidden<V: Vector>(cells: &mut Boxes<V>) {
    let Triads { rows, columns } = Triads::of(cells);
    let roaming = (in_several(rows) | in_several(columns)).computed();
    for cell in cells {
        *cell = (*cell & !(roaming & where_any(*cell & !roaming))).computed();
    }
}

/// Evidence gathered during a sweep.
struct Findings<V> {
    /// Loses a guard bit if a cell has no digit, or a digit has no place in a box.
    guards: V,
    /// Not zero if a box has the same digit in two settled cells.
    repeats: V,
    /// The digits that are settled in every box.
    settled: V,
}

impl<V: Vector> Findings<V> {
    #[inline(always)]
    fn new(zero: V) -> Self {
        Self {
            guards: zero.splat(GUARDS),
            repeats: zero,
            settled: zero.splat(FULL),
        }
    }

    /// The lanes that are alive, and those that are full.
    #[inline(always)]
    fn lanes(&self) -> (LaneSet, LaneSet) {
        let faults = (self.guards ^ self.guards.splat(GUARDS)) | self.repeats;
        (
            faults.zero_lanes(),
            (self.settled ^ faults.splat(FULL)).zero_lanes(),
        )
    }

    /// Rule 4.
    #[inline(always)]
    fn clear_settled(&mut self, cells: &mut Boxes<V>) {
        let zero = self.guards.splat(0);
        let mut open = [zero; 9];
        let (mut settled, mut sum) = (zero, zero);
        for (&cell, open) in cells.iter().zip(&mut open) {
            self.guards = (self.guards & (cell + zero.splat(FULL))).computed();
            *open = where_any(without_lowest(cell));
            settled = (settled | (cell & !*open)).computed();
            sum = (sum + (cell & !*open)).computed();
        }
        self.settled = (self.settled & settled).computed();
        // A sum of single bits differs from their union just when one of them repeats.
        self.repeats = (self.repeats | (sum ^ settled)).computed();
        for (cell, open) in cells.iter_mut().zip(open) {
            *cell = *cell & !(settled & open);
        }
    }

    /// Applies every rule to one diagonal, given its triads and those of the next two.
    #[inline(always)]
    fn update(&mut self, boxes: &mut Boxes<V>, [own, next, last]: [&Triads<V>; 3]) -> Triads<V> {
        let mut cells = *boxes;
        let Triads { rows, columns } = own.narrowed_by(next, last);
        for (i, cell) in cells.iter_mut().enumerate() {
            *cell = (*cell & rows[i / 3] & columns[i % 3]).computed();
        }

        settle_hidden(&mut cells);
        self.clear_settled(&mut cells);

        *boxes = cells;
        let triads = Triads::of(&cells);
        let [a, b, c] = triads.rows;
        self.guards = self.guards & ((a | b | c) + a.splat(ONES));
        triads
    }
}

/// What a sweep found. A lane is in at most one set; in none, it needs another sweep.
pub(super) struct Verdicts {
    pub(super) dead: LaneSet,
    pub(super) solved: LaneSet,
    /// The last diagonal learnt nothing. Another sweep might, but guessing now costs less.
    pub(super) stalled: LaneSet,
}

/// Sweeps every lane, and leaves the triads of the result in `triads`.
///
/// A full grid needs no further sweep to be verified: the last diagonal has passed rule 1
/// against the final state of the other two.
#[inline(always)]
pub(super) fn sweep<V: Vector>(
    boards: &mut [Boxes<V>; 3],
    triads: &mut [Triads<V>; 3],
) -> Verdicts {
    let zero = boards[0][0].splat(0);
    let mut findings = Findings::new(zero);
    let (first, second) = (Triads::of(&boards[0]), Triads::of(&boards[1]));
    let before = Triads::of(&boards[2]);
    let first = findings.update(&mut boards[0], [&first, &second, &before]);
    let second = findings.update(&mut boards[1], [&second, &before, &first]);
    let third = findings.update(&mut boards[2], [&before, &first, &second]);
    *triads = [first, second, third];

    let (alive, full) = findings.lanes();
    Verdicts {
        dead: !alive,
        solved: alive & full,
        stalled: alive & !full & third.same_as(&before),
    }
}

impl<V: EightLanes> Triads<V> {
    /// Where a board's diagonals are in three lanes: for each, itself, the next and the last.
    #[inline(always)]
    pub(super) fn with_neighbours(&self) -> [Self; 3] {
        let (mut next, mut last) = (*self, *self);
        for i in 0..3 {
            [next.rows[i], last.rows[i]] = self.rows[i].turned();
            [next.columns[i], last.columns[i]] = self.columns[i].turned();
        }
        [*self, next, last]
    }
}

/// Sweeps boards whose diagonals are in three lanes, all at once, and keeps their `triads` current.
///
/// Each verdict is of one diagonal, and here a solved lane has also stalled. A board has stalled or
/// is solved only if all its three lanes have.
#[inline(always)]
pub(super) fn sweep_across<V: EightLanes>(
    boxes: &mut Boxes<V>,
    triads: &mut Triads<V>,
) -> Verdicts {
    let mut findings = Findings::new(boxes[0].splat(0));
    let [own, next, last] = triads.with_neighbours();
    *triads = findings.update(boxes, [&own, &next, &last]);
    let ((alive, full), stalled) = (findings.lanes(), triads.same_as(&own));
    Verdicts {
        dead: !alive,
        solved: full & stalled,
        stalled,
    }
}
