//! The items of ISS text that make the board: its shape, its regions and its cells off the board.

use std::collections::BTreeMap;

use sudokud_core::puzzle::ConstraintKind as Kind;
use sudokud_core::puzzle::{Constraint, Rules, Shape};

use super::item::{Group, Item, named};
use crate::error::Cause;
use crate::variants::draft::Draft;

/// A draft with the board of `items` and their regions, and the groups of its cells.
pub(super) fn read(items: &[Item]) -> Result<(Draft, Vec<Group>), Cause> {
    let (size, mut shape) = read_shape(items)?;
    let (on_board, columns) = (shape.rows * shape.columns, shape.columns);
    let mut groups = vec![Group {
        name: String::new(),
        first: 0,
        count: on_board,
        columns,
    }];
    let mut rules = Rules::new(size)?.with_shape(shape)?;
    let boxes = match named(items, "NoBoxes").next() {
        None if !shape.no_houses => box_of(&rules, region_size(items, &rules)?),
        _ => None,
    };
    let is_doppelganger = named(items, "Doppelganger").next().is_some();
    let lacking = usize::from(is_doppelganger) * shape.rows * (2 + usize::from(boxes.is_some()));
    // What the rows, the columns and the boxes lack.
    for name in ["DGC", "DGR", "DGB"].into_iter().take(lacking / shape.rows) {
        let columns = boxes.filter(|_| name == "DGB").map_or(columns, |it| it.1);
        groups.push(Group {
            name: name.into(),
            first: on_board + shape.extra_cells,
            count: shape.rows,
            columns,
        });
        shape.extra_cells += shape.rows;
    }
    for (name, (count, own_columns)) in variables(items)? {
        let (first, columns) = (on_board + shape.extra_cells, own_columns.unwrap_or(columns));
        groups.push(Group {
            name,
            first,
            count,
            columns,
        });
        shape.extra_cells += count;
    }
    let (height, width) = boxes.unwrap_or((1, columns));
    rules = rules.with_shape(shape)?.with_boxes(height, width)?;
    let mut draft = Draft::of(rules.clone());
    if is_doppelganger {
        let cells = rules.positions().skip(on_board).take(lacking);
        draft.push(Constraint::new(Kind::Doppelganger, cells))?;
    }
    for jigsaw in named(items, "Jigsaw") {
        add_jigsaw(&mut draft, jigsaw, region_size(items, &rules)?)?;
    }
    Ok((draft, groups))
}

/// The number of digits, and the shape with its rows and columns stated.
fn read_shape(items: &[Item]) -> Result<(usize, Shape), Cause> {
    let mut shapes = named(items, "Shape");
    let Some(item) = shapes.next() else {
        return Ok((
            9,
            Shape {
                rows: 9,
                columns: 9,
                ..Shape::default()
            },
        ));
    };
    let number = |text: &str| {
        text.parse::<u8>()
            .ok()
            .filter(|&it| it > 0)
            .map(usize::from)
    };
    let read = || {
        let field = |index| item.fields.get(index).copied().unwrap_or_default();
        let (rows, columns) = field(0).split_once('x')?;
        let (rows, columns) = (number(rows)?, number(columns)?);
        let (size, from_zero) = match (field(1), field(1).split_once('-')) {
            ("", _) => (rows.max(columns), false),
            (_, Some(("0", highest))) => (number(highest)? + 1, true),
            (_, Some(("1", highest))) | (highest, None) => (number(highest)?, false),
            _ => return None,
        };
        let is_known = item.fields.len() <= 3 && ["", "Sudoku", "Raw"].contains(&field(2));
        let no_houses = field(2) == "Raw";
        is_known.then_some((
            size,
            Shape {
                rows,
                columns,
                from_zero,
                no_houses,
                extra_cells: 0,
            },
        ))
    };
    let shape = read().filter(|_| shapes.all(|other| other.fields == item.fields));
    shape.ok_or_else(|| item.malformed())
}

/// The cells in a box or a piece of a jigsaw.
pub(super) fn region_size(items: &[Item], rules: &Rules) -> Result<usize, Cause> {
    let ((rows, columns), mut sizes) = (rules.extent(), named(items, "RegionSize"));
    let Some(item) = sizes.next() else {
        return Ok(rows.max(columns));
    };
    let size = item.number(0)? as usize;
    let is_sound = item.fields.len() == 1 && sizes.all(|other| other.fields == item.fields);
    (is_sound && size <= rules.size())
        .then_some(size)
        .ok_or_else(|| item.malformed())
}

/// The squarest box of so many `cells` that tiles the board, a wide one first.
pub(crate) fn box_of(rules: &Rules, cells: usize) -> Option<(usize, usize)> {
    let (rows, columns) = rules.extent();
    let heights = (2..=cells.isqrt())
        .rev()
        .filter(|&it| cells.is_multiple_of(it));
    let mut boxes = heights.flat_map(|it| [(it, cells / it), (cells / it, it)]);
    boxes.find(|it| rows % it.0 == 0 && columns % it.1 == 0)
}

/// By the start of their cells' names: how many there are, and in how many columns if that is stated.
fn variables(items: &[Item]) -> Result<BTreeMap<String, (usize, Option<usize>)>, Cause> {
    let mut groups = BTreeMap::new();
    for item in named(items, "Var") {
        let number = |text: &str| {
            text.parse::<u16>()
                .ok()
                .filter(|&it| it > 0)
                .map(usize::from)
        };
        let size = match item.fields[..] {
            [_] | [_, _] => Some((1, None)),
            [_, _, size] => match size.split_once('x') {
                Some((rows, columns)) => number(rows)
                    .zip(number(columns))
                    .map(|it| (it.0 * it.1, Some(it.1))),
                None => number(size).map(|count| (count, None)),
            },
            _ => None,
        };
        let (size, prefix) = (size.ok_or_else(|| item.malformed())?, item.fields[0]);
        if prefix.is_empty() || !prefix.bytes().all(|it| it.is_ascii_uppercase()) {
            return Err(item.bad_field("capital letters", prefix));
        }
        if groups
            .insert(format!("V{prefix}"), size)
            .is_some_and(|it| it != size)
        {
            return Err(item.fault("two have one prefix"));
        }
    }
    Ok(groups)
}

/// The pieces replace the boxes only if there are none. One label of another size marks the cells
/// that are in no piece.
fn add_jigsaw(draft: &mut Draft, item: &Item, size: usize) -> Result<(), Cause> {
    let labels = item.fields.last().ok_or_else(|| item.malformed())?;
    let mut pieces = BTreeMap::<_, Vec<_>>::new();
    for (label, cell) in labels.chars().zip(draft.rules.positions()) {
        pieces.entry(label).or_default().push(cell);
    }
    let others = pieces.values().filter(|it| it.len() != size).count();
    if others > 1 || labels.chars().count() != draft.rules.board_cell_count() {
        draft.rules.clone().with_regions(labels)?;
        return Err(item.fault(&format!("each piece must have {size} cells")));
    }
    if others == 0 && !draft.has_regions() {
        return draft.set_regions(labels);
    }
    let mut pieces = Vec::from_iter(pieces.into_values().filter(|it| it.len() == size));
    pieces.sort_unstable();
    pieces
        .iter()
        .try_for_each(|cells| draft.add(Kind::AllDifferent, cells))
}
