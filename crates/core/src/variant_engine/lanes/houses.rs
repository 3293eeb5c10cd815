//! The steps for cells that hold every digit, or the same digits as others.

use super::cells::{Cells, MAX_DIGITS, Survey, if_single, or_any, without_lowest};
use crate::engine::Shorts;

/// The `members` hold each of the `digits` once, and have no other candidates.
#[inline(always)]
pub(super) fn house<V: Shorts>(members: &[u8], digits: u16, cells: &mut Cells<V>) {
    let survey = Survey::of(members, cells);
    let mut taken = cells.zero;
    for &cell in members {
        let set = cells.get(cell);
        let (alone, single) = (set & !survey.shared, if_single(set));
        cells.fail(without_lowest(alone) | (taken & single));
        taken = taken | single;
        cells.keep(cell, or_any(alone) & !(survey.filled ^ single));
    }
    cells.fail(survey.union ^ cells.zero.splat(digits));
}

/// As [`Rule::Band`](crate::variant_engine::rule::Rule::Band), for so many `lines`. It also sees that
/// each has every digit. So with the boxes, it can stand for the lines as houses.
#[inline(always)]
pub(super) fn band<V: Shorts>(members: &[u8], lines: usize, segment: usize, cells: &mut Cells<V>) {
    const MOST: usize = MAX_DIGITS / 2;
    let (zero, size) = (cells.zero, lines * segment);
    let members = &members[..lines * size];
    let mut unions = [[zero; MOST]; MOST];
    // For each line and each box: the digits in any of its segments, and those in several.
    let (mut of_line, mut of_box) = ([[zero; 2]; MOST], [[zero; 2]; MOST]);
    for line in 0..lines {
        for at in 0..lines {
            let mut union = zero;
            for &cell in &members[line * size + at * segment..][..segment] {
                union = union | cells.get(cell);
            }
            unions[line][at] = union;
            for [any, several] in [&mut of_line[line], &mut of_box[at]] {
                (*any, *several) = (*any | union, *several | (*any & union));
            }
        }
        cells.fail(of_line[line][0] ^ zero.splat(u16::MAX >> (MAX_DIGITS - size)));
    }
    // For each line and each box: the digits that some crossing house has nowhere else.
    let (mut in_line, mut in_box) = ([zero; MOST], [zero; MOST]);
    for line in 0..lines {
        for at in 0..lines {
            in_line[line] = in_line[line] | (unions[line][at] & !of_box[at][1]);
            in_box[at] = in_box[at] | (unions[line][at] & !of_line[line][1]);
        }
    }
    for line in 0..lines {
        for at in 0..lines {
            let lost = (in_line[line] & of_box[at][1]) | (in_box[at] & of_line[line][1]);
            for &cell in &members[line * size + at * segment..][..segment] {
                cells.keep(cell, !lost);
            }
        }
    }
}

/// The two halves of the `members` hold the same digits.
#[inline(always)]
pub(super) fn same_digits<V: Shorts>(members: &[u8], cells: &mut Cells<V>) {
    let (first, second) = members.split_at(members.len() / 2);
    let surveys = [Survey::of(first, cells), Survey::of(second, cells)];
    let common = surveys[0].union & surveys[1].union;
    let filled = surveys[0].filled | surveys[1].filled;
    for (half, survey) in [first, second].into_iter().zip(surveys) {
        for &cell in half {
            cells.keep(
                cell,
                common & or_any(cells.get(cell) & filled & !survey.shared),
            );
        }
    }
}
