//! The orders of the columns that make the second row of a full grid smallest.
//!
//! Every order ties in the first row, which is 1 to 9. The label of a digit in the second row is
//! then the place of the column that has it in the first. If that column has no place yet, the first
//! that it may take is best. So few of the 1,296 orders need be tried.

use super::columns::Stacks;

const NONE: u8 = u8::MAX;

/// The first columns of each of the first stacks.
#[derive(Clone, Copy)]
struct PartialOrder {
    column_at: [u8; 9],
    place_of: [u8; 9],
    /// For each stack of the board: the place of its next column, once it has any.
    next_place: [u8; 3],
    stacks: u8,
}

impl PartialOrder {
    const EMPTY: Self = Self {
        column_at: [NONE; 9],
        place_of: [NONE; 9],
        next_place: [NONE; 3],
        stacks: 0,
    };

    /// The place that `column` has, or else the first that it may take.
    #[inline(always)]
    fn place_for(&self, column: usize) -> u8 {
        match (self.place_of[column], self.next_place[column / 3]) {
            (NONE, NONE) => 3 * self.stacks,
            (NONE, place) | (place, _) => place,
        }
    }

    #[inline(always)]
    fn put(&mut self, column: usize) -> u8 {
        let place = self.place_for(column);
        if self.place_of[column] == NONE {
            self.stacks += u8::from(place.is_multiple_of(3));
            self.next_place[column / 3] = place + 1;
            (self.place_of[column], self.column_at[usize::from(place)]) = (place, column as u8);
        }
        place
    }
}

/// The smallest second row so far, and each way to it.
pub(super) struct SecondRows {
    /// Four bits for each place, with the first highest.
    row: u64,
    /// The line of the first row, and the order of the columns.
    ways: Vec<(usize, Stacks)>,
}

impl SecondRows {
    /// Takes the 18 lines of a full grid, of which each three are a band.
    pub(super) fn smallest(lines: &[[u8; 16]; 18]) -> Self {
        let mut found = Self {
            row: u64::MAX,
            ways: Vec::new(),
        };
        for (first, digits) in lines.iter().enumerate() {
            let mut column_of = [0; 16];
            (0..9).for_each(|it| column_of[usize::from(digits[it] & 15)] = it as u8);
            for second in (first / 3 * 3..).take(3).filter(|&it| it != first) {
                let above =
                    std::array::from_fn(|it| column_of[usize::from(lines[second][it] & 15)]);
                found.search(first, &above, PartialOrder::EMPTY, 0, 0);
            }
        }
        // As `Free::list_choices` lists them, which decides between equal transformations.
        let stacks = |order: &Stacks| order.map(|it| it[0] / 3);
        found
            .ways
            .sort_unstable_by_key(|(line, order)| (*line, stacks(order), *order));
        found.ways.dedup();
        found
    }

    /// The orders that are worth trying with `line` as the first row.
    pub(super) fn orders(&self, line: usize) -> impl Iterator<Item = Stacks> {
        self.ways
            .iter()
            .filter(move |it| it.0 == line)
            .map(|it| it.1)
    }

    /// Goes on from `start`, before which the second row is `row`. For each column, `above` has the
    /// one with the same digit in the first row.
    fn search(
        &mut self,
        line: usize,
        above: &[u8; 9],
        mut order: PartialOrder,
        start: u8,
        mut row: u64,
    ) {
        for place in start..9 {
            let column = order.column_at[usize::from(place)];
            if column == NONE {
                for column in (0..9).filter(|&it| order.place_for(it) == place) {
                    let mut longer = order;
                    longer.put(column);
                    self.search(line, above, longer, place, row);
                }
                return;
            }
            row = row << 4 | u64::from(order.put(above[usize::from(column)].into()));
            if row > self.row >> (4 * (8 - place)) {
                return;
            }
        }
        if row < self.row {
            self.row = row;
            self.ways.clear();
        }
        let (stacks, _) = order.column_at.as_chunks();
        self.ways.push((line, [stacks[0], stacks[1], stacks[2]]));
    }
}
